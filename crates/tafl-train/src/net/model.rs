//! The net in floats, and one step of learning.

use fearless_simd::{Level, dispatch};
use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use tafl_engine::{
    Net, NetError,
    tuning::{ACTIVE, Inputs, Lines, OUTPUT_SCALE, Output, View, WIDTH},
};
use tafl_rules::{Side, Variant};

use crate::labels::chance;

pub type Row = [f32; WIDTH];

/// The rows before those of the inputs: each side's output weights, then both sides' biases.
const BIASES: usize = 2;
const HEAD: usize = 3;
const LARGEST: f32 = Output::LARGEST as f32 / OUTPUT_SCALE as f32;

pub struct Sample {
    pub lines: Lines,
    pub turn: Side,
    /// The defenders' chance of winning.
    pub target: f32,
}

#[derive(Clone, PartialEq)]
pub struct Model {
    pub variant: Variant,
    pub weights: Vec<Row>,
    /// Adam's running means of each weight's slope, and of its square.
    pub first_moment: Vec<Row>,
    pub second_moment: Vec<Row>,
}

/// The size of one step of the optimiser.
#[derive(Clone, Copy)]
pub struct StepSize {
    pub rate: f32,
    /// The share of every weight that is lost for each unit of `rate`.
    pub shrinkage: f32,
}

impl Model {
    pub fn rows(variant: &Variant) -> usize {
        HEAD + Inputs::new(variant.layout().size()).count
    }

    pub fn random(variant: Variant, rng: &mut ChaCha8Rng) -> Self {
        let mut row = |index| match index {
            ..BIASES => [(); WIDTH].map(|()| rng.random_range(-0.3..0.3)),
            BIASES => [0.0; WIDTH],
            // Leaning upwards, so that every unit starts out where it has a slope.
            _ => [(); WIDTH].map(|()| rng.random_range(-0.02..0.026)),
        };
        let weights = (0..Self::rows(&variant)).map(&mut row).collect();
        Self::new(variant, weights)
    }

    /// The model that rounds to this net.
    pub fn of_net(net: &Net) -> Self {
        let (rows, outputs) = net.weights();
        let unscaled = |row: [i16; WIDTH], by: i16| row.map(|it| f32::from(it) / f32::from(by));
        let biases = std::array::from_fn(|side| outputs.get(side).map_or(0, |output| output.bias));
        let head = [outputs[0].weights, outputs[1].weights, biases];
        let weights = (head.into_iter().map(|row| unscaled(row, OUTPUT_SCALE)))
            .chain(rows.into_iter().map(|row| unscaled(row, ACTIVE)));
        Self::new(net.variant().clone(), weights.collect())
    }

    fn new(variant: Variant, weights: Vec<Row>) -> Self {
        let zeros = vec![[0.0; WIDTH]; weights.len()];
        Self { variant, weights, first_moment: zeros.clone(), second_moment: zeros }
    }

    pub fn inputs(&self) -> Inputs {
        Inputs::new(self.variant.layout().size())
    }

    pub fn quantised(&self) -> Result<Net, NetError> {
        let scaled = |weight: f32, by: i16| (weight * f32::from(by)).round() as i16;
        let outputs = [0, 1].map(|side| Output {
            weights: self.weights[side].map(|weight| scaled(weight, OUTPUT_SCALE)),
            bias: scaled(self.weights[BIASES][side], OUTPUT_SCALE),
        });
        let rows = self.weights[HEAD..].iter().map(|row| row.map(|weight| scaled(weight, ACTIVE)));
        Net::new(self.variant.clone(), rows.collect(), outputs)
    }

    /// The mean squared error of the chances.
    pub fn loss(&self, samples: &[Sample]) -> f64 {
        let (inputs, mut active) = (self.inputs(), Vec::new());
        let errors = samples.iter().flat_map(|sample| {
            let view = inputs.views(&sample.lines).next()?;
            Some(f64::from(self.forward(sample, view, &mut active).1 - sample.target).powi(2))
        });
        errors.sum::<f64>() / samples.len() as f64
    }

    /// One step of AdamW against the cross-entropy of a batch. `slopes` is room to work in.
    pub fn learn(&mut self, batch: &[(&Sample, View)], step_size: StepSize, slopes: &mut [Row]) {
        dispatch!(Level::new(), _ => {
            self.find_slopes(batch, slopes);
            self.descend(step_size, slopes)
        })
    }

    /// The clipped hidden layer, and the defenders' chance. Leaves the inputs' rows in `active`.
    #[inline(always)]
    fn forward(&self, sample: &Sample, view: View, active: &mut Vec<usize>) -> (Row, f32) {
        active.clear();
        self.inputs().for_each(&sample.lines, sample.turn, view, |input| active.push(HEAD + input));
        let mut hidden = [0.0; WIDTH];
        for &row in active.iter() {
            add(&mut hidden, &self.weights[row]);
        }
        let side = sample.turn as usize;
        let mut logit = self.weights[BIASES][side];
        for (unit, weight) in hidden.iter_mut().zip(&self.weights[side]) {
            *unit = unit.clamp(0.0, 1.0);
            logit += *unit * *unit * weight;
        }
        (hidden, chance(logit))
    }

    #[inline(always)]
    fn find_slopes(&self, batch: &[(&Sample, View)], slopes: &mut [Row]) {
        slopes.fill([0.0; WIDTH]);
        let mut active = Vec::new();
        for &(sample, view) in batch {
            let (hidden, guess) = self.forward(sample, view, &mut active);
            let (error, side) = (guess - sample.target, sample.turn as usize);
            slopes[BIASES][side] += error;
            let mut back = [0.0; WIDTH];
            for unit in 0..WIDTH {
                slopes[side][unit] += error * hidden[unit] * hidden[unit];
                let slope = if hidden[unit] < 1.0 { 2.0 * hidden[unit] } else { 0.0 };
                back[unit] = error * self.weights[side][unit] * slope;
            }
            for &row in &active {
                add(&mut slopes[row], &back);
            }
        }
    }

    #[inline(always)]
    fn descend(&mut self, StepSize { rate, shrinkage }: StepSize, slopes: &[Row]) {
        let means = self
            .first_moment
            .as_flattened_mut()
            .iter_mut()
            .zip(self.second_moment.as_flattened_mut());
        let weights = self.weights.as_flattened_mut().iter_mut().zip(slopes.as_flattened());
        for ((weight, &slope), (first_moment, second_moment)) in weights.zip(means) {
            // The tiny terms keep the means of unused inputs from becoming subnormal, which is slow.
            *first_moment += 0.1 * (slope + 1e-20 - *first_moment);
            *second_moment += 0.004 * (slope * slope + 1e-12 - *second_moment);
            let step = *first_moment / second_moment.sqrt().max(1e-3) + shrinkage * *weight;
            *weight = (*weight - rate * step).clamp(-LARGEST, LARGEST);
        }
    }
}

#[inline(always)]
fn add(sum: &mut Row, row: &Row) {
    for (sum, weight) in sum.iter_mut().zip(row) {
        *sum += weight;
    }
}
