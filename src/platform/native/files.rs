//! File dialogs, dropped files and the clipboard.

use std::{fs, io::Read, path::Path, time::Duration};

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};
use rfd::AsyncFileDialog;
use tablut_save::Backup;
use tablut_text::t;

use crate::{
    frame::{Redraw, Step},
    platform::{FileEvent, FileRequest},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, handle_requests.after(Step::Decide));
}

fn handle_requests(
    mut requests: MessageReader<FileRequest>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut events: MessageWriter<FileEvent>,
    mut dialog: Local<Option<Task<Option<FileEvent>>>>,
    // On X11 what was copied lasts only as long as this does.
    mut clipboard: Local<Option<arboard::Clipboard>>,
    mut redraw: ResMut<Redraw>,
    // macOS opens dialogs on the main thread only.
    _main_thread: bevy::ecs::system::NonSendMarker,
) {
    let mut arrived = Vec::new();
    for dropped in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = dropped {
            arrived.push(read(path_buf));
        }
    }
    for request in requests.read().cloned() {
        match request {
            FileRequest::OpenFile => {
                dialog.get_or_insert_with(|| {
                    let choice = chooser().pick_file();
                    IoTaskPool::get().spawn(async { Some(read(choice.await?.path())) })
                });
            }
            FileRequest::SaveFile { name, text } | FileRequest::Print { name, html: text } => {
                dialog.get_or_insert_with(|| save_as(name, text.into()));
            }
            FileRequest::SavePng { name, svg } | FileRequest::SharePng { name, svg } => {
                match super::png::from_svg(&svg) {
                    Ok(bytes) => _ = dialog.get_or_insert_with(|| save_as(name, bytes)),
                    Err(cause) => arrived.push(FileEvent::Error(t!("page-picture-failed", cause))),
                }
            }
            FileRequest::Paste => {
                arrived.push(with_clipboard(&mut clipboard, |it| match it.get_text() {
                    Err(arboard::Error::ContentNotAvailable) => Ok(FileEvent::Bytes(Vec::new())),
                    text => Ok(FileEvent::Bytes(text?.into())),
                }));
            }
            FileRequest::Copy(text) => {
                arrived.push(with_clipboard(&mut clipboard, |it| {
                    it.set_text(text).map(|()| FileEvent::Success(t!("copied")))
                }));
            }
        }
    }
    if let Some(answer) = dialog.as_mut().and_then(check_ready) {
        *dialog = None;
        arrived.extend(answer);
    }
    if !arrived.is_empty() {
        redraw.request();
    } else if dialog.is_some() {
        redraw.request_after(Duration::from_millis(100));
    }
    events.write_batch(arrived);
}

fn save_as(name: String, bytes: Vec<u8>) -> Task<Option<FileEvent>> {
    let choice = AsyncFileDialog::new().set_file_name(name).save_file();
    IoTaskPool::get().spawn(async move { Some(write(choice.await?.path(), &bytes)) })
}

fn chooser() -> AsyncFileDialog {
    // macOS merges the filters into one list, in which `*` is no wildcard, so it gets none.
    if cfg!(target_os = "macos") {
        return AsyncFileDialog::new();
    }
    AsyncFileDialog::new()
        .add_filter(t!("file-filter"), &["otg", "txt", "json"])
        .add_filter(t!("file-filter-all"), &["*"])
}

/// Reads one byte past the limit, which is enough to refuse a larger file.
fn read(path: &Path) -> FileEvent {
    let mut bytes = Vec::new();
    match fs::File::open(path)
        .and_then(|file| file.take(Backup::MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
    {
        Ok(_) => FileEvent::Bytes(bytes),
        Err(error) => FileEvent::Error(t!(
            "file-read-failed",
            path = path.display().to_string(),
            cause = error.kind().to_string()
        )),
    }
}

fn write(path: &Path, bytes: &[u8]) -> FileEvent {
    match fs::write(path, bytes) {
        Ok(()) => FileEvent::Success(t!("file-saved", path = path.display().to_string())),
        Err(error) => FileEvent::Error(t!(
            "file-write-failed",
            path = path.display().to_string(),
            cause = error.kind().to_string()
        )),
    }
}

fn with_clipboard(
    slot: &mut Option<arboard::Clipboard>,
    work: impl FnOnce(&mut arboard::Clipboard) -> Result<FileEvent, arboard::Error>,
) -> FileEvent {
    let opened = slot.take().map_or_else(arboard::Clipboard::new, Ok);
    opened
        .and_then(|clipboard| work(slot.insert(clipboard)))
        .unwrap_or_else(|error| FileEvent::Error(t!("clipboard-failed", cause = error.to_string())))
}
