//! The pages for finding a game to play and one to watch.

use tafl_online::{
    Terms,
    api::{GameView, Status},
};
use tafl_rules::Variant;

use super::{
    commands::{Calls, OnlineCommand},
    lists::Lists,
    offer,
    pages::{OnlinePages, fetched},
    words,
};
use crate::shell::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_route(Route::Online, draw_play).add_route(Route::Watch, draw_watch);
}

const ROW: f32 = 68.0;

fn draw_play(
    mut pages: OnlinePages,
    (lists, calls): (Res<Lists>, Res<Calls>),
    mut is_rated: Local<bool>,
    mut commands: Commands,
) {
    pages.show(|ui, navigator| {
        let [friend, link] = halves(widgets::row(ui));
        if widgets::primary_button(ui, friend, label!("online-friend")) {
            Callback::system(offer::open_dialog).run(&mut commands);
        }
        if widgets::button(ui, link, label!("online-open-link")) {
            navigator.open(Route::EnterCode);
        }
        if lists.my_games().next().is_some() {
            widgets::heading(ui, &t!("online-your-games"));
            rows(ui, "online-mine", lists.my_games().map(|(_, game)| game), &mut commands);
        }

        widgets::heading(ui, &t!("online-quick"));
        let usual = [clocks::FAST[0], clocks::FAST[1], clocks::FAST[2], clocks::SLOW[2]];
        for (rect, clock) in columns(widgets::row_of_height(ui, 56.0), usual.len(), GAP).zip(usual)
        {
            let label = widgets::option_label(&label!("online-quick"), &clocks::label(clock));
            let response = widgets::control(ui, rect, &label, !calls.is_busy(), None);
            let color = widgets::background(ui, &response, rect, ButtonStyle::Plain);
            widgets::fitted(
                ui,
                rect.shrink(4.0),
                CENTER,
                &clocks::name(clock),
                theme::small(18.0).color(color),
            );
            if response.clicked() {
                let terms =
                    Terms { rated: *is_rated, ..Terms::new(Variant::tablut(), Some(clock)) };
                commands.write_message(OnlineCommand::Pair(terms));
            }
        }
        let row = widgets::row(ui);
        let stakes =
            widgets::segments(ui, row, &label!("online-stakes"), Some(*is_rated), &offer::stakes());
        *is_rated = stakes.unwrap_or(*is_rated);

        widgets::heading(ui, &t!("online-offers"));
        let Some(lobby) = fetched(ui, &lists.lobby) else { return };
        if rows(
            ui,
            "online-offer",
            lobby.offers.iter().filter(|it| it.you.is_none()),
            &mut commands,
        ) == 0
        {
            widgets::note(ui, &t!("online-no-offers"));
        }
    });
}

fn draw_watch(mut pages: OnlinePages, lists: Res<Lists>, mut commands: Commands) {
    pages.show(|ui, _| {
        let Some(lobby) = fetched(ui, &lists.lobby) else { return };
        if rows(ui, "online-watch", &lobby.playing, &mut commands) == 0 {
            widgets::prose(ui, &t!("online-nothing-to-watch"));
        }
    });
}

/// Returns how many there are.
fn rows<'a>(
    ui: &mut Ui,
    id: &str,
    games: impl IntoIterator<Item = &'a GameView>,
    commands: &mut Commands,
) -> usize {
    let draw = |game: &GameView| {
        // By the game and not its place, so that a tap never goes to a row that has just moved under it.
        if row(ui, format!("{id}/{}", game.id), game) {
            commands.write_message(OnlineCommand::Open(game.id.clone()));
        }
    };
    games.into_iter().map(draw).count()
}

fn row(ui: &mut Ui, id: String, game: &GameView) -> bool {
    let (rect, title, terms) =
        (widgets::row_of_height(ui, ROW), words::title(game), words::terms(&game.terms));
    let left =
        game.player(game.to_move).and_then(|it| it.time_left_ms).filter(|_| !game.terms.is_fast());
    let (state, color) = match (game.status, left) {
        (Status::Open, _) => (words::offered_side(game), theme::MUTED),
        (_, Some(left)) if game.is_your_turn() => {
            (t!("online-your-turn-within", time = clocks::time_left(left)), theme::GOLD)
        }
        _ if game.is_your_turn() => (t!("online-your-turn"), theme::GOLD),
        _ => (t!("move-number", number = game.moves.len() / 2 + 1), theme::MUTED),
    };
    let response =
        widgets::control(ui, rect, &Label::new(id, list([&title, &terms, &state])), true, None);
    widgets::background(ui, &response, rect, ButtonStyle::Plain);
    if game.is_your_turn() {
        widgets::outline(ui, rect);
    }
    if ui.is_rect_visible(rect) {
        let mut rest = rect.shrink(GAP);
        let picture = cut_left(&mut rest, ROW - 2.0 * GAP, 12.0);
        thumbnail(ui, picture, &game.terms.variant, game.position().board());
        widgets::fitted(ui, cut_top(&mut rest, 20.0, 0.0), LEFT, &title, theme::title(19.0));
        widgets::fitted(
            ui,
            cut_top(&mut rest, 16.0, 0.0),
            LEFT,
            &terms,
            theme::small(12.0).muted(),
        );
        widgets::fitted(ui, rest, LEFT, &state, theme::small(12.0).color(color));
    }
    response.clicked()
}
