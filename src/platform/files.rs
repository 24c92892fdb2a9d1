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
    /// Saves a diagram as a PNG file.
    SavePng {
        name: String,
        svg: String,
    },
    /// Hands it to another app. Only where [`Device::can_share`](super::Device::can_share).
    SharePng {
        name: String,
        svg: String,
    },
    /// A browser prints the page. The native game saves it.
    Print {
        name: String,
        html: String,
    },
    Copy(String),
}

#[derive(Message, Clone, Debug)]
pub enum FileEvent {
    /// From a file, the clipboard or the page's address.
    Bytes(Vec<u8>),
    /// A sentence for the player.
    Error(String),
    Success(String),
}
