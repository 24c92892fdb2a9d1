//! Draws the tools that features have added.

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_shortcut('b', || t!("back-to-game"), Callback::system(go_back))
        .add_systems(EguiPrimaryContextPass, draw.in_set(UiStep::Toolbar));
}

fn go_back(mut navigator: ResMut<Navigator>) {
    navigator.back();
}

fn draw(
    mut canvas: Canvas,
    mut slots: ResMut<Slots>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    if screen.0 != Route::Game {
        slots
            .add_tool(0, Icon::Back, label!("back-to-game"), Callback::system(go_back))
            .caption(t!("back-to-game-short"));
    }
    slots.tools.sort_by_key(|tool| tool.order);
    let ui = canvas.ui("toolbar");
    for (rect, tool) in columns(canvas.layout.toolbar, slots.tools.len(), 0.0).zip(&slots.tools) {
        let caption = tool.caption.as_ref().unwrap_or(&tool.label.text);
        if widgets::captioned_button(&ui, rect, tool.icon, &tool.label, caption, tool.enabled) {
            tool.callback.run(&mut commands);
        }
    }
}
