/// What resuming and the library need of a store. Errors are sentences for the player.
#[expect(
    async_fn_in_trait,
    reason = "resuming runs on one thread, and cannot be `Send` on the web"
)]
pub trait Store {
    async fn read(&self, key: &str) -> Result<Option<Vec<u8>>, String>;

    /// As [`Self::read`] for each of some keys, which are in the order of [`Self::keys`].
    async fn read_many(&self, keys: &[String]) -> Result<Vec<Option<Vec<u8>>>, String> {
        let mut records = Vec::new();
        for key in keys {
            records.push(self.read(key).await?);
        }
        Ok(records)
    }

    async fn keys(&self) -> Result<Vec<String>, String>;

    /// Fails rather than replace a record at `new_key`.
    async fn rename(&self, key: &str, new_key: &str) -> Result<(), String>;
}
