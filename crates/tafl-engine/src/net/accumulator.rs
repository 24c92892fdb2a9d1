//! Evaluating with a net. The hidden layer is kept for each square of the king, and brought up to
//! date by the lines that differ from when he last stood there.
//!
//! The loops are plain, and are compiled once for each instruction set. All of it is integer
//! arithmetic that wraps, so every one of them gives the same score.

use fearless_simd::{Level, dispatch};
use tafl_rules::Position;

use super::{
    ACTIVE, Net, OUTPUT_SCALE, Row, WIDTH,
    inputs::{LINES, Lines, View, bits},
};
use crate::evaluation::POINTS_PER_LOGIT;

pub(crate) struct Accumulators<'a> {
    net: &'a Net,
    level: Level,
    by_king: Vec<Option<Accumulator>>,
}

#[derive(Clone)]
struct Accumulator {
    /// The sum of the rows of the lasting inputs of `lines`.
    hidden: Row,
    lines: Lines,
    view: View,
}

impl<'a> Accumulators<'a> {
    pub(crate) fn new(net: &'a Net, level: Level) -> Self {
        let squares = usize::from(net.variant.layout().size()).pow(2);
        Self { net, level, by_king: vec![None; squares] }
    }

    /// The outlook for the defenders.
    pub(crate) fn evaluate(&mut self, position: &Position) -> i32 {
        dispatch!(self.level, _ => self.evaluate_inline(position))
    }

    #[inline(always)]
    fn evaluate_inline(&mut self, position: &Position) -> i32 {
        let (net, board, turn) = (self.net, position.board(), position.to_move());
        let Some(king) = board.king() else { return 0 };
        let lines = Lines::new(board, king);
        let square = usize::from(king.file() * board.size() + king.rank());
        let accumulator = self.by_king[square].get_or_insert_with(|| Accumulator::new(net, &lines));
        let mut hidden = accumulator.follow(net, &lines);
        net.inputs.for_each_passing(
            &lines,
            turn,
            accumulator.view,
            #[inline(always)]
            |input| hidden.add(&net.rows[input]),
        );

        let output = &net.outputs[turn as usize];
        let mut sum = 0_i32;
        for unit in 0..WIDTH {
            // The square of the activation times its weight, in an order that fits 16-bit lanes.
            let active = hidden.0[unit].clamp(0, ACTIVE);
            sum = sum.wrapping_add(
                i32::from(active.wrapping_mul(output.weights[unit])) * i32::from(active),
            );
        }
        let logit = sum / i32::from(ACTIVE) + i32::from(output.bias) * i32::from(ACTIVE);
        logit * POINTS_PER_LOGIT / (i32::from(ACTIVE) * i32::from(OUTPUT_SCALE))
    }
}

impl Accumulator {
    #[cold]
    fn new(net: &Net, lines: &Lines) -> Self {
        let view = net.inputs.views(lines).next().expect("every square lies in some eighth");
        let mut hidden = Row([0; WIDTH]);
        net.inputs.for_each_lasting(lines, view, |input| hidden.add(&net.rows[input]));
        Self { hidden, lines: *lines, view }
    }

    #[inline(always)]
    fn follow(&mut self, net: &Net, lines: &Lines) -> Row {
        let (inputs, view, mut hidden) = (net.inputs, self.view, self.hidden);
        for axis in 0..2 {
            let (before, now) = (&self.lines.axes[axis], &lines.axes[axis]);
            let mut changed = 0;
            for at in 0..LINES {
                changed |= u16::from(before[at] != now[at]) << at;
            }
            for at in bits(changed) {
                let (before, now) = (before[at], now[at]);
                let [gone, come] =
                    [inputs.of_line(view, axis, at, before), inputs.of_line(view, axis, at, now)];
                for end in 0..2 {
                    hidden.subtract(&net.rows[gone[end]]);
                    hidden.add(&net.rows[come[end]]);
                }
                // Each piece is counted once, on its rank.
                for side in (0..2).filter(|_| axis == 0) {
                    for file in bits(before[side] & !now[side]) {
                        for input in inputs.of_piece(view, lines, side, [file, at]) {
                            hidden.subtract(&net.rows[input]);
                        }
                    }
                    for file in bits(now[side] & !before[side]) {
                        for input in inputs.of_piece(view, lines, side, [file, at]) {
                            hidden.add(&net.rows[input]);
                        }
                    }
                }
            }
        }
        (self.hidden, self.lines) = (hidden, *lines);
        hidden
    }
}

impl Row {
    #[inline(always)]
    fn add(&mut self, other: &Self) {
        for unit in 0..WIDTH {
            self.0[unit] = self.0[unit].wrapping_add(other.0[unit]);
        }
    }

    #[inline(always)]
    fn subtract(&mut self, other: &Self) {
        for unit in 0..WIDTH {
            self.0[unit] = self.0[unit].wrapping_sub(other.0[unit]);
        }
    }
}
