//! A player's results against the computer, worked out from the library and the Dailies.

use std::collections::BTreeMap;

use tafl_engine::Step;
use tafl_rules::{Score, Side, Variant};

use crate::{Attempts, SavedGame, Store, Stored, stored::read_all};

/// The finished games of one variant, step and side.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// `None` for all house rules together.
    pub variant: Option<&'static Variant>,
    pub step: Step,
    pub side: Side,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// How many of them were played with help.
    pub helped: u32,
    /// One of the wins had no help.
    pub is_beaten: bool,
    /// The best score, and whether it took help. One without help wins a tie.
    pub best: (u32, bool),
}

#[derive(Clone, Debug, Default)]
pub struct Results(BTreeMap<(usize, Step, bool), Row>);

impl Results {
    pub async fn load(store: &impl Store) -> Result<Self, String> {
        let mut results = Self::default();
        for_each_game(store, |saved| _ = results.add(saved)).await?;
        Ok(results)
    }

    /// In the order of the variants, then of the steps, with the king's side first.
    pub fn rows(&self) -> impl Iterator<Item = &Row> {
        self.0.values()
    }

    /// The highest step that the player has beaten with this side, unaided.
    pub fn highest_beaten(&self, variant: Option<&Variant>, side: Side) -> Option<Step> {
        let beaten =
            self.rows().filter(|it| it.is_beaten && it.side == side && it.variant == variant);
        beaten.map(|row| row.step).max()
    }

    fn add(&mut self, saved: &SavedGame) -> Option<()> {
        let side = !saved.matchup.computer.filter(|_| !saved.imported)?;
        let (score, step, position) =
            (saved.game.score(side)?, saved.matchup.step, saved.game.position());
        let known =
            Variant::all().iter().enumerate().find(|(_, known)| *known == position.variant());
        let (order, variant) =
            known.map_or((usize::MAX, None), |(order, known)| (order, Some(known)));
        let helped = saved.is_helped();

        let fresh = Row {
            variant,
            step,
            side,
            wins: 0,
            draws: 0,
            losses: 0,
            helped: 0,
            is_beaten: false,
            best: (0, true),
        };
        let row = self.0.entry((order, step, side == Side::Attackers)).or_insert(fresh);
        *match score {
            Score::Win { .. } => &mut row.wins,
            Score::Draw => &mut row.draws,
            Score::Loss { .. } => &mut row.losses,
        } += 1;
        row.is_beaten |= !helped && matches!(score, Score::Win { .. });
        row.helped += u32::from(helped);
        if (score.points(), !helped) > (row.best.0, !row.best.1) {
            row.best = (score.points(), helped);
        }
        Some(())
    }
}

/// Each game of the library and each Daily that counted, once.
pub(crate) async fn for_each_game(
    store: &impl Store,
    mut found: impl FnMut(&SavedGame),
) -> Result<(), String> {
    let attempts = Attempts::load(store).await?.by_day;
    let counted: BTreeMap<_, _> =
        attempts.values().map(|attempt| (attempt.game.key(), &attempt.game)).collect();
    counted.values().for_each(|saved| found(saved));
    // The library is where a game that cannot be opened is reported.
    read_all(store, SavedGame::KEY_PREFIX, |key, read| {
        read.iter().filter(|_| !counted.contains_key(key)).for_each(&mut found)
    })
    .await
}
