//! How the player has fared with each opening move, worked out from the library and the Dailies.

use std::collections::HashMap;

use tafl_engine::Images;
use tafl_rules::{Move, Position, Variant};

use crate::{SavedGame, Store, results::for_each_game};

/// How far into a game its moves are counted.
const PLIES: usize = 16;

/// By a built-in game's id, the hash of a position and the player's move in it: the games won,
/// drawn and lost.
#[derive(Clone, Debug, Default)]
pub struct Openings(HashMap<(&'static str, u64, Move), [u32; 3]>);

impl Openings {
    pub async fn load(store: &impl Store) -> Result<Self, String> {
        let mut openings = Self::default();
        for_each_game(store, |saved| _ = openings.add(saved)).await?;
        Ok(openings)
    }

    /// The player's games with this move or a mirror of it: won, drawn and lost.
    pub fn results(&self, position: &Position, images: &Images, mv: Move) -> [u32; 3] {
        let id = position.variant().id();
        let found =
            images.of_move(mv).into_iter().filter_map(|(hash, mv)| self.0.get(&(id, hash, mv)));
        found.fold([0; 3], |sum, results| std::array::from_fn(|kind| sum[kind] + results[kind]))
    }

    fn add(&mut self, saved: &SavedGame) -> Option<()> {
        let (side, end) = (saved.own_side()?, saved.game.position());
        let id = Some(end.variant().id()).filter(|&id| id != Variant::HOUSE)?;
        let winner = saved.game.result()?.winner();
        let kind = winner.map_or(1, |winner| if winner == side { 0 } else { 2 });
        let mut position = end.rewound_to(0);
        for ply in end.history().take(PLIES) {
            // A move that is made again in a repeated position is still of one game.
            if position.to_move() == side && position.occurrences() == 1 {
                self.0.entry((id, position.hash(), ply.mv)).or_default()[kind] += 1;
            }
            position.play_unchecked(ply.mv);
        }
        Some(())
    }
}
