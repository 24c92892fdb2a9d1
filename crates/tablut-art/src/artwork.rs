//! The pictures that are too slow to paint while a player waits. `tablut-baked` paints them at build time.

use std::sync::LazyLock;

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
    pub fn path(&self) -> Option<&'static str> {
        let (path, _) = Self::built_in().iter().find(|(_, artwork)| artwork == self)?;
        Some(path)
    }

    /// Each with its path. Games that are played on the same board share the first one's file.
    pub fn built_in() -> &'static [(String, Self)] {
        static BUILT_IN: LazyLock<Vec<(String, Artwork)>> = LazyLock::new(list_built_in);
        &BUILT_IN
    }
}

fn list_built_in() -> Vec<(String, Artwork)> {
    let mut all: Vec<(String, Artwork)> = Vec::new();
    let mut add = |name: String, artwork: Artwork| {
        if all.iter().all(|(_, other)| *other != artwork) {
            all.push((format!("art/{name}.webp"), artwork));
        }
    };
    for (folder, detail) in [("", Detail::Small), ("large/", Detail::Large)] {
        add(format!("{folder}table"), Artwork::Table(detail));
        for (theme, style) in [("hide", Style::Hide), ("glass", Style::Glass)] {
            for (name, kind) in ["attacker", "defender", "king"].into_iter().zip(Piece::ALL) {
                add(format!("{theme}-{name}"), Artwork::Portrait(style, kind));
            }
            for variant in Variant::all() {
                for (suffix, on_points) in [("", false), ("-points", true)] {
                    let mat = Mat::new(style, variant.layout().size(), on_points);
                    let name = format!("{folder}{theme}-{}{suffix}", variant.id());
                    add(name, Artwork::Mat(mat, Motifs::of(variant), detail));
                }
            }
        }
    }
    all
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
