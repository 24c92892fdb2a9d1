//! A warning that stays over the top of the panels for a while, or until it is dismissed. Play goes on under it.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Area, Frame, Order, Rect, Stroke, vec2},
};
use tablut_text::label;

use super::{Canvas, Icon, UiStep, announcer::Announcer, layout::TOUCH, theme, widgets};
use crate::frame::Redraw;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_systems(EguiPrimaryContextPass, draw.after(UiStep::Navigation).before(UiStep::Dialog));
}

/// The first is shown.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Notices {
    #[deref]
    queue: VecDeque<String>,
    lasting: Vec<String>,
}

impl Notices {
    /// One that stays until it is dismissed, since the player could otherwise lose something.
    pub fn push_lasting(&mut self, text: String) {
        self.lasting.push(text.clone());
        self.queue.push_back(text);
    }
}

/// Long enough to read the longest twice.
const SECONDS: f32 = 20.0;
/// In seconds, at rest.
const LONGEST_FRAME: f32 = 2.5;
const MARGIN: f32 = 8.0;

fn draw(
    mut canvas: Canvas,
    mut notices: ResMut<Notices>,
    mut announcer: ResMut<Announcer>,
    mut redraw: ResMut<Redraw>,
    (time, mut shown): (Res<Time<Real>>, Local<(String, f32)>),
) {
    let Some(text) = notices.front() else { return shown.0.clear() };
    if shown.0 != *text {
        *shown = (text.clone(), 0.0);
    }
    // A hidden tab draws no frames, and that time does not count.
    if !notices.lasting.contains(text) {
        shown.1 += time.delta_secs().min(LONGEST_FRAME);
    }
    if notices.is_changed() {
        redraw.request();
    }
    announcer.say_on_appearing(text.clone());
    let (header, seats) = (canvas.layout.header, canvas.layout.seats);
    let place = if seats.is_positive() { header.union(seats) } else { header };
    let frame = Frame::new()
        .fill(theme::DANGER)
        .stroke(Stroke::new(1.0, theme::ALERT))
        .corner_radius(theme::ROUNDING);
    let area = Area::new("notice".into()).order(Order::Middle).fixed_pos(place.min).fade_in(false);
    let dismissed = area.show(&canvas.context(), |ui| {
        let body = frame.inner_margin(MARGIN).show(ui, |ui| {
            ui.set_min_size(place.size() - vec2(2.0, 2.0) * (MARGIN + 1.0));
            ui.scope(|ui| {
                ui.set_max_width(place.width() - TOUCH - 2.0 * MARGIN);
                widgets::paragraph(ui, text, theme::small(13.0));
            });
        });
        let corner = body.response.rect.right_top() - vec2(TOUCH, 0.0);
        widgets::icon_button(
            ui,
            Rect::from_min_size(corner, vec2(TOUCH, TOUCH)),
            Icon::Close,
            label!("dismiss"),
            true,
        )
    });
    if dismissed.inner || shown.1 > SECONDS {
        shown.0.clear();
        notices.pop_front();
        redraw.request();
    }
}
