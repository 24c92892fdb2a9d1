use crate::{SavedGame, Store, Stored, stored};

/// One page of the library. Only that page's games are read, however many there are.
#[derive(Debug, Default)]
pub struct LibraryPage {
    /// Newest first: each key with its game, or with why it cannot be opened.
    pub games: Vec<(String, Result<SavedGame, String>)>,
    /// Counted from 0.
    pub page: usize,
    pub pages: usize,
}

impl LibraryPage {
    pub const GAMES: usize = 20;

    /// The last page stands in for any beyond it.
    pub async fn load(store: &impl Store, page: usize) -> Result<Self, String> {
        let mut keys = store.keys().await?;
        keys.retain(|key| key.starts_with(SavedGame::KEY_PREFIX));
        Self::of_keys(store, keys, page).await
    }

    /// As [`Self::load`], of the games that match. It reads every game.
    pub async fn search(
        store: &impl Store,
        page: usize,
        matches: impl Fn(&SavedGame) -> bool,
    ) -> Result<Self, String> {
        let mut keys = Vec::new();
        stored::read_all(store, SavedGame::KEY_PREFIX, |key, game| {
            keys.extend(game.is_ok_and(|it| matches(&it)).then(|| key.to_owned()))
        })
        .await?;
        Self::of_keys(store, keys, page).await
    }

    async fn of_keys(
        store: &impl Store,
        mut keys: Vec<String>,
        page: usize,
    ) -> Result<Self, String> {
        // A key is a time and then a seed of fixed width, so a longer one is a later one.
        keys.sort_by(|one, other| (other.len(), other).cmp(&(one.len(), one)));
        let pages = keys.len().div_ceil(Self::GAMES);
        let page = page.min(pages.saturating_sub(1));
        let mut games = Vec::new();
        for key in keys.into_iter().skip(page * Self::GAMES).take(Self::GAMES) {
            let game = stored::read(store, &key).await;
            games.push((key, game));
        }
        Ok(Self { games, page, pages })
    }
}
