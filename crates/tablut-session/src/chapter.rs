//! A chapter of a study on the board.

use chrono::{DateTime, Utc};
use tablut_save::{Chapter, Exercise, Glyph, Matchup, SavedGame};
use tafl_rules::Position;

use crate::{GameEvent, GameSetup, Session};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChapterMode {
    /// On the analysis board.
    Edit,
    Exercise(Exercise),
}

impl Session {
    pub fn chapter(&self) -> Option<ChapterMode> {
        self.chapter
    }

    pub(crate) fn open_chapter(
        &mut self,
        saved: SavedGame,
        mode: ChapterMode,
        now: DateTime<Utc>,
    ) -> Option<GameEvent> {
        let event = match mode {
            ChapterMode::Edit => {
                let event = self.begin_activity(SavedGame { analysis: true, ..saved });
                self.go_to(0).and(event)
            }
            ChapterMode::Exercise(exercise) => {
                let start = saved.game.position().rewound_to(0);
                let mut matchup =
                    Matchup { computer: Some(!start.to_move()), ..Matchup::default() };
                if let Exercise::PlayOut(step) = exercise {
                    matchup.step = step;
                }
                self.begin_activity(GameSetup::at(start, matchup).begin(now))
            }
        };
        self.chapter = Some(mode);
        event
    }
}

/// What a chapter says of the player's last move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right,
    /// With the author's comment on it.
    Wrong(Option<String>),
}

impl Verdict {
    /// A move is right if it continues the line, is marked `!` or `!!`, or wins at once.
    pub fn of(chapter: &Chapter, position: &Position) -> Self {
        let (saved, tree) = (&chapter.game, chapter.game.tree());
        let node = saved.node_after(position.played_moves());
        let is_right = |node| {
            tree.parent(node).and_then(|parent| tree.next(parent)) == Some(node)
                || saved.glyph(node).is_some_and(Glyph::is_praise)
        };
        let wins = position.outcome().is_some_and(|it| it.winner == Some(!position.to_move()));
        match wins || node.is_some_and(is_right) {
            true => Self::Right,
            false => Self::Wrong(node.and_then(|node| saved.comments.get(&node).cloned())),
        }
    }
}
