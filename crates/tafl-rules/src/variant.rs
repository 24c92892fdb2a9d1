use std::sync::{Arc, LazyLock};

use crate::{
    Board, Goal, Piece, Rules, SpecialSquares, Square, Throne, catalogue, terrain::Terrain,
};

/// One tafl game: a layout and its rules. Cheap to clone.
///
/// It reads from a built-in game's id or from an OpenTafl rules string, and prints as text that
/// reads back as the same game.
///
/// ```
/// use tafl_rules::{Goal, Variant};
///
/// let copenhagen: Variant = "copenhagen".parse()?;
/// assert!(copenhagen.rules().shieldwall);
///
/// let small: Variant = "dim:5 name:Small esc:e cor: start:/2t2/5/t1K1t/5/2t2/".parse()?;
/// assert_eq!((small.name(), small.rules().goal), ("Small", Goal::Edge));
/// assert_eq!(small.to_string().parse(), Ok(small));
/// # Ok::<(), tafl_rules::VariantError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Variant(Arc<Definition>);

#[derive(Clone, Debug)]
struct Definition {
    id: &'static str,
    name: String,
    summary: &'static str,
    layout: Board,
    rules: Rules,
    special: SpecialSquares,
    terrain: Terrain,
}

static BUILT_IN: LazyLock<[Variant; 12]> = LazyLock::new(|| {
    catalogue::GAMES.map(|catalogue::Entry { id, name, summary, layout, rules }| {
        let layout = layout.parse().expect("built-in layouts are well written");
        let plain = Variant::new(name, layout, rules).expect("built-in layouts suit their rules");
        Variant(Arc::new(Definition { id, summary, ..Arc::unwrap_or_clone(plain.0) }))
    })
});

/// Variants are equal if they play the same, whatever they are called.
impl PartialEq for Variant {
    fn eq(&self, other: &Self) -> bool {
        (self.rules().normalised(), self.special_squares(), self.layout())
            == (other.rules().normalised(), other.special_squares(), other.layout())
    }
}

impl Variant {
    /// The id of every game that is not built in.
    pub const HOUSE: &str = "house";

    /// A game of your own, with its throne and corners in the usual places.
    ///
    /// ```
    /// use tafl_rules::{KingStrength, Rules, Variant};
    ///
    /// let mut rules = Rules::TABLUT;
    /// rules.king = KingStrength::Weak;
    /// let variant = Variant::new("Weak king", Variant::tablut().layout().clone(), rules)?;
    /// assert!(!variant.is_stronghold("e5".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(name: &str, layout: Board, rules: Rules) -> Result<Self, SetupError> {
        let special = SpecialSquares::usual(layout.size(), &rules);
        Self::with_special_squares(name, layout, rules, special)
    }

    /// A game of your own with this one's layout. Its throne and corners stay where they are, unless
    /// the rules add them or take them away.
    pub fn with_rules(&self, name: &str, rules: Rules) -> Result<Self, SetupError> {
        let usual = SpecialSquares::usual(self.layout().size(), &rules);
        let SpecialSquares { corners, thrones } = self.special_squares().clone();
        let special = SpecialSquares {
            corners: if rules.goal == self.rules().goal { corners } else { usual.corners },
            thrones: if thrones.is_empty() { usual.thrones } else { thrones },
        };
        Self::with_special_squares(name, self.layout().clone(), rules, special)
    }

    /// A game of your own, with its throne and corners anywhere.
    pub(crate) fn with_special_squares(
        name: &str,
        layout: Board,
        rules: Rules,
        mut special: SpecialSquares,
    ) -> Result<Self, SetupError> {
        if rules.throne == Throne::None {
            special.thrones.clear();
        } else if special.thrones.is_empty() {
            return Err(SetupError::NoCentre(layout.size()));
        }
        if rules.goal == Goal::Corner && special.corners.is_empty() {
            return Err(SetupError::NoGoal);
        }
        for squares in [&mut special.corners, &mut special.thrones] {
            squares.sort();
            squares.dedup();
            if let Some(&outside) = squares.iter().find(|&&square| !layout.contains(square)) {
                return Err(SetupError::OffBoard(outside));
            }
        }
        let terrain = Terrain::new(&layout, &rules.normalised(), &special);
        let (id, name, summary) = (Self::HOUSE, name.to_owned(), "House rules.");
        let variant =
            Self(Arc::new(Definition { id, name, summary, layout, rules, special, terrain }));
        variant.check(variant.layout())?;
        Ok(variant)
    }

    /// The built-in game that plays just like this one, or else this one.
    pub fn or_built_in(self) -> Self {
        Self::all().iter().find(|&known| *known == self).cloned().unwrap_or(self)
    }

    /// Tablut.
    pub fn tablut() -> Self {
        BUILT_IN[0].clone()
    }

    /// Every built-in game, Tablut first.
    pub fn all() -> &'static [Self] {
        &*BUILT_IN
    }

    /// The built-in game with this id, such as `tablut` or `copenhagen`.
    pub fn by_id(id: &str) -> Option<Self> {
        Self::all().iter().find(|variant| variant.id() == id).cloned()
    }

    /// The short name that files and commands use, or [`Self::HOUSE`].
    pub fn id(&self) -> &'static str {
        self.0.id
    }

    /// One line on how it differs from the others.
    pub fn summary(&self) -> &'static str {
        self.0.summary
    }

    /// The name that people use.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The pieces before the first move.
    pub fn layout(&self) -> &Board {
        &self.0.layout
    }

    /// The rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.0.rules
    }

    /// Where the throne and the corners are.
    pub fn special_squares(&self) -> &SpecialSquares {
        &self.0.special
    }

    /// Whether this square is the throne.
    #[inline]
    pub fn is_throne(&self, square: Square) -> bool {
        self.terrain().thrones.contains(square)
    }

    /// Whether this square is a corner that is the king's alone.
    #[inline]
    pub fn is_corner(&self, square: Square) -> bool {
        self.terrain().corners.contains(square)
    }

    /// Whether this square is part of a camp.
    #[inline]
    pub fn is_camp(&self, square: Square) -> bool {
        self.terrain().camps.contains(square)
    }

    /// Whether the king wins by reaching this square.
    #[inline]
    pub fn is_escape(&self, square: Square) -> bool {
        self.terrain().escapes.contains(square)
    }

    /// Whether the king must be surrounded on this square, and so does not fall to two.
    #[inline]
    pub fn is_stronghold(&self, square: Square) -> bool {
        self.terrain().strongholds.contains(square)
    }

    #[inline]
    pub(crate) fn terrain(&self) -> &Terrain {
        &self.0.terrain
    }

    /// The one place where a board becomes fit to play on.
    pub(crate) fn check(&self, board: &Board) -> Result<(), SetupError> {
        let (found, expected) = (board.size(), self.layout().size());
        if found != expected {
            return Err(SetupError::WrongSize { found, expected });
        }
        if board.king().is_none() {
            return Err(SetupError::NoKing);
        }
        let trespasser = board.pieces().find(|&(square, piece)| {
            piece != Piece::King && (self.is_throne(square) || self.is_corner(square))
        });
        trespasser.map_or(Ok(()), |(square, _)| Err(SetupError::SoldierOnKingsSquare(square)))
    }
}

/// Why a board cannot be played on under some rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The board is not the variant's size.
    #[error("the position is {found}×{found}, but this game is played on {expected}×{expected}")]
    WrongSize {
        /// The board's size.
        found: u8,
        /// The variant's size.
        expected: u8,
    },
    /// The rules have a throne, but the board has an even size.
    #[error("a {0}×{0} board has no centre square for the throne")]
    NoCentre(u8),
    /// The king must reach a corner, and there is none.
    #[error("the king escapes to a corner, but no square is one")]
    NoGoal,
    /// A throne or corner lies outside the board.
    #[error("{0} is off the board")]
    OffBoard(Square),
    /// The king is missing.
    #[error("the position has no king")]
    NoKing,
    /// A soldier stands on the throne or on a goal corner.
    #[error("a soldier stands on {0}, where only the king may stop")]
    SoldierOnKingsSquare(Square),
}
