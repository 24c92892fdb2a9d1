//! How the escape, the king's fall and the closing ring are celebrated.

use bevy::prelude::*;
use tafl_rules::{Piece, Position, Reason, Side, Square};

use super::{
    AnimationClock,
    capture::{LYING, STRIKE},
    movement::{Bounce, Motion},
    sparks,
};
use crate::{
    board::{
        highlights::ring_delay,
        pieces::BoardPiece,
        squares::Grid,
        visual::{MarkerColor, Pose, Visual},
    },
    frame::Redraw,
    session::{Session, SessionEvent},
};

const KINGS_FALL_SECONDS: f32 = 1.1;
/// Diagonally, where no captor stands.
const KING_FALLS_TOWARDS: Vec2 = Vec2::new(0.8, -0.6);

/// The taken king, who lies among his captors for as long as that position is shown.
#[derive(Component)]
pub(super) struct FallenKing {
    start: f32,
    at: Vec2,
}

pub(super) fn begin(
    mut commands: Commands,
    mut events: MessageReader<SessionEvent>,
    mut pieces: Query<(&BoardPiece, &mut Motion)>,
    fallen: Query<(Entity, &FallenKing)>,
    session: Res<Session>,
    grid: Res<Grid>,
    clock: Res<AnimationClock>,
) {
    let just_now = events.read().last().is_some_and(|event| event.is_forward());
    let (position, landing) = (session.shown(), clock.landing());
    let mut fell_at = where_king_fell(position).map(|square| grid.centre(square));
    for (entity, king) in &fallen {
        if fell_at.take_if(|at| *at == king.at).is_none() {
            commands.entity(entity).despawn();
        }
    }
    if let Some(at) = fell_at {
        let start = if just_now { landing + STRIKE } else { f32::MIN };
        commands.spawn((FallenKing { start, at }, Visual::Piece(Piece::King)));
        if just_now {
            sparks::burst(
                &mut commands,
                &clock,
                start + 0.4,
                at,
                [MarkerColor::Gold, MarkerColor::Danger, MarkerColor::Gold],
                1.2,
            );
        }
    }
    let (Some(outcome), Some(king), true) = (position.outcome(), position.board().king(), just_now)
    else {
        return;
    };
    let king = grid.centre(king);
    match outcome.reason {
        Reason::Escape | Reason::ExitFort => {
            for volley in 0..3 {
                let start = landing + 0.22 * volley as f32;
                sparks::burst(
                    &mut commands,
                    &clock,
                    start,
                    king,
                    [MarkerColor::Gold, MarkerColor::Gold, MarkerColor::Pale],
                    1.6,
                );
            }
            // A cheer spreads from the king through his men.
            for (placed, mut motion) in
                pieces.iter_mut().filter(|(placed, _)| placed.piece.side() == Side::Defenders)
            {
                let start = landing + 0.08 * grid.centre(placed.square).distance(king);
                let hop = if placed.piece == Piece::King { 0.7 } else { 0.35 };
                motion.perform(Bounce { start, hop, lunge: Vec2::ZERO });
            }
        }
        Reason::Ring => {
            let wall = position.ring();
            for (placed, mut motion) in
                pieces.iter_mut().filter(|(placed, _)| wall.contains(&placed.square))
            {
                let outward = grid.centre(placed.square) - king;
                let start = landing + ring_delay(&grid, &wall, placed.square);
                motion.perform(Bounce {
                    start,
                    hop: 0.3,
                    lunge: -0.15 * outward.normalize_or_zero(),
                });
            }
        }
        _ => {}
    }
}

fn where_king_fell(position: &Position) -> Option<Square> {
    let captures = position.last_ply()?.captures;
    captures.iter().find(|capture| capture.piece == Piece::King).map(|capture| capture.square)
}

pub(super) fn lay_king_down(
    king: Single<(&FallenKing, &mut Transform, &mut Pose)>,
    clock: Res<AnimationClock>,
    mut redraw: ResMut<Redraw>,
) {
    let (king, mut transform, mut pose) = king.into_inner();
    let progress = clock.progress(king.start, KINGS_FALL_SECONDS);
    let down = EaseFunction::BounceOut.sample_clamped(progress);
    // His foot slides back as he falls, so that he lies across his own square.
    let at = king.at - 0.45 * KING_FALLS_TOWARDS * down;
    transform.set_if_neq(Transform::from_translation(at.extend(0.0)));
    pose.set_if_neq(Pose { lean: KING_FALLS_TOWARDS * (LYING + 0.12) * down, ..default() });
    if progress < 1.0 {
        redraw.request();
    }
}
