//! Files, the clipboard and links, through `web/files.js`.

use bevy::prelude::*;
use tablut_text::t;

use super::bindings;
use crate::{
    frame::Step,
    platform::{FileEvent, FileRequest},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, collect).add_systems(Update, handle_requests.after(Step::Decide));
}

/// One game a frame, so that each is saved before the next is opened.
fn collect(mut events: MessageWriter<FileEvent>) {
    events.write_batch(bindings::next_file().map(FileEvent::Bytes));
    events.write_batch(bindings::next_file_error().map(FileEvent::Error));
    events.write_batch(bindings::take_copied().then(|| FileEvent::Success(t!("copied"))));
}

fn handle_requests(mut requests: MessageReader<FileRequest>) {
    for request in requests.read() {
        match request {
            FileRequest::OpenFile => bindings::pick_file(),
            FileRequest::Paste => bindings::paste_text(),
            FileRequest::SaveFile { name, text } => bindings::save_file(name, text),
            FileRequest::Copy(text) => bindings::copy_text(text),
            FileRequest::SavePng { name, svg } => bindings::save_png(name, svg),
            FileRequest::SharePng { name, svg } => bindings::share_png(name, svg),
            FileRequest::Print { html, .. } => bindings::print_page(html),
        }
    }
}
