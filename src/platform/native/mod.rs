mod accessibility;
mod audio;
pub mod files;
mod network;
mod reduced_motion;
mod start;
mod storage;
mod thinker;
mod window_limit;

use std::{env, path::PathBuf};

use bevy::{
    app::PluginGroupBuilder, prelude::*, render::pipelined_rendering::PipelinedRenderingPlugin,
    tasks::block_on,
};
use tablut_save::{Folder, Resumed};

use super::Launch;
use crate::{daily::Server, probe, ui::Fonts};
pub use network::fetch;
pub use storage::Storage;
pub use tablut_save::Folder as Store;
pub use thinker::{StopOnDrop, Thinker};

const FONT_FILES: [&[u8]; 3] = [
    include_bytes!("../../../assets/fonts/Inter-Medium.ttf"),
    include_bytes!("../../../assets/fonts/Alegreya-Regular.ttf"),
    include_bytes!("../../../assets/fonts/Alegreya-Bold.ttf"),
];

pub fn launch(run: fn(Launch) -> AppExit) -> AppExit {
    start::read_arguments();
    start::explain_panics();
    let usual = || {
        directories::ProjectDirs::from("", "", "Tablut")
            .map(|folders| folders.data_dir().to_owned())
    };
    let folder = env::var_os("TABLUT_DATA_DIR").map(PathBuf::from).or_else(usual);
    let server = Server(env::var("TABLUT_SERVER").ok().filter(|url| !url.is_empty()));
    run(Launch { server, ..open(folder.unwrap_or_else(|| "tablut-data".into())) })
}

pub fn open(folder: PathBuf) -> Launch {
    let folder = Folder(folder);
    let resumed = block_on(Resumed::from_store(&folder, chrono::Utc::now()));
    Launch {
        resumed,
        storage: Storage::new(folder),
        fonts: Fonts(FONT_FILES.map(Vec::from)),
        server: Server(None),
    }
}

/// Rendering on a second thread would show every input one frame later.
pub fn configure(plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    plugins.disable::<PipelinedRenderingPlugin>()
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((accessibility::plugin, audio::plugin, files::plugin, reduced_motion::plugin))
        .add_plugins((start::plugin, window_limit::plugin));
    if let Some(folder) = env::var_os("TABLUT_PROBE_DIR").map(|path| Folder(path.into())) {
        probe::attach(app, move |snapshot| {
            folder.write("probe", &snapshot).unwrap_or_else(|error| warn!("{error}"))
        });
    }
}
