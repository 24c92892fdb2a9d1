use bevy::prelude::*;

/// Every screen and dialog. As a state, it is the one on top of the back stack.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum Route {
    // Screens with the board.
    #[default]
    Game,
    Exercise,
    ChapterExercise,
    Analysis,
    Editor,
    OnlineGame,

    // Pages, which fill the window but for the navigation bar.
    Home,
    Online,
    Watch,
    Ratings,
    Profile,
    Daily,
    Leaderboard,
    Archive,
    Lessons,
    Puzzles,
    Rules,
    History,
    Questions,
    Library,
    Studies,
    Share,
    Results,
    Backup,
    Settings,

    // Dialogs.
    BoardMenu,
    ConfirmReplace,
    NewGame,
    Variants,
    HouseRules,
    Resign,
    Score,
    Rename,
    ConfirmDeleteEntries,
    ConfirmAnalysis,
    MoveNotes,
    ConfirmDeleteLine,
    EditorVariant,
    ConfirmDiscardDraft,
    ResumeDraft,
    Study,
    StudyDetails,
    ChapterDetails,
    ConfirmDeleteStudy,
    AddToStudy,
    GameDetails,
    LibraryFilter,
    ChooseImport,
    BulkImport,
    Shortcuts,
    Language,
    NewOffer,
    Invitation,
    GameActions,
    ConfirmOnlineResign,
    EnterCode,
    TransferCode,
}

/// The page or the screen with the board that is showing, whether or not a dialog covers it.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Screen(pub Route);

impl Route {
    pub fn has_board(self) -> bool {
        matches!(
            self,
            Self::Game
                | Self::Exercise
                | Self::ChapterExercise
                | Self::Analysis
                | Self::Editor
                | Self::OnlineGame
        )
    }

    pub fn is_activity(self) -> bool {
        self.has_board() && self != Self::Game
    }

    pub fn is_dialog(self) -> bool {
        !self.has_board() && self.address().is_none()
    }

    /// What follows `#/` in the address of a page. Players bookmark these, so they never change.
    pub fn address(self) -> Option<&'static str> {
        Some(match self {
            Self::Home => "home",
            Self::Online => "online",
            Self::Watch => "online/watch",
            Self::Ratings => "online/ratings",
            Self::Profile => "online/you",
            Self::Daily => "daily",
            Self::Leaderboard => "daily/leaders",
            Self::Archive => "daily/archive",
            Self::Lessons => "learn",
            Self::Puzzles => "learn/puzzles",
            Self::Rules => "learn/rules",
            Self::History => "learn/history",
            Self::Questions => "learn/faq",
            Self::Library => "library",
            Self::Studies => "library/studies",
            Self::Share => "library/share",
            Self::Results => "library/results",
            Self::Backup => "library/backup",
            Self::Settings => "settings",
            _ => return None,
        })
    }

    pub(super) fn is_tab_beside(self, other: Self) -> bool {
        self.place().is_some() && self.place() == other.place()
    }

    /// Pages whose addresses begin alike are the tabs of one place in the navigation bar.
    pub fn place(self) -> Option<&'static str> {
        self.address()?.split('/').next()
    }
}
