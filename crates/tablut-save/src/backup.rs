//! Everything on a device in one file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use tablut_text::t;

use crate::{
    Attempt, Identity, Progress, SavedGame, Settings, Store, Stored, Study, Unreadable, stored,
};

pub(crate) const FORMAT: &str = "tablut-backup";
const VERSION: u64 = 1;

/// Each record is kept as it is stored, with the version of its own format.
#[derive(Serialize, Deserialize)]
struct File {
    format: String,
    version: u64,
    records: BTreeMap<String, Box<RawValue>>,
}

#[derive(Debug, Default)]
pub struct Backup {
    pub games: Vec<SavedGame>,
    pub studies: Vec<Study>,
    pub attempts: Vec<Attempt>,
    pub identity: Option<Identity>,
    pub settings: Option<Settings>,
    pub progress: Option<Progress>,
}

impl Backup {
    /// Room for some 50,000 games.
    pub const MAX_BYTES: usize = 64 << 20;

    /// The file's text, and the number of records that were left out because they cannot be opened.
    pub async fn write(store: &impl Store) -> Result<(String, usize), String> {
        let (mut file, mut left_out) =
            (File { format: FORMAT.to_owned(), version: VERSION, records: BTreeMap::new() }, 0);
        let mut failure = None;
        stored::visit(store, "", |key, read| match read.map(|it| Self::default().take(key, &it)) {
            Ok(Ok(Some(text))) => match RawValue::from_string(text) {
                Ok(record) => _ = file.records.insert(key.to_owned(), record),
                Err(error) => failure = Some(error.to_string()),
            },
            Ok(Ok(None)) => {}
            Ok(Err(_)) => left_out += 1,
            Err(cause) => failure = Some(cause),
        })
        .await?;
        failure.map_or(Ok(()), Err)?;
        let text = serde_json::to_string(&file).map_err(|error| error.to_string())?;
        if text.len() > Self::MAX_BYTES {
            return Err(too_large());
        }
        Ok((text, left_out))
    }

    /// Whether some text is meant as a backup. No game record begins with a brace.
    pub fn is_meant_by(text: &str) -> bool {
        // Other sites write a game as JSON too.
        text.trim_start().starts_with('{') && text.contains(FORMAT)
    }

    /// All of it, or the first error.
    pub fn read(text: &str) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Header {
            format: Option<String>,
            version: Option<u64>,
        }
        if text.len() > Self::MAX_BYTES {
            return Err(too_large());
        }
        let damaged = |error| Unreadable::Damaged(error).to_string();
        let header: Header = serde_json::from_str(text).map_err(damaged)?;
        if header.format.as_deref() != Some(FORMAT) {
            return Err(t!("cause-no-backup"));
        }
        if header.version > Some(VERSION) {
            return Err(Unreadable::Newer.to_string());
        }
        let mut backup = Self::default();
        for (key, record) in serde_json::from_str::<File>(text).map_err(damaged)?.records {
            let taken =
                backup.take(&key, record.get().as_bytes()).map_err(|error| error.to_string());
            let known = taken.and_then(|text| text.ok_or_else(|| t!("cause-unknown-record")));
            known.map_err(|cause| t!("cause-bad-record", key = format!("{key:.40}"), cause))?;
        }
        Ok(backup)
    }

    /// Adds a record and answers with its text, or with `None` if a backup holds none of its kind.
    fn take(&mut self, key: &str, bytes: &[u8]) -> Result<Option<String>, Unreadable> {
        let text = match key {
            Identity::KEY => self.identity.insert(Identity::decode(bytes)?).encode(),
            Progress::KEY => self.progress.insert(Progress::decode(bytes)?).encode(),
            Settings::KEY => self.settings.insert(Settings::decode(bytes)?).encode(),
            _ if key.starts_with(SavedGame::KEY_PREFIX) => {
                self.games.push_mut(SavedGame::decode(bytes)?).encode()
            }
            _ if key.starts_with(Attempt::KEY_PREFIX) => {
                self.attempts.push_mut(Attempt::decode(bytes)?).encode()
            }
            _ if key.starts_with(Study::KEY_PREFIX) => {
                self.studies.push_mut(Study::decode(bytes)?).encode()
            }
            _ => return Ok(None),
        };
        Ok(Some(text?))
    }
}

fn too_large() -> String {
    t!("cause-too-large", mebibytes = Backup::MAX_BYTES >> 20)
}
