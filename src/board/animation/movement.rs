//! Pieces lift, glide and settle. Each is always on its way to where it belongs, so no input,
//! however fast, can leave one out of place.

use bevy::prelude::*;

use super::{AnimationClock, arch};
use crate::{
    board::{
        pieces::BoardPiece,
        selection::Selection,
        squares::Grid,
        visual::{HELD_LIFT, Pose},
    },
    frame::Redraw,
};

const DRAG_LIFT: f32 = 0.3;
const GROW_SECONDS: f32 = 0.25;
const BOUNCE_SECONDS: f32 = 0.4;

#[derive(Component)]
pub(super) struct Motion {
    from: Vec2,
    to: Vec2,
    start: f32,
    seconds: f32,
    born: f32,
    /// How high it is lifted while selected.
    raised: f32,
    bounce: Bounce,
}

/// A hop or a lunge that ends where it began.
#[derive(Clone, Copy, Default)]
pub(super) struct Bounce {
    pub(super) start: f32,
    pub(super) hop: f32,
    pub(super) lunge: Vec2,
}

impl Motion {
    pub(super) fn perform(&mut self, bounce: Bounce) {
        self.bounce = bounce;
    }
}

/// Sends each piece towards its place, from wherever it is now.
pub(super) fn aim(
    mut commands: Commands,
    mut pieces: Query<(Entity, &BoardPiece, &Transform, Option<&mut Motion>)>,
    selection: Res<Selection>,
    grid: Res<Grid>,
    mut clock: ResMut<AnimationClock>,
    mut started: Local<bool>,
) {
    // The first position is simply there; pieces that come back later grow into place.
    let born = if std::mem::replace(&mut *started, true) { clock.now } else { f32::MIN };
    for (entity, placed, transform, motion) in &mut pieces {
        let (from, to) =
            (transform.translation.xy(), grid.centre(selection.resting_place(placed.square)));
        let Some(mut motion) = motion else {
            let bounce = Bounce { start: f32::MIN, ..default() };
            commands.entity(entity).insert(Motion {
                from,
                to,
                start: f32::MIN,
                seconds: 1.0,
                born,
                raised: 0.0,
                bounce,
            });
            continue;
        };
        if let Some(point) = selection.drag.filter(|_| selection.held == Some(placed.square)) {
            (motion.from, motion.to) = (point, point);
        } else if motion.to != to {
            let seconds = (0.1 + 0.1 * from.distance(to).sqrt()).min(0.4);
            (motion.from, motion.to, motion.start, motion.seconds) = (from, to, clock.now, seconds);
            if !clock.reduced {
                clock.last_landing = clock.last_landing.max(clock.now + seconds);
            }
        }
    }
}

pub(super) fn move_pieces(
    mut pieces: Query<(&BoardPiece, &mut Motion, &mut Transform, &mut Pose)>,
    selection: Res<Selection>,
    clock: Res<AnimationClock>,
    mut redraw: ResMut<Redraw>,
) {
    for (placed, mut motion, mut transform, mut pose) in &mut pieces {
        let wanted_height = match selection.drag {
            _ if selection.held != Some(placed.square) => 0.0,
            Some(_) => DRAG_LIFT,
            None => HELD_LIFT,
        };
        motion.raised = clock.approach(motion.raised, wanted_height, 22.0);

        let glide = clock.progress(motion.start, motion.seconds);
        let bounce = clock.progress(motion.bounce.start, BOUNCE_SECONDS);
        let growth = clock.progress(motion.born, GROW_SECONDS);
        let travel = (motion.to - motion.from).clamp_length_max(1.5);
        let lunge = motion.bounce.lunge * arch(bounce);
        // It leans into the move, and rocks back as it stops.
        let sway = arch(glide) * (1.0 - 1.6 * glide);

        let at = motion.to
            + (motion.from - motion.to) * (1.0 - EaseFunction::CubicInOut.sample_clamped(glide));
        transform.set_if_neq(Transform::from_translation((at + lunge).extend(0.0)));
        pose.set_if_neq(Pose {
            lift: motion.raised
                + 0.13 * travel.length() * arch(glide)
                + motion.bounce.hop * arch(bounce),
            size: Vec2::splat(EaseFunction::BackOut.sample_clamped(growth)),
            lean: 0.14 * travel * sway + 1.2 * lunge,
            heading: 0.0,
        });
        if glide.min(bounce).min(growth) < 1.0 || motion.raised != wanted_height {
            redraw.request();
        }
    }
}
