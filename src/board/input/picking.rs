//! What lies under a point of the window: a ray against the pieces, then against the board.

use bevy::{ecs::system::SystemParam, prelude::*};
use tafl_rules::Square;

use crate::{
    board::{
        BoardPiece,
        selection::Selection,
        squares::Grid,
        view::{BoardCamera, Models},
    },
    session::Session,
};

#[derive(SystemParam)]
pub(super) struct Picker<'w, 's> {
    camera: BoardCamera<'w, 's>,
    grid: Res<'w, Grid>,
    models: Res<'w, Models>,
    selection: Res<'w, Selection>,
    session: Res<'w, Session>,
    board_pieces: Query<'w, 's, &'static BoardPiece>,
}

impl Picker<'_, '_> {
    pub(super) fn square(&self, at: Vec2) -> Option<Square> {
        let ray = self.camera.ray(at)?;
        let hits = self.board_pieces.iter().filter_map(|placed| {
            let square = self.selection.resting_place(placed.square);
            let is_inside = |&&(height, radius): &&(f32, f32)| {
                at_height(ray, height)
                    .is_some_and(|point| point.distance(self.grid.centre(square)) <= radius)
            };
            Some((self.models.silhouette(placed.piece).iter().find(is_inside)?.0, square))
        });
        // The ray comes down from above, so the highest hit is the nearest.
        let nearest = hits.max_by(|one, other| one.0.total_cmp(&other.0));
        let behind = at_height(ray, 0.0).and_then(|point| self.grid.square_at(point));
        // A piece that cannot be picked up must not shield a lit square, such as the one from
        // which the king would be taken.
        let is_lit = self.selection.held.zip(behind).is_some_and(|(held, square)| {
            self.session.playable().destinations(held).contains(square)
        });
        nearest
            .map(|(_, square)| square)
            .filter(|&square| !is_lit || self.session.may_select(square))
            .or(behind)
    }

    /// How wide a square is on the screen, at the middle of the board.
    pub(super) fn square_width(&self) -> f32 {
        let across = |way: Vec3| {
            Some(self.camera.project(way / 2.0)?.distance(self.camera.project(-way / 2.0)?))
        };
        [Vec3::X, Vec3::Y].into_iter().filter_map(across).fold(0.0, f32::max)
    }

    /// Where a piece is that was grabbed at one point and is now held at another. One that was
    /// grabbed high up, over the square behind it, hangs that far below the pointer.
    pub(super) fn dragged_to(
        &self,
        at: Vec2,
        grabbed_at: Vec2,
        square: Option<Square>,
    ) -> Option<Vec2> {
        let ground = |point| at_height(self.camera.ray(point)?, 0.0);
        let grabbed = ground(grabbed_at)?;
        let hang = if self.grid.square_at(grabbed) == square {
            Vec2::ZERO
        } else {
            self.grid.centre(square?) - grabbed
        };
        Some(ground(at)? + hang)
    }
}

fn at_height(ray: Ray3d, height: f32) -> Option<Vec2> {
    let distance = ray.intersect_plane(Vec3::Z * height, InfinitePlane3d::new(Vec3::Z))?;
    Some(ray.get_point(distance).xy())
}
