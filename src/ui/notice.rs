//! A warning that stays over the top of the panels until it is dismissed. Play goes on under it.

use bevy_egui::egui::{Area, Context, Frame, Order, Rect, Stroke, vec2};

use super::{icons::Icon, theme, widgets};
use crate::{
    action::Action,
    layout::{Layout, TOUCH},
};

pub fn show(context: &Context, layout: &Layout, text: &str) -> Option<Action> {
    const MARGIN: f32 = 8.0;
    let place =
        if layout.seats.is_positive() { layout.header.union(layout.seats) } else { layout.header };
    let frame = Frame::new()
        .fill(theme::MADDER)
        .stroke(Stroke::new(1.0, theme::ALERT))
        .corner_radius(theme::ROUNDING);
    let area = Area::new("notice".into()).order(Order::Middle).fixed_pos(place.min).fade_in(false);
    let dismissed = area.show(context, |ui| {
        let body = frame.inner_margin(MARGIN).show(ui, |ui| {
            ui.set_min_size(place.size() - vec2(2.0, 2.0) * (MARGIN + 1.0));
            ui.scope(|ui| {
                ui.set_max_width(place.width() - TOUCH - 2.0 * MARGIN);
                widgets::paragraph(ui, text, theme::small(13.0), theme::TEXT);
            });
        });
        let corner = Rect::from_min_size(
            body.response.rect.right_top() - vec2(TOUCH, 0.0),
            vec2(TOUCH, TOUCH),
        );
        widgets::icon_button(ui, corner, Icon::Close, "Dismiss", None, true)
    });
    dismissed.inner.then_some(Action::DismissNotice)
}
