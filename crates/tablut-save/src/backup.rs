//! Everything on a device in one file, and how it is merged into another.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::{
    Attempt, Attempts, DailyTag, Identity, Progress, SavedGame, Settings, Store, Stored,
    Unreadable, stored,
};

const FORMAT: &str = "tablut-backup";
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
    pub attempts: Vec<Attempt>,
    pub identity: Option<Identity>,
    pub settings: Option<Settings>,
    pub progress: Option<Progress>,
}

/// What merging a backup changes in the library and among the attempts. Nothing is ever removed.
#[derive(Debug, Default)]
pub struct Merge {
    pub games: Vec<SavedGame>,
    pub attempts: Vec<Attempt>,
}

impl Backup {
    /// Room for some 50,000 games.
    pub const MAX_BYTES: usize = 64 << 20;

    /// The file's text, and the number of records that were left out because they cannot be opened.
    pub async fn write(store: &impl Store) -> Result<(String, usize), String> {
        let (mut file, mut left_out) =
            (File { format: FORMAT.to_owned(), version: VERSION, records: BTreeMap::new() }, 0);
        let mut fault = None;
        stored::visit(store, "", |key, read| match read.map(|it| Self::default().take(key, &it)) {
            Ok(Ok(Some(text))) => match RawValue::from_string(text) {
                Ok(record) => _ = file.records.insert(key.to_owned(), record),
                Err(error) => fault = Some(error.to_string()),
            },
            Ok(Ok(None)) => {}
            Ok(Err(_)) => left_out += 1,
            Err(cause) => fault = Some(cause),
        })
        .await?;
        fault.map_or(Ok(()), Err)?;
        let text = serde_json::to_string(&file).map_err(|error| error.to_string())?;
        if text.len() > Self::MAX_BYTES {
            return Err(too_large());
        }
        Ok((text, left_out))
    }

    /// Whether some text is meant as a backup. No game record begins with a brace.
    pub fn is_meant_by(text: &str) -> bool {
        text.trim_start().starts_with('{')
    }

    /// All of it, or the first fault.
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
            return Err("it is neither a game record nor a backup".to_owned());
        }
        if header.version > Some(VERSION) {
            return Err(Unreadable::Newer.to_string());
        }
        let mut backup = Self::default();
        for (key, record) in serde_json::from_str::<File>(text).map_err(damaged)?.records {
            let taken =
                backup.take(&key, record.get().as_bytes()).map_err(|fault| fault.to_string());
            let known =
                taken.and_then(|text| text.ok_or_else(|| "it is of no known kind".to_owned()));
            known
                .map_err(|fault| format!("its record \"{key:.40}\" cannot be read, as {fault}"))?;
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
            _ => return Ok(None),
        };
        Ok(Some(text?))
    }

    /// An attempt that loses its day to another stays in the library as practice.
    pub async fn merge(&self, store: &impl Store) -> Result<Merge, String> {
        let (mut attempts, mut merge) = (Attempts::load(store).await?, Merge::default());
        let mut displaced = Vec::new();
        for theirs in &self.attempts {
            let ours = attempts.by_day.get(&theirs.daily).map(|ours| ours.game.clone());
            let is_same_game = ours.as_ref().is_some_and(|ours| ours.key() == theirs.game.key());
            let is_adopted = attempts.adopt(theirs);
            merge.attempts.extend(is_adopted.then(|| theirs.clone()));
            displaced.extend(
                if is_adopted { ours } else { Some(theirs.game.clone()) }.filter(|_| !is_same_game),
            );
        }
        let (mut changed, known) = (BTreeMap::new(), store.keys().await?.into_iter().collect());
        for mut game in self.games.iter().cloned().chain(displaced) {
            let counts = |tag: DailyTag| {
                attempts
                    .by_day
                    .get(&tag.daily)
                    .is_some_and(|attempt| attempt.game.key() == game.key())
            };
            game.daily = game.daily.map(|tag| DailyTag { counted: counts(tag), ..tag });
            shelve(game, store, &known, &mut changed).await?;
        }
        merge.games = changed.into_values().collect();
        Ok(merge)
    }
}

/// Of two states of one game the later is kept. If they have gone different ways, both are.
async fn shelve(
    mut theirs: SavedGame,
    store: &impl Store,
    known: &BTreeSet<String>,
    changed: &mut BTreeMap<String, SavedGame>,
) -> Result<(), String> {
    loop {
        let key = theirs.key();
        let ours = match changed.get(&key) {
            Some(ours) => Some(Ok(ours.clone())),
            None if !known.contains(&key) => None,
            None => store.read(&key).await?.map(|bytes| SavedGame::decode(&bytes)),
        };
        let kept = match ours {
            None => theirs,
            // It may be from a newer version.
            Some(Err(_)) => return Ok(()),
            Some(Ok(ours)) if ours.includes(&theirs) && ours.daily == theirs.daily => return Ok(()),
            Some(Ok(ours)) if ours.includes(&theirs) => SavedGame { daily: theirs.daily, ..ours },
            Some(Ok(ours)) if theirs.includes(&ours) => theirs,
            Some(Ok(_)) => {
                theirs.seed = theirs.seed.wrapping_add(1);
                theirs.daily = theirs.daily.map(|tag| DailyTag { counted: false, ..tag });
                continue;
            }
        };
        changed.insert(key, kept);
        return Ok(());
    }
}

fn too_large() -> String {
    format!("it is larger than the limit of {} MiB", Backup::MAX_BYTES >> 20)
}
