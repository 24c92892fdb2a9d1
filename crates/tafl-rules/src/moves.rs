use crate::{Board, Position, Side, Square, square::take_lowest, terrain::Region};

/// A piece's move from one square to another. Reads and prints as `e3-h3`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    /// Where the piece stands.
    pub from: Square,
    /// Where it stops.
    pub to: Square,
}

impl Move {
    /// The squares that a move along a rank or file crosses, and the one that it stops on.
    #[inline]
    pub fn path(self) -> impl Iterator<Item = Square> {
        let Self { from, to } = self;
        let length = from.file().abs_diff(to.file()).max(from.rank().abs_diff(to.rank()));
        let along = |from: u8, to: u8, steps: u8| {
            if to < from { (from - steps.min(from)).max(to) } else { (from + steps).min(to) }
        };
        (1..=length).map(move |steps| {
            Square::at(
                along(from.file(), to.file(), steps).into(),
                along(from.rank(), to.rank(), steps).into(),
            )
        })
    }
}

/// The squares that one piece can reach, as a set and as an iterator.
#[derive(Clone, Debug)]
pub struct Destinations {
    origin: Square,
    along_rank: u32,
    along_file: u32,
}

impl Destinations {
    /// The empty squares in line with `origin` and within `reach`, as if `lifted` were empty.
    #[inline]
    pub(crate) fn sliding(board: &Board, origin: Square, lifted: Square, reach: [u32; 2]) -> Self {
        let (file, rank) = (origin.file(), origin.rank());
        let mut on_rank =
            board.on_rank(Side::Attackers, rank) | board.on_rank(Side::Defenders, rank);
        let mut on_file =
            board.on_file(Side::Attackers, file) | board.on_file(Side::Defenders, file);
        on_rank &= !(u32::from(lifted.rank() == rank) << lifted.file());
        on_file &= !(u32::from(lifted.file() == file) << lifted.rank());
        Self {
            origin,
            along_rank: slide(on_rank, file) & reach[0],
            along_file: slide(on_file, rank) & reach[1],
        }
    }

    #[inline]
    pub(crate) fn none(origin: Square) -> Self {
        Self { origin, along_rank: 0, along_file: 0 }
    }

    #[inline]
    pub(crate) fn within(mut self, region: &Region) -> Self {
        self.along_rank &= region.along_rank(self.origin);
        self.along_file &= region.along_file(self.origin);
        self
    }

    /// Whether there is no such square.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.along_rank | self.along_file == 0
    }

    /// Whether this square is one of them.
    #[inline]
    pub fn contains(&self, square: Square) -> bool {
        (square.rank() == self.origin.rank() && self.along_rank >> square.file() & 1 == 1)
            || (square.file() == self.origin.file() && self.along_file >> square.rank() & 1 == 1)
    }
}

impl Iterator for Destinations {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        match take_lowest(&mut self.along_rank) {
            Some(file) => Some(Square::at(file, self.origin.rank().into())),
            None => Some(Square::at(self.origin.file().into(), take_lowest(&mut self.along_file)?)),
        }
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = (self.along_rank.count_ones() + self.along_file.count_ones()) as usize;
        (len, Some(len))
    }
}

impl ExactSizeIterator for Destinations {}

/// The run of clear bits on either side of bit `at`.
#[inline]
fn slide(blocked: u32, at: u8) -> u32 {
    let below = (1 << at) - 1;
    let above = u32::MAX << at << 1;
    let blocked_above = blocked & above;
    let short_of_blocker = blocked_above.wrapping_sub(1) & !blocked_above;
    let up_to_blocker = u32::MAX.unbounded_shr((blocked & below).leading_zeros());
    (above & short_of_blocker) | (below & !up_to_blocker)
}

impl Position {
    /// The squares that the piece on `from` could move to, whoever's turn it is.
    #[inline]
    pub fn destinations(&self, from: Square) -> Destinations {
        let (board, reach) = (self.board(), &self.variant().terrain().reach);
        match board.piece_at(from) {
            None => Destinations::none(from),
            Some(piece) => Destinations::sliding(board, from, from, reach.of(piece, from)),
        }
    }

    /// Every legal move; none once the game has ended.
    #[inline]
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> {
        let playing = self.outcome().is_none();
        self.board()
            .squares_of(self.to_move())
            .filter(move |_| playing)
            .flat_map(|from| self.destinations(from).map(move |to| Move { from, to }))
    }
}
