//! A game with its id, its dates and its players.

use tafl_online::{
    BySide, Game, Millis,
    api::{GameView, Message, Player},
};
use tafl_rules::Side;

#[derive(Clone)]
pub struct Record {
    pub id: String,
    pub game: Game,
    pub players: BySide<Option<Profile>>,
    pub created_ms: Millis,
    pub ended_ms: Option<Millis>,
}

#[derive(Clone)]
pub struct Profile {
    pub hash: String,
    pub id: String,
    /// `None` if it is hidden.
    pub name: Option<String>,
    pub is_bot: bool,
}

/// A game as it was committed, with the events that led there if they are at hand.
pub struct Update {
    pub record: Record,
    pub events: Vec<Message>,
}

impl Record {
    pub fn side_of(&self, hash: &str) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.hash(side) == Some(hash))
    }

    pub fn hash(&self, side: Side) -> Option<&str> {
        self.players[side].as_ref().map(|profile| profile.hash.as_str())
    }

    pub fn view(&self, hash: Option<&str>, now: Millis) -> GameView {
        let view = self.game.view(hash.and_then(|hash| self.side_of(hash)), now);
        let named = |side: Side, player: Option<Player>| match self.players[side].clone() {
            Some(Profile { id, name, is_bot, .. }) => {
                player.map(|player| Player { id: Some(id), name, bot: is_bot, ..player })
            }
            None => player,
        };
        GameView {
            id: self.id.clone(),
            created_ms: self.created_ms,
            ended_ms: self.ended_ms,
            attackers: named(Side::Attackers, view.attackers),
            defenders: named(Side::Defenders, view.defenders),
            ..view
        }
    }
}
