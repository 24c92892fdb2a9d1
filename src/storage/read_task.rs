use bevy::{
    prelude::*,
    tasks::{ConditionalSendFuture, IoTaskPool, Task, futures::check_ready},
};

use super::saver::Saver;
use crate::{frame::Redraw, platform::Store};

/// A read of the store, which runs in the background once every earlier write is in it.
pub struct ReadTask<T>(Option<Task<Result<T, String>>>);

impl<T> Default for ReadTask<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Send + 'static> ReadTask<T> {
    pub fn start<F>(&mut self, saver: &Saver, read: impl FnOnce(Store) -> F + Send + 'static)
    where
        F: ConditionalSendFuture<Output = Result<T, String>>,
    {
        let store = saver.storage.caught_up();
        self.0 = Some(IoTaskPool::get().spawn(async move { read(store.await?).await }));
    }

    pub fn is_pending(&self) -> bool {
        self.0.is_some()
    }

    pub fn poll(&mut self, redraw: &mut Redraw) -> Option<Result<T, String>> {
        let task = self.0.as_mut()?;
        redraw.request();
        check_ready(task).inspect(|_| self.0 = None)
    }
}
