//! Gives each key to the board, or to the dialog or page that covers it.

use bevy::{input::keyboard::Key, prelude::*};
use bevy_egui::EguiContext;

use super::navigator::Navigator;
use crate::{frame::Step, ui::KeyPress};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ScreenKey>().add_systems(Update, route_keys.before(Step::Input));
}

/// A key that was pressed with nothing over the board, and that no focused button takes.
#[derive(Message, Deref)]
pub struct ScreenKey(KeyPress);

fn route_keys(
    mut presses: MessageReader<KeyPress>,
    mut screen_keys: MessageWriter<ScreenKey>,
    mut egui: Single<&mut EguiContext>,
    mut navigator: ResMut<Navigator>,
) {
    let has_focus = egui.get_mut().memory(|memory| memory.focused().is_some());
    // A chord belongs to the browser or the system.
    for press in presses.read().filter(|press| !press.command) {
        match press.key {
            _ if has_focus && (press.is_activation() || press.arrow().is_some()) => {}
            // It returns from the buttons to the board.
            Key::Escape if has_focus && !navigator.is_board_covered() => {}
            _ if !navigator.is_board_covered() => _ = screen_keys.write(ScreenKey(press.clone())),
            Key::Escape => navigator.back(),
            _ => navigator.is_accepted |= press.is_activation() && navigator.is_dialog_open(),
        }
    }
}
