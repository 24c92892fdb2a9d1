//! The pictures and meshes that both views use, for the theme and variant in use.

use bevy::{ecs::system::SystemParam, platform::collections::HashMap, prelude::*};
use tablut_art::{
    Mark,
    mat::{Mat, Motifs},
    table,
};
use tafl_rules::Piece;

use super::{
    convert::{crisp, decal, prelit, primitive},
    material::{BoardMaterial, Material},
};
use crate::{board::MarkerColor, session::Session, storage::Preferences};

/// The handles never change. `pictures.rs` replaces the images behind them.
#[derive(Resource)]
pub struct BoardAssets {
    pub mat: Mat,
    pub(super) motifs: Motifs,
    pub(super) mat_picture: Handle<Image>,
    pub(super) mat_shadow: Handle<Image>,
    pub table_picture: Handle<Image>,
    pub(super) table: Mesh2d,
    /// A square of side 1.
    pub(super) quad: Mesh2d,
    pieces: [PieceAssets; 3],
}

pub struct PieceAssets {
    pub(super) portrait: Handle<Image>,
    /// The portrait again, for the panels, which draw it far smaller.
    pub icon: Handle<Image>,
}

impl BoardAssets {
    pub fn piece(&self, piece: Piece) -> &PieceAssets {
        &self.pieces[piece as usize]
    }
}

impl FromWorld for BoardAssets {
    fn from_world(world: &mut World) -> Self {
        let (mat, motifs) = wanted(world.resource(), world.resource());
        let mut empty = || world.add_asset(Image::transparent());
        let pieces = Piece::ALL.map(|_| PieceAssets { portrait: empty(), icon: empty() });
        let (mat_picture, table_picture) = (empty(), empty());
        let mat_shadow = world.add_asset(decal(mat.shadow()));
        let disc = prelit(table::shape(), |at, _| Vec3::splat(table::glow(at.xy())));
        let table = Mesh2d(world.add_asset(disc));
        let quad = Mesh2d(world.add_asset(primitive(Rectangle::default())));
        Self { mat, motifs, mat_picture, mat_shadow, table_picture, table, quad, pieces }
    }
}

fn wanted(preferences: &Preferences, session: &Session) -> (Mat, Motifs) {
    let variant = session.shown().variant();
    let mat = Mat::new(preferences.style(), variant.layout().size(), preferences.on_points);
    (mat, Motifs::of(variant))
}

pub(super) fn follow_theme(
    (preferences, session): (Res<Preferences>, Res<Session>),
    mut assets: ResMut<BoardAssets>,
    mut images: ResMut<Assets<Image>>,
) -> Result {
    let (mat, motifs) = wanted(&preferences, &session);
    if assets.mat != mat || assets.motifs != motifs {
        images.insert(&assets.mat_picture, crisp(mat.blank()))?;
        images.insert(&assets.mat_shadow, decal(mat.shadow()))?;
        (assets.mat, assets.motifs) = (mat, motifs);
    }
    Ok(())
}

/// What many entities share, so that they are drawn in batches. Each is made when it is first needed.
#[derive(Resource, Default)]
pub(super) struct DecalCache {
    marks: HashMap<Mark, Handle<Image>>,
    decals: HashMap<(AssetId<Image>, [u8; 4]), Material>,
}

#[derive(SystemParam)]
pub(super) struct DecalBuilder<'w> {
    pub(super) assets: Res<'w, BoardAssets>,
    cache: ResMut<'w, DecalCache>,
    images: ResMut<'w, Assets<Image>>,
    pub(super) materials: ResMut<'w, Assets<BoardMaterial>>,
}

impl DecalBuilder<'_> {
    /// A square of side 1 with a picture on it.
    pub(super) fn picture(&mut self, image: &Handle<Image>, color: Color) -> (Mesh2d, Material) {
        let material = self.cache.decals.entry((image.id(), color.to_srgba().to_u8_array()));
        let make = || MeshMaterial2d(self.materials.add(BoardMaterial::blended(image, color)));
        (self.assets.quad.clone(), material.or_insert_with(make).clone())
    }

    pub(super) fn mark(&mut self, mark: Mark, color: MarkerColor) -> (Mesh2d, Material) {
        let paint = || self.images.add(decal(mark.picture()));
        let image = self.cache.marks.entry(mark).or_insert_with(paint).clone();
        self.picture(&image, color.color(mark))
    }
}

/// Where the shadows of pieces lie among the marks.
pub(super) const SHADOW_LAYER: f32 = 2.5;

/// How far up the pile a mark lies, from 1 to 4.
pub(super) fn layer(mark: Mark) -> f32 {
    match mark {
        Mark::Wash | Mark::Frame => 1.0,
        Mark::Stitches | Mark::Cord | Mark::Blur => 2.0,
        Mark::Knot | Mark::Circle | Mark::Cross | Mark::Arrow | Mark::Chip => 3.0,
        Mark::Brackets => 4.0,
    }
}
