mod analysis;
mod format;
mod markup;
mod online;
mod tree;
mod tree_merge;

use std::{collections::BTreeMap, error::Error};

use chrono::{DateTime, Local, NaiveDate, NaiveTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};
use tafl_daily::{Daily, api::Entry};
use tafl_engine::Level;
use tafl_online::Clock;
use tafl_rules::{Declaration, Game, Move, Position, Record, Side};

use crate::{Matchup, Mistake, Store, Stored, stored};
pub use analysis::TreeEdit;
use format::StoredGame;
pub use markup::{Glyph, Markup, Shape, ShapeColor};
pub use tree::{MoveTree, Passage, WrittenMove};

/// Marks a game against a Daily's opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyTag {
    pub daily: Daily,
    /// It is the first attempt, made on the day. Any other is practice.
    pub counted: bool,
}

/// How the game ended from which an analysis began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayedLine {
    /// The node of its last move.
    pub end: usize,
    pub resigned: Option<Side>,
    /// Any other ending that the board does not show.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub declared: Option<Declaration>,
}

/// One game, finished or not.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "StoredGame", into = "StoredGame")]
pub struct SavedGame {
    pub started: DateTime<Utc>,
    /// Tells games apart, and seeds the computer's choices.
    pub seed: u32,
    pub matchup: Matchup,
    pub daily: Option<DailyTag>,
    /// Only for two players at one device.
    pub clock: Option<Clock>,
    pub game: Game,
    /// Moves were taken back, or the game went on from the middle of another.
    pub used_undo: bool,
    /// The engine was asked for a hint, or shown the game while it was under way.
    pub used_hint: bool,
    /// It is no game between players, but a tree of moves on the analysis board.
    pub analysis: bool,
    /// Only in the analysis of a game.
    pub played: Option<PlayedLine>,
    /// It came from a file, the clipboard or a link, and was not played here.
    pub imported: bool,
    /// The player's side, in a game that they played online.
    pub online_side: Option<Side>,
    /// What the player calls it. Empty once they have taken a name away.
    pub name: Option<String>,
    /// As in a [`Record`].
    pub tags: Vec<(String, String)>,
    pub comments: BTreeMap<usize, String>,
    /// By node, and only in an analysis.
    pub markup: BTreeMap<usize, Markup>,
    /// The player's costliest moves, once they have reviewed the game.
    pub mistakes: Vec<Mistake>,
}

impl SavedGame {
    /// In characters.
    pub const LONGEST_NAME: usize = 60;

    pub fn new(started: DateTime<Utc>, seed: u32, matchup: Matchup, record: Record) -> Self {
        let Record { game, tags, comments } = record;
        Self {
            started,
            seed,
            matchup,
            daily: None,
            clock: None,
            game,
            used_undo: false,
            used_hint: false,
            analysis: false,
            played: None,
            imported: false,
            online_side: None,
            name: None,
            tags,
            comments,
            markup: BTreeMap::new(),
            mistakes: Vec::new(),
        }
    }

    pub fn of_daily(started: DateTime<Utc>, seed: u32, tag: DailyTag) -> Self {
        let matchup = Matchup { computer: Some(!tag.daily.side()), step: Level::Medium.into() };
        Self {
            daily: Some(tag),
            ..Self::new(started, seed, matchup, Game::from(Daily::start()).into())
        }
    }

    /// Somebody's game on a leaderboard. It always has the same key, so opening it twice keeps one copy.
    pub fn of_entry(daily: Daily, entry: &Entry) -> Result<Self, String> {
        let moves = entry.moves.as_deref().unwrap_or_default();
        let game = daily.finished(moves, entry.resigned).map_err(|error| error.to_string())?.game;
        let seed = entry.id.get(..8).and_then(|digits| u32::from_str_radix(digits, 16).ok());
        let (started, tag) =
            (daily.ends() - TimeDelta::days(1), DailyTag { daily, counted: false });
        let played = Self { game, ..Self::of_daily(started, seed.unwrap_or_default(), tag) };
        let (tags, matchup) = (played.tags_of_play(&entry.name), played.matchup.two_players());
        Ok(Self { imported: true, daily: None, tags, matchup, ..played })
    }

    /// The stored game with this key, if there is one and it can be opened.
    pub async fn find(store: &impl Store, key: &str) -> Result<Option<Self>, String> {
        stored::find(store, key).await
    }

    /// A game from a file, the clipboard or a link. Its seed comes from its last position, so that
    /// an [`ImportIndex`](crate::ImportIndex) has to read only the keys.
    pub fn of_import(now: DateTime<Utc>, matchup: Matchup, record: Record) -> Self {
        let seed = record.game.position().hash() as u32;
        // A mere position is not worth a place in the library until a move is made in it.
        let is_bare = record.game.nodes().is_empty()
            && record.game.result().is_none()
            && record.tags.is_empty()
            && record.comments.is_empty();
        // The computer must not start to play in somebody else's game.
        Self { imported: !is_bare, ..Self::new(now, seed, matchup.two_players(), record) }
    }

    /// The day on which it began: a Daily's own, which is in UTC, and else the player's.
    pub fn day(&self) -> NaiveDate {
        // That is how `of_entry` dates a game of the leaderboard.
        let is_entry = self.imported && self.started.time() == NaiveTime::MIN;
        match self.counted_daily() {
            Some(daily) => daily.date(),
            None if is_entry => self.started.date_naive(),
            None => self.started.with_timezone(&Local).date_naive(),
        }
    }

    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(other, _)| other == name).map(|(_, value)| value.as_str())
    }

    /// The Daily of which this is the attempt that counts.
    pub fn counted_daily(&self) -> Option<Daily> {
        self.daily.filter(|tag| tag.counted).map(|tag| tag.daily)
    }

    /// The side of the player, in a game of their own against the computer or online.
    pub fn own_side(&self) -> Option<Side> {
        self.online_side.or(self.matchup.computer.filter(|_| !self.imported).map(|side| !side))
    }

    /// Whether it is an attempt that counts and has yet to end, and so may have no help.
    pub fn is_at_stake(&self) -> bool {
        self.counted_daily().is_some() && self.game.result().is_none()
    }

    /// Whether it had undo or a hint, began from a set position, or was practice for a Daily.
    pub fn is_helped(&self) -> bool {
        self.used_undo
            || self.used_hint
            || !self.game.position().began_as_usual()
            || self.daily.is_some_and(|tag| !tag.counted)
    }

    /// Whether it has been played, here or elsewhere, and is not under way.
    pub fn is_reviewable(&self) -> bool {
        self.game.position().plies() > 0 && (self.game.result().is_some() || self.imported)
    }

    /// Whether it is somebody's record to look through, and not a few moves to play on from.
    pub fn is_for_study(&self) -> bool {
        let has_ended = self.game.result().is_some();
        self.imported && (has_ended || self.has_notes() || !self.tags.is_empty())
    }

    /// Whether it has more than one bare line of moves.
    pub fn has_notes(&self) -> bool {
        let has_variations = self.game.nodes().len() >= self.tree().line_from(0).count();
        has_variations || !self.comments.is_empty() || !self.markup.is_empty()
    }

    /// The attackers' and the defenders' names in an imported record.
    pub fn players(&self) -> Option<(&str, &str)> {
        self.tag("attackers").zip(self.tag("defenders")).filter(|_| self.imported)
    }

    /// Whether nothing of another state of this game would be lost if this one replaced it.
    pub fn includes(&self, other: &Self) -> bool {
        if self.analysis || other.analysis {
            return self.analysis == other.analysis && self.includes_tree(other);
        }
        let (ours, theirs) = (&self.game, &other.game);
        let has_ended = theirs.result().is_some();
        let has_same_end =
            (ours.current_node(), ours.result()) == (theirs.current_node(), theirs.result());
        ours.nodes().starts_with(theirs.nodes()) && (!has_ended || has_same_end)
    }

    /// Makes it a game of its own, which is saved beside the one that it was and counts for no Daily.
    pub fn branch_off(&mut self, now: DateTime<Utc>, seed: u32) {
        (self.started, self.seed, self.name, self.online_side) = (now, seed, None, None);
        self.mistakes.clear();
        self.daily = self.daily.map(|tag| DailyTag { counted: false, ..tag });
    }

    /// Grows as a game goes on, since a move that is taken back stays in its tree.
    pub(crate) fn progress(&self) -> (bool, usize) {
        (self.game.result().is_some(), self.game.nodes().len())
    }

    /// The game as other programs read it. One that was played here is given its date and players.
    pub fn export(&self) -> Record {
        let mut tags = self.tags.clone();
        if !self.imported && !self.analysis {
            tags.extend(self.tags_of_play("Player"));
        }
        // The notation has no place for a sign.
        let mut comments = self.comments.clone();
        for (&node, glyph) in self.markup.iter().filter_map(|(node, it)| Some((node, it.glyph?))) {
            let comment = comments.entry(node).or_default();
            *comment = format!("{} {comment}", glyph.sign()).trim_end().to_owned();
        }
        Record { game: self.as_played(), tags, comments }
    }

    /// Whatever has been tried in the analysis of a game, its own line and result are the main line.
    pub fn as_played(&self) -> Game {
        let game = &self.game;
        if !self.analysis {
            return game.clone();
        }
        let declared = self
            .played_line()
            .and_then(|it| it.resigned.map(Declaration::Resignation).or(it.declared));
        let rebuilt = rebuild(game.position(), game.nodes(), self.tree().end_of(0), declared);
        rebuilt.unwrap_or_else(|_| game.clone())
    }

    fn tags_of_play(&self, player: &str) -> Vec<(String, String)> {
        let event = self
            .daily
            .map(|tag| ("event".to_owned(), format!("Tablut Daily #{}", tag.daily.number())));
        let date = ("date".to_owned(), self.day().format("%Y.%m.%d").to_string());
        let step = self.matchup.step;
        let computer =
            step.level().map_or(format!("Step {}", step.number()), |it| it.name().into());
        let players = Side::ALL.map(|side| match self.matchup.is_human(side) {
            true => (side.to_string(), player.to_owned()),
            false => (side.to_string(), format!("Computer ({computer})")),
        });
        event.into_iter().chain([date]).chain(players).collect()
    }

    pub fn file_name(&self) -> String {
        format!(
            "{}-{}.otg",
            self.game.position().variant().id(),
            self.started.with_timezone(&Local).format("%Y-%m-%d-%H%M%S")
        )
    }
}

impl Stored for SavedGame {
    const VERSION: u32 = 1;
    const KEY_PREFIX: &str = "game-";

    fn key(&self) -> String {
        format!("{}{}-{:08x}", Self::KEY_PREFIX, self.started.timestamp_millis(), self.seed)
    }

    /// A game that holds moves that this one lacks stays. Help in either window is remembered. Only
    /// a change with a `base` renames it, since an open game does not know of a new name.
    fn merge_onto(self, base: Option<&Self>, stored: Self) -> Self {
        let name = match base {
            Some(base) => stored::pick(Some(&base.name), self.name.clone(), stored.name.clone()),
            None => stored.name.clone().or(self.name.clone()),
        };
        let (used_undo, used_hint) =
            (self.used_undo || stored.used_undo, self.used_hint || stored.used_hint);
        let mistakes = if self.mistakes.is_empty() { &stored } else { &self }.mistakes.clone();
        if self.analysis && stored.analysis {
            Self { name, ..self.merge_tree(base, &stored) }
        } else if self.includes(&stored) {
            Self { used_undo, used_hint, name, mistakes, ..self }
        } else {
            Self { used_hint, name, ..stored }
        }
    }
}

/// A resignation has a field of its own, which the first release reads.
fn other_ending(game: &Game) -> Option<Declaration> {
    game.declared().filter(|_| game.resigned().is_none())
}

fn rebuild(
    start: &Position,
    nodes: &[(usize, Move)],
    current: usize,
    declared: Option<Declaration>,
) -> Result<Game, Box<dyn Error>> {
    let mut game = Game::from_tree(start, nodes, current)?;
    declared.map_or(Ok(()), |ending| game.declare(ending))?;
    Ok(game)
}
