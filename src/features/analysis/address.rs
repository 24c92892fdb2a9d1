//! The address of a review or an analysis names its game in the library.

use tablut_save::{SavedGame, Stored};

use super::review::CurrentReview;
use crate::{platform::HistoryEvent, shell::prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, open.in_set(Step::Decide))
        .add_systems(Update, record.in_set(Step::Annotate));
}

/// An analysis with nothing of its own is not in the library. Its address opens its game, or else the board afresh.
fn open(
    mut events: MessageReader<HistoryEvent>,
    (navigator, saver): (Res<Navigator>, Res<Saver>),
    mut reading: Local<ReadTask<(bool, Option<SavedGame>)>>,
    mut commands: Commands,
    mut redraw: ResMut<Redraw>,
) {
    for event in events.read() {
        let HistoryEvent::Open(address) = event else { continue };
        let is_open = navigator.is_activity_at(address);
        let Some((kind @ ("analysis" | "review"), key)) =
            address.split_once('/').filter(|_| !is_open)
        else {
            continue;
        };
        let (is_review, key) = (kind == "review", key.to_owned());
        reading.start(&saver, move |store| async move {
            let game = SavedGame::find_analysed(&store, &key).await?;
            let game = game.filter(SavedGame::is_reviewable);
            let unsaved = game.map(|it| it.to_analysis(it.started, it.seed));
            Ok((is_review, SavedGame::find(&store, &key).await?.or(unsaved)))
        });
    }
    match reading.poll(&mut redraw) {
        Some(Ok((true, Some(saved)))) => _ = commands.write_message(ReviewGame(saved)),
        Some(Ok((false, Some(saved)))) => _ = commands.write_message(OpenGame(saved)),
        Some(_) => _ = commands.write_message(StartAnalysis),
        None => {}
    }
}

fn record(session: Res<Session>, review: Res<CurrentReview>, mut navigator: ResMut<Navigator>) {
    let is_chapter = session.chapter().is_some() || session.is_draft_for_chapter();
    if matches!(navigator.board_screen(), Route::Analysis | Route::Editor) && !is_chapter {
        navigator.activity_address = match review.shown() {
            Some(review) => format!("review/{}", review.source_key),
            None => format!("analysis/{}", session.on_board().key()),
        };
    }
}
