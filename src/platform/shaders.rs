//! Replaces the shaders that Bevy embeds. It reads each of them line by line at every start, and
//! composing one from imports is slower still. So none of the game's shaders imports anything.

use std::path::Path;

use bevy::{
    asset::io::embedded::EmbeddedAssetRegistry, core_pipeline::FullscreenShader, prelude::*,
    render::RenderApp,
};

const BLIT: [&str; 2] = [
    "bevy_core_pipeline/blit/blit.wgsl",
    "bevy_core_pipeline/fullscreen_vertex_shader/fullscreen.wgsl",
];

/// Take a file out of this list before you import from it, or use the part of Bevy that draws with it.
const UNUSED: [&str; 14] = [
    "bevy_render/bindless.wgsl",
    "bevy_render/color_operations.wgsl",
    "bevy_render/globals.wgsl",
    "bevy_render/maths.wgsl",
    "bevy_render/occlusion_culling/mesh_preprocess_types.wgsl",
    "bevy_render/view/view.wgsl",
    "bevy_render/view/window/screenshot.wgsl",
    "bevy_sprite_render/mesh2d/mesh2d.wgsl",
    "bevy_sprite_render/mesh2d/mesh2d_bindings.wgsl",
    "bevy_sprite_render/mesh2d/mesh2d_functions.wgsl",
    "bevy_sprite_render/mesh2d/mesh2d_types.wgsl",
    "bevy_sprite_render/mesh2d/mesh2d_vertex_output.wgsl",
    "bevy_sprite_render/mesh2d/mesh2d_view_bindings.wgsl",
    "bevy_sprite_render/mesh2d/mesh2d_view_types.wgsl",
];

/// It must come after the plugins that embed those files.
pub(super) fn plugin(app: &mut App) {
    let registry = app.world().resource::<EmbeddedAssetRegistry>();
    let replace = |path, source: &'static [u8]| {
        registry.insert_asset(default(), Path::new(path), source);
    };
    BLIT.into_iter().for_each(|path| replace(path, include_bytes!("blit.wgsl")));
    UNUSED.into_iter().for_each(|path| replace(path, &[]));
    // Only now, since it starts to load its file on another thread.
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app.init_resource::<FullscreenShader>();
    }
}
