use std::num::NonZeroU8;

use crate::{Piece, Side};

/// Everything in which one tafl game differs from another, apart from its layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// Who makes the first move.
    pub first: Side,
    /// Where the king escapes.
    pub goal: Goal,
    /// How many attackers it takes to capture the king.
    pub king: KingStrength,
    /// Whether the king takes part in captures.
    pub armed_king: bool,
    /// What the centre square does.
    pub throne: Throne,
    /// When the empty throne counts as an attacker against the king.
    pub throne_against_king: ThroneAgainstKing,
    /// Whether the king may stop on the throne again once he has left it.
    pub king_returns: bool,
    /// Whether the attackers win by enclosing the whole of the king's side.
    pub ring: bool,
    /// What happens when a position stands for the third time.
    pub repetition: Repetition,
    /// Whether a row of pieces along an edge can be taken at once.
    pub shieldwall: bool,
    /// Whether the king wins from an unbreakable fort on the edge.
    pub exit_fort: bool,
    /// The game is drawn once each side has made this many moves.
    pub move_limit: Option<u16>,
    /// Which occurrence of a position [`Self::repetition`] applies to: the third in most games.
    pub repetition_count: u8,
    /// Which pieces may cross the empty throne, in the order of [`Piece::ALL`]. A king who may not
    /// cannot stop there either.
    pub crosses_throne: [bool; 3],
    /// When a hostile throne helps to capture a defending soldier.
    pub throne_against_defenders: ThroneAgainstDefenders,
    /// Whether the edge counts as an attacker against a [`KingStrength::Strong`] king. The throne
    /// then counts if it is hostile to defenders, whatever [`Self::throne_against_king`] says.
    pub edge_against_king: bool,
    /// Whether a defender is taken against the king, while the king is on the centre square with
    /// attackers on his other three sides.
    pub linnaean_capture: bool,
    /// Whether the attackers' start squares are camps, which help to capture and which nobody enters.
    pub camps: bool,
    /// The most squares that a piece may move, in the order of [`Piece::ALL`].
    pub speed_limits: [Option<NonZeroU8>; 3],
}

/// Where the king escapes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// On any edge square.
    Edge,
    /// On a corner. Corners are then his alone, and help to capture.
    Corner,
}

/// Where the king must be surrounded. Elsewhere he falls to two attackers, like a soldier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KingStrength {
    /// Nowhere.
    Weak,
    /// On the throne.
    StrongOnThrone,
    /// On the throne and on the four squares beside it.
    StrongNearThrone,
    /// Everywhere.
    Strong,
}

/// What the centre square does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Throne {
    /// It is an ordinary square.
    None,
    /// Only the king may stop on it.
    Plain,
    /// Only the king may stop on it, and it helps to capture soldiers.
    Hostile,
}

/// When the empty throne counts as an attacker against the king.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThroneAgainstKing {
    /// Never.
    Never,
    /// As the fourth side, where he must be surrounded.
    AsFourth,
    /// Also as the second, where he falls to two.
    Always,
}

/// When a hostile throne helps to capture a defending soldier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ThroneAgainstDefenders {
    /// Never.
    Never,
    /// While the king is not on it.
    WhenEmpty,
    /// Even with the king on it.
    Always,
}

/// What happens when a position stands for the third time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repetition {
    /// Play goes on.
    Allowed,
    /// The game is drawn.
    Draw,
    /// The attackers win, whoever moved.
    AttackersWin,
    /// The player who moves into it loses.
    MoverLoses,
    /// The player who moves into it wins.
    MoverWins,
}

impl Rules {
    /// The rules of Tablut, from which the other games are described.
    pub const TABLUT: Self = Self {
        first: Side::Defenders,
        goal: Goal::Edge,
        king: KingStrength::StrongNearThrone,
        armed_king: true,
        throne: Throne::Hostile,
        throne_against_king: ThroneAgainstKing::AsFourth,
        king_returns: true,
        ring: true,
        repetition: Repetition::AttackersWin,
        shieldwall: false,
        exit_fort: false,
        move_limit: Some(80),
        repetition_count: 3,
        crosses_throne: [true; 3],
        throne_against_defenders: ThroneAgainstDefenders::WhenEmpty,
        edge_against_king: false,
        linnaean_capture: false,
        camps: false,
        speed_limits: [None; 3],
    };

    /// Whether the empty throne helps to capture a defending soldier.
    pub fn throne_takes_defenders(&self) -> bool {
        self.throne == Throne::Hostile
            && self.throne_against_defenders != ThroneAgainstDefenders::Never
    }

    /// The same game, with one value for each field that the others leave without effect.
    pub fn normalised(mut self) -> Self {
        let usual = Self::TABLUT;
        self.king_returns &= self.crosses_throne[Piece::King as usize];
        self.edge_against_king &= self.king == KingStrength::Strong;
        if self.throne != Throne::Hostile {
            self.throne_against_defenders = usual.throne_against_defenders;
        }
        if self.edge_against_king {
            self.throne_against_king = match self.throne_takes_defenders() {
                true => ThroneAgainstKing::AsFourth,
                false => ThroneAgainstKing::Never,
            };
        }
        if self.throne == Throne::None {
            (self.king_returns, self.crosses_throne) = (usual.king_returns, usual.crosses_throne);
            self.throne_against_king = usual.throne_against_king;
        }
        self
    }
}
