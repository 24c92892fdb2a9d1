//! Hands each committed change to the sockets on its game. A socket gets only the latest, so a slow
//! one holds up no other and piles nothing up.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use tokio::sync::watch;

use super::record::Update;

type Latest = Option<Arc<Update>>;

#[derive(Default)]
pub struct Hub(Mutex<HashMap<String, watch::Sender<Latest>>>);

pub struct Subscription<'a> {
    hub: &'a Hub,
    id: String,
    pub receiver: watch::Receiver<Latest>,
}

fn number(latest: &Latest) -> Option<u32> {
    latest.as_ref().map(|update| update.record.game.number())
}

impl Hub {
    fn games(&self) -> MutexGuard<'_, HashMap<String, watch::Sender<Latest>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn subscribe(&self, id: &str) -> Subscription<'_> {
        let receiver = self.games().entry(id.to_owned()).or_default().subscribe();
        Subscription { hub: self, id: id.to_owned(), receiver }
    }

    pub fn publish(&self, update: Arc<Update>) {
        let Some(sender) = self.games().get(&update.record.id).cloned() else { return };
        let update = Some(update);
        sender.send_if_modified(|latest| {
            let is_newer = number(&update) > number(latest);
            if is_newer {
                *latest = update;
            }
            is_newer
        });
    }

    /// The number that this instance has for a game that has sockets here.
    pub fn known(&self, id: &str) -> Option<(String, u32)> {
        Some((id.to_owned(), number(&self.games().get(id)?.borrow()).unwrap_or(0)))
    }

    pub fn all_known(&self) -> Vec<(String, u32)> {
        let known = |(id, sender): (&String, &watch::Sender<_>)| {
            (id.clone(), number(&sender.borrow()).unwrap_or(0))
        };
        self.games().iter().map(known).collect()
    }

    /// Ends every socket, so that each client connects again.
    pub fn clear(&self) {
        self.games().clear();
    }
}

impl Drop for Subscription<'_> {
    fn drop(&mut self) {
        let mut games = self.hub.games();
        let is_last = |sender: &watch::Sender<_>| {
            sender.receiver_count() == 1 && sender.subscribe().same_channel(&self.receiver)
        };
        if games.get(&self.id).is_some_and(is_last) {
            games.remove(&self.id);
        }
        // Within the lock, or two that leave together would each count the other.
        self.receiver = watch::channel(None).1;
    }
}
