//! A named, ordered set of games and positions.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use tablut_text::t;
use tafl_engine::Step;

use crate::{SavedGame, Store, Stored, stored};

/// Its file is the stored record.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "format", rename = "tablut-study")]
pub struct Study {
    pub created: DateTime<Utc>,
    pub seed: u32,
    pub name: String,
    pub chapters: Vec<Chapter>,
}

/// An analysis, known by its key and called by its name.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Chapter {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub exercise: Option<Exercise>,
    pub game: SavedGame,
    /// The engine's score of the answer. With it, any move that is about as good is right too.
    #[serde(skip)]
    pub score: Option<i32>,
}

/// The player has the side that is to move at the chapter's start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Exercise {
    /// The main line is the answer.
    FindMove,
    PlayOut(Step),
}

impl Study {
    pub const MOST_CHAPTERS: usize = 64;
    pub(crate) const FORMAT: &str = "tablut-study";

    pub fn new(created: DateTime<Utc>, seed: u32, name: String) -> Self {
        Self { created, seed, name, chapters: Vec::new() }
    }

    /// Every study that can be opened, the newest first, and the number of those that cannot.
    pub async fn load_all(store: &impl Store) -> Result<(Vec<Self>, usize), String> {
        let (mut all, mut unreadable) = (Vec::<Self>::new(), 0);
        stored::read_all(store, Self::KEY_PREFIX, |_, read| match read {
            Ok(study) => all.push(study),
            Err(_) => unreadable += 1,
        })
        .await?;
        all.sort_by_key(|study| std::cmp::Reverse(study.created));
        Ok((all, unreadable))
    }

    pub fn title(&self) -> String {
        if self.name.is_empty() { t!("study-unnamed") } else { self.name.clone() }
    }

    pub fn chapter_title(&self, index: usize) -> String {
        let name = self.chapters.get(index).and_then(|chapter| chapter.game.name.clone());
        name.filter(|it| !it.is_empty())
            .unwrap_or_else(|| t!("chapter-unnamed", number = index + 1))
    }

    /// The place of the chapter with this key.
    pub fn index_of(&self, key: &str) -> Option<usize> {
        self.chapters.iter().position(|chapter| chapter.game.key() == key)
    }

    /// Merges a change of a chapter's game into it, or adds the game as a new chapter.
    pub fn put(&mut self, base: Option<&SavedGame>, game: SavedGame) {
        match self.index_of(&game.key()).map(|index| &mut self.chapters[index].game) {
            Some(stored) => *stored = game.merge_onto(base, stored.clone()),
            None => self.chapters.push(Chapter { exercise: None, game, score: None }),
        }
    }

    /// Names the limit that it breaks.
    pub fn check(&self) -> Result<(), String> {
        if self.chapters.len() > Self::MOST_CHAPTERS {
            return Err(t!("cause-too-many-chapters", most = Self::MOST_CHAPTERS));
        }
        match self.encode().is_ok_and(|text| text.len() <= stored::MOST_BYTES) {
            true => Ok(()),
            false => Err(stored::Unreadable::TooLarge.to_string()),
        }
    }

    /// Its name in letters and digits, for the names of its files.
    pub fn file_stem(&self) -> String {
        let words = self.name.split(|letter: char| !letter.is_alphanumeric());
        let words = ["study"].into_iter().chain(words.filter(|word| !word.is_empty()));
        words.collect::<Vec<_>>().join("-").to_lowercase()
    }
}

impl Chapter {
    /// An exercise to find the move needs a move to find.
    pub fn playable_exercise(&self) -> Option<Exercise> {
        self.exercise.filter(|&it| it != Exercise::FindMove || !self.game.game.nodes().is_empty())
    }

    /// What its exercise asks, unless its first comment says that.
    pub fn task(&self) -> Option<String> {
        let side = self.game.game.position().rewound_to(0).to_move();
        Some(match self.playable_exercise()? {
            Exercise::FindMove => t!("task-find-move", side),
            Exercise::PlayOut(step) => {
                t!("task-play-out", side, level = tablut_text::terms::step(step))
            }
        })
    }
}

impl Stored for Study {
    const VERSION: u32 = 1;
    const KEY_PREFIX: &str = "study-";

    fn key(&self) -> String {
        format!("{}{}-{:08x}", Self::KEY_PREFIX, self.created.timestamp_millis(), self.seed)
    }

    /// Chapters keep this window's order, and those that the other has added follow.
    fn merge_onto(mut self, base: Option<&Self>, stored: Self) -> Self {
        let before = |key: &str| base.and_then(|base| Some(&base.chapters[base.index_of(key)?]));
        // One that the other window has deleted stays only if it was changed here.
        self.chapters.retain(|Chapter { game, .. }| {
            stored.index_of(&game.key()).is_some()
                || before(&game.key()).is_none_or(|before| !before.game.has_tree_of(game))
        });
        for theirs in stored.chapters {
            let before = before(&theirs.game.key());
            match self.index_of(&theirs.game.key()).map(|index| &mut self.chapters[index]) {
                Some(ours) => {
                    let exercise = before.map(|before| &before.exercise);
                    ours.exercise = stored::pick(exercise, ours.exercise, theirs.exercise);
                    ours.game =
                        ours.game.clone().merge_onto(before.map(|it| &it.game), theirs.game);
                }
                None if before.is_some_and(|before| before.game.has_tree_of(&theirs.game)) => {}
                None => self.chapters.push(theirs),
            }
        }
        Self { name: stored::pick(base.map(|base| &base.name), self.name, stored.name), ..self }
    }
}
