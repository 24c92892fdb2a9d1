//! Hands out raw input one tap or key at a time.
//!
//! A slow frame can hold several whole taps. Bevy's picking loses those, and egui sees only the
//! last; and what a tap means may depend on the move or the dialog that the one before it made.

use std::collections::VecDeque;

use bevy::{
    input::{keyboard::Key, mouse::MouseScrollUnit, touch::TouchPhase},
    prelude::*,
    window::WindowEvent,
};

use crate::frame::Redraw;

pub(super) fn plugin(app: &mut App) {
    let release =
        release_input.in_set(ReleaseInput).after(bevy_egui::EguiPreUpdateSet::ProcessInput);
    app.add_message::<Pointer>()
        .add_message::<KeyPress>()
        .init_resource::<InputQueue>()
        .add_systems(PreUpdate, release);
}

/// Writes this frame's [`Pointer`]s and [`KeyPress`]es, in `PreUpdate`.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct ReleaseInput;

#[derive(Message, Clone, Copy, Debug)]
pub struct Pointer {
    pub id: PointerId,
    pub phase: Phase,
    /// In the window's points.
    pub at: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerId {
    Mouse,
    Finger(u64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Down,
    /// Any mouse button but the main one.
    OtherDown,
    Move,
    Up,
    Cancel,
    /// Notches of the wheel, away from the player.
    Wheel(f32),
}

#[derive(Message, Clone, Debug)]
pub struct KeyPress {
    pub key: Key,
    pub shift: bool,
    /// Any other modifier is down.
    pub command: bool,
}

impl KeyPress {
    /// In lower case.
    pub fn letter(&self) -> Option<char> {
        let Key::Character(text) = &self.key else { return None };
        text.chars().next().map(|letter| letter.to_ascii_lowercase())
    }

    pub fn is_activation(&self) -> bool {
        matches!(self.key, Key::Enter | Key::Space)
    }

    /// The direction of an arrow key, with y up.
    pub fn arrow(&self) -> Option<Vec2> {
        match self.key {
            Key::ArrowLeft => Some(Vec2::NEG_X),
            Key::ArrowRight => Some(Vec2::X),
            Key::ArrowUp => Some(Vec2::Y),
            Key::ArrowDown => Some(Vec2::NEG_Y),
            _ => None,
        }
    }
}

enum Input {
    Pointer(Pointer),
    Key(KeyPress),
}

#[derive(Resource, Default)]
pub struct InputQueue {
    waiting: VecDeque<Input>,
    mouse_at: Vec2,
    /// Modifier keys that are down, followed here to keep them in order with the other keys.
    modifiers: Vec<KeyCode>,
    /// Frames to let pass before the next input.
    pub pause: u8,
}

const PIXELS_IN_A_NOTCH: f32 = 100.0;

fn release_input(
    mut events: MessageReader<WindowEvent>,
    mut queue: ResMut<InputQueue>,
    mut pointers: MessageWriter<Pointer>,
    mut keys: MessageWriter<KeyPress>,
    mut redraw: ResMut<Redraw>,
) {
    for event in events.read() {
        let input = queue.translate(event);
        queue.waiting.extend(input);
    }
    if !queue.waiting.is_empty() {
        redraw.request();
    }
    if queue.pause > 0 {
        queue.pause -= 1;
        return;
    }
    while let Some(input) = queue.waiting.pop_front() {
        match input {
            Input::Key(key) => {
                keys.write(key);
                return;
            }
            Input::Pointer(pointer) => {
                pointers.write(pointer);
                if pointer.phase == Phase::Up {
                    return;
                }
            }
        }
    }
}

impl InputQueue {
    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    fn translate(&mut self, event: &WindowEvent) -> Option<Input> {
        let phase = match event {
            WindowEvent::TouchInput(touch) => {
                let phase = match touch.phase {
                    TouchPhase::Started => Phase::Down,
                    TouchPhase::Moved => Phase::Move,
                    TouchPhase::Ended => Phase::Up,
                    TouchPhase::Canceled => Phase::Cancel,
                };
                return Some(Input::Pointer(Pointer {
                    id: PointerId::Finger(touch.id),
                    phase,
                    at: touch.position,
                }));
            }
            WindowEvent::KeyboardInput(input) => return self.key(input),
            WindowEvent::KeyboardFocusLost(_) => {
                self.modifiers.clear();
                Phase::Cancel
            }
            WindowEvent::CursorMoved(cursor) => {
                self.mouse_at = cursor.position;
                Phase::Move
            }
            WindowEvent::MouseButtonInput(input) => {
                match (input.state.is_pressed(), input.button) {
                    (true, MouseButton::Left) => Phase::Down,
                    (true, _) => Phase::OtherDown,
                    (false, _) => Phase::Up,
                }
            }
            WindowEvent::MouseWheel(wheel) => Phase::Wheel(match wheel.unit {
                MouseScrollUnit::Line => wheel.y,
                MouseScrollUnit::Pixel => wheel.y / PIXELS_IN_A_NOTCH,
            }),
            _ => return None,
        };
        Some(Input::Pointer(Pointer { id: PointerId::Mouse, phase, at: self.mouse_at }))
    }

    fn key(&mut self, input: &bevy::input::keyboard::KeyboardInput) -> Option<Input> {
        let is_shift = |code: &KeyCode| matches!(code, KeyCode::ShiftLeft | KeyCode::ShiftRight);
        self.modifiers.retain(|&code| code != input.key_code);
        // A held Enter would open a question and then answer it.
        let held_down = input.repeat && matches!(input.logical_key, Key::Enter | Key::Space);
        if !input.state.is_pressed() || held_down {
            return None;
        }
        if matches!(
            input.logical_key,
            Key::Shift | Key::Control | Key::Alt | Key::Super | Key::Meta
        ) {
            self.modifiers.push(input.key_code);
            return None;
        }
        let (shift, command) =
            (self.modifiers.iter().any(is_shift), !self.modifiers.iter().all(is_shift));
        Some(Input::Key(KeyPress { key: input.logical_key.clone(), shift, command }))
    }
}
