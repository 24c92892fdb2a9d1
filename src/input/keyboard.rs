//! The whole game by keyboard.

use bevy::{input::keyboard::Key, prelude::*};
use bevy_egui::EguiContext;
use tablut_save::View;
use tafl_rules::Square;

use super::{Gesture, queue::KeyPress};
use crate::{
    action::Action,
    board::{Grid, Hand},
    dialog::{DailyPage, Dialog, GamesPage, LearnPage, OpenDialog},
    narration::Announcement,
    play::{GameInHand, Mode},
    preferences::Preferences,
    study::Learn,
    transfer::Transfer,
    view::{CameraMove, Orbit},
    words,
};

/// The list that players see.
pub const SHORTCUTS: [(&str, &str); 24] = [
    ("Arrows", "Move the cursor"),
    ("Enter, Space", "Pick up or put down"),
    ("Esc", "Let go, or close"),
    ("Tab", "Go through the buttons"),
    (", and .", "Step through the moves"),
    ("Home, End", "First and last position"),
    ("U", "Undo"),
    ("N", "New game"),
    ("R", "Resign"),
    ("D", "The Daily"),
    ("I", "Hint"),
    ("L", "Lessons and puzzles"),
    ("A, B", "Review or analyse, and back"),
    ("[ and ]", "Step through the mistakes"),
    ("G", "Games, results and backup"),
    ("Ctrl + V", "Paste a game"),
    ("V", "Switch between 2D and 3D"),
    ("T", "Turn the board"),
    ("Shift + arrows", "Orbit or pan the camera"),
    ("+, − and 0", "Zoom and reset the camera"),
    ("M", "Mute"),
    ("P", "Read out the position"),
    ("H, S", "How to play, settings"),
    ("?", "This list"),
];

/// In points of a drag.
const ORBIT_STEP: f32 = 24.0;
const ZOOM_STEP: f32 = 1.12;

pub(super) fn obey_keys(
    mut presses: MessageReader<KeyPress>,
    mut egui: Single<&mut EguiContext>,
    (game, hand, grid, orbit): (Res<GameInHand>, Res<Hand>, Res<Grid>, Res<Orbit>),
    (dialog, preferences): (Res<OpenDialog>, Res<Preferences>),
    mut gestures: MessageWriter<Gesture>,
    mut actions: MessageWriter<Action>,
    mut camera: MessageWriter<CameraMove>,
    mut announcement: ResMut<Announcement>,
) {
    // Arrows and Enter are egui's while one of its buttons has the focus.
    let on_button = egui.get_mut().memory(|memory| memory.focused().is_some());
    for KeyPress { key, shift, command } in presses.read() {
        let letter = match key {
            Key::Character(text) => text.chars().next().map(|letter| letter.to_ascii_lowercase()),
            _ => None,
        };
        if matches!(**dialog, Some(Dialog::Rename(..))) && *key != Key::Escape {
            // The keys are its text field's.
            continue;
        }
        if *command {
            // Every other chord belongs to the browser or the system.
            actions
                .write_batch((letter == Some('v')).then_some(Action::Transfer(Transfer::PasteKey)));
            continue;
        }
        let chooses = matches!(key, Key::Enter | Key::Space) && !on_button;
        if dialog.is_some() {
            actions.write_batch(
                (*key == Key::Escape)
                    .then_some(Action::Close)
                    .or(chooses.then_some(Action::Accept)),
            );
            continue;
        }
        actions.write_batch(shortcut(key, letter, &game, &preferences));
        let start = hand.held.or(game.shown().board().king()).unwrap_or(Square::new(0, 0));
        match (arrow(key).filter(|_| !on_button), letter) {
            (Some(way), _) if *shift => {
                _ = camera.write(CameraMove::Drag(way * Vec2::new(1.0, -1.0) * ORBIT_STEP))
            }
            (Some(way), _) => {
                let step = |cursor| {
                    grid.square_at(grid.centre(cursor) + orbit.along_board(way)).unwrap_or(cursor)
                };
                gestures.write(Gesture::Cursor(hand.cursor.map_or(start, step)));
            }
            (_, Some('+' | '=')) => _ = camera.write(CameraMove::Zoom(ZOOM_STEP, None)),
            (_, Some('-')) => _ = camera.write(CameraMove::Zoom(ZOOM_STEP.recip(), None)),
            (_, Some('p')) => announcement.say(words::spoken::position(&game)),
            _ if *key == Key::Escape => _ = gestures.write(Gesture::LetGo),
            _ if chooses && *game.mode() == (Mode::Exercise { is_done: true }) => {
                _ = actions.write(Action::Learn(Learn::Continue))
            }
            _ if chooses => match hand.cursor {
                Some(square) => {
                    _ = gestures.write_batch([Gesture::Press(square), Gesture::Tap(Some(square))])
                }
                None => _ = gestures.write(Gesture::Cursor(start)),
            },
            _ => {}
        }
    }
}

fn arrow(key: &Key) -> Option<Vec2> {
    match key {
        Key::ArrowLeft => Some(Vec2::NEG_X),
        Key::ArrowRight => Some(Vec2::X),
        Key::ArrowUp => Some(Vec2::Y),
        Key::ArrowDown => Some(Vec2::NEG_Y),
        _ => None,
    }
}

fn shortcut(
    key: &Key,
    letter: Option<char>,
    game: &GameInHand,
    preferences: &Preferences,
) -> Option<Action> {
    Some(match (key, letter) {
        (Key::Home, _) => Action::Show(0),
        (Key::End, _) => Action::Show(usize::MAX),
        (Key::Escape, _) => Action::DismissNotice,
        (_, Some(',')) => Action::Browse(-1),
        (_, Some('.')) => Action::Browse(1),
        (_, Some('u')) => Action::Undo,
        (_, Some('n')) => Action::Open(Dialog::NewGame(game.rematch(game.own().matchup))),
        (_, Some('r')) => Action::Open(Dialog::Resign),
        (_, Some('v')) if preferences.view == View::Flat => Action::SetView(View::Solid),
        (_, Some('v')) => Action::SetView(View::Flat),
        (_, Some('t')) => Action::TurnBoard,
        (_, Some('0')) => Action::ResetCamera,
        (_, Some('m')) => Action::ToggleMute,
        (_, Some('d')) => Action::ShowDaily(DailyPage::Play),
        (_, Some('g')) => Action::Open(Dialog::Games(GamesPage::Library)),
        (_, Some('h')) => Action::Open(Dialog::Learn(LearnPage::Rules)),
        (_, Some('i')) => Action::Learn(Learn::Hint),
        (_, Some('l')) => Action::Open(Dialog::Learn(LearnPage::Lessons)),
        (_, Some('a')) if game.is_reviewable() => Action::Learn(Learn::Review),
        (_, Some('a')) => Action::Learn(Learn::Analyse),
        (_, Some('b')) => Action::Learn(Learn::Leave),
        (_, Some('[')) => Action::Learn(Learn::PreviousSlip),
        (_, Some(']')) => Action::Learn(Learn::NextSlip),
        (_, Some('s')) => Action::Open(Dialog::Settings),
        (_, Some('?')) => Action::Open(Dialog::Keys),
        _ => return None,
    })
}
