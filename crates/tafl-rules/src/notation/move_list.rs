use super::scanner::{Scanner, WrittenMove, is_separator};
use crate::{Game, IllegalMove, Move, NotationError, Piece, Square};

/// Where a list of moves went wrong, and how.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, move {number}: {problem}")]
pub struct MoveListError {
    /// The line, counted from 1.
    pub line: usize,
    /// The move's place in the list, counting both sides' moves from 1.
    pub number: usize,
    problem: Problem,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Problem {
    #[error(transparent)]
    Unreadable(NotationError),
    #[error("{0} is illegal: {1}")]
    Illegal(Move, IllegalMove),
    #[error("{0} is written as the king's move, but he is not on {from}", from = .0.from)]
    NotTheKing(Move),
    #[error("{0} is written as taking {1}, but the rules give no such capture")]
    FalseCapture(Move, Square),
    #[error("nobody can resign: the game is over")]
    LateResignation,
}

impl Game {
    /// This game after a list of moves such as `1. e3-h3 d1-d3 2. Ke5-e3xd3 ---`.
    ///
    /// Moves are separated by white space, commas or semicolons. Numbers, captures and marks may
    /// be left out, but a capture that is written must be real. `---` resigns for the side to move.
    pub fn after_moves(&self, text: &str) -> Result<Self, MoveListError> {
        let mut game = self.clone();
        let mut number = 1;
        for (line, text) in (1..).zip(text.lines()) {
            let mut scanner = Scanner::new(text);
            loop {
                scanner.skip_separators();
                if scanner.rest.is_empty() {
                    break;
                }
                if !scanner.move_number() {
                    game.play_next(&mut scanner).map_err(|problem| MoveListError {
                        line,
                        number,
                        problem,
                    })?;
                    number += 1;
                }
            }
        }
        Ok(game)
    }

    fn play_next(&mut self, scanner: &mut Scanner) -> Result<(), Problem> {
        if scanner.resignation() {
            return self.resign(self.position().to_move()).map_err(|_| Problem::LateResignation);
        }
        let WrittenMove { mv, by_king, captures } = scanner.written_move().ok_or_else(|| {
            let word = scanner.rest.split(is_separator).next().unwrap_or_default();
            Problem::Unreadable(NotationError::not_a_move(word))
        })?;
        self.play(mv).map_err(|rule| Problem::Illegal(mv, rule))?;
        let ply = self.position().last_ply().expect("a move has just been played");
        if by_king && ply.piece != Piece::King {
            return Err(Problem::NotTheKing(mv));
        }
        let untaken = |square: &Square| ply.captures.iter().all(|real| real.square != *square);
        captures.into_iter().find(untaken).map_or(Ok(()), |at| Err(Problem::FalseCapture(mv, at)))
    }
}
