//! `quantise` and `adapt`: a net from a model, or from another net.

use std::path::PathBuf;

use clap::Args;
use tafl_engine::Net;
use tafl_rules::Variant;

use super::checkpoint::Checkpoint;
use crate::{
    Result,
    files::{self, in_file},
};

#[derive(Args)]
pub struct Quantise {
    /// A model from `train`
    model: PathBuf,
    /// The net to write, such as crates/tafl-engine/nets/tablut.nnue
    output: PathBuf,
}

impl Quantise {
    pub fn run(&self) -> Result {
        let bytes = Checkpoint::read(&self.model)?.model.quantised()?.to_bytes();
        files::replace(&self.output, &bytes)?;
        println!("{} is {} bytes.", self.output.display(), bytes.len());
        Ok(())
    }
}

#[derive(Args)]
pub struct Adapt {
    /// A net for a game on a board of the same size
    net: PathBuf,
    /// The net to write
    output: PathBuf,
    /// The game that it is to judge
    #[arg(long)]
    variant: Variant,
}

impl Adapt {
    pub fn run(&self) -> Result {
        let net = Net::read(&files::read(&self.net)?).map_err(in_file(&self.net))?;
        let (rows, outputs) = net.weights();
        let adapted = Net::new(self.variant.clone(), rows, outputs).map_err(in_file(&self.net))?;
        files::replace(&self.output, &adapted.to_bytes())
    }
}
