//! The panel of the analysis board: the review, the engine or the explorer, and the moves.

use super::{
    engine_panel,
    explorer::{self, Explorer},
    lines::{LINES, Lines},
    move_notes,
    move_tree::{self, MoveTree, Outline},
    palette,
    review::CurrentReview,
    review_panel,
};
use crate::{
    board::{Pen, describe_shape},
    shell::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_route(Route::Analysis, draw).add_systems(Update, annotate.in_set(Step::Annotate));
}

/// The height that a tree of moves is left with before the engine gets room for another line.
const TREE: f32 = 4.0 * TOUCH;
/// The least height of a review on a tall panel.
const REVIEW: f32 = 232.0;

struct Parts {
    review: Rect,
    engine: Rect,
    moves: Rect,
}

impl Parts {
    /// `most_rows` is what the engine or the explorer could fill.
    fn new(panel: Rect, has_review: bool, most_rows: usize) -> Self {
        let gap = side_panel::spacing(panel)
            .min(if has_review && panel.height() < side_panel::TALL { GAP / 2.0 } else { GAP });
        let rows = |room: f32| TOUCH * ((room / TOUCH) as usize).clamp(1, most_rows) as f32;
        let mut rest = panel;
        if panel.width() >= TWO_COLUMNS {
            let [mut left, moves] = halves(panel);
            if !has_review {
                return Self { review: Rect::ZERO, engine: left, moves };
            }
            let engine = cut_bottom(&mut left, TOUCH, gap);
            Self { review: left, engine, moves }
        } else if has_review && panel.height() < side_panel::TALL {
            let [moves, engine] = [(); 2].map(|()| cut_bottom(&mut rest, TOUCH, gap));
            Self { review: rest, engine, moves }
        } else {
            let review = if has_review {
                cut_top(&mut rest, (0.42 * panel.height()).max(REVIEW), gap)
            } else {
                Rect::ZERO
            };
            let height = rows(rest.height() - gap - if has_review { 1.5 * TREE } else { TREE });
            Self { review, engine: cut_top(&mut rest, height, gap), moves: rest }
        }
    }
}

fn annotate(session: Res<Session>, mut annotations: ResMut<Annotations>) {
    if session.is_analysis() {
        annotations.shapes = session.on_board().shapes(session.shown_node()).to_vec();
    }
}

fn draw(
    mut panel: SidePanel,
    (session, review, explorer): (Res<Session>, Res<CurrentReview>, Res<Explorer>),
    (mut lines, mut pen): (ResMut<Lines>, ResMut<Pen>),
    mut outline: Local<Outline>,
    mut requests: ResMut<Requests>,
    mut commands: Commands,
) {
    let review = review.shown();
    announce(&mut panel.announcer, &session, &pen);
    let note =
        review.map(|game| review_panel::announced_note(game, &session, &mut panel.announcer));
    let Some((mut ui, rect)) = panel.open() else { return };
    let is_explorer = review.is_none() && explorer.is_shown(&session) && !pen.is_active;
    let most_rows = if is_explorer {
        8
    } else if lines.is_on() && !session.is_over() {
        1 + LINES
    } else {
        1
    };
    let mut parts = Parts::new(rect, review.is_some(), most_rows);
    if let Some((game, note)) = review.zip(note) {
        review_panel::draw(
            &mut ui,
            parts.review,
            game,
            &note,
            &session,
            &mut requests,
            &mut commands,
        );
    }
    if pen.is_active {
        palette::draw(&ui, parts.engine, &mut pen, &session, &mut requests);
    } else if is_explorer {
        if rect.width() < TWO_COLUMNS && rect.height() < side_panel::TALL {
            parts.engine = rect;
            parts.moves = cut_bottom(&mut parts.engine, TOUCH, GAP / 2.0);
        }
        let tapped = explorer::draw(&mut ui, parts.engine, &explorer, session.shown());
        requests.extend(tapped.map(Request::Move));
    } else {
        engine_panel::draw(&ui, parts.engine, &mut lines, &session, &mut requests, &mut commands);
    }
    outline.update(&session);
    let tree = MoveTree { outline: &outline, session: &session, review };
    draw_moves(&mut ui, parts.moves, tree, &mut pen, &mut requests, &mut commands);
}

fn announce(announcer: &mut Announcer, session: &Session, pen: &Pen) {
    let saved = session.on_board();
    announcer.say_on_appearing(sentences(
        move_tree::introduction(saved).map(|it| it.map(spoken::sentence)),
    ));
    announcer.say_on_appearing(engine_panel::heading(session));
    if pen.is_active {
        return announcer.say_on_appearing(t!("pen-help"));
    }
    let shapes =
        saved.shapes(session.shown_node()).iter().map(|&it| spoken::sentence(describe_shape(it)));
    announcer.say_on_appearing(sentences(shapes));
}

fn draw_moves(
    ui: &mut Ui,
    mut area: Rect,
    tree: MoveTree,
    pen: &mut Pen,
    requests: &mut Requests,
    commands: &mut Commands,
) {
    widgets::well(ui, area);
    let (notes, has_comment) = (label!("notes-open"), tree.session.comment().is_some());
    let (tapped, steps, is_noted) = if area.height() < move_list::TABLE_FROM {
        let back = cut_left(&mut area, TOUCH, 0.0);
        let [more, forward] = [(); 2].map(|()| cut_right(&mut area, TOUCH, 0.0));
        let icon = if has_comment { Icon::Speech } else { Icon::More };
        (
            tree.draw_strip(ui, area),
            [back, forward],
            widgets::icon_button(ui, more, icon, notes, true),
        )
    } else {
        let cells: Vec<_> = columns(move_list::footer(ui, &mut area), 5, 0.0).collect();
        let tapped = tree.draw(ui, area);
        let is_noted =
            widgets::captioned_button(ui, cells[1], Icon::Speech, &notes, &t!("notes-short"), true);
        if pen.is_active {
            widgets::outline(ui, cells[2]);
        }
        pen.is_active ^= widgets::captioned_button(
            ui,
            cells[2],
            Icon::Arrow,
            &label!("pen"),
            &t!("pen-short"),
            true,
        );
        let share = label!("analysis-share");
        if widgets::captioned_button(ui, cells[3], Icon::Link, &share, &share.text, true) {
            Callback::open(Route::Share).run(commands);
        }
        (tapped, [cells[0], cells[4]], is_noted)
    };
    if is_noted {
        commands.run_system_cached(move_notes::open);
    }
    requests.extend(tapped.map(Request::GoTo));
    move_list::step_buttons(ui, steps, tree.session, requests);
}
