//! One sentence on what is wrong with a move, read from the lines that the engine expects.

use tafl_engine::{plies_to_end, score_before, winning_chance};
use tafl_rules::{Move, Piece, Ply, Position, Side, Square};

use super::{Assessment, Fault};
use crate::{after, phrases, threatened};

/// How far into a line a loss of soldiers is still the move's own doing.
const EXCHANGE_PLIES: usize = 4;

pub(super) struct Case<'a> {
    pub before: &'a Position,
    pub played: Move,
    /// Of the position before the move, and of the one after it.
    pub best: &'a Assessment,
    pub next: &'a Assessment,
}

impl Case<'_> {
    pub(super) fn sentence(&self, fault: Fault) -> String {
        let missed = (fault == Fault::MissedWin).then(|| self.missed_win()).flatten();
        missed
            .or_else(|| self.forced_loss())
            .or_else(|| self.lost_soldiers())
            .or_else(|| self.missed_capture())
            .or_else(|| self.freed_king())
            .or_else(|| self.cramped_king())
            .or_else(|| self.empty_line())
            .or_else(|| self.wall())
            .or_else(|| self.new_threat())
            .or_else(|| self.idle_king())
            .unwrap_or_else(|| self.fall_in_chances())
    }

    fn mover(&self) -> Side {
        self.before.to_move()
    }

    /// The position after the move played and up to so many plies of what is expected next.
    fn outcome_within(&self, plies: usize) -> Position {
        played_out(&after(self.before, self.played), &self.next.line, plies)
    }

    fn missed_win(&self) -> Option<String> {
        let (first, moves) =
            (self.best.line.first()?, (plies_to_end(self.best.score)? as usize).div_ceil(2));
        let how = ending(&played_out(self.before, &self.best.line, usize::MAX), self.mover());
        Some(format!("This misses a win: with {first} {how} {}.", within(moves)))
    }

    fn forced_loss(&self) -> Option<String> {
        let plies = plies_to_end(self.next.score).filter(|_| self.next.score > 0)? as usize;
        let (now, end) = (self.outcome_within(0), self.outcome_within(usize::MAX));
        let how = ending(&end, !self.mover());
        let Some(answer) = self.next.line.first() else {
            return Some(format!("This ends the game: {how}."));
        };
        let stood = self.before.plain_win(!self.mover());
        let cause = match (self.mover(), now.plain_win(!self.mover()).and(stood)) {
            (Side::Attackers, Some(_)) if self.before.roads().contains(answer.to) => {
                format!("leaves {} open", phrases::line(*answer))
            }
            (Side::Attackers, _) if let Some(run) = self.opened_run(&end) => {
                format!("opens {}", phrases::line(run))
            }
            (Side::Defenders, _) if self.before.board().king() == Some(self.played.from) => {
                format!("walks into {answer}")
            }
            (Side::Defenders, Some(_)) => format!("does nothing about {answer}"),
            _ => format!("allows {answer}"),
        };
        Some(format!("This {cause}: {how} {}.", within(plies.div_ceil(2))))
    }

    /// The king's first move over the square that the piece has left.
    fn opened_run(&self, end: &Position) -> Option<Move> {
        let runs = self.since(end).filter(|ply| ply.piece == Piece::King);
        runs.map(|ply| ply.mv).find(|run| run.path().any(|square| square == self.played.from))
    }

    fn lost_soldiers(&self) -> Option<String> {
        let end = self.outcome_within(EXCHANGE_PLIES);
        let best = played_out(self.before, &self.best.line, EXCHANGE_PLIES + 1);
        let blow = self
            .since(&end)
            .find(|ply| ply.piece.side() != self.mover() && !ply.captures.is_empty())?;
        let is_worse = self.lead(&end) < self.lead(self.before).min(self.lead(&best));
        let victims = phrases::victims(blow.captures);
        is_worse.then(|| match self.next.line.first() {
            Some(&answer) if answer != blow.mv => {
                format!("This allows {answer}, and then {} takes {victims}.", blow.mv)
            }
            _ => format!("This loses {victims} to {}.", blow.mv),
        })
    }

    fn missed_capture(&self) -> Option<String> {
        let better = after(self.before, *self.best.line.first()?);
        let Ply { mv, captures, .. } = better.last_ply()?;
        (self.lead(&better) > self.lead(&self.outcome_within(0)) && !captures.is_empty())
            .then(|| format!("This misses {mv}, which takes {}.", phrases::victims(captures)))
    }

    fn freed_king(&self) -> Option<String> {
        let end = (self.mover() == Side::Attackers).then(|| self.outcome_within(3))?;
        if let Some(run) = self.opened_run(&end) {
            return Some(format!(
                "This opens {}: the king runs to {}.",
                phrases::line(run),
                run.to
            ));
        }
        let now = self.outcome_within(1);
        let answer = now.last_ply().filter(|ply| ply.piece.side() == Side::Defenders)?;
        match (answer.piece, now.call()) {
            (Piece::King, Some(_)) => {
                Some(format!("This lets the king reach {}, with an open road.", answer.mv.to))
            }
            (Piece::King, None) => Some(format!("This lets the king move up to {}.", answer.mv.to)),
            (_, Some(_)) => {
                Some(format!("This allows {}, which opens a road for the king.", answer.mv))
            }
            (_, None) => None,
        }
    }

    fn cramped_king(&self) -> Option<String> {
        let now = (self.mover() == Side::Defenders).then(|| self.outcome_within(1))?;
        let answer = self.next.line.first()?;
        if now.threat_to_king().is_some() {
            return Some(format!("This allows {answer}, which threatens to take the king."));
        }
        let room = |position: &Position| {
            position.board().king().map_or(0, |king| position.destinations(king).len())
        };
        let (left, kept) = (room(&now), room(&played_out(self.before, &self.best.line, 2)));
        let squares = if left == 1 { "square" } else { "squares" };
        (left + 3 <= kept).then(|| {
            format!(
                "This cramps the king: after {answer} he has {} {squares} to go to.",
                phrases::number(left)
            )
        })
    }

    /// A rank or file without an attacker is where the king hopes to get out.
    fn empty_line(&self) -> Option<String> {
        let (now, answer) = (self.outcome_within(0), self.next.line.first()?);
        match self.mover() {
            Side::Defenders => {
                let line = newly_guarded(&now, *answer)?;
                Some(format!("This gives the attackers time to close {line} with {answer}."))
            }
            Side::Attackers => {
                let line = newly_guarded(&now, *self.best.line.first()?)?;
                Some(format!("This leaves {line} unguarded, and {answer} comes first."))
            }
        }
    }

    fn new_threat(&self) -> Option<String> {
        let (answer, known) = (self.next.line.first()?, threatened(self.before));
        let square =
            threatened(&self.outcome_within(1)).into_iter().find(|it| !known.contains(it))?;
        Some(format!("This allows {answer}, which threatens the soldier on {square}."))
    }

    fn idle_king(&self) -> Option<String> {
        let (king, better) = (self.before.board().king()?, self.best.line.first()?);
        (better.from == king && self.played.from != king).then(|| {
            format!("This leaves the king waiting on {king}, when he should go to {}.", better.to)
        })
    }

    /// Whether the attackers' wall has more gaps or fewer than it need have.
    fn wall(&self) -> Option<String> {
        let answer = self.next.line.first()?;
        let gaps = gaps(&self.outcome_within(1));
        let with_best = self::gaps(&played_out(self.before, &self.best.line, 2));
        match self.mover() {
            Side::Attackers if gaps > with_best => {
                Some(format!("This leaves a gap in the wall, and {answer} widens it."))
            }
            Side::Defenders if gaps < with_best => {
                Some(format!("This lets the attackers tighten their wall with {answer}."))
            }
            _ => None,
        }
    }

    fn fall_in_chances(&self) -> String {
        let [from, to] = [self.best.score, score_before(self.next.score)].map(|score| {
            phrases::percent(winning_chance(self.before.variant(), self.mover(), score))
        });
        let fall =
            format!("the chances of {} fall from {from} to {to}", phrases::army(self.mover()));
        match self.next.line.first() {
            Some(answer) => format!("This allows {answer}, and {fall}."),
            None => format!("This ends the game in a draw, and {fall}."),
        }
    }

    /// The moves of a later position that come after the one played.
    fn since<'p>(&self, end: &'p Position) -> impl Iterator<Item = Ply<'p>> + use<'p> {
        end.history().skip(self.before.plies() + 1)
    }

    /// The mover's pieces less the other side's.
    fn lead(&self, position: &Position) -> i32 {
        i32::from(position.board().count(self.mover()))
            - i32::from(position.board().count(!self.mover()))
    }
}

fn played_out(start: &Position, line: &[Move], plies: usize) -> Position {
    let mut position = start.clone();
    _ = line.iter().take(plies).try_for_each(|&mv| position.play(mv));
    position
}

fn ending(end: &Position, winner: Side) -> &'static str {
    let outcome = end.outcome().filter(|outcome| outcome.winner == Some(winner));
    phrases::ending(winner, outcome.map(|outcome| outcome.reason))
}

fn within(moves: usize) -> String {
    if moves == 1 { "at once".to_owned() } else { format!("in {}", phrases::number(moves)) }
}

/// The line across its way on which a move of theirs would put the first attacker.
fn newly_guarded(position: &Position, Move { from, to }: Move) -> Option<String> {
    let board = position.board();
    let (guards, along) = match from.file() == to.file() {
        true => (board.on_rank(Side::Attackers, to.rank()), Square::new(to.file() + 1, to.rank())),
        false => (board.on_file(Side::Attackers, to.file()), Square::new(to.file(), to.rank() + 1)),
    };
    (guards == 0).then(|| phrases::line(Move { from: to, to: along }))
}

/// The ends of ranks and files from which the first piece to be met is a defender.
fn gaps(position: &Position) -> usize {
    let board = position.board();
    let lines = (0..board.size()).flat_map(|at| {
        [
            Side::ALL.map(|side| board.on_rank(side, at)),
            Side::ALL.map(|side| board.on_file(side, at)),
        ]
    });
    let ends = lines.flat_map(|[theirs, ours]| {
        [ours > theirs, ours.trailing_zeros() < theirs.trailing_zeros()]
    });
    ends.filter(|&is_gap| is_gap).count()
}
