//! What a net sees. Each input that holds adds one row of weights to the hidden layer.
//!
//! The board is turned and mirrored so that the king always stands in the same eighth of it. A net
//! then learns once what holds in all eight.

use tafl_rules::{Board, Side, Square, Symmetry};

use crate::rays::rays;

/// The widest board whose lines fit a `u16`.
pub(crate) const LINES: usize = 16;
/// How far from the king a soldier's place is told exactly.
const REACH: usize = 4;
const AROUND: usize = 2 * REACH + 1;
const RAY_LENGTHS: usize = 6;
/// A ray ends at the edge, at an attacker or at a defender.
const RAY_ENDS: usize = 3;

/// The attackers and the defenders on one line, as masks. The king counts as a defender.
pub(super) type Line = [u16; 2];

/// All of a board that a net sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lines {
    /// The ranks, along which the file varies, and then the files.
    pub(super) axes: [[Line; LINES]; 2],
    /// His file and rank.
    pub(super) king: [u8; 2],
}

impl Lines {
    /// The lines of a board whose king stands on this square.
    #[inline(always)]
    pub fn new(board: &Board, king: Square) -> Self {
        let mut axes = [[[0; 2]; LINES]; 2];
        let [ranks, files] = &mut axes;
        for (at, (rank, file)) in (0..).zip(ranks.iter_mut().zip(files)) {
            for side in Side::ALL {
                rank[side as usize] = board.on_rank(side, at) as u16;
                file[side as usize] = board.on_file(side, at) as u16;
            }
        }
        Self { axes, king: [king.file(), king.rank()] }
    }
}

/// One of the eight ways to look at a board.
#[derive(Clone, Copy, Debug)]
pub struct View(Symmetry);

/// The numbering of the inputs for one size of board.
#[derive(Clone, Copy, Debug)]
pub struct Inputs {
    size: usize,
    place: usize,
    line_end: usize,
    open_line: usize,
    king: usize,
    crossing: usize,
    /// How many inputs there are.
    pub count: usize,
}

const TURN: usize = 0;
const RAY: usize = TURN + 2;
const NEAR_KING: usize = RAY + 4 * RAY_LENGTHS * RAY_ENDS;

impl Inputs {
    /// The inputs for a board with this many squares along a side.
    pub fn new(size: u8) -> Self {
        let size = usize::from(size);
        let place = NEAR_KING + 2 * AROUND * AROUND;
        let line_end = place + 2 * size * size;
        let open_line = line_end + 4 * 2 * size * size;
        let king = open_line + 4 * size;
        let crossing = king + size.div_ceil(2).pow(2);
        let count = crossing + 2 * size * RAY_ENDS * RAY_ENDS;
        Self { size, place, line_end, open_line, king, crossing, count }
    }

    /// The views that put the king in his eighth: one, or more if he stands on a line of symmetry.
    pub fn views(self, lines: &Lines) -> impl Iterator<Item = View> {
        Symmetry::ALL.into_iter().map(View).filter(move |&view| {
            let [x, y] = self.seen(view, lines.king.map(usize::from));
            x <= y && 2 * y < self.size
        })
    }

    /// Calls `seen` with every input that holds.
    #[inline(always)]
    pub fn for_each(self, lines: &Lines, turn: Side, view: View, mut seen: impl FnMut(usize)) {
        self.for_each_lasting(lines, view, &mut seen);
        self.for_each_passing(lines, turn, view, &mut seen);
    }

    /// The inputs that a move by a soldier changes only on the lines that it touches.
    #[inline(always)]
    pub(super) fn for_each_lasting(self, lines: &Lines, view: View, mut seen: impl FnMut(usize)) {
        let [x, y] = self.seen(view, lines.king.map(usize::from));
        seen(self.king + x * self.size.div_ceil(2) + y);
        for at in 0..self.size {
            for side in 0..2 {
                for file in bits(lines.axes[0][at][side]) {
                    for input in self.of_piece(view, lines, side, [file, at]) {
                        seen(input);
                    }
                }
            }
            for axis in 0..2 {
                for input in self.of_line(view, axis, at, lines.axes[axis][at]) {
                    seen(input);
                }
            }
        }
    }

    /// Where a piece stands on the board, and where from the king.
    #[inline(always)]
    pub(super) fn of_piece(
        self,
        view: View,
        lines: &Lines,
        side: usize,
        at: [usize; 2],
    ) -> [usize; 2] {
        let [x, y] = self.seen(view, at);
        let [king_x, king_y] = self.seen(view, [lines.king[0].into(), lines.king[1].into()]);
        let from = |at: usize, king: usize| (at + REACH).saturating_sub(king).min(AROUND - 1);
        [
            self.place + (side * self.size + x) * self.size + y,
            NEAR_KING + (side * AROUND + from(x, king_x)) * AROUND + from(y, king_y),
        ]
    }

    /// The first piece that is met from each end of a line. The attackers' wall is made of these.
    #[inline(always)]
    pub(super) fn of_line(self, view: View, axis: usize, at: usize, line: Line) -> [usize; 2] {
        let (taken, at) = (line[0] | line[1], self.counted(view, 1 - axis, at));
        let end = |end: usize, along: u32| {
            let way = view.way(axis, end);
            if taken == 0 {
                return self.open_line + way * self.size + at;
            }
            let (side, along) = (usize::from(line[1] >> along & 1), along as usize);
            let row = (2 * way + side) * self.size + at;
            self.line_end + row * self.size + self.counted(view, axis, along)
        };
        [end(0, taken.trailing_zeros()), end(1, (taken | 1).ilog2())]
    }

    /// The turn, how far the king can go each way, and what he would see from each of those squares.
    /// Nearly any move can change them, so they are added afresh each time.
    #[inline(always)]
    pub(super) fn for_each_passing(
        self,
        lines: &Lines,
        turn: Side,
        view: View,
        mut seen: impl FnMut(usize),
    ) {
        seen(TURN + turn as usize);
        for axis in 0..2 {
            let (along, at) = (usize::from(lines.king[axis]), usize::from(lines.king[1 - axis]));
            let rays = self.rays(lines.axes[axis][at % LINES], along);
            for (end, (length, stop)) in rays.into_iter().enumerate() {
                let length = length.min(RAY_LENGTHS - 1);
                seen(RAY + (view.way(axis, end) * RAY_LENGTHS + length) * RAY_ENDS + stop);
            }
            for step in (along - rays[0].0..along + rays[1].0 + 1).filter(|&step| step != along) {
                let [(_, low), (_, high)] = self.rays(lines.axes[1 - axis][step % LINES], at);
                let (low, high) = if view.0.mirrored[1 - axis] { (high, low) } else { (low, high) };
                let line = (axis ^ usize::from(view.0.transposed)) * self.size
                    + self.counted(view, axis, step);
                seen(self.crossing + (line * RAY_ENDS + low) * RAY_ENDS + high);
            }
        }
    }

    #[inline(always)]
    fn rays(self, line: Line, at: usize) -> [(usize, usize); 2] {
        rays([line[0].into(), line[1].into()], self.size as u32, at as u32)
    }

    #[inline(always)]
    fn counted(self, view: View, axis: usize, at: usize) -> usize {
        if view.0.mirrored[axis] { self.size - 1 - at } else { at }
    }

    #[inline(always)]
    fn seen(self, view: View, square: [usize; 2]) -> [usize; 2] {
        view.0.point(square, self.size)
    }
}

impl View {
    /// Which of the four directions leads to this end of a line.
    #[inline(always)]
    fn way(self, axis: usize, end: usize) -> usize {
        2 * (axis ^ usize::from(self.0.transposed)) + (end ^ usize::from(self.0.mirrored[axis]))
    }
}

#[inline(always)]
pub(super) fn bits(mut mask: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then_some(mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}
