use std::{
    sync::{Mutex, mpsc},
    thread::{self, JoinHandle},
};

use tablut_save::{Change, Folder};

use crate::platform::WriteResult;

type Job = Box<dyn FnOnce(&Folder) -> Option<WriteResult> + Send>;

/// Works on the folder in order, on a thread of its own, since waiting for the disk would drop frames.
pub struct Storage {
    worker: Option<(mpsc::Sender<Job>, JoinHandle<()>)>,
    results: Mutex<mpsc::Receiver<WriteResult>>,
}

impl Storage {
    pub(super) fn new(folder: Folder) -> Self {
        let ((sender, jobs), (report, results)) = (mpsc::channel::<Job>(), mpsc::channel());
        let thread = thread::spawn(move || {
            jobs.iter().filter_map(|job| job(&folder)).for_each(|result| {
                _ = report.send(result);
                super::wake();
            });
        });
        Self { worker: Some((sender, thread)), results: results.into() }
    }

    pub fn save(&self, change: Change) {
        self.queue(move |folder| {
            let stored = folder.save(&change);
            Some(WriteResult::Save(change, stored))
        });
    }

    pub fn remove(&self, key: String) {
        self.queue(move |folder| Some(WriteResult::Removal(folder.remove(&key))));
    }

    /// Nothing clears a folder unasked.
    pub fn ask_to_persist(&self) {}

    /// The store, once every change asked for so far is in it.
    pub fn caught_up(&self) -> impl Future<Output = Result<Folder, String>> + use<> {
        let (sender, receiver) = mpsc::channel();
        self.queue(move |folder| {
            sender.send(folder.clone()).ok();
            None
        });
        async move { receiver.recv().map_err(|error| error.to_string()) }
    }

    pub fn take_result(&self) -> Option<WriteResult> {
        self.results.lock().ok()?.try_recv().ok()
    }

    fn queue(&self, job: impl FnOnce(&Folder) -> Option<WriteResult> + Send + 'static) {
        if let Some((sender, _)) = &self.worker {
            // The thread ends only once this sender is gone.
            sender.send(Box::new(job)).ok();
        }
    }
}

impl Drop for Storage {
    /// Lets the last writes finish before the program ends.
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.worker.take() {
            drop(sender);
            thread.join().ok();
        }
    }
}
