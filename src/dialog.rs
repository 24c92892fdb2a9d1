//! Which dialog is open, and what it has to report. `ui/dialog` draws them.

use bevy::{ecs::system::SystemParam, prelude::*};
use tablut_save::SavedGame;
use tafl_daily::Daily;
use tafl_rules::Variant;

use crate::{
    frame::Awake,
    narration::{Announcement, Notices},
    play::Plan,
    study::Filter,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OpenDialog>().init_resource::<LastReport>();
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyPage {
    Play,
    Leaderboard,
    Archive,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GamesPage {
    Library,
    Share,
    Results,
    Backup,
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
    /// These two are steps of the new-game dialog.
    Variants(Plan),
    /// With the variant to go back to.
    HouseRules(Plan, Variant),
    Resign,
    /// Asks before the analysis board marks a game as helped. With the dialog to go back to.
    Analyse(Option<Box<Dialog>>),
    Learn(LearnPage),
    Comment,
    Games(GamesPage),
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
pub struct LastReport(Option<Report>);

pub struct Report {
    pub text: String,
    pub is_fault: bool,
}

#[derive(SystemParam)]
pub struct Reporter<'w> {
    pub dialog: ResMut<'w, OpenDialog>,
    pub notices: ResMut<'w, Notices>,
    pub awake: ResMut<'w, Awake>,
    pub announcement: ResMut<'w, Announcement>,
    report: ResMut<'w, LastReport>,
}

impl Reporter<'_> {
    pub fn show(&mut self, dialog: Option<Dialog>) {
        (self.dialog.0, self.report.0) = (dialog, None);
    }

    pub fn report(&mut self, fault: String) {
        self.say(fault, true);
    }

    pub fn confirm(&mut self, success: String) {
        self.say(success, false);
    }

    /// In the open dialog, or else in a notice.
    fn say(&mut self, text: String, is_fault: bool) {
        self.awake.stay();
        if self.dialog.is_some() {
            self.announcement.say(text.clone());
            self.report.0 = Some(Report { text, is_fault });
        } else {
            self.notices.push_front(text);
        }
    }
}
