//! Files, the clipboard and links.

use bevy::prelude::*;

#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub enum FileRequest {
    OpenFile,
    Paste,
    SaveFile {
        name: String,
        text: String,
    },
    Copy(String),
    /// The fragment of a link to this page.
    CopyLink(String),
}

#[derive(Message, Clone, Debug)]
pub enum FileEvent {
    /// From a file, the clipboard or the page's address.
    Bytes(Vec<u8>),
    /// A sentence for the player.
    Error(String),
    Success(String),
}
