//! The line being searched: what each of its plies needs to know of those before.

use tafl_rules::{Move, Position, Reason, Repetition, Side, Square};

use super::{MAX_PLY, Search, picker::Wanted};
use crate::score::{self, INFINITE};

/// A second occurrence is a step towards losing by the third.
const REPEATED: i32 = 60;

/// A row of moves that needs no allocation.
#[derive(Clone, Copy)]
pub(super) struct Moves {
    moves: [Move; MAX_PLY],
    length: usize,
}

impl Moves {
    pub(super) const EMPTY: Self = {
        let nowhere = Square::new(0, 0);
        Self { moves: [Move { from: nowhere, to: nowhere }; MAX_PLY], length: 0 }
    };

    #[inline]
    pub(super) fn set(&mut self, first: Move, rest: &[Move]) {
        self.moves[0] = first;
        self.moves[1..=rest.len()].copy_from_slice(rest);
        self.length = rest.len() + 1;
    }

    #[inline]
    pub(super) fn as_slice(&self) -> &[Move] {
        &self.moves[..self.length]
    }
}

/// The positions that have stood twice since the last capture. Any of them may end the game.
#[derive(Clone, Copy, Default)]
pub(super) struct Repeats {
    pub(super) count: i32,
    pub(super) hash: u64,
}

impl Repeats {
    pub(super) fn of(position: &Position) -> Self {
        let mut replay = position.rewound_to(0);
        position.history().fold(Self::default(), |repeats, ply| {
            replay.play_unchecked(ply.mv);
            repeats.on_reaching(&replay)
        })
    }

    #[inline]
    fn on_reaching(self, position: &Position) -> Self {
        if position.occurrences() == 2 {
            Self { count: self.count + 1, hash: self.hash ^ position.hash().rotate_left(17) }
        } else if self.count > 0 && position.last_ply().is_some_and(|ply| ply.captures.is_empty()) {
            self
        } else {
            Self::default()
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Frame {
    /// `None` at the root.
    pub(super) arrived_by: Option<Move>,
    pub(super) repeats: Repeats,
    /// `None` under a threat, where a position cannot be judged as it stands.
    pub(super) evaluation: Option<i32>,
    /// Quiet moves that lately refuted something at this ply.
    pub(super) killers: [Option<Move>; 2],
    /// The best play found from here.
    pub(super) best_line: Moves,
}

impl Frame {
    pub(super) fn new() -> Self {
        let repeats = Repeats::default();
        Self {
            arrived_by: None,
            repeats,
            evaluation: None,
            killers: [None; 2],
            best_line: Moves::EMPTY,
        }
    }
}

impl Search<'_> {
    #[inline]
    pub(super) fn play(&mut self, mv: Move, ply: usize) {
        self.position.play_unchecked(mv);
        self.frames[ply + 1].arrived_by = Some(mv);
        self.frames[ply + 1].repeats = self.frames[ply].repeats.on_reaching(&self.position);
    }

    #[inline]
    pub(super) fn extend_line(&mut self, ply: usize, mv: Move) {
        let (near, far) = self.frames.split_at_mut(ply + 1);
        near[ply].best_line.set(mv, far[0].best_line.as_slice());
    }

    /// Counts a node, and gives its score if that needs no search.
    #[inline]
    pub(super) fn visit(&mut self, ply: usize) -> Option<i32> {
        self.clock.count_node();
        self.frames[ply].best_line.length = 0;
        if let Some(outcome) = self.position.outcome() {
            self.repetitions_met += u64::from(outcome.reason == Reason::Repetition);
            Some(score::of_outcome(outcome, self.position.to_move(), ply))
        } else if ply >= MAX_PLY {
            Some(self.evaluate(ply))
        } else {
            let mv = self.position.plain_win(self.position.to_move())?;
            self.frames[ply].best_line.set(mv, &[]);
            Some(score::win_at(ply + 1))
        }
    }

    #[inline]
    pub(super) fn evaluate(&mut self, ply: usize) -> i32 {
        let (position, repeats) = (&self.position, self.frames[ply].repeats.count.min(4));
        let favour = match (position.variant().rules().repetition, position.to_move()) {
            (Repetition::AttackersWin, Side::Attackers) => REPEATED,
            (Repetition::AttackersWin, Side::Defenders) => -REPEATED,
            _ => 0,
        };
        self.evaluator.evaluate(position) + favour * repeats
    }

    /// The moves to try against a threat, and the score of all the others.
    #[inline]
    pub(super) fn answers(&self, threat: Move, ply: usize) -> (Wanted, i32) {
        // A move that ends the game answers anything. To end it by repetition, the threat must have
        // been passed over twice, which happens in games but never in a search.
        let may_repeat = self.frames[0].repeats.count > 0 && self.frames[ply].repeats.count > 0;
        if may_repeat || self.position.plies_left() == Some(1) {
            (Wanted::All, -INFINITE)
        } else {
            (Wanted::Answers(threat), -score::win_at(ply + 2))
        }
    }
}
