//! Keeps the window within the largest texture that the GPU can draw to.

use bevy::{prelude::*, render::renderer::RenderDevice};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, shrink);
}

/// Many window managers ignore a largest size, so the window is put back instead.
fn shrink(device: Res<RenderDevice>, mut window: Single<&mut Window>) {
    let size = window.physical_size();
    let allowed = size.min(UVec2::splat(device.limits().max_texture_dimension_2d));
    if allowed != size {
        window.resolution.set_physical_resolution(allowed.x, allowed.y);
    }
}
