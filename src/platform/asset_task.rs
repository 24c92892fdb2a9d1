use std::sync::{Mutex, mpsc};

use tablut_art::{Artwork, Picture};

/// A file of `assets/` on its way. Its arrival wakes the app.
pub struct AssetTask<T = Option<Vec<u8>>>(Mutex<mpsc::Receiver<T>>);

impl AssetTask {
    /// It gives `None` if the file cannot be had.
    pub fn start(path: String) -> Self {
        Self::converting(Some(path), |file| file.map(Vec::from))
    }
}

impl AssetTask<Picture> {
    /// Loads a baked picture, or paints it if its file cannot be had.
    pub fn picture(artwork: Artwork) -> Self {
        Self::converting(artwork.path(), move |file| {
            file.and_then(Picture::from_webp).unwrap_or_else(|| artwork.paint())
        })
    }
}

impl<T: Send + 'static> AssetTask<T> {
    fn converting(
        path: Option<String>,
        convert: impl FnOnce(Option<&[u8]>) -> T + Send + 'static,
    ) -> Self {
        let (sender, receiver) = mpsc::channel();
        super::host::load_asset(path, move |file| _ = sender.send(convert(file)));
        Self(receiver.into())
    }

    /// Gives the result once.
    pub fn poll(&mut self) -> Option<T> {
        self.0.get_mut().ok()?.try_recv().ok()
    }
}
