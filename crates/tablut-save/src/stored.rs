use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tablut_text::t;

use crate::Store;

/// Over 200,000 moves of one game. Anything larger is not ours.
const SIZE_LIMIT_MIB: usize = 4;
pub(crate) const MOST_BYTES: usize = SIZE_LIMIT_MIB << 20;
/// Each read in a browser waits its turn behind a frame, and each batch holds the next frame up.
const BATCH: usize = 500;

/// Something that is stored under a key of its own, with the version of its format.
pub trait Stored: Serialize + DeserializeOwned {
    const VERSION: u32;
    /// How the keys of this kind begin. A kind with one record has that for its whole key.
    const KEY_PREFIX: &str;

    fn key(&self) -> String {
        Self::KEY_PREFIX.to_owned()
    }

    /// A three-way merge: one window has changed `base` into `self`, and meanwhile another has
    /// changed it into `stored`.
    fn merge_onto(self, base: Option<&Self>, stored: Self) -> Self;

    /// Whether the player would miss it, so that a browser should be asked to keep it.
    fn is_valuable(&self) -> bool {
        true
    }

    fn encode(&self) -> serde_json::Result<String> {
        #[derive(Serialize)]
        struct Versioned<'a, T> {
            version: u32,
            #[serde(flatten)]
            content: &'a T,
        }
        serde_json::to_string(&Versioned { version: Self::VERSION, content: self })
    }

    fn decode(bytes: &[u8]) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        struct Header {
            version: u64,
        }
        if bytes.len() > MOST_BYTES {
            return Err(Unreadable::TooLarge);
        }
        // Windows editors add a byte-order mark.
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        if serde_json::from_slice::<Header>(bytes)?.version > Self::VERSION.into() {
            return Err(Unreadable::Newer);
        }
        Ok(serde_json::from_slice(bytes)?)
    }
}

/// The three-way merge of one value.
pub(crate) fn pick<T: PartialEq>(base: Option<&T>, ours: T, stored: T) -> T {
    if base == Some(&ours) { stored } else { ours }
}

/// The record with this key, if there is one and it can be opened.
pub(crate) async fn find<T: Stored>(store: &impl Store, key: &str) -> Result<Option<T>, String> {
    Ok(store.read(key).await?.and_then(|bytes| T::decode(&bytes).ok()))
}

/// A record that should be there, or the reason why it cannot be opened.
pub(crate) async fn read<T: Stored>(store: &impl Store, key: &str) -> Result<T, String> {
    T::decode(&store.read(key).await?.unwrap_or_default()).map_err(|error| error.to_string())
}

/// Hands each record whose key has this prefix to `found`, or the reason why it cannot be opened.
pub(crate) async fn read_all<T: Stored>(
    store: &impl Store,
    prefix: &str,
    mut found: impl FnMut(&str, Result<T, String>),
) -> Result<(), String> {
    visit(store, prefix, |key, bytes| {
        found(key, bytes.and_then(|bytes| T::decode(&bytes).map_err(|error| error.to_string())));
    })
    .await
}

/// Hands the bytes of each record whose key has this prefix to `found`, or why they cannot be read.
pub(crate) async fn visit(
    store: &impl Store,
    prefix: &str,
    mut found: impl FnMut(&str, Result<Vec<u8>, String>),
) -> Result<(), String> {
    let mut keys = store.keys().await?;
    keys.retain(|key| key.starts_with(prefix));
    for batch in keys.chunks(BATCH) {
        if let Ok(records) = store.read_many(batch).await {
            for (key, bytes) in batch.iter().zip(records) {
                found(key, Ok(bytes.unwrap_or_default()));
            }
            continue;
        }
        // One record that cannot be read must not take the others with it.
        for key in batch {
            found(key, store.read(key).await.map(Option::unwrap_or_default));
        }
    }
    Ok(())
}

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("{}", t!("cause-newer"))]
    Newer,
    #[error("{}", t!("cause-damaged", detail = .0.to_string()))]
    Damaged(#[from] serde_json::Error),
    #[error("{}", t!("cause-too-large", mebibytes = SIZE_LIMIT_MIB))]
    TooLarge,
}
