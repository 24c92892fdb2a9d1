use bevy::{platform::collections::HashMap, prelude::*};
use tafl_rules::{Piece, Position, Square};

use super::{Figure, Grid};
use crate::play::{GameInHand, Happened};

/// A piece in the position shown.
#[derive(Component, Clone, Copy, Debug)]
pub struct Token {
    pub piece: Piece,
    pub square: Square,
    /// Where it began the game. That tells pieces apart, so any jump between two positions moves
    /// the very pieces that moved.
    home: Square,
}

/// A piece that has left the position and is still to be seen leaving.
#[derive(Component, Clone, Debug)]
pub struct Taken {
    pub piece: Piece,
    /// The squares that closed on it, if the move just shown took it.
    pub captors: Vec<Square>,
}

pub(super) fn follow_position(
    mut commands: Commands,
    game: Res<GameInHand>,
    grid: Res<Grid>,
    mut happenings: MessageReader<Happened>,
    mut tokens: Query<(Entity, &mut Token)>,
) {
    if !game.is_changed() {
        return;
    }
    let position = game.shown();
    let forward = happenings.read().last().is_some_and(Happened::is_forward);
    let captures = position.last_ply().filter(|_| forward).map_or(&[][..], |ply| ply.captures);
    let mut wanted = match game.draft() {
        Some(draft) => {
            draft.board.pieces().map(|(square, piece)| ((square, piece), square)).collect()
        }
        None => squares_by_home(position),
    };
    for (entity, mut token) in &mut tokens {
        // On another board the same square is somewhere else.
        if grid.is_changed() {
            commands.entity(entity).despawn();
            continue;
        }
        if let Some(square) = wanted.remove(&(token.home, token.piece)) {
            token.square = square;
            continue;
        }
        let capture = captures.iter().find(|capture| capture.square == token.square);
        let captors = capture.map(|capture| capture.captors()).unwrap_or_default();
        commands.entity(entity).remove::<Token>().insert(Taken { piece: token.piece, captors });
    }
    for ((home, piece), square) in wanted {
        let place = Transform::from_translation(grid.centre(square).extend(0.0));
        commands.spawn((Token { piece, square, home }, Figure::Piece(piece), place));
    }
}

fn squares_by_home(position: &Position) -> HashMap<(Square, Piece), Square> {
    let whereabouts = position.board().pieces().map(|(square, piece)| {
        let back = |at, ply: tafl_rules::Ply| if ply.mv.to == at { ply.mv.from } else { at };
        ((position.history().rev().fold(square, back), piece), square)
    });
    whereabouts.collect()
}
