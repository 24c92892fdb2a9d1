use std::{
    fs,
    io::{self, ErrorKind, Write},
    path::PathBuf,
};

use crate::Store;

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

    /// As [`Self::write`], but a record that is there stays unless `may_replace` agrees. No other
    /// process writes in between.
    pub fn write_if(
        &self,
        key: &str,
        text: &str,
        may_replace: impl FnOnce(&[u8]) -> bool,
    ) -> io::Result<()> {
        let _lock = self.lock()?;
        if fs::read(self.path(key)).is_ok_and(|stored| !may_replace(&stored)) {
            return Ok(());
        }
        self.replace(key, text)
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

    pub fn remove(&self, key: &str) -> io::Result<()> {
        fs::remove_file(self.path(key))
    }

    fn path(&self, key: &str) -> PathBuf {
        self.0.join(format!("{key}.json"))
    }
}

impl Store for Folder {
    async fn read(&self, key: &str) -> Result<Option<Vec<u8>>, String> {
        match fs::read(self.path(key)) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error.kind().to_string()),
        }
    }

    async fn keys(&self) -> Result<Vec<String>, String> {
        let key = |entry: io::Result<fs::DirEntry>| {
            Some(entry.ok()?.file_name().to_str()?.strip_suffix(".json")?.to_owned())
        };
        match fs::read_dir(&self.0) {
            Ok(entries) => Ok(entries.filter_map(key).collect()),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
            Err(error) => Err(error.kind().to_string()),
        }
    }

    async fn rename(&self, key: &str, new_key: &str) -> Result<(), String> {
        if self.path(new_key).exists() {
            return Err(format!("{new_key} is taken"));
        }
        fs::rename(self.path(key), self.path(new_key)).map_err(|error| error.kind().to_string())
    }
}
