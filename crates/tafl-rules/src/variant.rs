use std::sync::{Arc, LazyLock};

use crate::{Board, Piece, Rules, Square, Throne, catalogue, terrain::Terrain};

/// One tafl game: a layout and its rules. Cheap to clone.
#[derive(Clone, Debug)]
pub struct Variant(Arc<Definition>);

#[derive(Debug)]
struct Definition {
    id: String,
    name: String,
    layout: Board,
    rules: Rules,
    terrain: Terrain,
}

static BUILT_IN: LazyLock<[Variant; 9]> = LazyLock::new(|| {
    catalogue::GAMES.map(|(id, name, layout, rules)| {
        let layout = layout.parse().expect("built-in layouts are well written");
        Variant::new(id, name, layout, rules).expect("built-in layouts suit their rules")
    })
});

impl Variant {
    /// A game of your own.
    pub fn new(id: &str, name: &str, layout: Board, rules: Rules) -> Result<Self, SetupError> {
        if rules.throne != Throne::None && layout.size().is_multiple_of(2) {
            return Err(SetupError::NoCentre(layout.size()));
        }
        let terrain = Terrain::new(&layout, &rules);
        let (id, name) = (id.to_owned(), name.to_owned());
        let variant = Self(Arc::new(Definition { id, name, layout, rules, terrain }));
        variant.check(variant.layout())?;
        Ok(variant)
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
    pub fn by_id(id: &str) -> Result<Self, UnknownVariant> {
        let found = Self::all().iter().find(|variant| variant.id() == id);
        found.cloned().ok_or_else(|| UnknownVariant(id.to_owned()))
    }

    /// The short name that files and commands use.
    pub fn id(&self) -> &str {
        &self.0.id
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

    /// The throne's square, if the game has one.
    #[inline]
    pub fn throne(&self) -> Option<Square> {
        self.terrain().throne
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
            piece != Piece::King && self.terrain().king_only.contains(square)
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
    /// The king is missing.
    #[error("the position has no king")]
    NoKing,
    /// A soldier stands on the throne or on a goal corner.
    #[error("a soldier stands on {0}, where only the king may stop")]
    SoldierOnKingsSquare(Square),
}

/// No built-in game has this id.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no game is called {0:?}; choose from {ids}", ids = catalogue::GAMES.map(|game| game.0).join(", "))]
pub struct UnknownVariant(String);
