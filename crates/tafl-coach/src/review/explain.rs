//! One sentence on what is wrong with a move, read from the lines that the engine expects.

use serde::{Deserialize, Serialize};
use tablut_text::{t, terms};
use tafl_engine::plies_to_end;
use tafl_rules::{Move, Piece, Ply, Position, Reason, Side, Square};

use super::{Assessment, Judgement, compare};
use crate::{after, threatened};

/// How far into a line a loss of soldiers is still the move's own doing.
const EXCHANGE_PLIES: usize = 4;

/// The kinds of bad move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    MissedWin,
    /// The attackers left the king a way out.
    RoadLeftOpen,
    /// The king's side did not take a way out while it was there.
    RoadMissed,
    KingExposed,
    SoldierLost,
    CaptureMissed,
    /// No one move shows what is wrong.
    Positional,
}

pub(super) struct Case<'a> {
    pub before: &'a Position,
    pub played: Move,
    /// Of the position before the move, and of the one after it.
    pub best: &'a Assessment,
    pub next: &'a Assessment,
}

impl Case<'_> {
    pub(super) fn explain(&self, judgement: Judgement) -> (Cause, String) {
        let (loss, line) = match self.mover() {
            Side::Attackers => (Cause::RoadLeftOpen, Cause::RoadLeftOpen),
            Side::Defenders => (Cause::KingExposed, Cause::RoadMissed),
        };
        let rules: [(Cause, fn(&Self) -> Option<String>); 10] = [
            (Cause::MissedWin, Self::missed_win),
            (loss, Self::forced_loss),
            (Cause::SoldierLost, Self::lost_soldiers),
            (Cause::CaptureMissed, Self::missed_capture),
            (Cause::RoadLeftOpen, Self::freed_king),
            (Cause::KingExposed, Self::cramped_king),
            (line, Self::empty_line),
            (Cause::Positional, Self::wall),
            (Cause::Positional, Self::new_threat),
            (Cause::RoadMissed, Self::idle_king),
        ];
        let mut tried = rules.into_iter().skip(usize::from(judgement != Judgement::MissedWin));
        let found = tried.find_map(|(cause, rule)| Some((cause, rule(self)?)));
        found.unwrap_or_else(|| (Cause::Positional, self.fall_in_chances()))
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
        let (winner, end) = (self.mover(), played_out(self.before, &self.best.line, usize::MAX));
        let reason = reason(&end, winner);
        Some(t!("reason-missed-win", move = first, winner, reason, count = moves))
    }

    fn forced_loss(&self) -> Option<String> {
        let plies = plies_to_end(self.next.score).filter(|_| self.next.score > 0)? as usize;
        let (now, end) = (self.outcome_within(0), self.outcome_within(usize::MAX));
        let (winner, reason) = (!self.mover(), reason(&end, !self.mover()));
        let Some(&answer) = self.next.line.first() else {
            return Some(t!("reason-ends-game", winner, reason));
        };
        let stood = self.before.plain_win(winner);
        let (cause, mv) = match (self.mover(), now.plain_win(winner).and(stood)) {
            (Side::Attackers, Some(_)) if self.before.roads().contains(answer.to) => {
                ("leaves-open", answer)
            }
            (Side::Attackers, _) if let Some(run) = self.opened_run(&end) => ("opens", run),
            (Side::Defenders, _) if self.before.board().king() == Some(self.played.from) => {
                ("walks-into", answer)
            }
            (Side::Defenders, Some(_)) => ("ignores", answer),
            _ => ("allows", answer),
        };
        let ((axis, line), count) = (line_of(mv), plies.div_ceil(2));
        Some(t!("reason-forced-loss", cause, move = mv, axis, line, winner, reason, count))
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
        let (first, count) = (blow.captures.first()?, blow.captures.len());
        let (piece, square) = (first.piece, first.square);
        is_worse.then(|| match self.next.line.first() {
            Some(&answer) if answer != blow.mv => {
                t!("reason-loses-later", answer, move = blow.mv, count, piece, square)
            }
            _ => t!("reason-loses", move = blow.mv, count, piece, square),
        })
    }

    fn missed_capture(&self) -> Option<String> {
        let better = after(self.before, *self.best.line.first()?);
        let Ply { mv, captures, .. } = better.last_ply()?;
        let (first, count) = (captures.first()?, captures.len());
        let (piece, square) = (first.piece, first.square);
        (self.lead(&better) > self.lead(&self.outcome_within(0)))
            .then(|| t!("reason-missed-capture", move = mv, count, piece, square))
    }

    fn freed_king(&self) -> Option<String> {
        let end = (self.mover() == Side::Attackers).then(|| self.outcome_within(3))?;
        if let Some(run) = self.opened_run(&end) {
            let (axis, line) = line_of(run);
            return Some(t!("reason-opens-run", axis, line, square = run.to));
        }
        let now = self.outcome_within(1);
        let answer = now.last_ply().filter(|ply| ply.piece.side() == Side::Defenders)?;
        match (answer.piece, now.call()) {
            (Piece::King, Some(_)) => Some(t!("reason-king-reaches", square = answer.mv.to)),
            (Piece::King, None) => Some(t!("reason-king-advances", square = answer.mv.to)),
            (_, Some(_)) => Some(t!("reason-opens-road", move = answer.mv)),
            (_, None) => None,
        }
    }

    fn cramped_king(&self) -> Option<String> {
        let now = (self.mover() == Side::Defenders).then(|| self.outcome_within(1))?;
        let answer = self.next.line.first()?;
        if now.threat_to_king().is_some() {
            return Some(t!("reason-threatens-king", move = answer));
        }
        let room = |position: &Position| {
            position.board().king().map_or(0, |king| position.destinations(king).len())
        };
        let (left, kept) = (room(&now), room(&played_out(self.before, &self.best.line, 2)));
        (left + 3 <= kept).then(|| t!("reason-cramps-king", move = answer, count = left))
    }

    /// A rank or file without an attacker is where the king hopes to get out.
    fn empty_line(&self) -> Option<String> {
        let (now, answer) = (self.outcome_within(0), self.next.line.first()?);
        match self.mover() {
            Side::Defenders => {
                let (axis, line) = newly_guarded(&now, *answer)?;
                Some(t!("reason-line-closed", axis, line, move = answer))
            }
            Side::Attackers => {
                let (axis, line) = newly_guarded(&now, *self.best.line.first()?)?;
                Some(t!("reason-line-unguarded", axis, line, move = answer))
            }
        }
    }

    fn new_threat(&self) -> Option<String> {
        let (answer, known) = (self.next.line.first()?, threatened(self.before));
        let square =
            threatened(&self.outcome_within(1)).into_iter().find(|it| !known.contains(it))?;
        Some(t!("reason-threatens-soldier", move = answer, square))
    }

    fn idle_king(&self) -> Option<String> {
        let (king, better) = (self.before.board().king()?, self.best.line.first()?);
        (better.from == king && self.played.from != king)
            .then(|| t!("reason-idle-king", from = king, to = better.to))
    }

    /// Whether the attackers' wall has more gaps or fewer than it need have.
    fn wall(&self) -> Option<String> {
        let answer = self.next.line.first()?;
        let gaps = gaps(&self.outcome_within(1));
        let with_best = self::gaps(&played_out(self.before, &self.best.line, 2));
        match self.mover() {
            Side::Attackers if gaps > with_best => Some(t!("reason-wall-gap", move = answer)),
            Side::Defenders if gaps < with_best => Some(t!("reason-wall-tightens", move = answer)),
            _ => None,
        }
    }

    fn fall_in_chances(&self) -> String {
        let [from, to] = compare(self.before, self.best, self.next).chances().map(terms::percent);
        let side = self.mover();
        match self.next.line.first() {
            Some(answer) => t!("reason-chances-fall", move = answer, side, from, to),
            None => t!("reason-draws", side, from, to),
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

/// `None` where a line stops short of the win.
fn reason(end: &Position, winner: Side) -> Option<Reason> {
    end.outcome().filter(|outcome| outcome.winner == Some(winner)).map(|outcome| outcome.reason)
}

/// Whether a move runs along a file or a rank, and the name of that line.
fn line_of(mv: Move) -> (&'static str, String) {
    match mv.from.file() == mv.to.file() {
        true => ("file", mv.to.file_letter().to_string()),
        false => ("rank", (mv.to.rank() + 1).to_string()),
    }
}

/// The line across its way on which a move of theirs would put the first attacker.
fn newly_guarded(position: &Position, Move { from, to }: Move) -> Option<(&'static str, String)> {
    let board = position.board();
    let (guards, along) = match from.file() == to.file() {
        true => (board.on_rank(Side::Attackers, to.rank()), Square::new(to.file() + 1, to.rank())),
        false => (board.on_file(Side::Attackers, to.file()), Square::new(to.file(), to.rank() + 1)),
    };
    (guards == 0).then(|| line_of(Move { from: to, to: along }))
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
