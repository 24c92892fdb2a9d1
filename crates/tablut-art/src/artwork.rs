//! The pictures that are too slow to paint while a player waits. `tablut-baked` paints them at build time.

use std::iter;

use tafl_rules::{Piece, Variant};

use crate::{
    Picture, Style,
    mat::{Mat, Motifs},
    piece, table,
};

#[derive(Clone, PartialEq)]
pub enum Artwork {
    Table(Detail),
    Portrait(Style, Piece),
    Mat(Mat, Motifs, Detail),
}

/// The small picture is shown until the large one has come.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Detail {
    Small,
    Large,
}

impl Artwork {
    pub fn paint(&self) -> Picture {
        match self {
            Self::Table(Detail::Small) => table::picture().halved(),
            Self::Table(Detail::Large) => table::picture(),
            Self::Portrait(style, kind) => piece::portrait(&piece::model(*style, *kind)),
            Self::Mat(mat, motifs, Detail::Small) => mat.picture(motifs, 1024).halved(),
            // The largest texture that every WebGL2 device accepts.
            Self::Mat(mat, motifs, Detail::Large) => mat.picture(motifs, 2048),
        }
    }

    /// Its path within `assets/`. A board that no built-in game has, has no file.
    pub fn path(&self) -> Option<String> {
        Self::named().find(|(_, artwork)| artwork == self).map(|(path, _)| path)
    }

    /// Each with its path. Games that are played on the same board share the first one's file.
    pub fn built_in() -> Vec<(String, Self)> {
        Self::named().filter(|(path, artwork)| artwork.path().as_ref() == Some(path)).collect()
    }

    /// Lazy, since a start needs only the first few.
    fn named() -> impl Iterator<Item = (String, Self)> {
        let themed = |folder, detail| {
            [("hide", Style::Hide), ("glass", Style::Glass)].into_iter().flat_map(
                move |(theme, style)| {
                    let pieces = ["attacker", "defender", "king"].into_iter().zip(Piece::ALL);
                    let portraits = pieces.map(move |(name, kind)| {
                        (format!("{theme}-{name}"), Self::Portrait(style, kind))
                    });
                    let mats = Variant::all().iter().flat_map(move |variant| {
                        [("", false), ("-points", true)].map(|(suffix, on_points)| {
                            let mat = Mat::new(style, variant.layout().size(), on_points);
                            let name = format!("{folder}{theme}-{}{suffix}", variant.id());
                            (name, Self::Mat(mat, Motifs::of(variant), detail))
                        })
                    });
                    portraits.chain(mats)
                },
            )
        };
        let sizes = [("", Detail::Small), ("large/", Detail::Large)].into_iter();
        sizes
            .flat_map(move |(folder, detail)| {
                iter::once((format!("{folder}table"), Self::Table(detail)))
                    .chain(themed(folder, detail))
            })
            .map(|(name, artwork)| (format!("art/{name}.webp"), artwork))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_has_a_file_if_a_built_in_game_is_played_on_it() {
        let path = |variant: &Variant| {
            let mat = Mat::new(Style::Hide, variant.layout().size(), false);
            Artwork::Mat(mat, Motifs::of(variant), Detail::Large).path()
        };
        let tablut = Variant::tablut();
        let renamed = tablut.with_rules("Ours", *tablut.rules()).unwrap();
        assert_eq!(path(&renamed).unwrap(), "art/large/hide-tablut.webp");
        assert_eq!(
            path(&Variant::by_id("fetlar").unwrap()),
            path(&Variant::by_id("copenhagen").unwrap())
        );
        let tiny = Variant::new("Tiny", "/2t2/5/t1K1t/5/2t2/".parse().unwrap(), *tablut.rules());
        assert_eq!(path(&tiny.unwrap()), None);
    }
}
