// A tinted picture. With LIT it is the skin of a piece under one lamp and in a room: Lambert for the body, GGX for the gloss.

// The start of Bevy's `View`, and its `Mesh2d`. Importing them would slow every start.
struct View {
    clip_from_world: mat4x4<f32>,
    other_matrices: array<mat4x4<f32>, 6>,
    world_position: vec3<f32>,
}

struct Mesh2d {
    world_from_local: mat3x4<f32>,
    other_fields: mat3x4<f32>,
}

@group(0) @binding(0) var<uniform> view: View;
#ifdef BATCH_SIZE
@group(1) @binding(0) var<uniform> mesh: array<Mesh2d, #{BATCH_SIZE}u>;
#else
@group(1) @binding(0) var<storage> mesh: array<Mesh2d>;
#endif

struct Shading {
    color: vec4<f32>,
    lamp_from: vec3<f32>,
    roughness: f32,
    lamp: vec3<f32>,
    metallic: f32,
    glow: f32,
    specular: f32,
    room_brightness: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> shading: Shading;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var picture: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var picture_sampler: sampler;
@group(#{MATERIAL_BIND_GROUP}) @binding(3) var room: texture_cube<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(4) var room_sampler: sampler;

struct Vertex {
    @builtin(instance_index) instance: u32,
    @location(0) position: vec3<f32>,
    @location(1) normal: vec3<f32>,
    @location(2) uv: vec2<f32>,
    @location(4) color: vec4<f32>,
}

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) uv: vec2<f32>,
    @location(1) color: vec4<f32>,
#ifdef LIT
    @location(2) normal: vec3<f32>,
    @location(3) to_eye: vec3<f32>,
#endif
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    // Bevy stores its rows, so a vector stands on its left.
    let world_from_local = mesh[in.instance].world_from_local;
    let position = vec4(vec4(in.position, 1.0) * world_from_local, 1.0);
    var out: Fragment;
    out.position = view.clip_from_world * position;
    out.uv = in.uv;
    out.color = in.color * shading.color;
#ifdef LIT
    // A piece is scaled evenly, so its normals need no matrix of their own.
    out.normal = vec4(in.normal, 0.0) * world_from_local;
    out.to_eye = view.world_position - position.xyz;
#endif
    return out;
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let color = in.color * textureSample(picture, picture_sampler, in.uv);
#ifdef LIT
    return vec4(lit(color.rgb, normalize(in.normal), normalize(in.to_eye)), 1.0);
#else
    return color;
#endif
}

#ifdef LIT
const MATT_LEVEL: f32 = 4.0;

// The room has y up, and the board z.
fn room_light(towards: vec3<f32>, roughness: f32) -> vec3<f32> {
    return shading.room_brightness * textureSampleLevel(room, room_sampler, towards.xzy, roughness * MATT_LEVEL).rgb;
}

fn fresnel(head_on: vec3<f32>, grazing: f32, cosine: f32) -> vec3<f32> {
    return mix(head_on, max(head_on, vec3(grazing)), pow(1.0 - cosine, 5.0));
}

fn lit(albedo: vec3<f32>, normal: vec3<f32>, eye: vec3<f32>) -> vec3<f32> {
    let halfway = normalize(eye + shading.lamp_from);
    let to_lamp = saturate(dot(normal, shading.lamp_from));
    let to_eye = clamp(dot(normal, eye), 1e-3, 1.0);
    let to_halfway = saturate(dot(normal, halfway));

    let body = albedo * (1.0 - shading.metallic);
    let head_on = mix(vec3(shading.specular), albedo, shading.metallic);
    let alpha = shading.roughness * shading.roughness;
    let spread = alpha / (1.0 + to_halfway * to_halfway * (alpha * alpha - 1.0));
    let visibility = 0.5 / mix(2.0 * to_lamp * to_eye, to_lamp + to_eye, alpha);
    let glint = spread * spread * visibility * fresnel(head_on, 1.0, saturate(dot(eye, halfway)));
    let reflection = room_light(reflect(-eye, normal), shading.roughness) * fresnel(head_on, 1.0 - shading.roughness, to_eye);
    return (body + glint) * shading.lamp * to_lamp + body * room_light(normal, 1.0) + reflection + albedo * shading.glow;
}
#endif
