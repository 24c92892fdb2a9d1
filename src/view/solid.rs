//! The 3D board: lit meshes for the mat and the pieces, and the same marks lying on the mat.

use bevy::{
    ecs::system::SystemParam, light::NotShadowCaster, platform::collections::HashMap, prelude::*,
};
use tablut_art::Mark;
use tafl_rules::Piece;

use super::{
    Footprint, Kit, Look, Scene,
    kit::{self, FOOTPRINT_LAYER, Marks, layer},
    studio,
};
use crate::board::{Dye, Figure, Pose};

/// The height of each layer of marks above the one below.
const LAYER_HEIGHT: f32 = 0.003;
/// A toppling piece turns on the rim of its foot.
const FOOT_RADIUS: f32 = 0.29;

/// Materials and meshes that many looks share, so that they are drawn in batches.
#[derive(Resource, Default)]
pub(super) struct Wardrobe {
    pieces: [Vec<Handle<StandardMaterial>>; 3],
    marks: HashMap<(Mark, Dye), Handle<StandardMaterial>>,
    sparks: HashMap<Dye, Handle<StandardMaterial>>,
    quad: Handle<Mesh>,
    chip: Handle<Mesh>,
}

#[derive(SystemParam)]
pub(super) struct Tailor<'w> {
    kit: Res<'w, Kit>,
    wardrobe: ResMut<'w, Wardrobe>,
    marks: ResMut<'w, Marks>,
    images: ResMut<'w, Assets<Image>>,
    meshes: ResMut<'w, Assets<Mesh>>,
    materials: ResMut<'w, Assets<StandardMaterial>>,
}

fn flat_on(image: Handle<Image>, base_color: Color) -> StandardMaterial {
    StandardMaterial { base_color, alpha_mode: AlphaMode::Blend, unlit: true, ..image.into() }
}

pub(super) fn set_scene(mut commands: Commands, tailor: Tailor) {
    let Tailor { kit, mut wardrobe, mut meshes, mut materials, .. } = tailor;
    wardrobe.quad = meshes.add(Rectangle::default());
    wardrobe.chip = meshes.add(Tetrahedron::default());
    wardrobe.pieces = Piece::ALL.map(|piece| {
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
        kit.piece(piece).parts.iter().map(material).collect()
    });

    let mut matt = |image: &Handle<Image>, perceptual_roughness| {
        MeshMaterial3d(materials.add(StandardMaterial {
            perceptual_roughness,
            reflectance: 0.15,
            ..image.clone().into()
        }))
    };
    let on_table = |height: f32, scale: f32| {
        Transform::from_xyz(0.0, 0.0, height - kit.mat.thickness()).with_scale(Vec3::splat(scale))
    };
    commands.spawn((
        Look,
        Mesh3d(meshes.add(kit::shaded(kit.mat.shape(), |at| {
            studio::pool_of_light(at / kit.mat.half_width())
        }))),
        matt(&kit.mat_picture, 0.85),
        NotShadowCaster,
    ));
    let wood = StandardMaterial { unlit: true, ..kit.table_picture.clone().into() };
    let table = (Mesh3d(kit.table.clone()), MeshMaterial3d(materials.add(wood)));
    commands.spawn((Look, table, on_table(0.0, kit.mat.half_width()), NotShadowCaster));
    let shadow = MeshMaterial3d(materials.add(flat_on(kit.mat_shadow.clone(), Color::WHITE)));
    let under_mat = on_table(0.01, 2.0 * kit.mat.shadow_half_width());
    commands.spawn((Look, Mesh3d(wardrobe.quad.clone()), shadow, under_mat, NotShadowCaster));
}

impl Tailor<'_> {
    fn mark(&mut self, mark: Mark, dye: Dye) -> impl Bundle + use<> {
        let material = self.wardrobe.marks.entry((mark, dye)).or_insert_with(|| {
            self.materials
                .add(flat_on(self.marks.picture(mark, &mut self.images), dye.colour(mark)))
        });
        (MeshMaterial3d(material.clone()), Mesh3d(self.wardrobe.quad.clone()), NotShadowCaster)
    }

    fn spark(&mut self, dye: Dye) -> impl Bundle + use<> {
        let material = self.wardrobe.sparks.entry(dye).or_insert_with(|| {
            let colour = dye.colour(Mark::Chip);
            self.materials
                .add(StandardMaterial { emissive: colour.to_linear() * 0.4, ..colour.into() })
        });
        (MeshMaterial3d(material.clone()), Mesh3d(self.wardrobe.chip.clone()), NotShadowCaster)
    }
}

pub(super) fn dress(
    mut commands: Commands,
    figures: Query<(Entity, Ref<Figure>)>,
    scene: Res<Scene>,
    mut tailor: Tailor,
) {
    for (entity, figure) in
        figures.iter().filter(|(_, figure)| figure.is_added() || scene.is_changed())
    {
        let mut look = commands.spawn((Look, ChildOf(entity)));
        match *figure {
            Figure::Mark(mark, dye) => _ = look.insert(tailor.mark(mark, dye)),
            Figure::Spark(dye) => _ = look.insert(tailor.spark(dye)),
            Figure::Piece(piece) => {
                look.insert((Footprint, tailor.mark(Mark::Blur, Dye::Shadow)));
                let materials = &tailor.wardrobe.pieces[piece as usize];
                for ((mesh, ..), material) in tailor.kit.piece(piece).parts.iter().zip(materials) {
                    commands.spawn((
                        Look,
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
    figures: Query<(&Figure, &Pose)>,
    mut looks: Query<(&ChildOf, &mut Transform, Has<Footprint>), With<Look>>,
) {
    for (parent, mut transform, is_footprint) in &mut looks {
        let Ok((figure, pose)) = figures.get(parent.parent()) else { continue };
        // A scale of exactly 0 has no inverse, which lighting needs.
        let size = pose.size.max(Vec2::splat(1e-3));
        let lean = Quat::from_scaled_axis(pose.lean.perp().extend(0.0));
        let (translation, rotation, scale) = match *figure {
            Figure::Mark(mark, _) => {
                (Vec3::Z * LAYER_HEIGHT * layer(mark), Quat::IDENTITY, size.extend(1.0))
            }
            Figure::Spark(_) => (Vec3::Z * pose.lift, lean, Vec3::splat(0.55 * size.x)),
            Figure::Piece(_) if is_footprint => {
                let middle = (0.25 * pose.lean).extend(FOOTPRINT_LAYER * LAYER_HEIGHT);
                (middle, Quat::IDENTITY, Vec3::splat(size.x * (0.96 - 0.5 * pose.lift).max(0.1)))
            }
            Figure::Piece(_) => {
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
