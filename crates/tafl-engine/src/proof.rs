//! Exact answers about short wins, with no guesswork and no pruning.

use tafl_rules::{Move, Position};

/// A move that wins at once, by any rule.
pub fn winning_move(position: &Position) -> Option<Move> {
    forced_win(position, 1)
}

/// A move after which the side to move wins against any defence, within `moves` moves of its own,
/// this one included. Each further move costs about as many times more as a side has moves.
///
/// ```
/// use tafl_rules::{Position, Side, Variant};
///
/// let board = "/4t4/4t4/9/9/3tKt3/4t4/9/9/t8/".parse()?;
/// let position = Position::from_setup(Variant::tablut(), board, Side::Defenders)?;
/// assert_eq!(tafl_engine::forced_win(&position, 1), None);
/// assert!(tafl_engine::forced_win(&position, 2).is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn forced_win(position: &Position, moves: u32) -> Option<Move> {
    Prover::default().win(&mut position.clone(), moves)
}

#[derive(Default)]
pub(crate) struct Prover {
    /// The moves still to try, of every ply of the current line.
    stack: Vec<Move>,
    /// The defence that last held, which will most likely hold again.
    defence: Option<Move>,
}

impl Prover {
    pub(crate) fn win(&mut self, position: &mut Position, moves: u32) -> Option<Move> {
        if moves == 0 || position.outcome().is_some() {
            return None;
        }
        position
            .plain_win(position.to_move())
            .or_else(|| self.find(position, None, |prover, after| prover.is_lost(after, moves - 1)))
    }

    /// Whether the side to move has lost, or will within this many of the other's moves.
    pub(crate) fn is_lost(&mut self, position: &mut Position, moves: u32) -> bool {
        let winner = Some(!position.to_move());
        match position.outcome() {
            Some(outcome) => outcome.winner == winner,
            None if moves == 0 => false,
            None => {
                let holds = |prover: &mut Self, after: &mut Position| match after.outcome() {
                    Some(outcome) => outcome.winner != winner,
                    None => prover.win(after, moves).is_none(),
                };
                let defence = self.find(position, self.defence, holds);
                self.defence = defence.or(self.defence);
                defence.is_none()
            }
        }
    }

    fn find(
        &mut self,
        position: &mut Position,
        first: Option<Move>,
        mut wanted: impl FnMut(&mut Self, &mut Position) -> bool,
    ) -> Option<Move> {
        let mut works = |prover: &mut Self, position: &mut Position, mv| {
            position.play_unchecked(mv);
            let works = wanted(prover, position);
            position.undo();
            works
        };
        if first.is_some_and(|mv| position.check(mv).is_ok() && works(self, position, mv)) {
            return first;
        }
        let start = self.stack.len();
        position.legal_moves().for_each(|mv| self.stack.push(mv));
        let found = (start..self.stack.len()).find_map(|index| {
            let mv = self.stack[index];
            (Some(mv) != first && works(self, position, mv)).then_some(mv)
        });
        self.stack.truncate(start);
        found
    }
}
