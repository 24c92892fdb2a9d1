use std::sync::{Mutex, mpsc};

use tablut_art::{Artwork, Mipmaps};

use super::host;

/// A file of `assets/` on its way. Its arrival wakes the app.
pub struct AssetTask<T = Option<Vec<u8>>>(Mutex<mpsc::Receiver<T>>);

impl AssetTask {
    /// It gives `None` if the file cannot be had.
    pub fn start(path: String) -> Self {
        let (sender, receiver) = mpsc::channel();
        host::load_asset(path, move |file| _ = sender.send(file));
        Self(receiver.into())
    }
}

impl AssetTask<Mipmaps> {
    /// Loads a baked picture, or paints it if its file cannot be had.
    pub fn picture(artwork: Artwork) -> Self {
        let (sender, receiver) = mpsc::channel();
        host::load_picture(artwork.path(), move |baked| {
            _ = sender.send(baked.unwrap_or_else(|| artwork.paint().into()));
        });
        Self(receiver.into())
    }
}

impl<T> AssetTask<T> {
    /// Gives the result once.
    pub fn poll(&mut self) -> Option<T> {
        self.0.get_mut().ok()?.try_recv().ok()
    }
}
