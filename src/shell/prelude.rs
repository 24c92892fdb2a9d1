//! What most of a feature's files need. `Rect`, `Vec2` and `vec2` are egui's here, not Bevy's.

pub use bevy::{ecs::system::SystemParam, prelude::*};
pub use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Color32, Rect, Stroke, StrokeKind, Ui, Vec2, pos2, vec2},
};
pub use tablut_session::{GameSetup, Request, spoken, text};
pub use tablut_text::{Label, date, errors, label, list, sentences, t, terms};

pub use crate::{
    ai::{BackgroundEngine, SearchTask},
    board::{Annotations, Portraits, Selection},
    clock::WallClock,
    frame::{Redraw, Step},
    navigation::{
        AddRoute, Footer, Modal, Modals, Navigator, Page, Pages, Route, Screen, ScreenKey,
    },
    platform::{Device, FileRequest, IS_WEB, ServerUrl},
    session::{OpenGame, Requests, Session, SessionEvent},
    shell::{
        AddPlace, AddShortcut, AddTools, Callback, Card, CardPicture, Hint, Note, Place, Proposal,
        ProposeGame, ProposeVariant, ReviewGame, Shortcuts, SidePanel, SlotButton, Slots,
        StartAnalysis, Tone, Tool, clocks, library_page, move_list, points_setting, request_hint,
        side_panel, thumbnail,
    },
    storage::{AttemptsImported, LearningProgress, PlayerIdentity, Preferences, ReadTask, Saver},
    ui::{
        Announcer, ButtonStyle, CENTER, Canvas, GAP, Icon, LEFT, Layout, Notices, RIGHT,
        TOOL_WIDTH, TOUCH, TWO_COLUMNS, UiStep, columns, cut_bottom, cut_left, cut_right, cut_top,
        halves, theme, widgets,
    },
};
