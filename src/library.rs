//! The games on this device, fetched a page at a time while the player looks at them.

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};
use tablut_save::Shelf;

use crate::{
    frame::{Awake, Step},
    saving::Saver,
};

pub(super) fn plugin(app: &mut App) {
    // After the saving of this frame, so that a page is never behind the game in hand.
    app.add_message::<Errand>()
        .init_resource::<Library>()
        .add_systems(Update, run_errands.after(Step::Report));
}

#[derive(Message, Clone, Debug)]
pub enum Errand {
    Fetch(usize),
    Delete(String),
}

#[derive(Resource, Default)]
pub struct Library {
    pub shelf: Shelf,
    /// How the last opening, saving or copying went, for the dialog that is open.
    pub report: Option<String>,
    fetching: Option<Task<Result<Shelf, String>>>,
}

impl Library {
    pub fn is_fetching(&self) -> bool {
        self.fetching.is_some()
    }
}

fn run_errands(
    mut errands: MessageReader<Errand>,
    mut library: ResMut<Library>,
    saver: Res<Saver>,
    mut awake: ResMut<Awake>,
) {
    for errand in errands.read().cloned() {
        let page = match errand {
            Errand::Fetch(page) => page,
            Errand::Delete(key) => {
                saver.storage.remove(key);
                library.shelf.page
            }
        };
        let store = saver.storage.caught_up();
        library.fetching =
            Some(IoTaskPool::get().spawn(async move { Shelf::load(&store.await?, page).await }));
    }
    let Some(task) = &mut library.fetching else { return };
    awake.stay();
    match check_ready(task) {
        Some(Ok(shelf)) => library.shelf = shelf,
        Some(Err(cause)) => library.report = Some(format!("The library cannot be read: {cause}.")),
        None => return,
    }
    library.fetching = None;
}
