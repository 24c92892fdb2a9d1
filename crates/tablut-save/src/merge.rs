//! How a backup is merged into a device. Nothing is ever removed.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    Attempt, Attempts, Backup, Change, DailyTag, Identity, SavedGame, Store, Stored, Unreadable,
    shared::{self, Revised},
};

/// What merging a backup changes in the library, the attempts and the identity.
#[derive(Debug, Default)]
pub struct Merge {
    /// All of it, to be saved in this order.
    pub changes: Vec<Change>,
    pub games: Vec<SavedGame>,
    /// How many were added or brought up to date.
    pub studies: usize,
    pub attempts: Vec<Attempt>,
    /// The identity, if it has changed.
    pub identity: Option<Identity>,
}

impl Backup {
    /// An attempt that loses its day to another stays in the library as practice.
    pub async fn merge(&self, store: &impl Store) -> Result<Merge, String> {
        let (mut attempts, mut merge) = (Attempts::load(store).await?, Merge::default());
        let stored = Identity::find(store).await?;
        let identity =
            self.identity.as_ref().map(|file| Identity::with_backup(stored.as_ref(), file));
        // The tokens go first, so that no attempt names one that is lost.
        merge.identity = identity.clone().filter(|merged| Some(merged) != stored.as_ref());
        merge.changes.extend(merge.identity.iter().map(|it| Change::new(stored.as_ref(), it)));

        let mut displaced = Vec::new();
        for theirs in &self.attempts {
            let token = self.identity.as_ref().map(|file| theirs.secret(file).to_owned());
            let token = token.filter(|token| identity.iter().all(|it| it.own().secret != *token));
            let theirs = Attempt { token, ..theirs.clone() };
            let ours = attempts.by_day.get(&theirs.daily).cloned();
            let is_same_game =
                ours.as_ref().is_some_and(|ours| ours.game.key() == theirs.game.key());
            let is_adopted = attempts.adopt(&theirs);
            let kept = if is_adopted {
                Some(theirs.clone())
            } else {
                with_token_of(ours.as_ref(), &theirs)
            };
            merge.changes.extend(kept.iter().map(|kept| Change::new(ours.as_ref(), kept)));
            merge.attempts.extend(kept);
            let loser = if is_adopted { ours } else { Some(theirs) };
            displaced.extend(loser.filter(|_| !is_same_game).map(|loser| loser.game));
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
            add_game(game, store, &known, &mut changed).await?;
        }
        merge.games = changed.into_values().collect();
        merge.changes.extend(merge.games.iter().map(|game| Change::new(None, game)));
        for study in &self.studies {
            let (_, change) = shared::adopt(store, study.clone(), Revised::includes).await?;
            merge.studies += usize::from(change.is_some());
            merge.changes.extend(change);
        }
        Ok(merge)
    }
}

/// Where both devices hold one game under two tokens, it takes the token that has come further with
/// it, and else the other device's.
fn with_token_of(ours: Option<&Attempt>, theirs: &Attempt) -> Option<Attempt> {
    let claim = |it: &Attempt| (it.posting.stage(), it.token.is_some());
    let ours = ours
        .filter(|ours| ours.game.key() == theirs.game.key() && ours.game.includes(&theirs.game))?;
    (ours.token != theirs.token && claim(theirs) > claim(ours))
        .then(|| Attempt { game: ours.game.clone(), ..theirs.clone() })
}

/// Of two states of one game the later is kept. If they have gone different ways, or ours is
/// damaged, both are.
async fn add_game(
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
            Some(Err(Unreadable::Newer)) => return Ok(()),
            Some(Ok(ours)) if ours.includes(&theirs) => {
                let name = ours.name.clone().or(theirs.name);
                let mistakes =
                    if ours.mistakes.is_empty() { theirs.mistakes } else { ours.mistakes.clone() };
                if (ours.daily, &ours.name, &ours.mistakes) == (theirs.daily, &name, &mistakes) {
                    return Ok(());
                }
                SavedGame { daily: theirs.daily, name, mistakes, ..ours }
            }
            Some(Ok(ours)) if theirs.includes(&ours) => theirs,
            Some(_) => {
                theirs.next_key();
                theirs.daily = theirs.daily.map(|tag| DailyTag { counted: false, ..tag });
                continue;
            }
        };
        changed.insert(key, kept);
        return Ok(());
    }
}
