//! The 2D board: sprites, with pieces drawn standing up whichever way the board is turned.

use std::f32::consts::PI;

use bevy::prelude::*;
use tablut_art::{
    Mark,
    piece::{PORTRAIT_FOOT, PORTRAIT_WIDTH},
};
use tafl_rules::Piece;

use super::{
    ActiveView, PieceShadow, ViewEntity,
    assets::{BoardAssets, MarkImages, SHADOW_LAYER, layer},
    orbit::Orbit,
};
use crate::{
    board::visual::{MarkerColor, Pose, Visual},
    session::Session,
    storage::Preferences,
};

const TABLE_LAYER: f32 = -3.0;
const MAT_SHADOW_LAYER: f32 = -2.0;
const MAT_LAYER: f32 = -1.0;
const PIECE_LAYER: f32 = 50.0;
const SPARK_LAYER: f32 = 200.0;

pub(super) fn spawn_scenery(
    mut commands: Commands,
    assets: Res<BoardAssets>,
    mut materials: ResMut<Assets<ColorMaterial>>,
) {
    let half_width = assets.mat.half_width();
    let wood = ColorMaterial {
        alpha_mode: bevy::sprite_render::AlphaMode2d::Opaque,
        ..assets.table_picture.clone().into()
    };
    commands.spawn((
        ViewEntity,
        Mesh2d(assets.table.clone()),
        MeshMaterial2d(materials.add(wood)),
        Transform::from_xyz(0.0, 0.0, TABLE_LAYER)
            .with_scale(Vec3::new(half_width, half_width, 1.0)),
    ));
    for (image, half_width, layer) in [
        (&assets.mat_shadow, assets.mat.shadow_half_width(), MAT_SHADOW_LAYER),
        (&assets.mat_picture, half_width, MAT_LAYER),
    ] {
        commands.spawn((
            ViewEntity,
            sprite(image.clone(), Color::WHITE, 2.0 * half_width),
            Transform::from_xyz(0.0, 0.0, layer),
        ));
    }
}

fn sprite(image: Handle<Image>, color: Color, width: f32) -> Sprite {
    Sprite { image, color, custom_size: Some(Vec2::splat(width)), ..default() }
}

pub(super) fn spawn_visuals(
    mut commands: Commands,
    visuals: Query<(Entity, Ref<Visual>)>,
    (active, assets): (Res<ActiveView>, Res<BoardAssets>),
    mut marks: ResMut<MarkImages>,
    mut images: ResMut<Assets<Image>>,
) {
    let mut tinted = |mark, color: MarkerColor| {
        sprite(marks.picture(mark, &mut images), color.colour(mark), 1.0)
    };
    for (entity, visual) in
        visuals.iter().filter(|(_, visual)| visual.is_added() || active.is_changed())
    {
        let look = match *visual {
            Visual::Piece(piece) => {
                commands.spawn((
                    ViewEntity,
                    PieceShadow,
                    tinted(Mark::Blur, MarkerColor::Shadow),
                    ChildOf(entity),
                ));
                sprite(assets.piece(piece).portrait.clone(), Color::WHITE, PORTRAIT_WIDTH)
            }
            Visual::Mark(mark, color) => tinted(mark, color),
            Visual::Spark(color) => tinted(Mark::Chip, color),
        };
        commands.spawn((ViewEntity, look, ChildOf(entity)));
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
    // The king is drawn shorter than his model, so that his crown stays inside his square.
    let (shape, drop) = if piece == Piece::King {
        (KING_SCALE, KING_FOOT_DROP)
    } else {
        (Vec2::splat(1.02), FOOT_DROP)
    };
    let size = shape * pose.size.x * (1.0 + 0.4 * pose.lift);
    // A lean towards or away from the player cannot be drawn, so a fall is always to one side.
    let sideways = pose.lean.dot(right);
    let toppled = (pose.lean.length() - 0.4).clamp(0.0, 1.0);
    let tilt = -sideways.lerp(pose.lean.length().copysign(sideways), toppled);
    let foot = up * (0.5 * pose.lift - drop * (1.0 - 0.3 * toppled));
    let middle = foot + Vec2::from_angle(tilt).rotate(up) * PORTRAIT_FOOT * size.y;
    Transform {
        translation: middle.extend(layer),
        rotation: Quat::from_rotation_z(facing + tilt),
        scale: size.extend(1.0),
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
