use chrono::{DateTime, Local};
use tafl_online::{BySide, api::GameView};
use tafl_rules::{Game, Move, Record, Side};

use crate::{Matchup, SavedGame};

const EVENT: &str = "Online game";

impl SavedGame {
    /// The `event` tag, to be shown. That of an online game is stored in English.
    pub fn event(&self) -> Option<String> {
        self.tag("event")
            .map(|event| if event == EVENT { tablut_text::t!("online") } else { event.to_owned() })
    }

    /// A game from the server, with these moves and these names. It always has the same key, so
    /// saving it twice keeps one copy.
    pub fn of_online(
        view: &GameView,
        moves: impl IntoIterator<Item = Move>,
        names: BySide<String>,
    ) -> Self {
        let mut game = Game::new(view.terms.variant.clone());
        _ = moves.into_iter().try_for_each(|mv| game.play(mv));
        // A game that the board has ended takes no declaration.
        _ = view.declaration().map(|ending| game.declare(ending));
        let started = DateTime::from_timestamp_millis(view.created_ms).unwrap_or_default();
        let seed =
            view.id.bytes().fold(0_u32, |seed, byte| seed.wrapping_mul(31) ^ u32::from(byte));
        let date = started.with_timezone(&Local).format("%Y.%m.%d").to_string();
        let mut record = Record::from(game);
        record.tags = vec![("event".into(), EVENT.into()), ("date".into(), date)];
        record.tags.extend(Side::ALL.map(|side| (side.to_string(), names[side].clone())));
        Self {
            imported: true,
            online_side: view.you,
            ..Self::new(started, seed, Matchup::default().two_players(), record)
        }
    }
}
