use std::{cell::RefCell, collections::VecDeque};

use bevy::prelude::*;
use tablut_save::{Change, Store};
use wasm_bindgen::{JsValue, closure::Closure};
use wasm_bindgen_futures::{JsFuture, js_sys::Array, spawn_local};

use super::bindings;
use crate::platform::WriteResult;

thread_local! {
    static RESULTS: RefCell<VecDeque<WriteResult>> = RefCell::default();
}

/// IndexedDB, which keeps writes in order and does them off the page's thread.
pub struct Storage;

impl Storage {
    /// First saves what a page that closed too soon has left.
    pub(super) fn open() -> Self {
        let leftovers = bindings::take_unfinished_changes();
        leftovers.iter().filter_map(|json| Change::from_json(json)).for_each(|it| Self.save(it));
        Self
    }

    pub fn save(&self, change: Change) {
        let ours = change.clone();
        let merge = Closure::<dyn Fn(Option<String>) -> Result<String, String>>::new(
            move |stored: Option<String>| {
                ours.apply(stored.as_ref().map(String::as_bytes)).map_err(|error| error.to_string())
            },
        );
        let saved =
            JsFuture::from(bindings::save_record(change.key(), &change.to_json(), merge.as_ref()));
        report(async move {
            let stored = saved.await.map(|text| text.as_string().unwrap_or_default());
            drop(merge);
            WriteResult::Save(change, stored.map_err(bindings::cause))
        });
    }

    pub fn remove(&self, key: String) {
        let removed = JsFuture::from(bindings::remove_record(&key));
        report(async { WriteResult::Removal(removed.await.map(drop).map_err(bindings::cause)) });
    }

    pub fn ask_to_persist(&self) {
        bindings::ask_to_persist();
    }

    /// The store, once every change asked for so far is in it, which IndexedDB sees to.
    pub fn caught_up(&self) -> impl Future<Output = Result<Self, String>> + use<> {
        std::future::ready(Ok(Self))
    }

    pub fn take_result(&self) -> Option<WriteResult> {
        RESULTS.with_borrow_mut(VecDeque::pop_front)
    }
}

fn report(result: impl Future<Output = WriteResult> + 'static) {
    spawn_local(async {
        let result = result.await;
        RESULTS.with_borrow_mut(|results| results.push_back(result));
        super::wake();
    });
}

impl Store for Storage {
    async fn read(&self, key: &str) -> Result<Option<Vec<u8>>, String> {
        bindings::read_record(key).await.map(bytes).map_err(bindings::cause)
    }

    async fn read_many(&self, keys: &[String]) -> Result<Vec<Option<Vec<u8>>>, String> {
        let values = bindings::read_records(keys.to_vec()).await.map_err(bindings::cause)?;
        Ok(Array::from(&values).iter().map(bytes).collect())
    }

    async fn keys(&self) -> Result<Vec<String>, String> {
        let lines = bindings::record_keys().await.map_err(bindings::cause)?;
        Ok(lines.as_string().unwrap_or_default().lines().map(str::to_owned).collect())
    }

    async fn rename(&self, key: &str, new_key: &str) -> Result<(), String> {
        bindings::rename_record(key, new_key).await.map_err(bindings::cause)
    }
}

/// A value other than text is there, and damaged, rather than missing.
fn bytes(value: JsValue) -> Option<Vec<u8>> {
    (!value.is_undefined()).then(|| value.as_string().unwrap_or_default().into_bytes())
}
