//! The pieces. Each is modelled once; the 2D board shows a portrait of the same model.

mod carved;
mod glass;
mod lathe;
mod portrait;
mod shadow;

use tafl_rules::Piece;

use crate::{Picture, Shape, Style};
pub(crate) use portrait::portrait;
pub use portrait::{PORTRAIT_FOOT, PORTRAIT_WIDTH};
pub use shadow::{SHADOW_MIDDLE, SHADOW_WIDTH, shadow};

/// A part of a piece that is all of one material.
pub struct Part {
    pub shape: Shape,
    pub skin: Picture,
    pub finish: Finish,
}

#[derive(Clone, Copy)]
pub struct Finish {
    pub roughness: f32,
    pub metallic: bool,
    /// The share of its own colour that it gives off, as glass does with light from behind.
    pub glow: f32,
}

pub fn model(style: Style, piece: Piece) -> Vec<Part> {
    match style {
        Style::Hide => carved::model(piece),
        Style::Glass => glass::model(piece),
    }
}

/// A piece's outline from the side, as (height, radius) from its top down, for picking.
pub fn silhouette(parts: &[Part]) -> Vec<(f32, f32)> {
    const SLICE: f32 = 0.04;
    let mut radii: Vec<f32> = Vec::new();
    for shape in parts.iter().map(|part| &part.shape) {
        for [from, _, to] in &shape.triangles {
            let (low, high) = (shape.positions[*from as usize], shape.positions[*to as usize]);
            let slices =
                (low.z.min(high.z) / SLICE) as usize..=(low.z.max(high.z) / SLICE) as usize;
            radii.resize(radii.len().max(slices.end() + 1), 0.0);
            let radius = low.midpoint(high).truncate().length();
            radii[slices].iter_mut().for_each(|widest| *widest = widest.max(radius));
        }
    }
    radii
        .into_iter()
        .enumerate()
        .rev()
        .map(|(slice, radius)| (slice as f32 * SLICE, radius))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_piece_fits_its_square_and_its_portrait_and_the_king_is_tallest() {
        for style in [Style::Hide, Style::Glass] {
            let [attacker, defender, king] = Piece::ALL.map(|piece| {
                let parts = model(style, piece);
                let (outline, picture) = (silhouette(&parts), portrait(&parts));
                assert!(outline.iter().all(|&(_, radius)| radius < 0.4), "{style:?} {piece:?}");
                let mut rows = picture.pixels.chunks(picture.size as usize);
                let mut rim = [rows.next().unwrap(), rows.last().unwrap()].concat();
                let cast = shadow(&outline, 1.2);
                let ends = cast.pixels.chunks(cast.size as usize);
                rim.extend(ends.flat_map(|row| [row[0], row[row.len() - 1]]));
                assert!(rim.iter().all(|pixel| pixel[3] == 0), "{style:?} {piece:?} is cropped");
                outline[0].0
            });
            assert!(king > 1.4 * attacker.max(defender));
        }
    }
}
