//! Exhaustive search for short wins. It guesses only at the order in which to try moves.
//! The engine's own prover is too slow for wins in five, and is frozen with Medium. It checks this one.

mod rare;

use serde::{Deserialize, Serialize};
use tafl_rules::{Move, Position, Variant};

/// What the side to move can do against a short win.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Defence {
    /// This move holds out for long enough. `None` if the game has ended, and not in a loss.
    Refutes(Option<Move>),
    /// Nothing does. These are the longest resistance and the quickest answers, to the end.
    Loses(Vec<Move>),
}

pub struct Solver {
    position: Position,
    /// How many positions of the line stand for the second time.
    repeats: u32,
    is_tablut: bool,
    /// By the moves left, the defence that last held, which will most likely hold again.
    defences: Vec<Option<Move>>,
    /// The moves still to try, of every ply of the current line.
    stack: Vec<Move>,
}

impl Solver {
    pub fn new(position: &Position) -> Self {
        let mut solver = Self {
            position: position.rewound_to(0),
            repeats: 0,
            is_tablut: *position.variant() == Variant::tablut(),
            defences: Vec::new(),
            stack: Vec::new(),
        };
        position.played_moves().for_each(|mv| solver.play(mv));
        solver
    }

    /// Up to `most` of the moves that win against any defence within `moves`, themselves included.
    pub fn winning_moves(&mut self, moves: u32, most: usize) -> Vec<Move> {
        let legal: Vec<_> = self.position.legal_moves().filter(|_| moves > 0).collect();
        let wins = |&mv: &Move| self.after(mv, |solver| solver.is_lost(moves - 1));
        legal.into_iter().filter(wins).take(most).collect()
    }

    /// The fewest moves in which the side to move wins, if `most` are enough, and the first of them.
    pub fn quickest_win(&mut self, most: u32) -> Option<(u32, Move)> {
        (1..=most).find_map(|moves| Some((moves, self.win(moves)?)))
    }

    /// How the side to move fares against a win within this many of the other's moves.
    pub fn defend(&mut self, moves: u32) -> Defence {
        if let Some(outcome) = self.position.outcome() {
            let is_lost = outcome.winner == Some(!self.position.to_move());
            return if is_lost { Defence::Loses(Vec::new()) } else { Defence::Refutes(None) };
        }
        let mut longest: Option<((u32, bool), Move, Option<Move>)> = None;
        for mv in self.position.legal_moves().collect::<Vec<_>>() {
            let loser = self.position.to_move();
            let threat = self.position.plain_win(!loser);
            let found = self.after(mv, |solver| match solver.position.outcome() {
                Some(outcome) => (outcome.winner == Some(!loser)).then_some((0, None)),
                None => solver.quickest_win(moves).map(|(needed, answer)| (needed, Some(answer))),
            });
            let Some((needed, answer)) = found else { return Defence::Refutes(Some(mv)) };
            // Of two equally long defences, one that at least meets the threat looks less silly.
            let merit = (needed, threat.is_some() && answer != threat);
            if longest.is_none_or(|(best, ..)| merit > best) {
                longest = Some((merit, mv, answer));
            }
        }
        let Some(((needed, _), mv, answer)) = longest else { return Defence::Refutes(None) };
        let mut line: Vec<_> = [mv].into_iter().chain(answer).collect();
        if let Some(answer) = answer
            && let Defence::Loses(rest) =
                self.after(mv, |solver| solver.after(answer, |solver| solver.defend(needed - 1)))
        {
            line.extend(rest);
        }
        Defence::Loses(line)
    }

    fn win(&mut self, moves: u32) -> Option<Move> {
        if moves == 0 || self.position.outcome().is_some() {
            return None;
        }
        if let Some(mv) = self.position.plain_win(self.position.to_move()) {
            return Some(mv);
        }
        let start = self.stack.len();
        if moves == 1 {
            self.list_rare_wins();
        } else {
            self.list_all(moves > 2);
        }
        self.first(start, |solver| solver.is_lost(moves - 1))
    }

    /// Whether the side to move has lost, or will within this many of the other's moves.
    fn is_lost(&mut self, moves: u32) -> bool {
        let loser = self.position.to_move();
        if let Some(outcome) = self.position.outcome() {
            return outcome.winner == Some(!loser);
        }
        if moves == 0 || self.position.plain_win(loser).is_some() {
            return false;
        }
        let holds = |solver: &mut Self| match solver.position.outcome() {
            Some(outcome) => outcome.winner != Some(!loser),
            None => solver.win(moves).is_none(),
        };
        let slot = moves as usize;
        self.defences.resize(self.defences.len().max(slot + 1), None);
        // Far from the leaves it pays to look for a threat, which leaves few answers to refute.
        let known = self.defences[slot].filter(|&mv| moves < 3 && self.position.check(mv).is_ok());
        if known.is_some_and(|mv| self.after(mv, holds)) {
            return false;
        }
        let start = self.stack.len();
        self.list_all(moves > 1);
        let defence = self.first(start, holds);
        self.defences[slot] = defence.or(self.defences[slot]);
        defence.is_none()
    }

    /// With `sharp_first`, threats come first and then captures.
    fn list_all(&mut self, sharp_first: bool) {
        let (start, side) = (self.stack.len(), self.position.to_move());
        self.stack.extend(self.position.legal_moves());
        if sharp_first {
            let position = &mut self.position;
            self.stack[start..].sort_by_cached_key(|&mv| {
                let is_quiet = position.best_victim(mv).is_none();
                position.play_unchecked(mv);
                let is_harmless = position.plain_win(side).is_none();
                position.undo();
                (is_harmless, is_quiet)
            });
        }
    }

    /// Lists every move that might win by ring, by repetition or by leaving no move.
    fn list_rare_wins(&mut self) {
        if !self.is_tablut || self.repeats > 0 {
            return self.list_all(false);
        }
        let (position, side) = (&self.position, self.position.to_move());
        self.stack.extend(rare::landings(position).flat_map(|to| position.moves_to(side, to)));
    }

    /// The first of the moves from `start` on after which something holds. Takes them off the stack.
    fn first(&mut self, start: usize, holds: impl Fn(&mut Self) -> bool + Copy) -> Option<Move> {
        let found = (start..self.stack.len()).find_map(|index| {
            let mv = self.stack[index];
            self.after(mv, holds).then_some(mv)
        });
        self.stack.truncate(start);
        found
    }

    fn after<T>(&mut self, mv: Move, look: impl FnOnce(&mut Self) -> T) -> T {
        let repeats = self.repeats;
        self.play(mv);
        let seen = look(self);
        self.position.undo();
        self.repeats = repeats;
        seen
    }

    fn play(&mut self, mv: Move) {
        self.position.play_unchecked(mv);
        self.repeats += u32::from(self.position.occurrences() > 1);
    }
}
