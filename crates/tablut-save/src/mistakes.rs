//! What the player's own reviews have found.

use std::{cmp::Reverse, collections::BTreeMap};

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use tablut_text::{date, t};
use tafl_coach::{BadMove, Cause};
use tafl_engine::winning_chance;
use tafl_rules::{Game, Move};

use crate::{Chapter, Exercise, SavedGame, Store, Stored, Study, stored::read_all};

const MOST_TO_REPLAY: usize = 20;
/// With less, the better move loses too, and is no fun to find.
const LEAST_CHANCE: f32 = 0.1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// The plies played once it has been made.
    pub ply: usize,
    pub cause: Cause,
    pub better: Move,
    /// The engine's, for the better move.
    pub score: i32,
}

impl From<&BadMove> for Mistake {
    fn from(&BadMove { ply, cause, better, score, .. }: &BadMove) -> Self {
        Self { ply, cause, better, score }
    }
}

/// A kind of mistake, with the lost games in which it was among the costliest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weakness {
    pub cause: Cause,
    pub games: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Mistakes {
    /// The lost games that have been reviewed.
    pub lost_games: usize,
    /// The commonest first.
    pub weaknesses: Vec<Weakness>,
    /// The latest mistakes, as exercises.
    chapters: Vec<Chapter>,
}

impl Mistakes {
    pub async fn load(store: &impl Store) -> Result<Self, String> {
        let mut reviewed = Vec::new();
        read_all(store, SavedGame::KEY_PREFIX, |_, read: Result<SavedGame, _>| {
            reviewed.extend(read.ok().filter(|saved| !saved.mistakes.is_empty()))
        })
        .await?;
        reviewed.sort_by_key(|saved| Reverse(saved.started));
        Ok(Self::of(&reviewed))
    }

    /// Takes the newest game first.
    pub fn of(reviewed: &[SavedGame]) -> Self {
        let winner = |saved: &SavedGame| saved.game.result()?.winner();
        let is_lost =
            |saved: &&SavedGame| winner(saved).is_some_and(|it| saved.own_side() == Some(!it));
        let (lost, mut counts) = (reviewed.iter().filter(is_lost), BTreeMap::new());
        for saved in lost.clone() {
            let causes =
                std::collections::BTreeSet::from_iter(saved.mistakes.iter().map(|it| it.cause));
            causes.into_iter().for_each(|cause| *counts.entry(cause).or_default() += 1);
        }
        let mut weaknesses: Vec<_> =
            counts.into_iter().map(|(cause, games)| Weakness { cause, games }).collect();
        weaknesses.sort_by_key(|weakness| Reverse(weakness.games));
        let chapters = reviewed
            .iter()
            .flat_map(|saved| saved.mistakes.iter().filter_map(|mistake| chapter(saved, mistake)));
        let chapters = chapters.take(MOST_TO_REPLAY).collect();
        Self { lost_games: lost.count(), weaknesses, chapters }
    }

    pub fn can_be_replayed(&self) -> bool {
        !self.chapters.is_empty()
    }

    pub fn study(&self, now: DateTime<Utc>) -> Study {
        Study { chapters: self.chapters.clone(), ..Study::new(now, 0, t!("mistakes-title")) }
    }
}

fn chapter(saved: &SavedGame, &Mistake { ply, better, score, .. }: &Mistake) -> Option<Chapter> {
    let (end, before) = (saved.game.position(), ply.checked_sub(1)?);
    let (played, start) =
        (end.played_moves().nth(before)?, end.rewound_to(before).without_history().ok()?);
    let side = start.to_move();
    if winning_chance(start.variant(), side, score) < LEAST_CHANCE {
        return None;
    }
    let mut game = Game::from(start);
    game.play(better).ok()?;
    let seed = saved.seed.wrapping_add(ply as u32);
    let mut game = SavedGame::new(saved.started, seed, saved.matchup.two_players(), game.into());
    game.analysis = true;
    game.name =
        Some(t!("mistakes-chapter", date = date::short(saved.day()), number = ply.div_ceil(2)));
    game.comments.insert(0, t!("mistakes-task", side, move = played));
    Some(Chapter { exercise: Some(Exercise::FindMove), game, score: Some(score) })
}
