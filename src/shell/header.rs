//! The panels' background, the screen's title, and the controls for how the board is seen.

use bevy_egui::egui::{Area, Order};
use tablut_save::View;

use super::prelude::*;
use crate::board::{CameraMove, Orbit};

pub(super) fn plugin(app: &mut App) {
    app.add_shortcut('v', || t!("shortcut-view"), Callback::system(switch_view))
        .add_shortcut(
            't',
            || t!("turn-board"),
            Callback::system(|mut it: ResMut<Preferences>| it.turn_board(1)),
        )
        .add_systems(EguiPrimaryContextPass, draw.in_set(UiStep::Header))
        .add_systems(
            EguiPrimaryContextPass,
            draw_camera_reset.after(UiStep::Toolbar).before(UiStep::Dialog),
        );
}

fn switch_view(mut preferences: ResMut<Preferences>) {
    preferences.view = if preferences.view == View::TwoD { View::ThreeD } else { View::TwoD };
}

fn draw(
    mut canvas: Canvas,
    session: Res<Session>,
    slots: Res<Slots>,
    navigator: Res<Navigator>,
    mut preferences: ResMut<Preferences>,
    mut announcer: ResMut<Announcer>,
) {
    let (ui, mut rest) = (canvas.ui("header"), canvas.layout.header);
    ui.ctx().set_zoom_factor(canvas.layout.zoom);
    theme::paint_panels(ui.painter(), &canvas.layout);
    let (switch, turn) =
        (cut_right(&mut rest, 2.0 * TOUCH + GAP, GAP / 2.0), cut_right(&mut rest, TOUCH, 0.0));

    let title = slots.title.clone().unwrap_or_else(|| text::game_name(session.on_board()));
    widgets::title(&ui, rest, &title, theme::title(30.0).color(theme::GOLD));
    if !navigator.is_dialog_open() {
        announcer.say_on_appearing(title);
    }
    let views = [(View::TwoD, label!("view-2d")), (View::ThreeD, label!("view-3d"))];
    if let Some(view) =
        widgets::segments(&ui, switch, &label!("view"), Some(preferences.view), &views)
    {
        preferences.view = view;
    }
    if widgets::icon_button(&ui, turn, Icon::Turn, label!("turn-board"), true) {
        preferences.turn_board(1);
    }
}

/// Floats in a corner of the board.
fn draw_camera_reset(
    mut canvas: Canvas,
    orbit: Res<Orbit>,
    preferences: Res<Preferences>,
    mut camera: MessageWriter<CameraMove>,
) {
    if !orbit.is_moved(preferences.view) {
        return;
    }
    let corner = canvas.layout.board.right_bottom() - Vec2::splat(TOUCH + GAP);
    let area =
        Area::new("reset-camera".into()).order(Order::Middle).fixed_pos(corner).fade_in(false);
    let reset = area.show(&canvas.context(), |ui| {
        let rect = ui.allocate_space(Vec2::splat(TOUCH)).1;
        ui.painter().rect_filled(rect, theme::ROUNDING, theme::RAISED);
        widgets::icon_button(ui, rect, Icon::Recentre, label!("reset-camera"), true)
    });
    camera.write_batch(reset.inner.then_some(CameraMove::Reset));
}
