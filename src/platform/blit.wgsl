// Copies a texture with one triangle that covers the screen, under the names that Bevy's blit pass uses.

@group(0) @binding(0) var source: texture_2d<f32>;
@group(0) @binding(1) var source_sampler: sampler;

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) uv: vec2<f32>,
}

@vertex
fn fullscreen_vertex_shader(@builtin(vertex_index) corner: u32) -> Fragment {
    let x = select(-1.0, 3.0, corner == 2u);
    let y = select(1.0, -3.0, corner == 1u);
    return Fragment(vec4(x, y, 0.0, 1.0), vec2(1.0 + x, 1.0 - y) / 2.0);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    return textureSample(source, source_sampler, in.uv);
}
