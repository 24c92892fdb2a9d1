//! A model on disk between two epochs: two lines of text, its floats, and a checksum.

use std::path::Path;

use tafl_engine::tuning::WIDTH;
use tafl_rules::Variant;

use super::model::Model;
use crate::{
    Result,
    files::{self, in_file},
};

const FORMAT: &str = "tafl-model 1";

pub struct Checkpoint {
    pub model: Model,
    /// How it is being trained. Only the same recipe may go on with it.
    pub recipe: String,
    pub epochs_done: u32,
}

impl Checkpoint {
    pub fn write(&self, path: &Path) -> Result {
        let Self {
            model: Model { variant, weights, first_moment, second_moment },
            recipe,
            epochs_done,
        } = self;
        let mut bytes = format!("{FORMAT} {} {epochs_done}\n{recipe}\n", variant.id()).into_bytes();
        let floats = [weights, first_moment, second_moment].into_iter().flatten().flatten();
        bytes.extend(floats.flat_map(|float| float.to_le_bytes()));
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        files::replace(path, &bytes)
    }

    pub fn read(path: &Path) -> Result<Self> {
        let checkpoint = Self::parse(&files::read(path)?);
        checkpoint
            .ok_or("it is damaged, or is not a model that `train` wrote")
            .map_err(in_file(path))
    }

    fn parse(bytes: &[u8]) -> Option<Self> {
        let (bytes, checksum) = bytes.split_last_chunk()?;
        let bytes =
            Some(bytes).filter(|bytes| crc32fast::hash(bytes).to_le_bytes() == *checksum)?;
        let mut parts = bytes.splitn(3, |&byte| byte == b'\n');
        let heading = str::from_utf8(parts.next()?).ok()?.strip_prefix(FORMAT)?;
        let (id, epochs_done) = heading.trim_start().split_once(' ')?;
        let (variant, recipe) = (Variant::by_id(id)?, str::from_utf8(parts.next()?).ok()?.into());
        let floats: Vec<_> =
            parts.next()?.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect();
        let mut layers = floats.as_chunks::<WIDTH>().0.chunks_exact(Model::rows(&variant));
        let mut layer = || layers.next().map(<[_]>::to_vec);
        let model =
            Model { weights: layer()?, first_moment: layer()?, second_moment: layer()?, variant };
        Some(Self { model, recipe, epochs_done: epochs_done.parse().ok()? })
    }
}
