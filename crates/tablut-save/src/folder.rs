use std::{
    fs,
    io::{self, ErrorKind, Write},
    path::PathBuf,
};

use crate::{Change, Store};

/// A store with one file for each record.
#[derive(Clone, Debug)]
pub struct Folder(pub PathBuf);

/// What a killed process leaves of it is cleared by the next write.
const DRAFT: &str = ".draft";
const LOCK: &str = ".lock";

impl Folder {
    /// Replaces a record in one step, so that a crash leaves the old one or the new, never half.
    pub fn write(&self, key: &str, text: &str) -> io::Result<()> {
        let _lock = self.lock()?;
        self.replace(key, text)
    }

    /// Reads, merges and writes, with no other process in between. Answers with what is now stored.
    pub fn save(&self, change: &Change) -> Result<String, String> {
        let _lock = self.lock().map_err(cause)?;
        let stored = self.bytes(change.key())?;
        let text = change.apply(stored.as_deref()).map_err(|error| error.to_string())?;
        if stored.as_deref() != Some(text.as_bytes()) {
            self.replace(change.key(), &text).map_err(cause)?;
        }
        Ok(text)
    }

    fn bytes(&self, key: &str) -> Result<Option<Vec<u8>>, String> {
        unless_missing(fs::read(self.path(key)))
    }

    fn lock(&self) -> io::Result<fs::File> {
        fs::create_dir_all(&self.0)?;
        let lock = fs::File::create(self.0.join(LOCK))?;
        // Some network drives have no locks, and saving without one is better than not saving.
        lock.lock().ok();
        Ok(lock)
    }

    fn replace(&self, key: &str, text: &str) -> io::Result<()> {
        fs::remove_file(self.0.join(DRAFT)).ok();
        let mut draft =
            tempfile::Builder::new().prefix(DRAFT).rand_bytes(0).tempfile_in(&self.0)?;
        draft.write_all(text.as_bytes())?;
        draft.as_file().sync_all()?;
        draft.persist(self.path(key))?;
        Ok(())
    }

    /// A record that another window has removed already is no error.
    pub fn remove(&self, key: &str) -> Result<(), String> {
        unless_missing(fs::remove_file(self.path(key))).map(drop)
    }

    fn path(&self, key: &str) -> PathBuf {
        self.0.join(format!("{key}.json"))
    }
}

impl Store for Folder {
    async fn read(&self, key: &str) -> Result<Option<Vec<u8>>, String> {
        self.bytes(key)
    }

    async fn keys(&self) -> Result<Vec<String>, String> {
        let key = |entry: io::Result<fs::DirEntry>| {
            Some(entry.ok()?.file_name().to_str()?.strip_suffix(".json")?.to_owned())
        };
        Ok(unless_missing(fs::read_dir(&self.0))?.into_iter().flatten().filter_map(key).collect())
    }

    async fn rename(&self, key: &str, new_key: &str) -> Result<(), String> {
        if self.path(new_key).exists() {
            return Err(format!("{new_key} is taken"));
        }
        fs::rename(self.path(key), self.path(new_key)).map_err(cause)
    }
}

fn unless_missing<T>(result: io::Result<T>) -> Result<Option<T>, String> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some).map_err(cause),
    }
}

fn cause(error: io::Error) -> String {
    error.kind().to_string()
}
