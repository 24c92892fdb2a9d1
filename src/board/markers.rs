//! Spawns and despawns the markers on the squares.

use bevy::prelude::*;

use super::{
    annotations::Annotations,
    highlights,
    highlights::Marker,
    selection::Selection,
    squares::{Grid, Tile},
    visual::{Pose, Visual},
};
use crate::{frame::Redraw, session::Session};

pub(super) fn update(
    mut commands: Commands,
    session: Res<Session>,
    selection: Res<Selection>,
    annotations: Res<Annotations>,
    grid: Res<Grid>,
    tiles: Query<(Entity, &Tile)>,
    marks: Query<(Entity, &Marker)>,
    mut drawn: Local<Annotations>,
    mut redraw: ResMut<Redraw>,
) {
    if !(session.is_changed() || selection.is_changed() || *annotations != *drawn) {
        return;
    }
    drawn.clone_from(&annotations);
    redraw.request();
    // A mark that is still wanted stays, so that only new ones are seen to appear.
    let mut wanted = highlights::wanted(&session, &selection, &annotations, &grid);
    for (entity, marker) in &marks {
        match wanted.iter().position(|other| other == marker) {
            Some(index) => _ = wanted.swap_remove(index),
            None => commands.entity(entity).despawn(),
        }
    }
    for (tile, &Tile(square)) in &tiles {
        for &marker in wanted.iter().filter(|marker| marker.square == square) {
            commands.spawn((
                marker,
                Visual::Mark(marker.mark, marker.color),
                Pose { heading: marker.along.to_angle(), ..default() },
                Transform::from_translation(marker.offset.extend(0.0)),
                ChildOf(tile),
            ));
        }
    }
}
