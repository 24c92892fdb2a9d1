//! Capture effects: the captors close in, and the victim topples and bursts.

use bevy::prelude::*;
use tafl_rules::Piece;

use super::{
    AnimationClock,
    movement::{Bounce, Motion},
    sparks,
};
use crate::{
    board::{
        pieces::{BoardPiece, Captured},
        squares::Grid,
        visual::{MarkerColor, Pose},
    },
    frame::Redraw,
};

const LUNGE: f32 = 0.16;
/// From the landing until the captors strike.
pub const STRIKE: f32 = 0.1;
const TOPPLE_SECONDS: f32 = 0.32;
const SHRINK_SECONDS: f32 = 0.16;
pub(super) const LYING: f32 = 1.5;

/// A captured piece that has not reached the tray yet.
#[derive(Component)]
pub struct Falling {
    start: f32,
    /// The way that it topples; a piece that merely leaves the position shrinks away instead.
    towards: Option<Vec2>,
}

pub(super) fn begin(
    mut commands: Commands,
    victims: Query<(Entity, &Captured, &Transform), Added<Captured>>,
    mut pieces: Query<(&BoardPiece, &mut Motion)>,
    grid: Res<Grid>,
    clock: Res<AnimationClock>,
) {
    for (entity, taken, transform) in &victims {
        let at = transform.translation.xy();
        for (placed, mut motion) in
            pieces.iter_mut().filter(|(placed, _)| taken.captors.contains(&placed.square))
        {
            let lunge = (at - grid.centre(placed.square)).normalize_or_zero() * LUNGE;
            motion.perform(Bounce { start: clock.landing() - STRIKE, hop: 0.0, lunge });
        }
        // It is squeezed out sideways from between its captors.
        let towards = taken.captors.first().map(|&captor| {
            (grid.centre(captor) - at).normalize_or(Vec2::Y).rotate(Vec2::from_angle(1.25))
        });
        let start = if towards.is_some() { clock.landing() + STRIKE } else { clock.now };
        if taken.piece == Piece::King {
            // The ending has a king of its own, who stays where he falls.
            commands.entity(entity).despawn();
        } else {
            commands.entity(entity).remove::<Motion>().insert(Falling { start, towards });
        }
    }
}

pub(super) fn fall(
    mut commands: Commands,
    mut victims: Query<(Entity, &Captured, &Falling, &Transform, &mut Pose)>,
    clock: Res<AnimationClock>,
    mut redraw: ResMut<Redraw>,
) {
    for (entity, taken, falling, transform, mut pose) in &mut victims {
        redraw.request();
        let seconds = if falling.towards.is_some() { TOPPLE_SECONDS } else { SHRINK_SECONDS };
        let progress = clock.progress(falling.start, seconds);
        match falling.towards {
            Some(way) => *pose = Pose { lean: way * LYING * progress * progress, ..default() },
            None => pose.size = Vec2::splat(1.0 - progress),
        }
        if progress < 1.0 {
            continue;
        }
        commands.entity(entity).despawn();
        if let Some(way) = falling.towards {
            let own =
                if taken.piece == Piece::Attacker { MarkerColor::Dark } else { MarkerColor::Pale };
            let at = transform.translation.xy() + 0.25 * way;
            sparks::burst(&mut commands, &clock, clock.now, at, [own, own, MarkerColor::Road], 1.0);
        }
    }
}
