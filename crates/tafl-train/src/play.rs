//! `play`: self-play games to learn from.

use std::{path::PathBuf, sync::Arc};

use clap::{Args, value_parser};
use tafl_engine::Engine;
use tafl_rules::Variant;

use crate::{
    Result,
    files::{self, in_file},
    games_file::GamesFile,
    progress_bar,
    self_play::SelfPlay,
};

/// At most this many games are lost when a run is stopped.
const LOT: usize = 128;

#[derive(Args)]
pub struct Play {
    /// The file of games to begin, or to go on with
    output: PathBuf,
    /// A built-in game
    #[arg(long, default_value = "tablut")]
    variant: Variant,
    /// The net to play with [default: the fitted weights]
    #[arg(long)]
    net: Option<PathBuf>,
    /// How many games the file is to hold
    #[arg(long, value_parser = value_parser!(u32).range(1..=10_000_000))]
    games: u32,
    /// The nodes searched for each move
    #[arg(long, default_value_t = 1500)]
    nodes: u64,
    /// Make no random move after the opening, as `calibrate` wants
    #[arg(long)]
    steady: bool,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

impl Play {
    pub fn run(&self) -> Result {
        let Self { output, variant, nodes, seed, .. } = self;
        if variant.id() == Variant::HOUSE {
            return Err("--variant must be a built-in game".into());
        }
        let net = self.net.as_deref().map(|path| files::read_net(path, variant)).transpose()?;
        let name = net.as_ref().map_or("none".to_owned(), files::name_of);
        let net = net.map(Arc::new);
        let steady = if self.steady { " steady" } else { "" };
        let recipe = format!("nodes={nodes} seed={seed} net={name}{steady}");
        let mut file = GamesFile::resume(output, variant, &recipe)?;
        let engine = &|| Engine::new(1, 1).with_nets(net.clone());
        let variants = std::slice::from_ref(variant);
        let self_play = SelfPlay {
            variants,
            engine,
            nodes: *nodes,
            has_random_moves: !self.steady,
            seed: *seed,
        };
        let wanted = self.games as usize;
        let bar = progress_bar(wanted, "games").with_position(file.games as u64);
        while file.games < wanted {
            let lot = self_play.play(file.games..wanted.min(file.games + LOT));
            file.append(&lot).map_err(in_file(output))?;
            bar.set_position(file.games as u64);
        }
        bar.finish_and_clear();
        println!("{} holds {} games.", output.display(), file.games);
        Ok(())
    }
}
