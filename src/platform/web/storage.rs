use tablut_save::Store;
use wasm_bindgen::{JsValue, closure::Closure};
use wasm_bindgen_futures::js_sys::Array;

use super::bindings;

/// IndexedDB, which keeps writes in order and does them off the page's thread.
pub struct Storage;

impl Storage {
    pub fn write(&self, key: String, text: String) {
        bindings::write_record(&key, &text);
    }

    /// A record that is there is put back unless `may_replace` agrees. To ask first would hold
    /// every write up for the page's thread, and lose it if the page closed meanwhile.
    pub fn write_if(
        &self,
        key: String,
        text: String,
        may_replace: impl FnOnce(&[u8]) -> bool + 'static,
    ) {
        let judge = move |stored: String| may_replace(stored.as_bytes());
        bindings::replace_record(&key, &text, Closure::once(judge).into_js_value());
    }

    pub fn remove(&self, key: String) {
        bindings::remove_record(&key);
    }

    /// The store, once every change asked for so far is in it, which IndexedDB sees to.
    pub fn caught_up(&self) -> impl Future<Output = Result<Self, String>> + use<> {
        std::future::ready(Ok(Self))
    }

    /// Why a change failed, if one has since this was last asked.
    pub fn take_fault(&self) -> Option<String> {
        bindings::take_write_fault()
    }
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
