//! Files, the clipboard and links, through `web/files.js`.

use bevy::prelude::*;

use super::bindings;
use crate::{
    frame::Step,
    transfer::{Arrival, Transfer},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, collect).add_systems(Update, carry.after(Step::Decide));
}

/// One game a frame, so that each is saved before the next is opened.
fn collect(mut arrivals: MessageWriter<Arrival>) {
    arrivals.write_batch(bindings::next_arrival().map(Arrival::Bytes));
    arrivals.write_batch(bindings::next_report().map(Arrival::Report));
    arrivals.write_batch(bindings::take_copied().then(|| Arrival::Success("Copied.".into())));
}

fn carry(mut transfers: MessageReader<Transfer>) {
    for transfer in transfers.read() {
        match transfer {
            Transfer::OpenFile => bindings::pick_file(),
            Transfer::Paste => bindings::paste_text(),
            Transfer::PasteKey => {}
            Transfer::SaveFile { name, text } => bindings::save_file(name, text),
            Transfer::Copy(text) => bindings::copy_text(text),
            Transfer::CopyLink(fragment) => bindings::copy_text(&bindings::link_to(fragment)),
        }
    }
}
