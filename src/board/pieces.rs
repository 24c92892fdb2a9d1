use bevy::{platform::collections::HashMap, prelude::*};
use tafl_rules::{Piece, Position, Square};

use super::{squares::Grid, visual::Visual};
use crate::session::{Session, SessionEvent};

/// A piece in the position shown.
#[derive(Component, Clone, Copy, Debug)]
pub struct BoardPiece {
    pub piece: Piece,
    pub square: Square,
    /// Where it began the game. That tells pieces apart, so any jump between two positions moves
    /// the very pieces that moved.
    home: Square,
}

/// A piece that has left the position and is still to be seen leaving.
#[derive(Component, Clone, Debug)]
pub struct Captured {
    pub piece: Piece,
    /// The squares that closed on it, if the move just shown took it.
    pub captors: Vec<Square>,
}

pub(super) fn follow_position(
    mut commands: Commands,
    session: Res<Session>,
    grid: Res<Grid>,
    mut events: MessageReader<SessionEvent>,
    mut board_pieces: Query<(Entity, &mut BoardPiece)>,
) {
    if !session.is_changed() {
        return;
    }
    let position = session.shown();
    let forward = events.read().last().is_some_and(|event| event.is_forward());
    let captures = position.last_ply().filter(|_| forward).map_or(&[][..], |ply| ply.captures);
    let mut wanted = match session.draft() {
        Some(draft) => {
            draft.board.pieces().map(|(square, piece)| ((square, piece), square)).collect()
        }
        None => squares_by_home(position),
    };
    for (entity, mut placed) in &mut board_pieces {
        // On another board the same square is somewhere else.
        if grid.is_changed() {
            commands.entity(entity).despawn();
            continue;
        }
        if let Some(square) = wanted.remove(&(placed.home, placed.piece)) {
            placed.square = square;
            continue;
        }
        let capture = captures.iter().find(|capture| capture.square == placed.square);
        let captors = capture.map(|capture| capture.captors()).unwrap_or_default();
        commands
            .entity(entity)
            .remove::<BoardPiece>()
            .insert(Captured { piece: placed.piece, captors });
    }
    for ((home, piece), square) in wanted {
        let place = Transform::from_translation(grid.centre(square).extend(0.0));
        commands.spawn((BoardPiece { piece, square, home }, Visual::Piece(piece), place));
    }
}

fn squares_by_home(position: &Position) -> HashMap<(Square, Piece), Square> {
    let whereabouts = position.board().pieces().map(|(square, piece)| {
        let back = |at, ply: tafl_rules::Ply| if ply.mv.to == at { ply.mv.from } else { at };
        ((position.history().rev().fold(square, back), piece), square)
    });
    whereabouts.collect()
}
