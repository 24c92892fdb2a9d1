//! The 3D board: lit meshes for the mat and the pieces, and the same marks lying on the mat.

use bevy::{platform::collections::HashMap, prelude::*};
use tablut_art::{
    Mark,
    piece::{Finish, SHADOW_MIDDLE, SHADOW_WIDTH},
};

use super::{
    ActiveView, PieceShadow, ViewEntity,
    assets::{DecalBuilder, SHADOW_LAYER, layer},
    convert::prelit,
    lighting::{self, SHADOW_FALL},
    material::{BoardMaterial, Material},
    models::Models,
};
use crate::board::visual::{MarkerColor, Pose, Visual};

/// The height of each layer of marks above the one below.
const LAYER_HEIGHT: f32 = 0.003;
/// Under the marks, which are not lit.
const CAST_SHADOW_LAYER: f32 = 0.5;
/// A toppling piece turns on the rim of its foot.
const FOOT_RADIUS: f32 = 0.29;
const SPARK: Finish = Finish { roughness: 0.5, metallic: false, glow: 0.4 };

/// The shadow that the lamp throws from a piece onto the mat.
#[derive(Component, Clone)]
pub struct CastShadow;

pub(super) fn spawn_scenery(
    mut commands: Commands,
    mut builder: DecalBuilder,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let assets = Res::clone(&builder.assets);
    let mat = assets.mat;
    let on_table = |height: f32, scale: f32| {
        Transform::from_xyz(0.0, 0.0, height - mat.thickness()).with_scale(Vec3::splat(scale))
    };
    let shape =
        prelit(mat.shape(), |at, normal| lighting::on_mat(at.xy() / mat.half_width(), normal));
    let mut opaque = |image| MeshMaterial2d(builder.materials.add(BoardMaterial::opaque(image)));
    commands.spawn((ViewEntity, Mesh2d(meshes.add(shape)), opaque(&assets.mat_picture)));
    let table = (assets.table.clone(), opaque(&assets.table_picture));
    commands.spawn((ViewEntity, table, on_table(0.0, mat.half_width())));
    let shadow = builder.picture(&assets.mat_shadow, Color::WHITE);
    commands.spawn((ViewEntity, shadow, on_table(0.01, 2.0 * mat.shadow_half_width())));
}

pub(super) fn spawn_visuals(
    mut commands: Commands,
    visuals: Query<(Entity, Ref<Visual>)>,
    (active, models): (Res<ActiveView>, Res<Models>),
    mut builder: DecalBuilder,
    mut sparks: Local<HashMap<MarkerColor, Material>>,
) {
    for (entity, visual) in
        visuals.iter().filter(|(_, visual)| visual.is_added() || active.is_changed())
    {
        let mut look = commands.spawn((ViewEntity, ChildOf(entity)));
        match *visual {
            Visual::Mark(mark, color) => _ = look.insert(builder.mark(mark, color)),
            Visual::Spark(color) => {
                let material = sparks.entry(color).or_insert_with(|| {
                    let lit =
                        BoardMaterial::lit(None, color.color(Mark::Chip), SPARK, &models.room);
                    MeshMaterial2d(builder.materials.add(lit))
                });
                look.insert((models.chip.clone(), material.clone()));
            }
            Visual::Piece(piece) => {
                look.insert((PieceShadow, builder.mark(Mark::Blur, MarkerColor::Shadow)));
                let model = &models.pieces[piece as usize];
                let shadow = (CastShadow, builder.assets.quad.clone(), model.shadow.clone());
                commands.spawn((ViewEntity, shadow, ChildOf(entity)));
                for part in &model.parts {
                    commands.spawn((ViewEntity, part.clone(), ChildOf(entity)));
                }
            }
        }
    }
}

pub(super) fn pose(
    visuals: Query<(&Visual, &Pose)>,
    mut entities: Query<
        (&ChildOf, &mut Transform, Has<PieceShadow>, Has<CastShadow>),
        With<ViewEntity>,
    >,
) {
    for (parent, mut transform, is_shadow, is_cast) in &mut entities {
        let Ok((visual, pose)) = visuals.get(parent.parent()) else { continue };
        // A scale of exactly 0 has no inverse, which lighting needs.
        let size = pose.size.max(Vec2::splat(1e-3));
        let lean = Quat::from_scaled_axis(pose.lean.perp().extend(0.0));
        let height = pose.lift + FOOT_RADIUS * pose.lean.length().sin();
        let (translation, rotation, scale) = match *visual {
            Visual::Mark(mark, _) => {
                (Vec3::Z * LAYER_HEIGHT * layer(mark), Quat::IDENTITY, size.extend(1.0))
            }
            Visual::Spark(_) => (Vec3::Z * pose.lift, lean, Vec3::splat(0.55 * size.x)),
            Visual::Piece(_) if is_cast => {
                transform.set_if_neq(cast_shadow(height, lean * Vec3::Z, size.x));
                continue;
            }
            Visual::Piece(_) if is_shadow => {
                let middle = (0.25 * pose.lean).extend(SHADOW_LAYER * LAYER_HEIGHT);
                (middle, Quat::IDENTITY, Vec3::splat(size.x * (0.96 - 0.5 * pose.lift).max(0.1)))
            }
            Visual::Piece(_) => (Vec3::Z * height, lean, Vec3::splat(size.x)),
        };
        transform.set_if_neq(Transform {
            translation,
            rotation: rotation * Quat::from_rotation_z(pose.heading),
            scale,
        });
    }
}

/// Turns and stretches the picture of an upright piece's shadow, so that it runs from the foot's shadow to the top's.
fn cast_shadow(height: f32, axis: Vec3, size: f32) -> Transform {
    let run = axis.xy() + axis.z * SHADOW_FALL;
    let way = run.normalize_or(Vec2::X);
    let stretch = (run.length() / SHADOW_FALL.length()).max(0.7);
    let middle = height * SHADOW_FALL + way * SHADOW_MIDDLE * stretch * size;
    Transform {
        translation: middle.extend(CAST_SHADOW_LAYER * LAYER_HEIGHT),
        rotation: Quat::from_rotation_z(way.to_angle()),
        scale: Vec3::new(stretch, 1.0, 1.0) * SHADOW_WIDTH * size,
    }
}

#[test]
fn a_shadow_falls_away_from_the_lamp_and_leaves_a_lifted_piece() {
    let foot = |height| {
        let in_picture = Vec3::NEG_X * SHADOW_MIDDLE / SHADOW_WIDTH;
        cast_shadow(height, Vec3::Z, 1.0).transform_point(in_picture).xy()
    };
    assert!(foot(0.0).length() < 1e-5 && foot(0.5).distance(0.5 * SHADOW_FALL) < 1e-5);
    assert!(cast_shadow(0.0, Vec3::NEG_X, 1.0).translation.x < 0.0, "it follows a fallen piece");
}
