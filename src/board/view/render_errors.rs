//! Watches the renderer: waits for its shaders, and falls back to 2D if 3D will not draw.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use bevy::{
    diagnostic::FrameCount,
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        error_handler::{ErrorType, RenderError, RenderErrorHandler, RenderErrorPolicy},
        render_resource::{CachedPipeline, CachedPipelineState, PipelineCache, PipelineDescriptor},
    },
    shader::ShaderCacheError::{CreateShaderModule, ProcessShaderError},
};
use tablut_save::View;
use tablut_text::t;

use crate::{
    frame::{Redraw, Step},
    storage::Preferences,
    ui::Notices,
};

pub(super) fn plugin(app: &mut App) {
    let pipelines = Pipelines::default();
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app
            .insert_resource(pipelines.clone())
            .add_systems(Render, inspect.in_set(RenderSystems::Cleanup));
    }
    app.insert_resource(pipelines)
        .insert_resource(RenderErrorHandler(on_error))
        .add_systems(Update, check_pipelines.in_set(Step::Decide));
}

/// What the render world reports about its pipelines.
#[derive(Resource, Clone, Default)]
struct Pipelines {
    waiting: Arc<AtomicBool>,
    broken: Arc<AtomicBool>,
}

/// The frame in which 3D was given up.
#[derive(Resource)]
struct FellBack(u32);

/// Frames already on their way may fail as the first did.
const GRACE_FRAMES: u32 = 5;

fn inspect(cache: Res<PipelineCache>, pipelines: Res<Pipelines>) {
    // On WebGL2 Bevy queues compute pipelines that can never be made, and never uses them.
    let drawing = |pipeline: &&CachedPipeline| {
        matches!(pipeline.descriptor, PipelineDescriptor::RenderPipelineDescriptor(_))
    };
    let states = || cache.pipelines().filter(drawing).map(|pipeline| &pipeline.state);
    let is_broken = |state| {
        matches!(state, &CachedPipelineState::Err(ProcessShaderError(_) | CreateShaderModule(_)))
    };
    // A broken pipeline stays in the cache for good.
    let is_waiting = |state| !matches!(state, &CachedPipelineState::Ok(_)) && !is_broken(state);
    pipelines.waiting.store(states().any(is_waiting), Relaxed);
    pipelines.broken.store(states().any(is_broken), Relaxed);
}

fn check_pipelines(mut commands: Commands, pipelines: Res<Pipelines>, mut redraw: ResMut<Redraw>) {
    if pipelines.broken.load(Relaxed) {
        commands.queue(fall_back);
    } else if pipelines.waiting.load(Relaxed) {
        redraw.request();
    }
}

fn on_error(error: &RenderError, world: &mut World, render_world: &mut World) -> RenderErrorPolicy {
    fall_back(world);
    let frame = world.resource::<FrameCount>().0;
    let explained = world
        .get_resource::<FellBack>()
        .is_some_and(|since| frame.wrapping_sub(since.0) <= GRACE_FRAMES);
    if explained && error.ty != ErrorType::DeviceLost {
        RenderErrorPolicy::Ignore
    } else {
        RenderErrorHandler::default().0(error, world, render_world)
    }
}

fn fall_back(world: &mut World) {
    if world.resource::<Preferences>().view == View::ThreeD {
        world.resource_mut::<Preferences>().view = View::TwoD;
        world.resource_mut::<Notices>().push_back(t!("no-3d"));
        world.resource_mut::<Redraw>().request();
        world.insert_resource(FellBack(world.resource::<FrameCount>().0));
    }
}
