use crate::{Board, Goal, KingStrength, Rules, Square, Throne, square::GRID};

/// A set of squares that can be read along a rank or along a file.
#[derive(Clone, Debug, Default)]
pub(crate) struct Region {
    ranks: [u32; GRID],
    files: [u32; GRID],
}

impl Region {
    fn matching(board: &Board, belongs: impl Fn(Square) -> bool) -> Self {
        let mut region = Self::default();
        for square in board.squares().filter(|&square| belongs(square)) {
            region.insert(square);
        }
        region
    }

    pub(crate) fn insert(&mut self, square: Square) {
        self.ranks[usize::from(square.rank())] |= 1 << square.file();
        self.files[usize::from(square.file())] |= 1 << square.rank();
    }

    #[inline]
    pub(crate) fn contains(&self, square: Square) -> bool {
        self.along_rank(square) >> square.file() & 1 == 1
    }

    #[inline]
    pub(crate) fn on_rank(&self, rank: u8) -> u32 {
        self.ranks[usize::from(rank) % GRID]
    }

    #[inline]
    pub(crate) fn along_rank(&self, square: Square) -> u32 {
        self.on_rank(square.rank())
    }

    #[inline]
    pub(crate) fn along_file(&self, square: Square) -> u32 {
        self.files[usize::from(square.file())]
    }
}

/// The squares that are the king's alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SpecialSquares {
    /// The corners. Soldiers can neither stop on them nor cross them, and they help to capture.
    pub corners: Vec<Square>,
    /// The throne, which a rules string may move or make larger.
    pub thrones: Vec<Square>,
}

impl SpecialSquares {
    /// The four corners if they are the king's goal, and the centre if there is a throne.
    pub(crate) fn usual(size: u8, rules: &Rules) -> Self {
        let last = size - 1;
        let corners = [(0, 0), (0, last), (last, 0), (last, last)]
            .map(|(file, rank)| Square::new(file, rank));
        let has_throne = rules.throne != Throne::None && last.is_multiple_of(2);
        Self {
            corners: if rules.goal == Goal::Corner { corners.into() } else { Vec::new() },
            thrones: Vec::from_iter(has_throne.then(|| Square::new(last / 2, last / 2))),
        }
    }
}

/// What the rules make of each square, worked out once for a variant.
#[derive(Clone, Debug)]
pub(crate) struct Terrain {
    pub(crate) thrones: Region,
    pub(crate) corners: Region,
    /// Thrones and corners together.
    pub(crate) reserved: Region,
    pub(crate) escapes: Region,
    /// Where the king must be surrounded to be taken.
    pub(crate) strongholds: Region,
}

impl Terrain {
    pub(crate) fn new(board: &Board, rules: &Rules, special: &SpecialSquares) -> Self {
        let is_throne = |square| special.thrones.contains(&square);
        let is_corner = |square| special.corners.contains(&square);
        Self {
            thrones: Region::matching(board, is_throne),
            corners: Region::matching(board, is_corner),
            reserved: Region::matching(board, |square| is_throne(square) || is_corner(square)),
            escapes: Region::matching(board, |square| match rules.goal {
                Goal::Edge => square.neighbours().into_iter().any(|next| !board.contains(next)),
                Goal::Corner => is_corner(square),
            }),
            strongholds: Region::matching(board, |square| match rules.king {
                KingStrength::Weak => false,
                KingStrength::StrongOnThrone => is_throne(square),
                KingStrength::StrongNearThrone => {
                    is_throne(square) || square.neighbours().into_iter().any(is_throne)
                }
                KingStrength::Strong => true,
            }),
        }
    }
}
