//! Parts of sentences.

use tafl_engine::winning_move;
use tafl_rules::{Capture, Move, Outcome, Position, Reason, Side};

/// A small number as a word.
pub fn number(count: usize) -> String {
    const WORDS: [&str; 10] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    WORDS.get(count).map_or_else(|| count.to_string(), |&word| word.to_owned())
}

/// A chance from 0 to 1, such as "62%".
pub fn percent(chance: f32) -> String {
    format!("{:.0}%", 100.0 * chance)
}

/// The rank or file that a move runs along.
pub(crate) fn line(mv: Move) -> String {
    if mv.from.file() == mv.to.file() {
        format!("the {}-file", mv.to.file_letter())
    } else {
        format!("rank {}", mv.to.rank() + 1)
    }
}

/// A side, as it is named in a sentence.
pub fn army(side: Side) -> &'static str {
    match side {
        Side::Attackers => "the attackers",
        Side::Defenders => "the king’s side",
    }
}

/// Such as "the defender on d4" or "two attackers".
pub(crate) fn victims(captures: &[Capture]) -> String {
    let name = |capture: &Capture| capture.piece.name();
    match captures {
        [] => "nothing".to_owned(),
        [only] => format!("the {} on {}", name(only), only.square),
        [first, ..] => format!("{} {}s", number(captures.len()), name(first)),
    }
}

/// How a side wins, as a clause. The reason is `None` where a line stops short of the end.
pub(crate) fn ending(winner: Side, reason: Option<Reason>) -> &'static str {
    match (reason, winner) {
        (Some(Reason::Escape), _) => "the king escapes",
        (Some(Reason::KingCaptured), _) => "the king is taken",
        (Some(Reason::Ring), _) => "the ring closes",
        (Some(Reason::ExitFort), _) => "the king’s fort is built",
        (Some(Reason::Repetition), Side::Attackers) => "the attackers win by repetition",
        (Some(Reason::Repetition), Side::Defenders) => "the king’s side wins by repetition",
        (_, Side::Attackers) => "the attackers win",
        (_, Side::Defenders) => "the king’s side wins",
    }
}

/// A sentence, if the move just made loses the game, or lets the other side win at once.
pub(crate) fn punishment(position: &Position) -> Option<String> {
    let winner = position.to_move();
    if let Some(Outcome { winner: won, reason }) = position.outcome() {
        return (won == Some(winner))
            .then(|| format!("With that, {}.", ending(winner, Some(reason))));
    }
    let mv = winning_move(position)?;
    let reason = crate::after(position, mv).outcome().map(|outcome| outcome.reason);
    Some(format!("After that {}, with {mv}.", ending(winner, reason)))
}
