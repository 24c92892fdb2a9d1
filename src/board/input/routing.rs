//! Gives each pointer to the board or to the panels, for as long as it stays down.

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiGlobalSettings, EguiInput, egui};

use crate::{
    navigation::Navigator,
    ui::{InputQueue, LastTap, Layout, Phase, Pointer, PointerId, ReleaseInput},
};

pub(super) fn plugin(app: &mut App) {
    let route = route.after(ReleaseInput).before(bevy_egui::EguiPreUpdateSet::BeginPass);
    app.add_message::<BoardPointer>()
        .add_systems(Startup, take_over_egui_pointer)
        .add_systems(PreUpdate, route);
}

/// A pointer that is the board's.
#[derive(Message, Deref)]
pub(super) struct BoardPointer(Pointer);

/// A button's action takes this many frames to open or close a dialog under the next tap.
const FRAMES_FOR_A_BUTTON: u8 = 2;
const NOWHERE: egui::Pos2 = egui::pos2(-1000.0, -1000.0);

/// egui would follow only the first finger down, even a palm that rests on the board.
/// The cause is in <https://docs.rs/crate/bevy_egui/0.42.0/source/src/input.rs>.
fn take_over_egui_pointer(mut settings: ResMut<EguiGlobalSettings>) {
    let systems = &mut settings.input_system_settings;
    systems.run_write_window_pointer_moved_messages = false;
    systems.run_write_pointer_button_messages = false;
    systems.run_write_window_touch_messages_system = false;
}

#[derive(Default)]
struct PanelPointer {
    /// The pointer that is down on the panels.
    panels: Option<PointerId>,
    /// A finger has left the panels, and its hover must go once its tap has been seen.
    lifted: bool,
}

fn route(
    mut pointers: MessageReader<Pointer>,
    mut board: MessageWriter<BoardPointer>,
    egui: Single<(&mut EguiContext, &mut EguiInput)>,
    layout: Res<Layout>,
    (navigator, last_tap): (Res<Navigator>, Res<LastTap>),
    mut queue: ResMut<InputQueue>,
    mut owner: Local<PanelPointer>,
) {
    let (mut context, mut input) = egui.into_inner();
    let events = &mut input.events;
    if std::mem::take(&mut owner.lifted) {
        events.push(egui::Event::PointerGone);
    }
    for &pointer in pointers.read() {
        let pos = layout.in_panels(pointer.at);
        let layer = context.get_mut().layer_id_at(pos);
        let over_board = !navigator.is_board_covered()
            && layout.stage.contains(pos)
            && layer.is_none_or(|layer| layer.order == egui::Order::Background);
        let is_panels = owner.panels == Some(pointer.id);
        match pointer.phase {
            Phase::Down if last_tap.blocks(context.get_mut(), pos) => {}
            Phase::Down if !over_board => {
                if owner.panels.replace(pointer.id).is_some() {
                    events.extend(button(NOWHERE, false));
                }
                events.extend(button(pos, true));
                // It may be the second finger of a pinch, which must put a carried piece back.
                let phases = [Phase::OtherDown, Phase::Cancel];
                board.write_batch(phases.map(|phase| BoardPointer(Pointer { phase, ..pointer })));
            }
            Phase::Up | Phase::Cancel if is_panels => {
                events
                    .extend(button(if pointer.phase == Phase::Up { pos } else { NOWHERE }, false));
                *owner = PanelPointer { panels: None, lifted: pointer.id != PointerId::Mouse };
                queue.pause = FRAMES_FOR_A_BUTTON;
            }
            Phase::Move if is_panels => events.push(egui::Event::PointerMoved(pos)),
            Phase::OtherDown | Phase::Wheel(_) if !over_board => {}
            _ => {
                if pointer.id == PointerId::Mouse && owner.panels.is_none() {
                    events.push(egui::Event::PointerMoved(pos));
                }
                // A piece that is let go over a panel must not land on a square under it.
                let phase = if pointer.phase == Phase::Up && !over_board {
                    Phase::Cancel
                } else {
                    pointer.phase
                };
                board.write(BoardPointer(Pointer { phase, ..pointer }));
            }
        }
    }
}

fn button(pos: egui::Pos2, pressed: bool) -> [egui::Event; 2] {
    let (button, modifiers) = (egui::PointerButton::Primary, egui::Modifiers::NONE);
    [egui::Event::PointerMoved(pos), egui::Event::PointerButton { pos, button, pressed, modifiers }]
}
