use std::sync::{Mutex, mpsc};

use tablut_art::{Artwork, Picture};

use crate::platform;

/// Loads a baked picture in the background, or paints it if its file is not to be had.
pub struct PictureTask(Mutex<mpsc::Receiver<Picture>>);

impl PictureTask {
    pub fn start(artwork: Artwork) -> Self {
        let (sender, receiver) = mpsc::channel();
        platform::load_asset(artwork.path(), move |file| {
            _ = sender.send(file.and_then(Picture::from_webp).unwrap_or_else(|| artwork.paint()));
        });
        Self(receiver.into())
    }

    /// Gives the picture once.
    pub fn poll(&mut self) -> Option<Picture> {
        self.0.get_mut().ok()?.try_recv().ok()
    }
}
