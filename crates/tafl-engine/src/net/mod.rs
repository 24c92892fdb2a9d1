//! A small net of integers that judges the positions of one game: one hidden layer, and an output
//! for each side to move.

mod accumulator;
mod file;
mod inputs;
#[cfg(test)]
mod tests;

use std::sync::{Arc, OnceLock};

use tafl_rules::Variant;

pub(crate) use accumulator::Accumulators;
pub use file::NetError;
pub(crate) use inputs::LINES;
pub use inputs::{Inputs, Lines, View};

/// The units of the hidden layer.
pub const WIDTH: usize = 64;
/// A unit's sum is clipped at this, which stands for 1, and then squared.
pub const ACTIVE: i16 = 255;
/// An output weight of this much stands for 1 logit.
pub const OUTPUT_SCALE: i16 = 32;

/// A trained evaluation for one of the built-in games.
#[derive(Clone, Debug)]
pub struct Net {
    variant: Variant,
    inputs: Inputs,
    rows: Vec<Row>,
    /// By the side to move.
    outputs: [Output; 2],
}

#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
struct Row([i16; WIDTH]);

/// The last layer, which gives the defenders' odds.
#[derive(Clone, Copy, Debug)]
pub struct Output {
    /// Each at most [`Self::LARGEST`] either way.
    pub weights: [i16; WIDTH],
    /// On the scale of the weights.
    pub bias: i16,
}

impl Output {
    /// A larger weight times [`ACTIVE`] would not fit 16 bits.
    pub const LARGEST: i16 = i16::MAX / ACTIVE;
}

/// The games that have a net, each with its file. A page fetches a file only when it needs it.
macro_rules! shipped {
    ($($id:literal),*) => {[$(
        #[cfg(not(target_arch = "wasm32"))]
        ($id, Some(include_bytes!(concat!("../../nets/", $id, ".nnue")))),
        #[cfg(target_arch = "wasm32")]
        ($id, None),
    )*]};
}

const SHIPPED: [(&str, Option<&[u8]>); 5] =
    shipped!("tablut", "copenhagen", "brandubh", "ashton", "sea-battle");
/// The games that have no net of their own, each with a near one whose net has won a match in it.
const BORROWED: [(&str, &str); 4] = [
    ("tablut-2026", "tablut"),
    ("market", "tablut"),
    ("fetlar", "copenhagen"),
    ("hnefatafl", "copenhagen"),
];

impl Net {
    /// The game that it was trained for.
    pub fn variant(&self) -> &Variant {
        &self.variant
    }

    /// Whether a net for this game comes with the engine, as `nets/ID.nnue`. Natively it is built
    /// in; in a browser it has to be fetched and given to [`crate::Engine::with_nets`].
    pub fn is_shipped_for(variant: &Variant) -> bool {
        SHIPPED.iter().any(|(id, _)| *id == variant.id())
    }

    /// The id of the shipped net that judges this game: its own, or that of a near game.
    pub fn shipped_for(variant: &Variant) -> Option<&'static str> {
        let own = SHIPPED.iter().map(|&(id, _)| (id, id));
        own.chain(BORROWED).find(|&(game, _)| game == variant.id()).map(|(_, net)| net)
    }

    pub(crate) fn chosen_for<'a>(variant: &Variant, nets: &'a [Arc<Self>]) -> Option<&'a Self> {
        let of = |id| nets.iter().find(|net| net.variant.id() == id).map(Arc::as_ref);
        of(variant.id()).or_else(|| of(Self::shipped_for(variant)?))
    }

    pub(crate) fn built_in(variant: &Variant) -> Option<&'static Self> {
        static NETS: [OnceLock<Net>; SHIPPED.len()] = [const { OnceLock::new() }; SHIPPED.len()];
        let wanted = Self::shipped_for(variant)?;
        let ((_, bytes), net) = SHIPPED.iter().zip(&NETS).find(|((id, _), _)| *id == wanted)?;
        let bytes = (*bytes)?;
        Some(net.get_or_init(|| Self::read(bytes).expect("the tests read every shipped net")))
    }

    /// What [`Self::new`] took.
    #[doc(hidden)]
    pub fn weights(&self) -> (Vec<[i16; WIDTH]>, [Output; 2]) {
        (self.rows.iter().map(|row| row.0).collect(), self.outputs)
    }

    /// Takes a row for each of the variant's [`Inputs`].
    #[doc(hidden)]
    pub fn new(
        variant: Variant,
        rows: Vec<[i16; WIDTH]>,
        outputs: [Output; 2],
    ) -> Result<Self, NetError> {
        let size = variant.layout().size();
        let inputs = Inputs::new(size);
        if variant.id() == Variant::HOUSE || usize::from(size) >= inputs::LINES {
            return Err(NetError::Variant(variant.id().to_owned()));
        }
        let allowed = -Output::LARGEST..=Output::LARGEST;
        let mut weights = outputs.iter().flat_map(|output| &output.weights);
        if rows.len() != inputs.count || !weights.all(|weight| allowed.contains(weight)) {
            return Err(NetError::Shape);
        }
        Ok(Self { variant, inputs, rows: rows.into_iter().map(Row).collect(), outputs })
    }
}
