use std::{
    sync::{Arc, Mutex, mpsc},
    thread::{self, JoinHandle},
};

use tablut_save::Folder;

/// Writes records in order on a thread of its own, since waiting for the disk would drop frames.
pub struct Storage {
    writer: Option<(mpsc::Sender<(String, String)>, JoinHandle<()>)>,
    fault: Arc<Mutex<Option<String>>>,
}

impl Storage {
    pub(super) fn new(folder: Folder) -> Self {
        let fault = Arc::new(Mutex::new(None));
        let (sender, records) = mpsc::channel::<(String, String)>();
        let report = fault.clone();
        let thread = thread::spawn(move || {
            for (key, text) in records {
                if let (Err(error), Ok(mut fault)) = (folder.write(&key, &text), report.lock()) {
                    *fault = Some(error.kind().to_string());
                }
            }
        });
        Self { writer: Some((sender, thread)), fault }
    }

    pub fn write(&self, key: String, text: String) {
        if let Some((sender, _)) = &self.writer {
            // The thread ends only once this sender is gone.
            sender.send((key, text)).ok();
        }
    }

    /// Why a write failed, if one has since this was last asked.
    pub fn take_fault(&self) -> Option<String> {
        self.fault.lock().ok()?.take()
    }
}

impl Drop for Storage {
    /// Lets the last writes finish before the program ends.
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.writer.take() {
            drop(sender);
            thread.join().ok();
        }
    }
}
