//! What a record says about the end of its game, in words and in tags.

use super::{
    Problem,
    transcript::{Cause, Statement},
};
use crate::{Declaration, Game, Side, notation::scanner::Scanner};

pub(super) const TERMINATION: &str = "termination";
pub(super) const TIME_REMAINING: &str = "time-remaining";

const RESIGNED: [&str; 5] = ["resigned", "resigns", "resign", "by resignation", "resignation"];
const TIMED_OUT: [&str; 10] = [
    "timeout",
    "time-out",
    "time out",
    "times out",
    "timed out",
    "on time",
    "by timeout",
    "out of time",
    "time forfeit",
    "time expired",
];

/// Checks the statements against the board and each other, and ends a game that the board has not.
/// Each statement, and so the error, comes with its token's place.
pub(super) fn declare(
    game: &mut Game,
    statements: &[(usize, Statement)],
) -> Result<(), (usize, Problem)> {
    let to_move = game.position().to_move();
    let (mut winner, mut cause) = (game.result().map(|result| result.winner()), None);
    for &(index, statement) in statements {
        let said = match statement {
            Statement::Result(winner) => winner,
            Statement::Loss(how, loser) => {
                cause = cause.max(Some(how));
                Some(!loser.unwrap_or(to_move))
            }
        };
        if *winner.get_or_insert(said) != said {
            return Err((index, game.result().map_or(Problem::TwoResults, Problem::WrongResult)));
        }
    }
    let declaration = winner.map(|winner| match (winner, cause) {
        (None, _) => Declaration::AgreedDraw,
        (Some(side), Some(Cause::Resignation)) => Declaration::Resignation(!side),
        (Some(side), Some(Cause::Timeout)) => Declaration::Timeout(!side),
        (Some(side), None) => Declaration::Win(side),
    });
    // An ending on the board says more than the words for it do.
    _ = declaration.map(|declaration| game.declare(declaration));
    Ok(())
}

/// `resigned`, `White timed out`, `Black won`, `Black won on time`, `Draw` or `1-0`.
pub(super) fn statement(scanner: &mut Scanner) -> Option<Statement> {
    let cause = |scanner: &mut Scanner| {
        scanner.attempt(|scanner| {
            scanner.skip_separators();
            let resigned = scanner.word(&RESIGNED).then_some(Cause::Resignation);
            resigned.or_else(|| scanner.word(&TIMED_OUT).then_some(Cause::Timeout))
        })
    };
    result(scanner).map(Statement::Result).or_else(|| {
        scanner.attempt(|scanner| {
            let side = scanner.side();
            scanner.eat(":");
            scanner.rest = scanner.rest.trim_start_matches([' ', '\t']);
            if let Some(winner) = side.filter(|_| scanner.word(&["won", "wins", "win"])) {
                let loss = cause(scanner).map(|cause| Statement::Loss(cause, Some(!winner)));
                return loss.or(Some(Statement::Result(Some(winner))));
            }
            scanner.word(&["lost", "loses"]);
            cause(scanner).map(|cause| Statement::Loss(cause, side))
        })
    })
}

/// A result as chess writes it, with White as the king's side, or a word for a draw.
pub(super) fn result(scanner: &mut Scanner) -> Option<Option<Side>> {
    let drawn = ["1/2-1/2", "½-½", "draw agreed", "draw by agreement", "drawn", "draw"];
    [(&["1-0"][..], Some(Side::Defenders)), (&["0-1"], Some(Side::Attackers)), (&drawn, None)]
        .into_iter()
        .find_map(|(words, winner)| scanner.word(words).then_some(winner))
}

/// What the `termination` and `time-remaining` tags add to a result. `winner` is that result, if known.
pub(super) fn loss_in_tags(
    tags: &[(String, String)],
    winner: Option<Option<Side>>,
) -> Option<Statement> {
    let tag = |name| tags.iter().find(|(other, _)| other == name).map(|(_, value)| value.as_str());
    let by_clock = tag(TIME_REMAINING)
        .and_then(side_out_of_time)
        .filter(|&loser| winner.is_none_or(|winner| winner == Some(!loser)))
        .map(|loser| (Cause::Timeout, Some(loser)));
    let (cause, named) = tag(TERMINATION).and_then(loss_in_text).or(by_clock)?;
    match winner {
        Some(winner) => Some(Statement::Loss(cause, Some(!winner?))),
        None => Some(Statement::Loss(cause, named)),
    }
}

/// The cause of a loss in free text, and the loser if it names a side.
fn loss_in_text(text: &str) -> Option<(Cause, Option<Side>)> {
    let text = text.to_lowercase();
    let find = |words: &[&str]| words.iter().find_map(|word| text.find(word));
    let (cause, at) = find(&TIMED_OUT)
        .map(|at| (Cause::Timeout, at))
        .or(find(&RESIGNED).map(|at| (Cause::Resignation, at)))?;
    let mut has_won = false;
    let loser = text[..at].split_whitespace().rev().find_map(|word| {
        has_won |= word.starts_with("win") || word.starts_with("won");
        Scanner::new(word).side().map(|side| if has_won { !side } else { side })
    });
    Some((cause, loser))
}

/// OpenTafl lists the attackers' clock first, and a clock that has run out as `0 0/0`.
fn side_out_of_time(clocks: &str) -> Option<Side> {
    let (attackers, defenders) = clocks.split_once(',')?;
    match [attackers, defenders].map(|it| it.split_whitespace().take(2).eq(["0", "0/0"])) {
        [true, false] => Some(Side::Attackers),
        [false, true] => Some(Side::Defenders),
        _ => None,
    }
}

/// The `termination` tag with which a game reads back as it ended. One that it has is kept if it does so.
pub(super) fn termination<'a>(game: &Game, present: Option<&'a str>) -> Option<&'a str> {
    let cause = present.and_then(loss_in_text).map(|(cause, _)| cause);
    match (game.declared(), cause) {
        (Some(Declaration::Timeout(_) | Declaration::Resignation(_)), Some(Cause::Timeout))
        | (Some(Declaration::Resignation(_)), Some(_)) => present,
        (Some(Declaration::Timeout(Side::Attackers)), _) => Some("Attacker times out"),
        (Some(Declaration::Timeout(Side::Defenders)), _) => Some("Defender times out"),
        (Some(Declaration::Resignation(_)), None) => None,
        (Some(Declaration::Win(_)), _) => {
            present.filter(|text| cause.is_none() && !text.is_empty()).or(Some("Not stated"))
        }
        _ => present.filter(|_| cause.is_none() || game.result().is_some()),
    }
}
