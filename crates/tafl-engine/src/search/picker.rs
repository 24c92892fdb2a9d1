//! Hands out moves, the most promising first. Most nodes need only a few, so each stage's moves
//! are made only once the stage before has run out.

use tafl_rules::{Move, Piece, Position, Side};

use super::{Search, danger, history::Context};

/// Puts the king's runs, and attacks on him, ahead of moves with a like history.
const SHARP: i32 = 10_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    All,
    /// The moves that may answer this threat.
    Answers(Move),
    /// Captures, and the king's moves that open two roads.
    Fights,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Remembered,
    Captures,
    Killers,
    Quiet,
    Done,
}

/// A move and its priority.
pub(super) type Ranked = (i32, Move);

/// Its moves lie on the search's stack: first those handed out, then those still waiting.
pub(super) struct Picker {
    wanted: Wanted,
    remembered: Option<Move>,
    pub(super) context: Context,
    ply: usize,
    next_stage: Stage,
    start: usize,
    /// Where the current stage's moves begin. One that an earlier stage gave is not given again.
    stage_start: usize,
    waiting: usize,
}

impl Picker {
    #[inline]
    pub(super) fn open(
        search: &Search,
        ply: usize,
        wanted: Wanted,
        remembered: Option<Move>,
    ) -> Self {
        let context = search.history.context(&search.position, search.frames[ply].arrived_by);
        let start = search.moves.len();
        let next_stage = Stage::Remembered;
        Self {
            wanted,
            remembered,
            context,
            ply,
            next_stage,
            start,
            stage_start: start,
            waiting: start,
        }
    }

    #[inline]
    pub(super) fn next(&mut self, search: &mut Search) -> Option<Ranked> {
        loop {
            let waiting = &mut search.moves[self.waiting..];
            let highest = waiting.iter().map(|ranked| ranked.0).max();
            let Some(best) = waiting.iter().position(|ranked| Some(ranked.0) == highest) else {
                self.begin_stage(search)?;
                continue;
            };
            waiting.swap(0, best);
            let picked = waiting[0];
            self.waiting += 1;
            if search.moves[self.start..self.stage_start].iter().all(|given| given.1 != picked.1) {
                return Some(picked);
            }
        }
    }

    /// Whether the moves now being handed out have only their history to speak for them.
    #[inline]
    pub(super) fn is_among_the_rest(&self) -> bool {
        self.next_stage == Stage::Done
    }

    #[inline]
    pub(super) fn given(&self) -> std::ops::Range<usize> {
        self.start..self.waiting
    }

    #[inline]
    pub(super) fn close(self, search: &mut Search) {
        search.moves.truncate(self.start);
    }

    #[inline]
    fn begin_stage(&mut self, search: &mut Search) -> Option<()> {
        let Search { position, history, moves, frames, .. } = search;
        self.stage_start = self.waiting;
        let ranked = |mv: Move| {
            let piece = position.board().piece_at(mv.from).unwrap_or(Piece::King);
            (history.scores(self.context, piece, mv.from)(mv.to), mv)
        };
        let legal = |mv: &Move| is_legal(position, *mv);
        let king = position.board().king()?;
        self.next_stage = match self.next_stage {
            Stage::Remembered => {
                moves.extend(self.remembered.filter(legal).map(ranked));
                Stage::Captures
            }
            Stage::Captures => {
                // No capture closes a road.
                if position.to_move() == Side::Defenders
                    || !matches!(self.wanted, Wanted::Answers(_))
                {
                    position.for_each_capture(|mv, _| moves.push(ranked(mv)));
                }
                Stage::Killers
            }
            Stage::Killers => {
                if self.wanted == Wanted::All {
                    moves.extend(
                        frames[self.ply].killers.into_iter().flatten().filter(legal).map(ranked),
                    );
                }
                Stage::Quiet
            }
            Stage::Quiet => {
                match self.wanted {
                    Wanted::Answers(threat) => {
                        danger::for_each_parry(position, threat, |mv| moves.push(ranked(mv)))
                    }
                    Wanted::Fights if position.to_move() == Side::Defenders => {
                        let runs = position
                            .destinations(king)
                            .filter(|&to| position.roads_from(to).len() >= 2);
                        moves.extend(runs.map(|to| ranked(Move { from: king, to })));
                    }
                    Wanted::Fights => {}
                    Wanted::All => {
                        position.board().squares_of(position.to_move()).for_each(|from| {
                            let piece = position.board().piece_at(from).unwrap_or(Piece::King);
                            let scores = history.scores(self.context, piece, from);

                            position.destinations(from).for_each(|to| {
                                let is_sharp = match piece {
                                    Piece::King => !position.roads_from(to).is_empty(),
                                    Piece::Attacker => {
                                        to.file().abs_diff(king.file())
                                            + to.rank().abs_diff(king.rank())
                                            == 1
                                    }
                                    Piece::Defender => false,
                                };
                                moves.push((
                                    scores(to) + SHARP * i32::from(is_sharp),
                                    Move { from, to },
                                ));
                            });
                        })
                    }
                }
                Stage::Done
            }
            Stage::Done => return None,
        };
        Some(())
    }
}

/// As `Position::check`, without the cost of finding the reason.
#[inline]
fn is_legal(position: &Position, mv: Move) -> bool {
    position.board().piece_at(mv.from).map(Piece::side) == Some(position.to_move())
        && position.destinations(mv.from).contains(mv.to)
}
