mod accessibility;
mod audio;
mod command_line;
pub mod files;
mod png;
mod reduced_motion;
mod requirements;
mod storage;
mod wake;
mod window_limit;

use std::{env, path::PathBuf, thread};

use bevy::{prelude::*, tasks::block_on};
pub use storage::Storage;
use tablut_art::Mipmaps;
pub use tablut_save::Folder as Store;
use tablut_save::{Folder, Resumed};
use tablut_text::{Catalogue, Language, t};
pub(super) use tafl_online::socket::Socket;
pub(super) use wake::{set_alarm, wake};

use super::{Launch, Turns, WIDE_FONT_PATHS};

const FONT_FILES: [&[u8]; 3] = [
    include_bytes!("../../../assets/fonts/Inter-Medium.ttf"),
    include_bytes!("../../../assets/fonts/Alegreya-Regular.ttf"),
    include_bytes!("../../../assets/fonts/Alegreya-Bold.ttf"),
];

const WIDE_FONT_FILES: [&[u8]; 3] = [
    include_bytes!("../../../assets/fonts/wide/Inter-Medium.ttf"),
    include_bytes!("../../../assets/fonts/wide/Alegreya-Regular.ttf"),
    include_bytes!("../../../assets/fonts/wide/Alegreya-Bold.ttf"),
];

pub fn launch(run: fn(Launch) -> AppExit) -> AppExit {
    command_line::read();
    let system_language = Language::preferred(sys_locale::get_locales());
    Catalogue::new(system_language, system_language.source()).select();
    if let Err(missing) = requirements::check() {
        command_line::print_error(&missing);
        return AppExit::error();
    }
    let usual =
        || directories::ProjectDirs::from("", "", "Tablut").map(|it| it.data_dir().to_owned());
    let folder = env::var_os("TABLUT_DATA_DIR").map(PathBuf::from).or_else(usual);
    let server = env::var("TABLUT_SERVER").ok().filter(|url| !url.is_empty());
    run(Launch { server, system_language, ..open(folder.unwrap_or_else(|| "tablut-data".into())) })
}

pub fn open(folder: PathBuf) -> Launch {
    let folder = Folder(folder);
    Launch {
        resumed: block_on(Resumed::from_store(&folder, chrono::Utc::now())),
        storage: Some(Storage::new(folder)),
        fonts: FONT_FILES.map(Vec::from),
        server: None,
        system_language: Language::ENGLISH,
    }
}

/// Calls `receive` in the background, with the file if there is one, and then wakes the app.
pub(super) fn load_asset(path: String, receive: impl FnOnce(Option<Vec<u8>>) + Send + 'static) {
    thread::spawn(move || {
        receive(embedded(&path).map(Vec::from));
        wake();
    });
}

/// The same for a baked picture, which is decoded in the background too.
pub(super) fn load_picture(
    path: Option<&'static str>,
    receive: impl FnOnce(Option<Mipmaps>) + Send + 'static,
) {
    thread::spawn(move || {
        receive(path.and_then(tablut_baked::file).and_then(Mipmaps::from_webp));
        wake();
    });
}

fn embedded(path: &str) -> Option<&'static [u8]> {
    let font = WIDE_FONT_PATHS.iter().position(|font| *font == path).map(|at| WIDE_FONT_FILES[at]);
    let language = || Language::ALL.iter().find(|it| it.path().as_deref() == Some(path));
    font.or_else(|| Some(language()?.source().as_bytes()))
}

pub(super) fn window_size() -> UVec2 {
    UVec2::new(1180, 800)
}

/// A window has no text outside the game's own.
pub fn show_language(_tag: &str, _is_chosen: bool) {}

/// A link to the game, for another device. The server is taken to host the web build.
pub fn link_to(server: &str, fragment: &str) -> String {
    format!("{}/{fragment}", server.trim_end_matches('/'))
}

/// Where a test wants its snapshots, if one has asked for them.
pub fn probe_output() -> Option<impl Fn(String) + Send + Sync> {
    let folder = Folder(env::var_os("TABLUT_PROBE_DIR")?.into());
    Some(move |snapshot: String| {
        folder.write("probe", &snapshot).unwrap_or_else(|error| warn!("{error}"))
    })
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((accessibility::plugin, audio::plugin, files::plugin)).add_plugins((
        wake::plugin,
        reduced_motion::plugin,
        window_limit::plugin,
    ));
    app.add_systems(PostUpdate, show_turns.run_if(resource_changed::<Turns>));
}

fn show_turns(turns: Res<Turns>, mut window: Single<&mut Window>) {
    window.title = match turns.count {
        0 => t!("page-title"),
        count => t!("page-title-your-turn", count),
    };
}
