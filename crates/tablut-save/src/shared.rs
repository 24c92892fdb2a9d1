//! An analysis or a study that has come from a link, a file or a backup.

use tablut_text::t;
use tafl_rules::Record;

use crate::{Change, SavedGame, Store, Stored, Study, backup, link};

#[derive(Clone, Debug)]
pub enum Shared {
    Analysis(Box<SavedGame>),
    Study(Study),
}

impl Shared {
    /// `None` if the text is neither a study's file nor a link with a tree.
    pub fn read(text: &str) -> Option<Result<Self, String>> {
        // A backup holds studies, and a comment may hold any word, but a file names its format first.
        let [study, backup] = [Study::FORMAT, backup::FORMAT].map(|format| text.find(format));
        let is_study = study.is_some_and(|study| backup.is_none_or(|backup| study < backup));
        let read = match is_study
            && text.trim_start_matches('\u{feff}').trim_start().starts_with('{')
        {
            true => Study::decode(text.as_bytes()).map(Self::Study).map_err(|it| it.to_string()),
            false => link::read_tree(text)?,
        };
        Some(read.and_then(Self::checked))
    }

    /// Whoever made it may have written any field, so only those of an analysis are taken.
    fn checked(mut self) -> Result<Self, String> {
        let games = match &mut self {
            Self::Analysis(saved) => vec![&mut **saved],
            Self::Study(study) => {
                study.check()?;
                study.name = shortened(&study.name);
                study.chapters.iter_mut().map(|chapter| &mut chapter.game).collect()
            }
        };
        let mut keys = std::collections::BTreeSet::new();
        for saved in games {
            if saved.game.nodes().len() > Record::MAX_MOVES {
                return Err(t!("cause-too-many-moves", most = Record::MAX_MOVES));
            }
            (saved.analysis, saved.matchup) = (true, saved.matchup.two_players());
            (saved.daily, saved.clock, saved.online_side) = (None, None, None);
            (saved.name, saved.mistakes) = (saved.name.as_deref().map(shortened), Vec::new());
            while !keys.insert(saved.key()) {
                saved.next_key();
            }
        }
        Ok(self)
    }

    /// As [`adopt`], but what opens is always what was sent, even if the sender has taken something out.
    pub async fn adopt(self, store: &impl Store) -> Result<(Self, Option<Change>), String> {
        Ok(match self {
            Self::Analysis(saved) => {
                let (saved, change) = adopt(store, *saved, is_same).await?;
                (Self::Analysis(saved.into()), change)
            }
            Self::Study(study) => {
                let (study, change) = adopt(store, study, is_same).await?;
                (Self::Study(study), change)
            }
        })
    }
}

fn is_same<R: Revised>(ours: &R, theirs: &R) -> bool {
    ours.includes(theirs) && theirs.includes(ours)
}

fn shortened(name: &str) -> String {
    name.chars().take(SavedGame::LONGEST_NAME).collect()
}

/// A record of which the store may hold another state.
pub(crate) trait Revised: Stored {
    /// Whether nothing of the other would be lost if this one replaced it.
    fn includes(&self, other: &Self) -> bool;

    fn next_key(&mut self);
}

/// The record to open, and the change that saves it unless the stored state `is_enough`. It replaces
/// a state that it includes, and is kept beside any other.
pub(crate) async fn adopt<R: Revised>(
    store: &impl Store,
    mut theirs: R,
    is_enough: fn(&R, &R) -> bool,
) -> Result<(R, Option<Change>), String> {
    loop {
        let base = match store.read(&theirs.key()).await?.map(|bytes| R::decode(&bytes)) {
            None => None,
            Some(Ok(ours)) if is_enough(&ours, &theirs) => return Ok((ours, None)),
            Some(Ok(ours)) if theirs.includes(&ours) => Some(ours),
            Some(_) => {
                theirs.next_key();
                continue;
            }
        };
        let change = Change::new(base.as_ref(), &theirs);
        return Ok((theirs, Some(change)));
    }
}

impl Revised for SavedGame {
    fn includes(&self, other: &Self) -> bool {
        Self::includes(self, other) && other.name.as_ref().is_none_or(|_| self.name == other.name)
    }

    fn next_key(&mut self) {
        self.seed = self.seed.wrapping_add(1);
    }
}

impl Revised for Study {
    fn includes(&self, other: &Self) -> bool {
        // Each search goes on from the last, so the order must be the same too.
        let mut ours = self.chapters.iter();
        (other.name.is_empty() || self.name == other.name)
            && other.chapters.iter().all(|theirs| {
                ours.find(|ours| ours.game.key() == theirs.game.key()).is_some_and(|ours| {
                    theirs.exercise.is_none_or(|_| ours.exercise == theirs.exercise)
                        && Revised::includes(&ours.game, &theirs.game)
                })
            })
    }

    fn next_key(&mut self) {
        self.seed = self.seed.wrapping_add(1);
    }
}
