use bevy::{ecs::system::SystemParam, prelude::*};
use tablut_save::View;

use super::{ActiveView, cameras::Camera3dView};

/// Converts between the window's points and board space, through whichever camera shows the board.
#[derive(SystemParam)]
pub struct BoardCamera<'w, 's> {
    active: Res<'w, ActiveView>,
    cameras: Query<'w, 's, (&'static Camera, &'static Transform, Has<Camera3dView>)>,
}

impl BoardCamera<'_, '_> {
    pub fn ray(&self, point: Vec2) -> Option<Ray3d> {
        let (camera, place) = self.camera()?;
        camera.viewport_to_world(&place, point).ok()
    }

    pub fn project(&self, point: Vec3) -> Option<Vec2> {
        let (camera, place) = self.camera()?;
        camera.world_to_viewport(&place, point).ok()
    }

    fn camera(&self) -> Option<(&Camera, GlobalTransform)> {
        let in_use =
            self.cameras.iter().find(|&(_, _, is_3d)| is_3d == (self.active.0 == View::ThreeD));
        in_use.map(|(camera, &transform, _)| (camera, transform.into()))
    }
}
