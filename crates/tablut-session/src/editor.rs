//! What the session does in the position editor.

use chrono::{DateTime, Utc};
use tablut_save::SavedGame;
use tafl_coach::Draft;

use crate::{ChapterMode, GameEvent, GameSetup, Session, session::Mode};

#[derive(Debug)]
pub(crate) struct Editor {
    pub(crate) draft: Draft,
    /// The drafts before it, the latest last.
    earlier: Vec<Draft>,
    /// The analysis that it was opened from, with the plies that were shown.
    origin: Option<(SavedGame, usize)>,
    is_for_chapter: bool,
}

impl Session {
    /// The position in the editor.
    pub fn draft(&self) -> Option<&Draft> {
        if let Mode::Editor(editor) = &self.mode { Some(&editor.draft) } else { None }
    }

    /// Whether the editor has a change to undo.
    pub fn is_draft_changed(&self) -> bool {
        matches!(&self.mode, Mode::Editor(editor) if !editor.earlier.is_empty())
    }

    /// Whether the position in the editor will be a chapter of a study.
    pub fn is_draft_for_chapter(&self) -> bool {
        matches!(&self.mode, Mode::Editor(editor) if editor.is_for_chapter)
    }

    pub(crate) fn edit(&mut self, draft: Draft, now: DateTime<Utc>) -> Option<GameEvent> {
        let Mode::Editor(editor) = &mut self.mode else {
            let origin = matches!(self.mode, Mode::Analysis)
                .then(|| (self.on_board.clone(), self.shown.plies()));
            let is_for_chapter = self.chapter == Some(ChapterMode::Edit);
            let event = self.begin_activity(self.empty_game(&draft, now));
            let editor = Editor { draft, earlier: Vec::new(), origin, is_for_chapter };
            self.mode = Mode::Editor(editor.into());
            return event;
        };
        let before = std::mem::replace(&mut editor.draft, draft);
        if !before.has_position_of(&editor.draft) {
            editor.earlier.push(before);
        }
        self.follow_draft(now)
    }

    pub(crate) fn undo_edit(&mut self, now: DateTime<Utc>) -> Option<GameEvent> {
        let Mode::Editor(editor) = &mut self.mode else { return None };
        editor.draft = Draft { brush: editor.draft.brush, ..editor.earlier.pop()? };
        self.follow_draft(now)
    }

    pub(crate) fn cancel_edit(&mut self) -> Option<GameEvent> {
        let Mode::Editor(editor) = &mut self.mode else { return None };
        let Some((origin, plies)) = editor.origin.take() else { return self.leave_activity() };
        let chapter = editor.is_for_chapter.then_some(ChapterMode::Edit);
        let event = self.begin_activity(origin);
        (self.chapter, self.shown) = (chapter, self.present().rewound_to(plies));
        event
    }

    /// Takes the position to the analysis board. It replaces the start of a chapter that has no
    /// moves yet, and is otherwise a new chapter or a new analysis.
    pub(crate) fn finish_edit(&mut self, now: DateTime<Utc>) -> Option<GameEvent> {
        let Mode::Editor(editor) = &self.mode else { return None };
        let start = editor.draft.position().ok()?;
        let mut saved = GameSetup::at(start, self.matchup().two_players()).begin(now);
        let chapter = editor.is_for_chapter.then_some(ChapterMode::Edit);
        if let Some((origin, _)) = &editor.origin
            && chapter.is_some()
            && origin.game.nodes().is_empty()
        {
            (saved.started, saved.seed) = (origin.started, origin.seed);
            (saved.name, saved.comments) = (origin.name.clone(), origin.comments.clone());
            if origin.game.position().board().size() == editor.draft.board.size() {
                saved.markup = origin.markup.clone();
            }
        }
        let event = self.begin_activity(SavedGame { analysis: true, ..saved });
        (self.chapter, self.edits) = (chapter, self.edits + 1);
        event
    }

    /// The squares are drawn from the game on the board, which must be of the draft's variant.
    fn follow_draft(&mut self, now: DateTime<Utc>) -> Option<GameEvent> {
        let draft = self.draft()?;
        if draft.variant != *self.shown.variant() {
            self.on_board = self.empty_game(draft, now);
            self.shown = self.present().clone();
        }
        Some(GameEvent::Edited)
    }

    fn empty_game(&self, draft: &Draft, now: DateTime<Utc>) -> SavedGame {
        GameSetup::new(&draft.variant, self.matchup().two_players()).begin(now)
    }
}
