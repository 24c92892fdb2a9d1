use std::{
    io,
    sync::{Arc, Mutex, mpsc},
    thread::{self, JoinHandle},
};

use tablut_save::Folder;

type Job = Box<dyn FnOnce(&Folder) -> io::Result<()> + Send>;

/// Works on the folder in order, on a thread of its own, since waiting for the disk would drop frames.
pub struct Storage {
    worker: Option<(mpsc::Sender<Job>, JoinHandle<()>)>,
    fault: Arc<Mutex<Option<String>>>,
}

impl Storage {
    pub(super) fn new(folder: Folder) -> Self {
        let fault = Arc::new(Mutex::new(None));
        let (sender, jobs) = mpsc::channel::<Job>();
        let report = fault.clone();
        let thread = thread::spawn(move || {
            for job in jobs {
                if let (Err(error), Ok(mut fault)) = (job(&folder), report.lock()) {
                    *fault = Some(error.kind().to_string());
                }
            }
        });
        Self { worker: Some((sender, thread)), fault }
    }

    pub fn write(&self, key: String, text: String) {
        self.queue(move |folder| folder.write(&key, &text));
    }

    /// A record that is there stays unless `may_replace` agrees.
    pub fn write_if(
        &self,
        key: String,
        text: String,
        may_replace: impl FnOnce(&[u8]) -> bool + Send + 'static,
    ) {
        self.queue(move |folder| folder.write_if(&key, &text, may_replace));
    }

    pub fn remove(&self, key: String) {
        self.queue(move |folder| folder.remove(&key));
    }

    /// The store, once every change asked for so far is in it.
    pub fn caught_up(&self) -> impl Future<Output = Result<Folder, String>> + use<> {
        let (sender, receiver) = mpsc::channel();
        self.queue(move |folder| {
            sender.send(folder.clone()).ok();
            Ok(())
        });
        async move { receiver.recv().map_err(|error| error.to_string()) }
    }

    /// Why a change failed, if one has since this was last asked.
    pub fn take_fault(&self) -> Option<String> {
        self.fault.lock().ok()?.take()
    }

    fn queue(&self, job: impl FnOnce(&Folder) -> io::Result<()> + Send + 'static) {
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
