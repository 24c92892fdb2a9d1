//! File dialogs, dropped files and the clipboard.

use std::{fs, io::Read, path::Path};

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};
use rfd::AsyncFileDialog;
use tablut_save::Backup;

use crate::{
    frame::{Awake, Step},
    transfer::{Arrival, Transfer},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, carry.after(Step::Decide));
}

fn carry(
    mut transfers: MessageReader<Transfer>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut arrivals: MessageWriter<Arrival>,
    mut dialog: Local<Option<Task<Option<Arrival>>>>,
    // On X11 what was copied lasts only as long as this does.
    mut clipboard: Local<Option<arboard::Clipboard>>,
    mut awake: ResMut<Awake>,
    // macOS opens dialogs on the main thread only.
    _main_thread: bevy::ecs::system::NonSendMarker,
) {
    let mut arrived = Vec::new();
    for dropped in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = dropped {
            arrived.push(read(path_buf));
        }
    }
    for transfer in transfers.read().cloned() {
        let chooser = AsyncFileDialog::new()
            .add_filter("Tafl games and backups", &["otg", "txt", "json"])
            .add_filter("All files", &["*"]);
        match transfer {
            Transfer::OpenFile | Transfer::SaveFile { .. } if dialog.is_some() => {}
            Transfer::OpenFile => {
                let choice = chooser.pick_file();
                *dialog = Some(IoTaskPool::get().spawn(async { Some(read(choice.await?.path())) }));
            }
            Transfer::SaveFile { name, text } => {
                let choice = chooser.set_file_name(name).save_file();
                *dialog = Some(
                    IoTaskPool::get()
                        .spawn(async move { Some(write(choice.await?.path(), &text)) }),
                );
            }
            Transfer::Paste | Transfer::PasteKey => {
                arrived.push(with_clipboard(&mut clipboard, |it| {
                    Ok(Arrival::Bytes(it.get_text()?.into()))
                }));
            }
            Transfer::Copy(text) | Transfer::CopyLink(text) => {
                arrived.push(with_clipboard(&mut clipboard, |it| {
                    it.set_text(text).map(|()| Arrival::Success("Copied.".into()))
                }));
            }
        }
    }
    if let Some(answer) = dialog.as_mut().and_then(check_ready) {
        *dialog = None;
        arrived.extend(answer);
    }
    if dialog.is_some() || !arrived.is_empty() {
        awake.stay();
    }
    arrivals.write_batch(arrived);
}

/// Reads one byte past the limit, which is enough to refuse a larger file.
fn read(path: &Path) -> Arrival {
    let mut bytes = Vec::new();
    match fs::File::open(path)
        .and_then(|file| file.take(Backup::MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
    {
        Ok(_) => Arrival::Bytes(bytes),
        Err(error) => {
            Arrival::Report(format!("{} cannot be read: {}.", path.display(), error.kind()))
        }
    }
}

fn write(path: &Path, text: &str) -> Arrival {
    match fs::write(path, text) {
        Ok(()) => Arrival::Success(format!("Saved as {}.", path.display())),
        Err(error) => {
            Arrival::Report(format!("{} cannot be written: {}.", path.display(), error.kind()))
        }
    }
}

fn with_clipboard(
    slot: &mut Option<arboard::Clipboard>,
    work: impl FnOnce(&mut arboard::Clipboard) -> Result<Arrival, arboard::Error>,
) -> Arrival {
    let opened = slot.take().map_or_else(arboard::Clipboard::new, Ok);
    opened
        .and_then(|clipboard| work(slot.insert(clipboard)))
        .unwrap_or_else(|error| Arrival::Report(error.to_string()))
}
