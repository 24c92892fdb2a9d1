use crate::{
    Board, Goal, KingStrength, Piece, Rules, Square, Throne, ThroneAgainstDefenders,
    ThroneAgainstKing, reach::Reach, square::GRID,
};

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
    pub(crate) camps: Region,
    /// By its victim, the squares that stand in for the second piece whatever is on them.
    pub(crate) hostile: [Region; 3],
    /// The squares that count as an attacker against a king who must be surrounded. Some may be off
    /// the board.
    pub(crate) closing: Region,
    /// Every square that can help in a capture without a piece of the mover's on it.
    pub(crate) backing: Region,
    pub(crate) reach: Reach,
    pub(crate) escapes: Region,
    /// Where the king must be surrounded to be taken.
    pub(crate) strongholds: Region,
}

impl Terrain {
    pub(crate) fn new(board: &Board, rules: &Rules, special: &SpecialSquares) -> Self {
        let is_throne = |square| special.thrones.contains(&square);
        let is_corner = |square| special.corners.contains(&square);
        let is_camp = |square| rules.camps && board.piece_at(square) == Some(Piece::Attacker);
        // Ashton's a5, e1, i5 and e9.
        let is_deep_in_camp = |square: Square| {
            square.neighbours().into_iter().all(|next| is_camp(next) || !board.contains(next))
        };
        let hostile = Piece::ALL.map(|victim| {
            let throne_takes = match victim {
                Piece::Attacker => rules.throne == Throne::Hostile,
                Piece::Defender => rules.throne_against_defenders == ThroneAgainstDefenders::Always,
                Piece::King => rules.throne_against_king == ThroneAgainstKing::Always,
            };
            Region::matching(board, |square| {
                is_corner(square)
                    || (is_throne(square) && throne_takes)
                    || (is_camp(square) && !(victim == Piece::Attacker && is_deep_in_camp(square)))
            })
        });
        let mut closing = Region::matching(board, |square| {
            is_corner(square)
                || (is_throne(square) && rules.throne_against_king != ThroneAgainstKing::Never)
        });
        let mut backing = Region::matching(board, |square| {
            is_throne(square)
                || is_corner(square)
                || is_camp(square)
                || (rules.linnaean_capture && square == board.centre())
        });
        if rules.edge_against_king {
            let around = board.squares().flat_map(Square::neighbours);
            for outside in around.filter(|&square| !board.contains(square)) {
                closing.insert(outside);
                backing.insert(outside);
            }
        }
        let (thrones, corners) =
            (Region::matching(board, is_throne), Region::matching(board, is_corner));
        let camps = Region::matching(board, is_camp);
        Self {
            reach: Reach::new(board, rules, [&thrones, &corners, &camps]),
            thrones,
            corners,
            camps,
            hostile,
            closing,
            backing,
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
