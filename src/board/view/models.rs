//! The 3D pieces. They are made when 3D is first chosen, one a frame, while a bar shows how far that has come.

use bevy::{diagnostic::FrameCount, prelude::*};
use bevy_egui::egui::{Rect, vec2};
use tablut_art::{Style, piece};
use tablut_save::View;
use tablut_text::t;
use tafl_rules::Piece;

use super::{
    ActiveView,
    convert::{decal, mesh, primitive},
    lighting,
    material::{BoardMaterial, Material},
};
use crate::{
    frame::Redraw,
    storage::Preferences,
    ui::{CENTER, Canvas, cut_bottom, theme, widgets},
};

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
pub(super) struct Speck;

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
    (mut commands, specks): (Commands, Query<Entity, With<Speck>>),
) {
    let style = preferences.style();
    if preferences.view != View::ThreeD || models.are_ready() {
        specks.iter().for_each(|speck| commands.entity(speck).despawn());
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
                Speck,
                model.parts[0].clone(),
                Transform::from_scale(Vec3::splat(0.01)),
            ));
        }
        models.pieces.push(model);
    }
}

/// Its last frame stays on the screen while the shaders compile.
pub(super) fn draw_progress(
    mut canvas: Canvas,
    (models, preferences, active): (Res<Models>, Res<Preferences>, Res<ActiveView>),
) {
    if preferences.view == active.0 {
        return;
    }
    let card = Rect::from_center_size(canvas.layout.board.center(), vec2(220.0, 64.0));
    let ui = canvas.ui("preparing-3d");
    ui.painter().rect_filled(card, 14.0, theme::PANEL);
    let mut rest = card.shrink2(vec2(16.0, 12.0));
    let mut bar = cut_bottom(&mut rest, 6.0, 6.0);
    widgets::line(&ui, rest, CENTER, &t!("preparing-3d"), theme::small(15.0));
    ui.painter().rect_filled(bar, 3.0, theme::BORDER);
    bar.set_width(bar.width() * (models.pieces.len() + 1) as f32 / (Piece::ALL.len() + 1) as f32);
    ui.painter().rect_filled(bar, 3.0, theme::GOLD);
}
