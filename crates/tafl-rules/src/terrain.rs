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
    pub(crate) fn along_rank(&self, square: Square) -> u32 {
        self.ranks[usize::from(square.rank())]
    }

    #[inline]
    pub(crate) fn along_file(&self, square: Square) -> u32 {
        self.files[usize::from(square.file())]
    }
}

/// What the rules make of each square, worked out once for a variant.
#[derive(Clone, Debug)]
pub(crate) struct Terrain {
    pub(crate) throne: Option<Square>,
    /// Empty unless the corners are the king's goal.
    pub(crate) corners: Region,
    pub(crate) escapes: Region,
    pub(crate) king_only: Region,
    /// Where the king must be surrounded to be taken.
    pub(crate) strongholds: Region,
}

impl Terrain {
    pub(crate) fn new(board: &Board, rules: &Rules) -> Self {
        let last = board.size() - 1;
        let throne = (rules.throne != Throne::None).then(|| Square::new(last / 2, last / 2));
        let edges_touched = |square: Square| {
            [square.file(), square.rank()].into_iter().filter(|&at| at == 0 || at == last).count()
        };
        let is_throne = |square| Some(square) == throne;
        let is_corner = |square| rules.goal == Goal::Corner && edges_touched(square) == 2;
        Self {
            throne,
            corners: Region::matching(board, is_corner),
            escapes: Region::matching(board, |square| match rules.goal {
                Goal::Edge => edges_touched(square) > 0,
                Goal::Corner => is_corner(square),
            }),
            king_only: Region::matching(board, |square| is_throne(square) || is_corner(square)),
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
