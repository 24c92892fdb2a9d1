//! `train`: from games to a model.

mod checkpoint;
mod convert;
mod model;

use std::{f32::consts::PI, path::PathBuf};

use clap::{Args, value_parser};
use rand::seq::{IteratorRandom, SliceRandom};
use rand_chacha::{ChaCha8Rng, rand_core::SeedableRng};
use tafl_engine::tuning::{Lines, WIDTH};
use tafl_rules::Variant;

use crate::{
    Result,
    files::{self, in_file, name_of},
    games_file, progress_bar,
};
use checkpoint::Checkpoint;
pub use convert::{Adapt, Quantise};
use model::{Model, Sample, StepSize};

const BATCH: usize = 2048;
/// One game in so many of the last file is kept back, to measure the net by.
const HELD_OUT: usize = 25;
/// Over these first steps the rate rises, while Adam's means settle.
const WARMING_STEPS: f32 = 200.0;

#[derive(Args)]
pub struct Train {
    /// The model to write after each epoch, or to go on with
    output: PathBuf,
    /// Files from `play`, the newest last
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// A net of the same game to start from [default: random weights]
    #[arg(long, value_name = "NET")]
    from: Option<PathBuf>,
    #[arg(long, default_value_t = 10, value_parser = value_parser!(u32).range(1..=1000))]
    epochs: u32,
    /// The learning rate at the start, from which it falls to 0
    #[arg(long, default_value_t = 0.002, value_parser = fraction)]
    rate: f32,
    /// How hard weights are pulled towards 0
    #[arg(long, default_value_t = 0.1, value_parser = fraction)]
    shrinkage: f32,
    /// How much each later ply counts in a position's label, from 0 (the search) to 1 (the result)
    #[arg(long, default_value_t = 0.85, value_parser = fraction)]
    decay: f32,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

fn fraction(text: &str) -> std::result::Result<f32, &'static str> {
    text.parse().ok().filter(|number| (0.0..=1.0).contains(number)).ok_or("it must be from 0 to 1")
}

struct Data {
    variant: Variant,
    training: Vec<Sample>,
    held_out: Vec<Sample>,
}

impl Train {
    pub fn run(&self) -> Result {
        let data = self.data()?;
        let mut checkpoint = self.checkpoint(&data)?;
        let count = data.training.len();
        let bar = progress_bar(self.epochs as usize * count, "positions")
            .with_position(u64::from(checkpoint.epochs_done) * count as u64);
        while checkpoint.epochs_done < self.epochs {
            self.epoch(&mut checkpoint, &data.training, |done| bar.inc(done as u64));
            checkpoint.write(&self.output)?;
            bar.set_message(format!("held-out loss {:.5}", checkpoint.model.loss(&data.held_out)));
        }
        bar.finish_and_clear();
        let seen = &data.training[count.saturating_sub(data.held_out.len())..];
        let [seen, unseen] = [seen, &data.held_out].map(|samples| checkpoint.model.loss(samples));
        println!(
            "{count} positions: loss {seen:.5} on those learnt, {unseen:.5} on those held out."
        );
        Ok(())
    }

    fn data(&self) -> Result<Data> {
        let (mut variant, mut training, mut held_out) = (None, Vec::new(), Vec::new());
        for path in &self.games {
            training.append(&mut held_out);
            for (number, game) in games_file::read(path)?.into_iter().enumerate() {
                if *variant.get_or_insert_with(|| game.variant.clone()) != game.variant {
                    return Err(in_file(path)("its game is not that of the first file"));
                }
                let samples = if number % HELD_OUT == 0 { &mut held_out } else { &mut training };
                game.for_each_label(self.decay, |position, target| {
                    let lines =
                        position.board().king().map(|king| Lines::new(position.board(), king));
                    samples.extend(lines.map(|lines| Sample {
                        lines,
                        turn: position.to_move(),
                        target,
                    }));
                });
            }
        }
        let variant = variant.filter(|_| !training.is_empty() && !held_out.is_empty());
        Ok(Data {
            variant: variant.ok_or("there are too few games to learn from")?,
            training,
            held_out,
        })
    }

    fn checkpoint(&self, data: &Data) -> Result<Checkpoint> {
        let Self { epochs, rate, shrinkage, decay, seed, .. } = self;
        let start = self.from.as_deref().map(|path| files::read_net(path, &data.variant));
        let start = start.transpose()?;
        let from = start.as_ref().map_or(String::new(), |net| format!(" from={}", name_of(net)));
        let recipe = format!(
            "positions={} epochs={epochs} rate={rate} shrinkage={shrinkage} decay={decay} seed={seed}{from}",
            data.training.len()
        );
        if self.output.exists() {
            let begun = Checkpoint::read(&self.output)?;
            if begun.recipe != recipe || begun.model.variant != data.variant {
                return Err(in_file(&self.output)(format!("it was begun with {}", begun.recipe)));
            }
            return Ok(begun);
        }
        let random = || Model::random(data.variant.clone(), &mut ChaCha8Rng::seed_from_u64(*seed));
        let model = start.as_ref().map_or_else(random, Model::of_net);
        // Better now than after the last epoch.
        model.quantised()?;
        Ok(Checkpoint { model, recipe, epochs_done: 0 })
    }

    /// On one thread, so that a seed always gives the same net.
    fn epoch(&self, checkpoint: &mut Checkpoint, training: &[Sample], learnt: impl Fn(usize)) {
        let Checkpoint { model, epochs_done, .. } = checkpoint;
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        rng.set_stream(u64::from(*epochs_done) + 1);
        let mut order: Vec<_> = training.iter().collect();
        order.shuffle(&mut rng);
        let (inputs, steps) = (model.inputs(), training.len().div_ceil(BATCH));
        let mut slopes = vec![[0.0; WIDTH]; model.weights.len()];
        for (step, batch) in (*epochs_done as usize * steps..).zip(order.chunks(BATCH)) {
            // Where the king stands on a line of symmetry, each of the views teaches something.
            let viewed = batch
                .iter()
                .flat_map(|&sample| Some((sample, inputs.views(&sample.lines).choose(&mut rng)?)));
            let progress = step as f32 / (self.epochs as usize * steps) as f32;
            let warmth = ((step + 1) as f32 / WARMING_STEPS).min(1.0);
            let rate = self.rate * warmth * (0.5 + 0.5 * (PI * progress).cos());
            let step_size = StepSize { rate, shrinkage: self.shrinkage };
            model.learn(&viewed.collect::<Vec<_>>(), step_size, &mut slopes);
            learnt(batch.len());
        }
        *epochs_done += 1;
    }
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use crate::Command;

    #[test]
    fn training_that_was_stopped_ends_as_if_it_had_not_been() {
        let folder = tempfile::TempDir::new().unwrap();
        let path = |name: &str| folder.path().join(name).display().to_string();
        let command = |words: &[&str]| Command::parse_from([&["tafl-train"], words].concat());
        command(&["play", &path("games"), "--games", "30", "--nodes", "100"]).run().unwrap();
        let [whole, parts] = ["whole", "parts"]
            .map(|name| command(&["train", &path(name), &path("games"), "--epochs", "3"]));

        let Command::Train(stopped) = &parts else { unreachable!() };
        let data = stopped.data().unwrap();
        let mut checkpoint = stopped.checkpoint(&data).unwrap();
        stopped.epoch(&mut checkpoint, &data.training, |_| {});
        checkpoint.write(&stopped.output).unwrap();
        let early = std::fs::read(path("parts")).unwrap();

        [whole, parts].iter().for_each(|command| command.run().unwrap());
        let [whole, parts] = ["whole", "parts"].map(|name| std::fs::read(path(name)).unwrap());
        assert!(whole == parts && parts != early);
    }
}
