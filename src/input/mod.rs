//! Mouse, touch and keyboard. On the board they all end in the same few [`Gesture`]s.

mod contacts;
mod hand;
mod keyboard;
mod picking;
mod queue;
mod routing;

use bevy::prelude::*;
use bevy_egui::EguiPreUpdateSet;
use tafl_rules::{Move, Square};

use crate::frame::Step;
pub use keyboard::SHORTCUTS;

#[cfg(test)]
pub use queue::Queue;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<queue::Pointer>()
        .add_message::<queue::KeyPress>()
        .add_message::<routing::BoardPointer>()
        .add_message::<Gesture>()
        .init_resource::<queue::Queue>()
        .add_systems(Startup, routing::take_over_egui_pointer)
        .add_systems(
            PreUpdate,
            (queue::release_input, routing::route).chain().after(EguiPreUpdateSet::ProcessInput),
        )
        .add_systems(Update, (contacts::recognise, keyboard::obey_keys).in_set(Step::Input))
        .add_systems(Update, hand::obey_gestures.in_set(Step::Decide))
        .add_systems(Update, hand::follow_game.in_set(Step::Follow));
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// A pointer went down on a square. A tap, a drag or nothing may follow.
    Press(Square),
    /// It came up again in the same place, on a square or off the board.
    Tap(Option<Square>),
    /// A finger tapped a square that is smaller than its tip, and may have meant another.
    RoughTap(Square),
    /// It is carrying the piece that it pressed, which is now over this point of the board.
    Drag(Vec2),
    Drop,
    /// It has let go so near to where it began that it was a tap that slipped.
    Slip,
    /// Puts back whatever is held.
    LetGo,
    /// Makes the move that waits for confirmation.
    Confirm,
    Hover(Option<Square>),
    Cursor(Square),
    /// A whole move, from the page's text field.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    Typed(Move),
}
