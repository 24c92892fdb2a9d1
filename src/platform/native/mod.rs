mod accessibility;
mod audio;
pub mod files;
mod reduced_motion;
mod storage;

use std::{
    env,
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use bevy::{
    app::PluginGroupBuilder, prelude::*, render::pipelined_rendering::PipelinedRenderingPlugin,
    tasks::block_on,
};
use tablut_save::{Folder, Resumed};
use tafl_engine::{Reply, Request};

use super::Launch;
use crate::{probe, ui::Fonts};
pub use storage::Storage;

const FONT_FILES: [&[u8]; 3] = [
    include_bytes!("../../../assets/fonts/Inter-Medium.ttf"),
    include_bytes!("../../../assets/fonts/Alegreya-Regular.ttf"),
    include_bytes!("../../../assets/fonts/Alegreya-Bold.ttf"),
];

pub fn launch(run: fn(Launch) -> AppExit) -> AppExit {
    let usual = || {
        directories::ProjectDirs::from("", "", "Tablut")
            .map(|folders| folders.data_dir().to_owned())
    };
    let folder = env::var_os("TABLUT_DATA_DIR").map(PathBuf::from).or_else(usual);
    run(open(folder.unwrap_or_else(|| "tablut-data".into())))
}

pub fn open(folder: PathBuf) -> Launch {
    let folder = Folder(folder);
    let resumed = block_on(Resumed::from_store(&folder, chrono::Utc::now()));
    Launch { resumed, storage: Storage::new(folder), fonts: Fonts(FONT_FILES.map(Vec::from)) }
}

/// Rendering on a second thread would show every input one frame later.
pub fn configure(plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    plugins.disable::<PipelinedRenderingPlugin>()
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((accessibility::plugin, audio::plugin, files::plugin, reduced_motion::plugin));
    if let Some(folder) = env::var_os("TABLUT_PROBE_DIR").map(|path| Folder(path.into())) {
        probe::attach(app, move |snapshot| {
            folder.write("probe", &snapshot).unwrap_or_else(|error| warn!("{error}"))
        });
    }
}

/// Stops the search that it came with.
pub struct StopOnDrop(Arc<AtomicBool>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// The search runs on whichever thread polls the future.
pub fn think(
    request: Request,
) -> (impl Future<Output = Result<Option<Reply>, String>>, StopOnDrop) {
    let stop = Arc::new(AtomicBool::new(false));
    let guard = StopOnDrop(stop.clone());
    (async move { Ok(request.think(&stop)) }, guard)
}
