//! The 3D pieces. They are made when 3D is first chosen, one a frame, while a bar shows how far that has come.

use bevy::{diagnostic::FrameCount, prelude::*};
use tablut_art::{Style, piece};
use tablut_save::View;
use tafl_rules::Piece;

use super::{
    ActiveView,
    convert::{decal, mesh, primitive},
    lighting,
    material::{BoardMaterial, Material},
};
use crate::{frame::Redraw, storage::Preferences};

#[derive(Resource, Default)]
pub struct Models {
    style: Option<Style>,
    pub(super) room: Handle<Image>,
    pub(super) chip: Mesh2d,
    /// In the order of `Piece::ALL`.
    pub(super) pieces: Vec<Model>,
}

pub(super) struct Model {
    pub(super) parts: Vec<(Mesh2d, Material)>,
    pub(super) shadow: Material,
    silhouette: Vec<(f32, f32)>,
}

/// A piece too small to see, on the 2D board. It has the pieces' shader compiled before the switch, in a frame of its own.
#[derive(Component)]
pub(super) struct ShaderWarmup;

impl Models {
    pub(super) fn are_ready(&self) -> bool {
        self.pieces.len() == Piece::ALL.len()
    }

    /// (height, radius), from the top down. The 2D board needs only a disc.
    pub fn silhouette(&self, piece: Piece) -> &[(f32, f32)] {
        self.pieces.get(piece as usize).map_or(&[(0.0, 0.35)], |model| &model.silhouette)
    }
}

pub(super) fn build(
    mut models: ResMut<Models>,
    (preferences, active, frames): (Res<Preferences>, Res<ActiveView>, Res<FrameCount>),
    (mut images, mut meshes): (ResMut<Assets<Image>>, ResMut<Assets<Mesh>>),
    mut materials: ResMut<Assets<BoardMaterial>>,
    mut redraw: ResMut<Redraw>,
    (mut commands, warmups): (Commands, Query<Entity, With<ShaderWarmup>>),
) {
    let style = preferences.style();
    if preferences.view != View::ThreeD || models.are_ready() {
        warmups.iter().for_each(|warmup| commands.entity(warmup).despawn());
    }
    if preferences.view != View::ThreeD || (models.style == Some(style) && models.are_ready()) {
        return;
    }
    redraw.request();
    // There is no 2D board to show meanwhile.
    let mut count = if active.0 == View::ThreeD || frames.0 == 0 { Piece::ALL.len() } else { 1 };
    if models.style != Some(style) {
        let chip = Mesh2d(meshes.add(primitive(Tetrahedron::default())));
        *models = Models {
            style: Some(style),
            room: images.add(lighting::room()),
            chip,
            pieces: Vec::new(),
        };
        // The bar is drawn before the first piece is made.
        count -= usize::from(count == 1);
    }
    for &kind in Piece::ALL.iter().skip(models.pieces.len()).take(count) {
        let parts = piece::model(style, kind);
        let silhouette = piece::silhouette(&parts);
        let cast = images.add(decal(piece::shadow(&silhouette, lighting::SHADOW_FALL.length())));
        let shadow =
            MeshMaterial2d(materials.add(BoardMaterial::blended(&cast, lighting::shadow_color())));
        let parts = parts.into_iter().map(|part| {
            let skin = Some(images.add(decal(part.skin)));
            let material = BoardMaterial::lit(skin, Color::WHITE, part.finish, &models.room);
            (Mesh2d(meshes.add(mesh(part.shape))), MeshMaterial2d(materials.add(material)))
        });
        let model = Model { parts: parts.collect(), shadow, silhouette };
        if kind == Piece::Attacker && active.0 == View::TwoD {
            commands.spawn((
                ShaderWarmup,
                model.parts[0].clone(),
                Transform::from_scale(Vec3::splat(0.01)),
            ));
        }
        models.pieces.push(model);
    }
}
