//! Which dialog is open, and what it has to report. `ui/dialog` draws them.

use bevy::{ecs::system::SystemParam, prelude::*};
use tablut_save::SavedGame;
use tafl_daily::Daily;

use crate::{
    frame::Awake,
    narration::{Announcement, Notices},
    play::Plan,
    study::Filter,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OpenDialog>().init_resource::<Report>();
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyPage {
    Play,
    Leaderboard,
    Archive,
    Record,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LearnPage {
    Lessons,
    Puzzles(Filter),
    Rules,
    History,
    Questions,
}

#[derive(Clone, Debug)]
pub enum Dialog {
    NewGame(Plan),
    /// These two are steps of the new-game dialog, and go back to it.
    Variants(Plan),
    HouseRules(Plan),
    Resign,
    Learn(LearnPage),
    Comment,
    Games,
    /// A game of the library, by its key.
    Delete(String),
    /// Opens this game although the one in hand could not be saved.
    Replace(Box<SavedGame>),
    Settings,
    Keys,
    Daily(DailyPage, Daily),
    /// With the name as typed so far, and the page to go back to.
    Rename(String, DailyPage, Daily),
    DeleteEntries(Daily),
}

#[derive(Resource, Default, Deref)]
pub struct OpenDialog(Option<Dialog>);

/// How the last thing that was done in the open dialog went.
#[derive(Resource, Default, Deref)]
pub struct Report(Option<String>);

#[derive(SystemParam)]
pub struct Reporter<'w> {
    pub dialog: ResMut<'w, OpenDialog>,
    pub notices: ResMut<'w, Notices>,
    pub awake: ResMut<'w, Awake>,
    report: ResMut<'w, Report>,
    announcement: ResMut<'w, Announcement>,
}

impl Reporter<'_> {
    pub fn show(&mut self, dialog: Option<Dialog>) {
        (self.dialog.0, self.report.0) = (dialog, None);
    }

    /// In the open dialog, or else in a notice.
    pub fn report(&mut self, text: String) {
        self.awake.stay();
        if self.dialog.is_some() {
            self.announcement.say(text.clone());
            self.report.0 = Some(text);
        } else {
            self.notices.push_front(text);
        }
    }
}
