//! The one material of both views. `Mesh2d` has depth and normals, so it serves in 3D too.
//!
//! Bevy's sprites and PBR would add much to the download, and their shaders take seconds to compile in a page.

use bevy::{
    asset::uuid_handle,
    mesh::MeshVertexBufferLayoutRef,
    prelude::*,
    render::{
        render_resource::{
            AsBindGroup, Face, GpuArrayBuffer, RenderPipelineDescriptor, ShaderType,
            SpecializedMeshPipelineError,
        },
        renderer::RenderDevice,
    },
    shader::{ShaderDefVal, ShaderRef},
    sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin, Mesh2dUniform},
};
use tablut_art::piece::Finish;

use super::lighting::{LAMP, LAMP_FROM, ROOM_BRIGHTNESS};

const SHADER: Handle<Shader> = uuid_handle!("5d0c6f0e-7b0a-4f43-9c55-3f1e8a27b6d1");

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(Material2dPlugin::<BoardMaterial>::default())
        .add_systems(Startup, add_shader.run_if(resource_exists::<RenderDevice>));
}

/// WebGL2 has no storage buffers, so there the meshes come in batches, whose size depends on the device.
fn add_shader(device: Res<RenderDevice>, mut shaders: ResMut<Assets<Shader>>) -> Result {
    let mut shader = Shader::from_wgsl(include_str!("board.wgsl"), "board.wgsl");
    let batch_size = GpuArrayBuffer::<Mesh2dUniform>::batch_size(&device.limits());
    shader.shader_defs.extend(batch_size.map(|size| ShaderDefVal::UInt("BATCH_SIZE".into(), size)));
    Ok(shaders.insert(&SHADER, shader)?)
}

pub(super) type Material = MeshMaterial2d<BoardMaterial>;

#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(Surface)]
pub struct BoardMaterial {
    surface: Surface,
    #[uniform(0)]
    shading: Shading,
    #[texture(1)]
    #[sampler(2)]
    picture: Option<Handle<Image>>,
    #[texture(3, dimension = "cube")]
    #[sampler(4)]
    room: Option<Handle<Image>>,
}

/// Each has a pipeline of its own. The 2D board uses only the first.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Surface {
    Blended,
    Opaque,
    Lit,
}

impl From<&BoardMaterial> for Surface {
    fn from(material: &BoardMaterial) -> Self {
        material.surface
    }
}

/// As in `board.wgsl`.
#[derive(ShaderType, Clone, Default)]
struct Shading {
    color: Vec4,
    lamp_from: Vec3,
    roughness: f32,
    lamp: Vec3,
    metallic: f32,
    glow: f32,
    specular: f32,
    room_brightness: f32,
}

impl BoardMaterial {
    pub(super) fn blended(picture: &Handle<Image>, color: Color) -> Self {
        let shading = Shading { color: color.to_linear().to_vec4(), ..default() };
        Self { surface: Surface::Blended, shading, picture: Some(picture.clone()), room: None }
    }

    pub(super) fn opaque(picture: &Handle<Image>) -> Self {
        Self { surface: Surface::Opaque, ..Self::blended(picture, Color::WHITE) }
    }

    pub(super) fn lit(
        picture: Option<Handle<Image>>,
        color: Color,
        finish: Finish,
        room: &Handle<Image>,
    ) -> Self {
        let shading = Shading {
            color: color.to_linear().to_vec4(),
            lamp_from: LAMP_FROM,
            roughness: finish.roughness,
            lamp: LAMP,
            metallic: if finish.metallic { 0.75 } else { 0.0 },
            glow: finish.glow,
            specular: if finish.roughness < 0.2 { 0.09 } else { 0.04 },
            room_brightness: ROOM_BRIGHTNESS,
        };
        Self { surface: Surface::Lit, shading, picture, room: Some(room.clone()) }
    }
}

impl Material2d for BoardMaterial {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        if self.surface == Surface::Blended { AlphaMode2d::Blend } else { AlphaMode2d::Opaque }
    }

    fn specialize(
        pipeline: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        if key.bind_group_data == Surface::Lit {
            pipeline.primitive.cull_mode = Some(Face::Back);
            pipeline.vertex.shader_defs.push("LIT".into());
            pipeline.fragment.iter_mut().for_each(|stage| stage.shader_defs.push("LIT".into()));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bevys_mesh_is_as_long_as_the_two_matrices_that_the_shader_declares() {
        assert_eq!(Mesh2dUniform::min_size().get(), 2 * size_of::<[Vec4; 3]>() as u64);
    }
}
