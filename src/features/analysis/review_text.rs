//! What a review says about the position shown.

use tablut_save::WrittenMove;
use tafl_coach::Judgement;
use tafl_rules::Side;

use super::review::GameReview;
use crate::shell::prelude::*;

pub fn note(game: &GameReview, session: &Session) -> Note {
    let (review, shown) = (&game.review, session.shown());
    let Some(ply) = game.shown_ply(session) else {
        return Note::new(t!("review-variation"), t!("review-variation-help"), Tone::Plain);
    };
    let (done, all) = review.progress();
    let is_last = ply + 1 == all;
    if let Some(bad) = review.bad_move_at(ply).filter(|_| !is_last || done == all) {
        let computer = game.player == Some(!bad.side);
        let (judgement, is_worst) =
            (bad.judgement.name(), done == all && game.worst() == Some(bad));
        let heading = match is_worst {
            true => t!("review-worst", alone = game.player.is_some(), move = bad.played),
            false => t!("review-heading", computer, judgement, move = bad.played),
        };
        let [from, to] = bad.chances.map(terms::percent);
        // Some reasons give these figures themselves.
        let cost =
            (!bad.reason.contains(&from)).then(|| t!("review-cost", side = bad.side, from, to));
        let text = sentences([
            Some(bad.reason.clone()),
            cost,
            Some(t!("review-better", move = bad.better)),
        ]);
        // A review opens at one of these two, which is where the summary is looked for.
        let aside = match costliest(game) {
            _ if !is_last && !is_worst => String::new(),
            Some(moves) => sentences([spoken::sentence(t!("review-complete")), moves]),
            None => summary(game).spoken(),
        };
        return Note { aside, ..Note::new(heading, text, Tone::Bad) };
    }
    if done < all {
        let state = if game.is_cancelled { t!("review-cancelled") } else { t!("review-running") };
        return Note::new(state, t!("review-progress", done, all), Tone::Plain);
    }
    let Some(played) = shown.last_ply().map(|last| last.mv).filter(|_| !is_last) else {
        return summary(game);
    };
    let text = review.chance(ply).map(chances).unwrap_or_default();
    match review.best_line(ply - 1).first() == Some(&played) {
        true => Note::new(t!("review-best-move", move = played), text, Tone::Good),
        false => Note::new(t!("review-no-mistake", move = played), text, Tone::Plain),
    }
}

fn summary(game: &GameReview) -> Note {
    let alone = game.player.is_some();
    let tally = |side: Side| {
        let count = |judgement| {
            let found =
                game.own_bad_moves().filter(|bad| (bad.side, bad.judgement) == (side, judgement));
            Some(found.count()).filter(|&count| count > 0)
        };
        let counts = [
            count(Judgement::Blunder).map(|count| t!("review-count-blunders", count)),
            count(Judgement::Mistake).map(|count| t!("review-count-mistakes", count)),
            count(Judgement::Inaccuracy).map(|count| t!("review-count-inaccuracies", count)),
            count(Judgement::MissedWin).map(|count| t!("review-count-missed-wins", count)),
        ];
        let counts = list(counts.into_iter().flatten());
        (!counts.is_empty()).then(|| t!("review-tally", alone, side, counts))
    };
    match [Side::Defenders, Side::Attackers].map(tally) {
        [None, None] => Note::new(t!("review-complete"), t!("review-clean", alone), Tone::Good),
        [one, other] => {
            Note::new(t!("review-complete"), sentences([costliest(game), one, other]), Tone::Plain)
        }
    }
}

fn costliest(game: &GameReview) -> Option<String> {
    let side = game.review.loser().filter(|&loser| game.player.is_none_or(|it| it == loser))?;
    let moves = game
        .review
        .costliest(side)
        .into_iter()
        .map(|bad| WrittenMove { ply: bad.ply, text: bad.played.to_string() }.numbered(true));
    Some(list(moves)).filter(|it| !it.is_empty()).map(|moves| t!("review-costliest", side, moves))
}

/// Takes the chance of the king's side.
fn chances(defenders: f32) -> String {
    let whole = (100.0 * defenders).round() / 100.0;
    t!(
        "analysis-chances",
        defenders = terms::percent(whole),
        attackers = terms::percent(1.0 - whole)
    )
}
