//! The places in shared panels that features fill.

use std::sync::Arc;

use bevy::ecs::system::ScheduleSystem;
use tafl_coach::Review;
use tafl_online::{BySide, Millis};

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Slots>()
        .add_systems(EguiPrimaryContextPass, clear.before(UiStep::FillSlots));
}

/// Filled anew for each pass of egui, in [`UiStep::FillSlots`].
#[derive(Resource, Default)]
pub struct Slots {
    /// In place of the game's name.
    pub title: Option<String>,
    /// Only those that apply now.
    pub tools: Vec<Tool>,
    /// For the home page.
    pub cards: Vec<Card>,
    /// A plain and a primary button, in place of Swap sides and Rematch.
    pub result_buttons: Option<[SlotButton; 2]>,
    /// Beside those, where there is room.
    pub result_extra: Option<SlotButton>,
    /// An offer in place of the move list: the button that accepts it, and the one that declines.
    pub offer: Option<[SlotButton; 2]>,
    /// The sides and the level cannot be changed before the first move.
    pub is_matchup_fixed: bool,
    /// In place of what the session knows of the two sides.
    pub seats: Option<BySide<SeatCard>>,
    /// The review of the game on the board, which an export includes.
    pub review: Option<Arc<Review>>,
}

pub trait AddTools {
    /// Registers a system that fills [`Slots`] on these screens.
    fn add_tools<M>(
        &mut self,
        screens: &'static [Route],
        fill: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self;
}

impl AddTools for App {
    fn add_tools<M>(
        &mut self,
        screens: &'static [Route],
        fill: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        let is_showing = |screen: Res<State<Screen>>| screens.contains(&screen.0);
        self.add_systems(EguiPrimaryContextPass, fill.run_if(is_showing).in_set(UiStep::FillSlots))
    }
}

pub struct SeatCard {
    pub name: String,
    pub detail: String,
    pub is_to_move: bool,
    /// Only online.
    pub is_connected: Option<bool>,
    pub time_left: Option<Millis>,
    pub is_clock_running: bool,
}

pub struct SlotButton(pub Label, pub Callback);

pub struct Card {
    /// Lower is earlier.
    pub order: u8,
    pub title: Label,
    pub detail: String,
    pub picture: CardPicture,
    pub callback: Callback,
}

pub enum CardPicture {
    Position(Box<tafl_rules::Position>),
    Icon(Icon),
}

/// A button of the toolbar.
pub struct Tool {
    /// Lower is further left.
    pub order: u8,
    pub icon: Icon,
    pub label: Label,
    /// Under the icon, where the label is too long for that.
    pub caption: Option<String>,
    pub enabled: bool,
    pub callback: Callback,
}

impl Slots {
    pub fn add_tool(
        &mut self,
        order: u8,
        icon: Icon,
        label: Label,
        callback: Callback,
    ) -> &mut Tool {
        self.tools.push_mut(Tool { order, icon, label, caption: None, enabled: true, callback })
    }

    pub(super) fn draw_tools(&self, ui: &Ui, bar: Rect, commands: &mut Commands) {
        let mut tools: Vec<_> = self.tools.iter().collect();
        tools.sort_by_key(|tool| tool.order);
        for (rect, tool) in columns(bar, tools.len(), 0.0).zip(tools) {
            let caption = tool.caption.as_ref().unwrap_or(&tool.label.text);
            if widgets::captioned_button(ui, rect, tool.icon, &tool.label, caption, tool.enabled) {
                tool.callback.run(commands);
            }
        }
    }
}

impl Tool {
    pub fn caption(&mut self, caption: String) -> &mut Self {
        self.caption = Some(caption);
        self
    }

    pub fn enabled(&mut self, enabled: bool) {
        self.enabled = enabled;
    }
}

impl SlotButton {
    pub fn draw(&self, ui: &Ui, rect: Rect, style: ButtonStyle, commands: &mut Commands) {
        if widgets::styled_button(ui, rect, self.0.clone(), style, true) {
            self.1.run(commands);
        }
    }
}

fn clear(mut slots: ResMut<Slots>) {
    *slots = default();
}
