//! The theme, the layout and the widgets that every screen is drawn with, in egui.

mod announcer;
mod double_tap;
pub mod icons;
mod input_queue;
mod layout;
mod notices;
mod rects;
pub mod theme;
mod wide_fonts;
pub mod widgets;

pub use announcer::Announcer;
use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiContext, EguiGlobalSettings, EguiPlugin, EguiPrimaryContextPass, egui, egui::Ui,
};
pub use double_tap::LastTap;
pub use icons::Icon;
pub use input_queue::{InputQueue, KeyPress, Phase, Pointer, PointerId, ReleaseInput};
pub use layout::{
    CENTER, FINGERTIP, GAP, LEFT, Layout, Panels, RIGHT, TOOL_WIDTH, TOUCH, TWO_COLUMNS,
};
pub use notices::Notices;
pub use rects::{columns, cut_bottom, cut_left, cut_right, cut_top, halves};
pub use widgets::ButtonStyle;

/// The order of egui's pass, which is also the order in which Tab and a screen reader go.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UiStep {
    /// Text on the board.
    Board,
    /// Features add their buttons to the shared panels.
    FillSlots,
    Header,
    Screen,
    Toolbar,
    Navigation,
    Dialog,
    Announce,
}

pub(super) fn plugin(app: &mut App) {
    use UiStep::*;
    app.add_plugins(EguiPlugin::default())
        .insert_resource(EguiGlobalSettings { auto_create_primary_context: false, ..default() })
        .init_resource::<Layout>()
        .configure_sets(
            EguiPrimaryContextPass,
            (Board, FillSlots, Header, Screen, Toolbar, Navigation, Dialog, Announce).chain(),
        )
        .add_plugins((
            theme::plugin,
            input_queue::plugin,
            double_tap::plugin,
            announcer::plugin,
            notices::plugin,
            wide_fonts::plugin,
        ));
}

/// What a system needs in order to draw in egui's pass.
#[derive(SystemParam)]
pub struct Canvas<'w, 's> {
    context: Single<'w, 's, &'static mut EguiContext>,
    pub layout: Res<'w, Layout>,
}

impl Canvas<'_, '_> {
    pub fn context(&mut self) -> egui::Context {
        self.context.get_mut().clone()
    }

    /// A `Ui` over the whole window, under any dialog. Each system uses a name of its own.
    pub fn ui(&mut self, name: &str) -> Ui {
        let context = self.context();
        let builder = egui::UiBuilder::new()
            .layer_id(egui::LayerId::background())
            .max_rect(context.viewport_rect());
        Ui::new(context, egui::Id::new(name), builder)
    }
}
