use bevy::prelude::*;

/// Every screen and dialog. As a state, it is the one on top of the back stack.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum Route {
    // Screens: the panel beside the board.
    #[default]
    Game,
    Exercise,
    Analysis,
    Editor,

    // Dialogs.
    Comment,
    ConfirmReplace,
    NewGame,
    Variants,
    HouseRules,
    Resign,
    Daily,
    Leaderboard,
    Archive,
    Rename,
    ConfirmDeleteEntries,
    Lessons,
    Puzzles,
    Rules,
    History,
    Questions,
    ConfirmAnalysis,
    Library,
    Share,
    Results,
    Backup,
    ConfirmDelete,
    Settings,
    Shortcuts,
}

/// The screen that is showing, whether or not a dialog covers it.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Screen(pub Route);

impl Route {
    pub fn is_dialog(self) -> bool {
        !matches!(self, Self::Game | Self::Exercise | Self::Analysis | Self::Editor)
    }
}
