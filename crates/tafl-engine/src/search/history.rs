//! How often each quiet move has proved best, counted in several ways that are added up.

use tafl_rules::{Move, Piece, Position, Square};

const LIMIT: i32 = 1 << 13;

pub(super) struct History {
    size: usize,
    /// For each kind of piece, one row for each kind of context and each square that it may name.
    /// A row has a count for each destination.
    counts: Vec<i16>,
}

/// What a move is counted against: the piece's origin, the king's square, and the last move.
const CONTEXTS: usize = 3;

/// The squares that give all the moves of one position their context.
#[derive(Clone, Copy)]
pub(super) struct Context {
    king: usize,
    last: usize,
}

impl History {
    pub(super) fn new(size: u8) -> Self {
        let size = usize::from(size);
        Self { size, counts: vec![0; Piece::ALL.len() * CONTEXTS * size.pow(4)] }
    }

    pub(super) fn clear(&mut self) {
        self.counts.fill(0);
    }

    #[inline]
    pub(super) fn context(&self, position: &Position, last: Option<Move>) -> Context {
        let king = position.board().king().map_or(0, |king| self.index(king));
        Context { king, last: last.map_or(king, |mv| self.index(mv.to)) }
    }

    /// The counts for any move of the piece on `from`, by its destination.
    #[inline]
    pub(super) fn scores(
        &self,
        context: Context,
        piece: Piece,
        from: Square,
    ) -> impl Fn(Square) -> i32 {
        let rows = self.rows(context, piece, from);
        move |to| rows.iter().map(|row| i32::from(self.counts[row + self.index(to)])).sum()
    }

    /// Counts move towards a limit and never reach it, so that new evidence always tells.
    #[inline]
    pub(super) fn add(&mut self, context: Context, piece: Piece, mv: Move, bonus: i32) {
        for row in self.rows(context, piece, mv.from) {
            let slot = row + self.index(mv.to);
            let count = &mut self.counts[slot];
            *count += (bonus - i32::from(*count) * bonus.abs() / LIMIT) as i16;
        }
    }

    #[inline]
    fn rows(&self, context: Context, piece: Piece, from: Square) -> [usize; CONTEXTS] {
        let squares = self.size * self.size;
        let row = |kind, square| ((piece as usize * CONTEXTS + kind) * squares + square) * squares;
        [row(0, self.index(from)), row(1, context.king), row(2, context.last)]
    }

    #[inline]
    fn index(&self, square: Square) -> usize {
        usize::from(square.file()) * self.size + usize::from(square.rank())
    }
}
