//! The analysis board, the review of a game, and the position editor.

mod address;
mod draft;
mod editor;
mod engine_panel;
mod explorer;
mod graph;
mod lines;
mod mistakes;
mod move_notes;
mod move_tree;
mod open;
mod palette;
mod review;
mod review_commands;
mod review_panel;
mod review_text;
mod screen;

use explorer::Explorer;
pub use lines::Lines;
pub use review::CurrentReview;
pub use review_commands::ReviewCommand;
use tafl_coach::Draft;

use crate::shell::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((address::plugin, open::plugin, lines::plugin, explorer::plugin))
        .add_plugins((review::plugin, mistakes::plugin, screen::plugin, move_notes::plugin))
        .add_plugins((review_commands::plugin, editor::plugin, draft::plugin))
        .add_shortcut('e', || t!("shortcut-engine"), Callback::system(lines::switch))
        .add_shortcut('c', || t!("notes-open"), Callback::system(move_notes::open))
        .add_shortcut('a', || t!("shortcut-analyse"), Callback::system(review_or_analyse))
        .add_shortcut(
            '[',
            || t!("shortcut-previous-mistake"),
            Callback::message(ReviewCommand::PreviousMistake),
        )
        .add_shortcut(
            ']',
            || t!("review-next-mistake"),
            Callback::message(ReviewCommand::NextMistake),
        )
        .add_tools(&[Route::Game], offer_review)
        .add_tools(&[Route::Analysis], fill_slots)
        .add_tools(&[Route::Share], offer_annotations)
        .add_tools(&[Route::Home], add_card);
}

fn review_or_analyse(session: Res<Session>, mut commands: Commands) {
    // An online game or an unsolved exercise would be replaced by an empty board.
    if session.is_activity() && !session.permissions().analyse {
        return;
    }
    match session.is_reviewable() {
        true => commands.write_message(ReviewCommand::Show),
        false => commands.write_message(StartAnalysis),
    };
}

fn add_review_tool(slots: &mut Slots) -> &mut Tool {
    slots
        .add_tool(15, Icon::Graph, label!("review-game"), Callback::message(ReviewCommand::Show))
        .caption(t!("review"))
}

fn offer_review(session: Res<Session>, mut slots: ResMut<Slots>) {
    if session.is_reviewable() {
        add_review_tool(&mut slots);
        slots.result_extra =
            Some(SlotButton(label!("review"), Callback::message(ReviewCommand::Show)));
    }
}

fn offer_annotations(current: Res<CurrentReview>, mut slots: ResMut<Slots>) {
    slots.review = current.get().map(|it| it.review.clone());
}

fn add_card(mut slots: ResMut<Slots>) {
    slots.cards.push(Card {
        order: 50,
        title: label!("analysis-board"),
        detail: t!("home-analysis-detail"),
        picture: CardPicture::Icon(Icon::Lens),
        callback: Callback::message(StartAnalysis),
    });
}

fn fill_slots(
    session: Res<Session>,
    current: Res<CurrentReview>,
    (preferences, explorer): (Res<Preferences>, Res<Explorer>),
    mut slots: ResMut<Slots>,
) {
    // The studies feature gives a chapter its title and two tools.
    let is_chapter = session.chapter().is_some();
    if !is_chapter {
        slots.title = Some(if current.shown().is_some() { t!("review") } else { t!("analysis") });
    }
    if current.shown().is_some() {
        slots
            .add_tool(15, Icon::Lens, label!("review-close"), Callback::message(StartAnalysis))
            .caption(t!("analyse"));
    } else {
        let may_review = session.present().plies() > 0 && session.own_permissions().analyse;
        add_review_tool(&mut slots).enabled(may_review);
    }
    let edit = Callback::request(Request::Edit(Draft::of(session.shown()).into()));
    slots.add_tool(20, Icon::Pencil, label!("editor-open"), edit).caption(t!("editor"));
    if is_chapter {
        return;
    }
    if current.shown().is_none() {
        let toggle = Callback::system(|mut it: ResMut<Explorer>| it.is_open = !it.is_open);
        let tool = match explorer.is_shown(&session) {
            true => slots.add_tool(17, Icon::Lens, label!("explorer-close"), toggle),
            false => slots
                .add_tool(17, Icon::Book, label!("explorer-open"), toggle)
                .caption(t!("explorer-open-short")),
        };
        tool.enabled(Explorer::is_available(&session));
    }
    let setup = GameSetup::from_position(session.shown().clone(), preferences.matchup);
    slots
        .add_tool(30, Icon::Plus, label!("play-from-here"), Callback::message(ProposeGame(setup)))
        .caption(t!("analysis-play-short"))
        .enabled(!session.is_over());
}
