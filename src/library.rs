//! The games on this device, fetched a page at a time while the player looks at them.

use bevy::prelude::*;
use tablut_save::{Results, SavedGame, Shelf};

use crate::{
    action::Action,
    clock::Now,
    frame::{Awake, Step},
    play::Plan,
    preferences::Preferences,
    saving::{Reading, Saver},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Errand>()
        .init_resource::<Library>()
        .add_systems(Update, (run_errands, collect).chain().in_set(Step::Exchange));
}

#[derive(Message, Clone, Debug)]
pub enum Errand {
    Fetch(usize),
    Delete(String),
    CountResults,
    /// Goes back to the game that a Daily took the place of, or to a new one.
    ResumeFreeGame,
}

#[derive(Resource, Default)]
pub struct Library {
    pub shelf: Shelf,
    pub results: Option<Results>,
    fetching: Reading<Shelf>,
    counting: Reading<Results>,
    resuming: Reading<Option<SavedGame>>,
}

impl Library {
    pub fn is_fetching(&self) -> bool {
        self.fetching.is_pending()
    }

    fn fetch(&mut self, saver: &Saver, page: usize) {
        self.fetching.start(saver, move |store| async move { Shelf::load(&store, page).await });
    }
}

fn run_errands(
    mut errands: MessageReader<Errand>,
    mut library: ResMut<Library>,
    saver: Res<Saver>,
) {
    for errand in errands.read().cloned() {
        match errand {
            Errand::Fetch(page) => library.fetch(&saver, page),
            Errand::Delete(key) => {
                saver.storage.remove(key);
                let page = library.shelf.page;
                library.fetch(&saver, page);
            }
            Errand::CountResults => {
                library.counting.start(&saver, |store| async move { Results::load(&store).await })
            }
            Errand::ResumeFreeGame => {
                let key = saver.free_game.clone();
                library.resuming.start(&saver, |store| async move {
                    let Some(key) = key else { return Ok(None) };
                    SavedGame::find(&store, &key).await
                });
            }
        }
    }
}

fn collect(
    mut library: ResMut<Library>,
    (preferences, now): (Res<Preferences>, Res<Now>),
    mut actions: MessageWriter<Action>,
    mut awake: ResMut<Awake>,
) {
    let Library { shelf, results, fetching, counting, resuming } = &mut *library;
    let fetched = fetching.poll(&mut awake).map(|read| read.map(|page| *shelf = page));
    let counted = counting.poll(&mut awake).map(|read| read.map(|all| *results = Some(all)));
    if let Some(cause) = fetched.into_iter().chain(counted).find_map(Result::err) {
        actions.write(Action::Report(format!("The library cannot be read: {cause}.")));
    }
    if let Some(read) = resuming.poll(&mut awake) {
        let fresh = || Plan::fresh(&preferences.variant, preferences.matchup).begin(now.get());
        actions.write(Action::Resume(read.ok().flatten().unwrap_or_else(fresh).into()));
    }
}
