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

use crate::frame::Awake;

#[derive(Message, Clone, Copy, Debug)]
pub(super) struct Pointer {
    pub(super) id: PointerId,
    pub(super) phase: Phase,
    /// In the window's points.
    pub(super) at: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PointerId {
    Mouse,
    Finger(u64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Phase {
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
pub(super) struct KeyPress {
    pub(super) key: Key,
    pub(super) shift: bool,
    /// Any other modifier is down.
    pub(super) command: bool,
}

enum Input {
    Pointer(Pointer),
    Key(KeyPress),
}

#[derive(Resource, Default)]
pub struct Queue {
    waiting: VecDeque<Input>,
    mouse_at: Vec2,
    /// Modifier keys that are down, followed here to keep them in order with the other keys.
    modifiers: Vec<KeyCode>,
    /// Frames to let pass before the next input.
    pub(super) pause: u8,
}

const PIXELS_IN_A_NOTCH: f32 = 100.0;

pub(super) fn release_input(
    mut events: MessageReader<WindowEvent>,
    mut queue: ResMut<Queue>,
    mut pointers: MessageWriter<Pointer>,
    mut keys: MessageWriter<KeyPress>,
    mut awake: ResMut<Awake>,
) {
    for event in events.read() {
        let input = queue.translate(event);
        queue.waiting.extend(input);
    }
    if !queue.waiting.is_empty() {
        awake.stay();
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

impl Queue {
    #[cfg(test)]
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
