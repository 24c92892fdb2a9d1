//! The 3D board: lit meshes for the mat and the pieces, and the same marks lying on the mat.

use bevy::{
    ecs::system::SystemParam, light::NotShadowCaster, platform::collections::HashMap, prelude::*,
};
use tablut_art::Mark;
use tafl_rules::Piece;

use super::{
    ActiveView, PieceShadow, ViewEntity,
    assets::{self, BoardAssets, MarkImages, SHADOW_LAYER, layer},
    lighting,
};
use crate::board::visual::{MarkerColor, Pose, Visual};

/// The height of each layer of marks above the one below.
const LAYER_HEIGHT: f32 = 0.003;
/// A toppling piece turns on the rim of its foot.
const FOOT_RADIUS: f32 = 0.29;

/// Materials and meshes that many entities share, so that they are drawn in batches.
#[derive(Resource, Default)]
pub(super) struct View3dAssets {
    pieces: [Vec<Handle<StandardMaterial>>; 3],
    marks: HashMap<(Mark, MarkerColor), Handle<StandardMaterial>>,
    sparks: HashMap<MarkerColor, Handle<StandardMaterial>>,
    quad: Handle<Mesh>,
    chip: Handle<Mesh>,
}

#[derive(SystemParam)]
pub(super) struct MaterialBuilder<'w> {
    assets: Res<'w, BoardAssets>,
    shared: ResMut<'w, View3dAssets>,
    marks: ResMut<'w, MarkImages>,
    images: ResMut<'w, Assets<Image>>,
    meshes: ResMut<'w, Assets<Mesh>>,
    materials: ResMut<'w, Assets<StandardMaterial>>,
}

fn flat_on(image: Handle<Image>, base_color: Color) -> StandardMaterial {
    StandardMaterial { base_color, alpha_mode: AlphaMode::Blend, unlit: true, ..image.into() }
}

pub(super) fn spawn_scenery(mut commands: Commands, builder: MaterialBuilder) {
    let MaterialBuilder { assets, mut shared, mut meshes, mut materials, .. } = builder;
    shared.quad = meshes.add(Rectangle::default());
    shared.chip = meshes.add(Tetrahedron::default());
    shared.pieces = Piece::ALL.map(|piece| {
        let material = |(_, skin, finish): &(_, Handle<Image>, tablut_art::piece::Finish)| {
            materials.add(StandardMaterial {
                perceptual_roughness: finish.roughness,
                reflectance: if finish.roughness < 0.2 { 0.75 } else { 0.5 },
                metallic: if finish.metallic { 0.75 } else { 0.0 },
                emissive: LinearRgba::gray(finish.glow),
                emissive_texture: Some(skin.clone()),
                ..skin.clone().into()
            })
        };
        assets.piece(piece).parts.iter().map(material).collect()
    });

    let mut matt = |image: &Handle<Image>, perceptual_roughness| {
        MeshMaterial3d(materials.add(StandardMaterial {
            perceptual_roughness,
            reflectance: 0.15,
            ..image.clone().into()
        }))
    };
    let on_table = |height: f32, scale: f32| {
        Transform::from_xyz(0.0, 0.0, height - assets.mat.thickness())
            .with_scale(Vec3::splat(scale))
    };
    commands.spawn((
        ViewEntity,
        Mesh3d(meshes.add(assets::shaded(assets.mat.shape(), |at| {
            lighting::pool_of_light(at / assets.mat.half_width())
        }))),
        matt(&assets.mat_picture, 0.85),
        NotShadowCaster,
    ));
    let wood = StandardMaterial { unlit: true, ..assets.table_picture.clone().into() };
    let table = (Mesh3d(assets.table.clone()), MeshMaterial3d(materials.add(wood)));
    commands.spawn((ViewEntity, table, on_table(0.0, assets.mat.half_width()), NotShadowCaster));
    let shadow = MeshMaterial3d(materials.add(flat_on(assets.mat_shadow.clone(), Color::WHITE)));
    let under_mat = on_table(0.01, 2.0 * assets.mat.shadow_half_width());
    commands.spawn((ViewEntity, Mesh3d(shared.quad.clone()), shadow, under_mat, NotShadowCaster));
}

impl MaterialBuilder<'_> {
    fn mark(&mut self, mark: Mark, color: MarkerColor) -> impl Bundle + use<> {
        let material = self.shared.marks.entry((mark, color)).or_insert_with(|| {
            self.materials
                .add(flat_on(self.marks.picture(mark, &mut self.images), color.colour(mark)))
        });
        (MeshMaterial3d(material.clone()), Mesh3d(self.shared.quad.clone()), NotShadowCaster)
    }

    fn spark(&mut self, color: MarkerColor) -> impl Bundle + use<> {
        let material = self.shared.sparks.entry(color).or_insert_with(|| {
            let colour = color.colour(Mark::Chip);
            self.materials
                .add(StandardMaterial { emissive: colour.to_linear() * 0.4, ..colour.into() })
        });
        (MeshMaterial3d(material.clone()), Mesh3d(self.shared.chip.clone()), NotShadowCaster)
    }
}

pub(super) fn spawn_visuals(
    mut commands: Commands,
    visuals: Query<(Entity, Ref<Visual>)>,
    active: Res<ActiveView>,
    mut builder: MaterialBuilder,
) {
    for (entity, visual) in
        visuals.iter().filter(|(_, visual)| visual.is_added() || active.is_changed())
    {
        let mut look = commands.spawn((ViewEntity, ChildOf(entity)));
        match *visual {
            Visual::Mark(mark, color) => _ = look.insert(builder.mark(mark, color)),
            Visual::Spark(color) => _ = look.insert(builder.spark(color)),
            Visual::Piece(piece) => {
                look.insert((PieceShadow, builder.mark(Mark::Blur, MarkerColor::Shadow)));
                let materials = &builder.shared.pieces[piece as usize];
                for ((mesh, ..), material) in
                    builder.assets.piece(piece).parts.iter().zip(materials)
                {
                    commands.spawn((
                        ViewEntity,
                        Mesh3d(mesh.clone()),
                        MeshMaterial3d(material.clone()),
                        ChildOf(entity),
                    ));
                }
            }
        }
    }
}

pub(super) fn pose(
    visuals: Query<(&Visual, &Pose)>,
    mut entities: Query<(&ChildOf, &mut Transform, Has<PieceShadow>), With<ViewEntity>>,
) {
    for (parent, mut transform, is_shadow) in &mut entities {
        let Ok((visual, pose)) = visuals.get(parent.parent()) else { continue };
        // A scale of exactly 0 has no inverse, which lighting needs.
        let size = pose.size.max(Vec2::splat(1e-3));
        let lean = Quat::from_scaled_axis(pose.lean.perp().extend(0.0));
        let (translation, rotation, scale) = match *visual {
            Visual::Mark(mark, _) => {
                (Vec3::Z * LAYER_HEIGHT * layer(mark), Quat::IDENTITY, size.extend(1.0))
            }
            Visual::Spark(_) => (Vec3::Z * pose.lift, lean, Vec3::splat(0.55 * size.x)),
            Visual::Piece(_) if is_shadow => {
                let middle = (0.25 * pose.lean).extend(SHADOW_LAYER * LAYER_HEIGHT);
                (middle, Quat::IDENTITY, Vec3::splat(size.x * (0.96 - 0.5 * pose.lift).max(0.1)))
            }
            Visual::Piece(_) => {
                let raised_by_rim = FOOT_RADIUS * pose.lean.length().sin();
                (Vec3::Z * (pose.lift + raised_by_rim), lean, Vec3::splat(size.x))
            }
        };
        transform.set_if_neq(Transform {
            translation,
            rotation: rotation * Quat::from_rotation_z(pose.heading),
            scale,
        });
    }
}
