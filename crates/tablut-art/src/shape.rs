use glam::{Vec2, Vec3};

/// A triangle mesh.
#[derive(Clone, Default)]
pub struct Shape {
    pub positions: Vec<Vec3>,
    pub normals: Vec<Vec3>,
    pub uvs: Vec<Vec2>,
    pub triangles: Vec<[u32; 3]>,
}

impl Shape {
    /// A surface of rings around the z axis, from its foot to its top. `vertex` is given the ring
    /// and the fraction of a turn.
    pub(crate) fn from_rings(
        rings: usize,
        segments: usize,
        vertex: impl Fn(usize, f32) -> (Vec3, Vec2),
    ) -> Self {
        let mut shape = Self::default();
        let turn = |segment: usize| segment as f32 / segments as f32;
        let place = |ring: usize, segment: usize| vertex(ring, turn(segment % segments)).0;
        for ring in 0..rings {
            for segment in 0..=segments {
                let (position, uv) = vertex(ring, turn(segment));
                let around = place(ring, segment + 1) - place(ring, segment + segments - 1);
                let towards = |other: usize| (place(other, segment) - position).normalize_or_zero();
                let upward = towards((ring + 1).min(rings - 1)) - towards(ring.saturating_sub(1));
                shape.positions.push(position);
                shape.normals.push(around.cross(upward).normalize_or(Vec3::Z));
                shape.uvs.push(uv);
            }
        }
        let index = |ring: usize, segment: usize| (ring * (segments + 1) + segment) as u32;
        for (ring, segment) in (1..rings).flat_map(|ring| (0..segments).map(move |at| (ring, at))) {
            let (low, high) = (index(ring - 1, segment), index(ring, segment));
            shape.triangles.extend([[low, low + 1, high + 1], [low, high + 1, high]]);
        }
        shape
    }
}
