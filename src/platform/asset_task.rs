use std::sync::{Mutex, mpsc};

/// A file of `assets/` on its way. Its arrival wakes the app.
pub struct AssetTask(Mutex<mpsc::Receiver<Option<Vec<u8>>>>);

impl AssetTask {
    pub fn start(path: String) -> Self {
        let (sender, receiver) = mpsc::channel();
        super::load_asset(Some(path), move |file| _ = sender.send(file.map(Vec::from)));
        Self(receiver.into())
    }

    /// Once it has ended: the file, unless that cannot be had.
    pub fn poll(&mut self) -> Option<Option<Vec<u8>>> {
        self.0.get_mut().ok()?.try_recv().ok()
    }
}
