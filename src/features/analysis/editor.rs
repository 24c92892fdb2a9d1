//! The position editor: the piece to put down, the side to move, and whether it all makes sense.

use tafl_coach::Draft;
use tafl_rules::{Piece, Position, Side, Variant};

use crate::shell::{prelude::*, variant_card};

pub(super) fn plugin(app: &mut App) {
    app.add_route(Route::Editor, draw)
        .add_route(Route::EditorVariant, choose_variant)
        .add_tools(&[Route::Editor], fill_slots)
        .add_systems(Update, annotate.in_set(Step::Annotate));
}

const TALLEST: f32 = 340.0;

fn fill_slots(session: Res<Session>, mut slots: ResMut<Slots>) {
    let Some(draft) = session.draft() else { return };
    let edit = |draft: Draft| Callback::request(Request::Edit(draft.into()));
    let empty = Draft { board: draft.board.cleared(), ..draft.clone() };
    slots.title = Some(t!("editor"));
    let undo = Callback::request(Request::UndoEdit);
    slots.add_tool(10, Icon::Undo, label!("undo"), undo).enabled(session.is_draft_changed());
    slots
        .add_tool(15, Icon::Board, label!("editor-variant"), Callback::open(Route::EditorVariant))
        .caption(t!("editor-variant-short"));
    slots
        .add_tool(20, Icon::Bin, label!("editor-clear"), edit(empty))
        .caption(t!("editor-clear-short"));
    let cancel = match session.is_draft_changed() {
        true => Callback::open(Route::ConfirmDiscardDraft),
        false => Callback::request(Request::CancelEdit),
    };
    slots.add_tool(30, Icon::Close, label!("cancel"), cancel);
}

/// Pieces that were set up stay where they are on another game's board of the same size.
fn choose_variant(
    mut modals: Modals,
    (session, preferences): (Res<Session>, Res<Preferences>),
    mut requests: ResMut<Requests>,
) {
    let Some(draft) = session.draft() else { return };
    let modal =
        Modal::new(label!("variants-title"), 760.0).with_footer(Footer::Cancel(label!("cancel")));
    modals.show(modal, |ui, navigator| {
        let is_reset = widgets::wide_button(ui, label!("editor-reset"), ButtonStyle::Plain);
        let variants: Vec<_> =
            Variant::all().iter().cloned().chain(preferences.house_rules.clone()).collect();
        let chosen =
            variant_card::grid(ui, &variants, Some(&draft.variant)).map(|at| &variants[at]);
        let Some(variant) = chosen.or(is_reset.then_some(&draft.variant)) else { return };
        let start = Draft { brush: draft.brush, ..Draft::of(&Position::new(variant.clone())) };
        let keeps_pieces = !is_reset
            && draft.board != *draft.variant.layout()
            && draft.board.size() == start.board.size();
        let next =
            if keeps_pieces { Draft { variant: start.variant, ..draft.clone() } } else { start };
        requests.push(Request::Edit(next.into()));
        navigator.back();
    });
}

fn annotate(session: Res<Session>, mut annotations: ResMut<Annotations>) {
    if let Some(draft) = session.draft() {
        annotations.endangered.extend(draft.position().err().and_then(|(_, square)| square));
        annotations.hides_roads = true;
    }
}

fn draw(
    mut panel: SidePanel,
    session: Res<Session>,
    (portraits, preferences): (Res<Portraits>, Res<Preferences>),
    mut requests: ResMut<Requests>,
    mut commands: Commands,
) {
    let (Some(draft), Some((mut ui, rect))) = (session.draft(), panel.open()) else { return };
    let (gap, mut rest) =
        (side_panel::spacing(rect), rect.with_max_y(rect.top() + rect.height().min(TALLEST)));
    let [brushes, turn] = if rect.width() >= TWO_COLUMNS {
        halves(cut_top(&mut rest, 1.3 * TOUCH, gap))
    } else {
        let height = if rect.height() >= 6.0 * TOUCH { 1.4 * TOUCH } else { TOUCH };
        [height, TOUCH].map(|height| cut_top(&mut rest, height, gap))
    };
    let [left, right] = halves(cut_bottom(&mut rest, TOUCH, gap));

    let brush = palette(&ui, brushes, *portraits, draft.brush)
        .map(|brush| Draft { brush, ..draft.clone() });
    let sides = [Side::Defenders, Side::Attackers]
        .map(|side| (side, label!("editor-turn-side", side).item(side)));
    let to_move = widgets::segments(&ui, turn, &label!("editor-turn"), Some(draft.to_move), &sides);
    let changed = brush.or(to_move.map(|to_move| Draft { to_move, ..draft.clone() }));
    requests.extend(changed.map(|draft| Request::Edit(draft.into())));

    let position = draft.position();
    let note = match &position {
        Ok(_) => {
            Note::new(t!("turn-of-side", side = draft.to_move), t!("editor-help"), Tone::Plain)
        }
        Err((cause, _)) => Note::new(t!("editor-invalid"), cause.clone(), Tone::Bad),
    };
    panel.announcer.say_on_appearing(note.spoken());
    note.draw(&mut ui, rest);
    let play = widgets::styled_button(
        &ui,
        left,
        label!("play-from-here"),
        ButtonStyle::Plain,
        position.is_ok(),
    );
    let finish =
        if session.is_draft_for_chapter() { label!("details-done") } else { label!("analyse") };
    if widgets::styled_button(&ui, right, finish, ButtonStyle::Primary, position.is_ok()) {
        commands.write_message(StartAnalysis);
    }
    if play && let Ok(start) = position {
        commands.write_message(ProposeGame(GameSetup::from_position(start, preferences.matchup)));
    }
}

/// Returns a newly chosen brush. `None` takes pieces away.
fn palette(
    ui: &Ui,
    row: Rect,
    portraits: Portraits,
    current: Option<Piece>,
) -> Option<Option<Piece>> {
    let brushes = [
        (Some(Piece::King), label!("editor-king")),
        (Some(Piece::Defender), label!("editor-defender")),
        (Some(Piece::Attacker), label!("editor-attacker")),
        (None, label!("editor-remove")),
    ];
    widgets::well(ui, row);
    let (has_captions, mut chosen) = (row.height() > 1.2 * TOUCH, None);
    for (rect, (brush, label)) in columns(row, brushes.len(), 0.0).zip(brushes) {
        let is_current = brush == current;
        let response = widgets::control(
            ui,
            rect,
            &widgets::option_label(&label!("editor-piece"), &label),
            true,
            Some(is_current),
        );
        let color = widgets::background(
            ui,
            &response,
            rect.shrink(2.0),
            if is_current { ButtonStyle::Plain } else { ButtonStyle::Quiet },
        );
        if is_current {
            widgets::outline(ui, rect.shrink(2.0));
        }
        let centre = rect.center() - vec2(0.0, if has_captions { 7.0 } else { 0.0 });
        match brush {
            Some(piece) => portraits.medallion(ui.painter(), piece, centre, 16.0),
            None => Icon::Close.paint(ui.painter(), centre, color),
        }
        if has_captions {
            widgets::fitted(
                ui,
                rect.shrink(5.0),
                Align2::CENTER_BOTTOM,
                &label.text,
                theme::small(11.0).muted(),
            );
        }
        chosen = chosen.or(response.clicked().then_some(brush));
    }
    chosen
}
