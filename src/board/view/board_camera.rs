use bevy::{ecs::system::SystemParam, prelude::*};

/// Converts between the window's points and board space.
#[derive(SystemParam)]
pub struct BoardCamera<'w, 's>(Query<'w, 's, (&'static Camera, &'static Transform)>);

impl BoardCamera<'_, '_> {
    pub fn ray(&self, point: Vec2) -> Option<Ray3d> {
        let (camera, &place) = self.0.single().ok()?;
        camera.viewport_to_world(&place.into(), point).ok()
    }

    pub fn project(&self, point: Vec3) -> Option<Vec2> {
        let (camera, &place) = self.0.single().ok()?;
        camera.world_to_viewport(&place.into(), point).ok()
    }
}
