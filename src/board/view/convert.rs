//! Turns the art crate's pictures and shapes into Bevy's images and meshes.

use bevy::{
    asset::RenderAssetUsages,
    image::{ImageAddressMode, ImageSampler, ImageSamplerDescriptor},
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use tablut_art::{Mipmaps, Shape};

pub(super) fn decal(picture: impl Into<Mipmaps>) -> Image {
    image(picture.into(), ImageAddressMode::ClampToEdge)
}

pub(super) fn tile(picture: impl Into<Mipmaps>) -> Image {
    image(picture.into(), ImageAddressMode::Repeat)
}

/// For a picture that is never drawn much below half its size. Smaller levels would only blur it.
pub(super) fn crisp(picture: impl Into<Mipmaps>) -> Image {
    let mut image = decal(picture);
    image.sampler.get_or_init_descriptor().lod_max_clamp = 1.0;
    image
}

fn image(mipmaps: Mipmaps, address_mode: ImageAddressMode) -> Image {
    let (side, levels) = (mipmaps.size(), mipmaps.levels());
    let size = Extent3d { width: side, height: side, depth_or_array_layers: 1 };
    let mut image = texture(size, (mipmaps.into_bytes(), levels));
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

/// Every mesh has the same attributes, so that all share the same pipelines.
pub(super) fn mesh(shape: Shape) -> Mesh {
    prelit(shape, |_, _| Vec3::ONE)
}

/// A mesh whose light is in its vertices. `light` is given the position and the normal of each.
pub(super) fn prelit(shape: Shape, light: impl Fn(Vec3, Vec3) -> Vec3) -> Mesh {
    let vertices = shape.positions.iter().zip(&shape.normals);
    let colours: Vec<_> = vertices.map(|(&at, &normal)| light(at, normal).extend(1.0)).collect();
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, shape.positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, shape.normals)
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, shape.uvs)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
        .with_inserted_indices(Indices::U32(shape.triangles.into_flattened()))
}

pub(super) fn primitive(shape: impl Into<Mesh>) -> Mesh {
    let mesh = shape.into();
    let colours = vec![Vec4::ONE; mesh.count_vertices()];
    mesh.with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
}
