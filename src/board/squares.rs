use bevy::prelude::*;
use tafl_rules::Square;

use crate::session::Session;

/// A square of the board. The marks on it are its children.
#[derive(Component, Clone, Copy, Debug)]
#[require(Transform, Visibility)]
pub struct Tile(pub Square);

/// The tile that is the throne.
#[derive(Component)]
pub struct Throne;

/// Converts between squares and board space.
#[derive(Resource, Default)]
pub struct Grid {
    size: u8,
    thrones: Vec<Square>,
}

impl Grid {
    pub fn size(&self) -> u8 {
        self.size
    }

    pub fn centre(&self, square: Square) -> Vec2 {
        tablut_art::mat::centre(square, self.size)
    }

    pub fn square_at(&self, point: Vec2) -> Option<Square> {
        let size = f32::from(self.size);
        let from_corner = point + size / 2.0;
        (from_corner.min_element() >= 0.0 && from_corner.max_element() < size)
            .then(|| Square::new(from_corner.x as u8, from_corner.y as u8))
    }
}

pub(super) fn follow_variant(
    mut commands: Commands,
    session: Res<Session>,
    mut grid: ResMut<Grid>,
    tiles: Query<Entity, With<Tile>>,
) {
    let (board, thrones) =
        (session.shown().board(), &session.shown().variant().special_squares().thrones);
    if (grid.size, &grid.thrones) == (board.size(), thrones) {
        return;
    }
    *grid = Grid { size: board.size(), thrones: thrones.clone() };
    tiles.iter().for_each(|tile| commands.entity(tile).despawn());
    for square in board.squares() {
        let place = Transform::from_translation(grid.centre(square).extend(0.0));
        commands.spawn((Tile(square), place)).insert_if(Throne, || thrones.contains(&square));
    }
}
