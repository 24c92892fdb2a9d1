//! Where each piece could go on an empty board. Thrones, corners, camps and speed limits are all
//! worked out here once, so that they cost a search nothing.

use crate::{
    Board, IllegalMove, Piece, Rules, Square,
    square::{CELLS, Direction},
    terrain::Region,
};

/// By piece and square, the mask of destinations along its rank and the mask along its file.
#[derive(Clone)]
pub(crate) struct Reach(Box<[[[u32; 2]; CELLS]; 3]>);

impl Reach {
    /// `regions` are the thrones, the corners and the camps.
    pub(crate) fn new(board: &Board, rules: &Rules, regions: [&Region; 3]) -> Self {
        let mut masks = Box::new([[[0; 2]; CELLS]; 3]);
        for (piece, from) in board.squares().flat_map(|from| Piece::ALL.map(|it| (it, from))) {
            let [along_rank, along_file] = &mut masks[piece as usize][from.cell()];
            for direction in Direction::ALL {
                for (to, rule) in ray(board, rules, regions, piece, from, direction) {
                    *along_rank |= u32::from(rule.is_ok() && to.rank() == from.rank()) << to.file();
                    *along_file |= u32::from(rule.is_ok() && to.file() == from.file()) << to.rank();
                }
            }
        }
        Self(masks)
    }

    #[inline]
    pub(crate) fn of(&self, piece: Piece, from: Square) -> [u32; 2] {
        self.0[piece as usize][from.cell()]
    }
}

impl std::fmt::Debug for Reach {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Reach").finish_non_exhaustive()
    }
}

/// Each square in one direction, and the rule that keeps the piece from stopping there, if any.
pub(crate) fn ray(
    board: &Board,
    rules: &Rules,
    [thrones, corners, camps]: [&Region; 3],
    piece: Piece,
    from: Square,
    direction: Direction,
) -> impl Iterator<Item = (Square, Result<(), IllegalMove>)> {
    let (limit, is_king) = (rules.speed_limits[piece as usize], piece == Piece::King);
    let (mut barrier, mut is_at_home) = (None, piece == Piece::Attacker && camps.contains(from));
    let squares = std::iter::successors(Some(from), move |at| Some(at.step(direction))).skip(1);
    squares.take_while(|&to| board.contains(to)).zip(1..).map(move |(to, steps)| {
        is_at_home &= camps.contains(to);
        barrier = barrier.or(match limit {
            Some(limit) if steps > limit.get() => Some(IllegalMove::TooFar(limit.get())),
            _ if camps.contains(to) && !is_at_home => Some(IllegalMove::Camp(to)),
            _ if corners.contains(to) && !is_king => Some(IllegalMove::Corner),
            _ => None,
        });
        let refusal = barrier.or(match piece {
            _ if !thrones.contains(to) => None,
            Piece::King => (!rules.king_returns).then_some(IllegalMove::NoReturn),
            _ => Some(IllegalMove::Throne),
        });
        if thrones.contains(to) && !rules.crosses_throne[piece as usize] {
            barrier = barrier.or(Some(IllegalMove::AcrossThrone));
        }
        (to, refusal.map_or(Ok(()), Err))
    })
}
