/// Squares are numbered on a 32 × 32 grid whatever the board's size. A step off any edge then
/// lands on a spare cell that is always empty, so neighbours need no bounds test.
pub(crate) const GRID: usize = 32;
pub(crate) const CELLS: usize = GRID * GRID;

/// A square, by file and rank. `a1` is bottom left.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u16);

impl Square {
    /// The square with this file and rank, both counted from 0.
    ///
    /// # Panics
    /// If either is 26 or more, since files are named by letters.
    #[inline]
    pub const fn new(file: u8, rank: u8) -> Self {
        assert!(file < 26 && rank < 26, "no board is that large");
        Self::at(file as u32, rank as u32)
    }

    #[inline]
    pub(crate) const fn at(file: u32, rank: u32) -> Self {
        Self((file * GRID as u32 + rank) as u16)
    }

    /// The file, counted from 0.
    #[inline]
    pub const fn file(self) -> u8 {
        (self.cell() / GRID) as u8
    }

    /// The rank, counted from 0.
    #[inline]
    pub const fn rank(self) -> u8 {
        (self.cell() % GRID) as u8
    }

    /// The letter that names the file.
    pub const fn file_letter(self) -> char {
        (b'a' + self.file()) as char
    }

    #[inline]
    pub(crate) const fn cell(self) -> usize {
        self.0 as usize % CELLS
    }

    #[inline]
    pub(crate) const fn step(self, direction: Direction) -> Self {
        Self(self.0.wrapping_add_signed(direction.0) % CELLS as u16)
    }

    /// The four squares around this one, some of which may be off the board.
    #[inline]
    pub(crate) fn neighbours(self) -> [Self; 4] {
        Direction::ALL.map(|direction| self.step(direction))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Direction(i16);

impl Direction {
    pub(crate) const LEFT: Self = Self(-(GRID as i16));
    pub(crate) const DOWN: Self = Self(-1);
    pub(crate) const UP: Self = Self(1);
    pub(crate) const RIGHT: Self = Self(GRID as i16);
    pub(crate) const ALL: [Self; 4] = [Self::LEFT, Self::DOWN, Self::UP, Self::RIGHT];

    pub(crate) const fn reversed(self) -> Self {
        Self(-self.0)
    }

    /// The two directions at right angles to this one.
    pub(crate) fn sideways(self) -> [Self; 2] {
        match self {
            Self::UP | Self::DOWN => [Self::LEFT, Self::RIGHT],
            _ => [Self::DOWN, Self::UP],
        }
    }

    /// The way from one square to another on its rank or file.
    pub(crate) fn between(from: Square, to: Square) -> Option<Self> {
        use std::cmp::Ordering::{Equal, Greater, Less};
        match (to.file().cmp(&from.file()), to.rank().cmp(&from.rank())) {
            (Less, Equal) => Some(Self::LEFT),
            (Greater, Equal) => Some(Self::RIGHT),
            (Equal, Less) => Some(Self::DOWN),
            (Equal, Greater) => Some(Self::UP),
            _ => None,
        }
    }
}

/// The indices of a mask's set bits, lowest first.
#[inline]
pub(crate) fn bits(mut mask: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || take_lowest(&mut mask))
}

#[inline]
pub(crate) fn take_lowest(mask: &mut u32) -> Option<u32> {
    (*mask != 0).then(|| {
        let index = mask.trailing_zeros();
        *mask &= *mask - 1;
        index
    })
}
