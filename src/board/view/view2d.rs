//! The 2D board: flat pictures, with pieces drawn standing up whichever way the board is turned.

use std::f32::consts::PI;

use bevy::prelude::*;
use tablut_art::{
    Mark,
    piece::{PORTRAIT_FOOT, PORTRAIT_WIDTH},
};
use tafl_rules::Piece;

use super::{
    ActiveView, PieceShadow, ViewEntity,
    assets::{DecalBuilder, SHADOW_LAYER, layer},
    orbit::Orbit,
};
use crate::{
    board::visual::{HELD_LIFT, MarkerColor, Pose, Visual},
    session::Session,
    storage::Preferences,
};

const TABLE_LAYER: f32 = -3.0;
const MAT_SHADOW_LAYER: f32 = -2.0;
const MAT_LAYER: f32 = -1.0;
const PIECE_LAYER: f32 = 50.0;
const SPARK_LAYER: f32 = 200.0;

pub(super) fn spawn_scenery(mut commands: Commands, mut builder: DecalBuilder) {
    let assets = Res::clone(&builder.assets);
    let place = |layer: f32, scale: f32| {
        Transform::from_xyz(0.0, 0.0, layer).with_scale(Vec3::new(scale, scale, 1.0))
    };
    let (_, wood) = builder.picture(&assets.table_picture, Color::WHITE);
    commands.spawn((
        ViewEntity,
        assets.table.clone(),
        wood,
        place(TABLE_LAYER, assets.mat.half_width()),
    ));
    for (image, half_width, layer) in [
        (&assets.mat_shadow, assets.mat.shadow_half_width(), MAT_SHADOW_LAYER),
        (&assets.mat_picture, assets.mat.half_width(), MAT_LAYER),
    ] {
        commands.spawn((
            ViewEntity,
            builder.picture(image, Color::WHITE),
            place(layer, 2.0 * half_width),
        ));
    }
}

/// Shows a piece on the 2D board.
#[derive(Component, Clone)]
pub struct Portrait;

pub(super) fn spawn_visuals(
    mut commands: Commands,
    visuals: Query<(Entity, Ref<Visual>)>,
    active: Res<ActiveView>,
    mut builder: DecalBuilder,
) {
    for (entity, visual) in
        visuals.iter().filter(|(_, visual)| visual.is_added() || active.is_changed())
    {
        let mut look = commands.spawn((ViewEntity, ChildOf(entity)));
        match *visual {
            Visual::Mark(mark, color) => _ = look.insert(builder.mark(mark, color)),
            Visual::Spark(color) => _ = look.insert(builder.mark(Mark::Chip, color)),
            Visual::Piece(piece) => {
                look.insert((PieceShadow, builder.mark(Mark::Blur, MarkerColor::Shadow)));
                let portrait = builder.assets.piece(piece).portrait.clone();
                let portrait = builder.picture(&portrait, Color::WHITE);
                commands.spawn((ViewEntity, Portrait, portrait, ChildOf(entity)));
            }
        }
    }
}

pub(super) fn pose(
    visuals: Query<(&Visual, &Pose, &Transform), Without<ViewEntity>>,
    mut entities: Query<(&ChildOf, &mut Transform, Has<PieceShadow>), With<ViewEntity>>,
    (orbit, preferences, session): (Res<Orbit>, Res<Preferences>, Res<Session>),
) {
    let far_side = preferences.far_side(&session);
    let screen_up = Vec2::from_angle(orbit.yaw).perp();
    for (parent, mut transform, is_shadow) in &mut entities {
        let Ok((visual, pose, place)) = visuals.get(parent.parent()) else { continue };
        let lying = |offset: Vec2, layer: f32| Transform {
            translation: offset.extend(layer),
            rotation: Quat::from_rotation_z(pose.heading),
            scale: pose.size.extend(1.0),
        };
        transform.set_if_neq(match *visual {
            Visual::Mark(mark, _) => lying(Vec2::ZERO, layer(mark)),
            Visual::Spark(_) => lying(screen_up * 0.5 * pose.lift, SPARK_LAYER),
            Visual::Piece(piece) => {
                let facing = orbit.yaw + if far_side == Some(piece.side()) { PI } else { 0.0 };
                // Nearer and higher pieces cover the others.
                let layer = PIECE_LAYER - place.translation.xy().dot(screen_up) + 80.0 * pose.lift;
                if is_shadow { shadow(pose, facing) } else { standing(piece, pose, facing, layer) }
            }
        });
    }
}

/// How far below its square's centre a piece's foot is drawn, so that the whole of it looks centred.
const FOOT_DROP: f32 = 0.22;
const KING_FOOT_DROP: f32 = 0.33;
const KING_SCALE: Vec2 = Vec2::new(0.84, 0.68);

fn standing(piece: Piece, pose: &Pose, facing: f32, layer: f32) -> Transform {
    let (right, up) = (Vec2::from_angle(facing), Vec2::from_angle(facing).perp());
    // The king is drawn shorter than his model, and held lower, so that his crown stays inside his square.
    let (shape, drop, lift) = if piece == Piece::King {
        (KING_SCALE, KING_FOOT_DROP, (pose.lift - HELD_LIFT).max(0.0))
    } else {
        (Vec2::splat(1.02), FOOT_DROP, pose.lift)
    };
    let size = shape * pose.size.x * (1.0 + 0.4 * Vec2::new(pose.lift, lift));
    // A lean towards or away from the player cannot be drawn, so a fall is always to one side.
    let sideways = pose.lean.dot(right);
    let toppled = (pose.lean.length() - 0.4).clamp(0.0, 1.0);
    let tilt = -sideways.lerp(pose.lean.length().copysign(sideways), toppled);
    let foot = up * (0.5 * lift - drop * (1.0 - 0.3 * toppled));
    let middle = foot + Vec2::from_angle(tilt).rotate(up) * PORTRAIT_FOOT * size.y;
    Transform {
        translation: middle.extend(layer),
        rotation: Quat::from_rotation_z(facing + tilt),
        scale: (size * PORTRAIT_WIDTH).extend(1.0),
    }
}

fn shadow(pose: &Pose, facing: f32) -> Transform {
    let offset = Vec2::from_angle(facing).rotate(Vec2::new(0.05, -FOOT_DROP - 0.03));
    let size = Vec2::new(0.98, 0.56)
        * pose.size.x
        * (1.0 - 0.5 * pose.lift)
        * (1.0 - pose.lean.length() / 1.6).max(0.0);
    Transform {
        translation: offset.extend(SHADOW_LAYER),
        rotation: Quat::from_rotation_z(facing),
        scale: size.extend(1.0),
    }
}

#[test]
fn the_crown_stays_inside_the_square_of_a_king_who_stands_or_is_held() {
    for style in [tablut_art::Style::Hide, tablut_art::Style::Glass] {
        let portrait = tablut_art::Artwork::Portrait(style, Piece::King).paint();
        let row =
            portrait.pixels.iter().position(|pixel| pixel[3] > 0).unwrap() as u32 / portrait.size;
        let crown = Vec3::Y * (0.5 - row as f32 / portrait.size as f32);
        for lift in [0.0, HELD_LIFT] {
            let top = standing(Piece::King, &Pose { lift, ..default() }, 0.0, 0.0) * crown;
            assert!(top.y <= 0.5, "{style:?} at {lift} reaches {}", top.y);
        }
    }
}
