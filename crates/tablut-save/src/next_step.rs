//! The step of the ladder that is offered after a run of wins or losses.

use tafl_engine::Step;

use crate::{LibraryPage, SavedGame, Store, Stored};

/// The step above or below this game's, if it and the game before it were both won or both lost.
/// That is the player's last finished game of the same variant against the computer, on the
/// library's first page, and it must have been at the same step. Dailies are left out.
pub async fn next_step(store: &impl Store, game: &SavedGame) -> Result<Option<Step>, String> {
    let Some(Some(is_won)) = is_won(game) else { return Ok(None) };
    let (page, step) = (LibraryPage::load(store, 0).await?, game.matchup.step);
    let others = page.games.iter().flat_map(|(_, other)| other).filter(|other| {
        other.key() != game.key()
            && other.started <= game.started
            && other.game.position().variant() == game.game.position().variant()
    });
    let before = others.filter_map(|other| Some((other.matchup.step, self::is_won(other)?))).next();
    let next = if is_won { step.above() } else { step.below() };
    Ok(next.filter(|_| before == Some((step, Some(is_won)))))
}

/// `None` unless it is a finished game of the ladder, and `Some(None)` for a draw.
fn is_won(saved: &SavedGame) -> Option<Option<bool>> {
    let computer = saved.matchup.computer.filter(|_| !saved.imported && saved.daily.is_none())?;
    Some(saved.game.result()?.winner().map(|winner| winner != computer))
}
