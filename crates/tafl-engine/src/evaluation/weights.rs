use std::{fmt, sync::LazyLock};

use tafl_rules::{Goal, Variant};

use super::terms::{GROUPS, TERMS};

/// What each term is worth to the defenders. Prints as the files in `weights/` are written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights(pub [i16; TERMS]);

static EDGE: LazyLock<Weights> =
    LazyLock::new(|| Weights::read(include_str!("../../weights/edge.txt")));
static CORNER: LazyLock<Weights> =
    LazyLock::new(|| Weights::read(include_str!("../../weights/corner.txt")));

impl Weights {
    /// The weights that Hard plays this game with.
    pub fn fitted(variant: &Variant) -> &'static Self {
        match variant.rules().goal {
            Goal::Edge => &EDGE,
            Goal::Corner => &CORNER,
        }
    }

    /// Counts soldiers and nothing else. A fit starts from here.
    pub fn material() -> Self {
        Self::read("soldier: -100 150")
    }

    /// What a text leaves out is 0, so that an engine with a new term can play the games to fit it.
    fn read(text: &str) -> Self {
        let mut weights = [0; TERMS];
        let mut rest = &mut weights[..];
        for (name, size) in GROUPS {
            let group = rest.split_off_mut(..*size).expect("the groups add up to all the terms");
            let label = format!("{}:", name.to_lowercase());
            let words = text.split_whitespace().skip_while(|&word| word != label).skip(1);
            for (weight, value) in group.iter_mut().zip(words.map_while(|word| word.parse().ok())) {
                *weight = value;
            }
        }
        Self(weights)
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rest = &self.0[..];
        for (name, size) in GROUPS {
            writeln!(f, "{}:", name.to_lowercase())?;
            for row in rest.split_off(..*size).unwrap_or_default().chunks(15) {
                row.iter().try_for_each(|weight| write!(f, " {weight:5}"))?;
                writeln!(f)?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_files_hold_a_weight_for_every_term_and_no_other() {
        assert_eq!(EDGE.to_string(), include_str!("../../weights/edge.txt"));
        assert_eq!(CORNER.to_string(), include_str!("../../weights/corner.txt"));
    }
}
