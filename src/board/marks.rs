//! Keeps the marks on the squares as the game and the player's hand want them.

use bevy::prelude::*;

use super::{Advice, Figure, Grid, Hand, Pose, Stitching, Tile, threadwork};
use crate::play::GameInHand;

pub(super) fn follow_game(
    mut commands: Commands,
    game: Res<GameInHand>,
    hand: Res<Hand>,
    advice: Res<Advice>,
    grid: Res<Grid>,
    tiles: Query<(Entity, &Tile)>,
    marks: Query<(Entity, &Stitching)>,
) {
    if !(game.is_changed() || hand.is_changed() || advice.is_changed()) {
        return;
    }
    // A mark that is still wanted stays, so that only new ones are seen to appear.
    let mut wanted = threadwork::design(&game, &hand, &advice, &grid);
    for (entity, stitching) in &marks {
        match wanted.iter().position(|other| other == stitching) {
            Some(index) => _ = wanted.swap_remove(index),
            None => commands.entity(entity).despawn(),
        }
    }
    for (tile, &Tile(square)) in &tiles {
        for &stitching in wanted.iter().filter(|stitching| stitching.square == square) {
            commands.spawn((
                stitching,
                Figure::Mark(stitching.mark, stitching.dye),
                Pose { heading: stitching.along.to_angle(), ..default() },
                Transform::from_translation(stitching.offset.extend(0.0)),
                ChildOf(tile),
            ));
        }
    }
}
