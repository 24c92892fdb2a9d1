//! Turns the art crate's pictures and shapes into assets, for the theme and variant in use.

use bevy::{
    asset::RenderAssetUsages,
    image::{ImageAddressMode, ImageSampler, ImageSamplerDescriptor},
    mesh::{Indices, PrimitiveTopology},
    platform::collections::HashMap,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use tablut_art::{
    Mark, Picture, Shape,
    mat::Mat,
    piece::{self, Finish},
    table,
};
use tafl_rules::{Piece, Variant};

use crate::{session::Session, storage::Preferences};

#[derive(Resource)]
pub struct BoardAssets {
    variant: Variant,
    pub mat: Mat,
    pub(super) mat_picture: Handle<Image>,
    pub(super) mat_shadow: Handle<Image>,
    pub table_picture: Handle<Image>,
    pub(super) table: Handle<Mesh>,
    pieces: [PieceAssets; 3],
}

pub struct PieceAssets {
    pub(super) portrait: Handle<Image>,
    /// The portrait again, for the panels, which draw it far smaller.
    pub icon: Handle<Image>,
    /// (height, radius), from the top down.
    pub silhouette: Vec<(f32, f32)>,
    pub(super) parts: Vec<(Handle<Mesh>, Handle<Image>, Finish)>,
}

impl BoardAssets {
    pub fn piece(&self, piece: Piece) -> &PieceAssets {
        &self.pieces[piece as usize]
    }
}

impl FromWorld for BoardAssets {
    fn from_world(world: &mut World) -> Self {
        let (mat, variant) = wanted(world);
        let (table_picture, table) = match world.get_resource::<Self>() {
            Some(assets) => (assets.table_picture.clone(), assets.table.clone()),
            None => (
                add(world, image(table::picture(), ImageAddressMode::Repeat)),
                add(world, shaded(table::shape(), table::glow)),
            ),
        };
        let pieces = Piece::ALL.map(|kind| {
            let parts = piece::model(mat.style(), kind);
            let portrait = piece::portrait(&parts);
            PieceAssets {
                icon: add(world, decal(portrait.halved())),
                portrait: add(world, crisp(portrait)),
                silhouette: piece::silhouette(&parts),
                parts: parts
                    .into_iter()
                    .map(|part| {
                        (add(world, mesh(part.shape)), add(world, decal(part.skin)), part.finish)
                    })
                    .collect(),
            }
        });
        let mat_picture = add(world, crisp(mat.picture(&variant)));
        let mat_shadow = add(world, decal(mat.shadow()));
        Self { variant, mat, mat_picture, mat_shadow, table_picture, table, pieces }
    }
}

fn wanted(world: &World) -> (Mat, Variant) {
    let (preferences, variant) =
        (world.resource::<Preferences>(), world.resource::<Session>().shown().variant());
    let on_points = preferences.on_points && Preferences::offers_points(variant);
    (Mat::new(preferences.style(), variant.layout().size(), on_points), variant.clone())
}

pub(super) fn follow_theme(world: &mut World) {
    let (assets, (mat, variant)) = (world.resource::<BoardAssets>(), wanted(world));
    if assets.mat != mat || assets.variant != variant {
        let assets = BoardAssets::from_world(world);
        world.insert_resource(assets);
    }
}

/// The pictures of the marks, each painted when it is first needed.
#[derive(Resource, Default)]
pub(super) struct MarkImages(HashMap<Mark, Handle<Image>>);

impl MarkImages {
    pub(super) fn picture(&mut self, mark: Mark, images: &mut Assets<Image>) -> Handle<Image> {
        self.0.entry(mark).or_insert_with(|| images.add(decal(mark.picture()))).clone()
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

fn add<A: Asset>(world: &mut World, asset: A) -> Handle<A> {
    world.resource_mut::<Assets<A>>().add(asset)
}

fn decal(picture: Picture) -> Image {
    image(picture, ImageAddressMode::ClampToEdge)
}

/// For a picture that is never drawn much below half its size. Smaller levels would only blur it.
fn crisp(picture: Picture) -> Image {
    let mut image = decal(picture);
    image.sampler.get_or_init_descriptor().lod_max_clamp = 1.0;
    image
}

fn image(picture: Picture, address_mode: ImageAddressMode) -> Image {
    let size = Extent3d { width: picture.size, height: picture.size, depth_or_array_layers: 1 };
    let mut image = texture(size, picture.with_mipmaps());
    let mut sampler =
        ImageSamplerDescriptor { anisotropy_clamp: 4, ..ImageSamplerDescriptor::linear() };
    sampler.set_address_mode(address_mode);
    image.sampler = ImageSampler::Descriptor(sampler);
    image
}

pub(super) fn texture(size: Extent3d, (bytes, mip_levels): (Vec<u8>, u32)) -> Image {
    let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::RENDER_WORLD);
    let mut image = Image::new_uninit(size, TextureDimension::D2, format, usage);
    image.texture_descriptor.mip_level_count = mip_levels;
    image.data = Some(bytes);
    image
}

fn mesh(shape: Shape) -> Mesh {
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, shape.positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, shape.normals)
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, shape.uvs)
        .with_inserted_indices(Indices::U32(shape.triangles.into_flattened()))
}

/// A mesh that is as bright at each vertex as `glow` says for its place.
pub(super) fn shaded(shape: Shape, glow: impl Fn(Vec2) -> f32) -> Mesh {
    let colours: Vec<_> =
        shape.positions.iter().map(|at| Vec3::splat(glow(at.xy())).extend(1.0)).collect();
    mesh(shape).with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
}
