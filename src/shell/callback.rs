use std::sync::Arc;

use super::prelude::*;

/// What a shared button or a key does, as given by the feature that added it.
#[derive(Clone)]
pub struct Callback(Arc<dyn Fn(&mut World) + Send + Sync>);

impl Callback {
    pub fn message(message: impl Message + Clone) -> Self {
        Self(Arc::new(move |world| _ = world.write_message(message.clone())))
    }

    pub fn open(route: Route) -> Self {
        Self(Arc::new(move |world| world.resource_mut::<Navigator>().open(route)))
    }

    pub fn request(request: Request) -> Self {
        Self(Arc::new(move |world| world.resource_mut::<Requests>().push(request.clone())))
    }

    /// Runs a system once.
    pub fn system<M>(system: impl IntoSystem<(), (), M> + Copy + Send + Sync + 'static) -> Self {
        Self(Arc::new(move |world| _ = world.run_system_cached(system)))
    }

    pub fn run(&self, commands: &mut Commands) {
        let callback = self.0.clone();
        commands.queue(move |world: &mut World| {
            callback(world);
            world.resource_mut::<Redraw>().request();
        });
    }
}
