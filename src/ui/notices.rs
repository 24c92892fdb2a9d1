//! A warning, or some news, that stays over the top of the panels for a while, or until it is dismissed. Play goes on under it.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Area, Frame, Order, Rect, Stroke, vec2},
};
use tablut_text::label;

use super::{
    Canvas, Icon, KeyPress, Pointer, UiStep, announcer::Announcer, layout::TOUCH, theme, widgets,
};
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
    important: Vec<String>,
    /// The last one that is no warning.
    news: String,
}

impl Notices {
    /// Shows it next, in calm colours.
    pub fn push_news(&mut self, text: String) {
        self.news.clone_from(&text);
        self.queue.push_front(text);
    }

    /// Its time runs only from the player's next input, since they could lose something by missing it.
    pub fn push_important(&mut self, text: String) {
        self.important.push(text.clone());
        self.queue.push_back(text);
    }
}

#[derive(Default)]
struct Shown {
    text: String,
    /// `None` until its time begins to run.
    seconds: Option<f32>,
}

/// Long enough to read the longest twice.
const SECONDS: f32 = 20.0;
/// Its time is counted in steps, so that a hidden tab, which draws no frames, does not use it up.
const STEP: Duration = Duration::from_secs(2);
const MARGIN: f32 = 8.0;

fn draw(
    mut canvas: Canvas,
    mut notices: ResMut<Notices>,
    mut announcer: ResMut<Announcer>,
    mut redraw: ResMut<Redraw>,
    (mut pointers, mut keys): (MessageReader<Pointer>, MessageReader<KeyPress>),
    (time, mut shown): (Res<Time<Real>>, Local<Shown>),
) {
    let has_input = pointers.read().count() + keys.read().count() > 0;
    let Some(text) = notices.front() else { return shown.text.clear() };
    if shown.text != *text {
        let seconds = (!notices.important.contains(text)).then_some(0.0);
        *shown = Shown { text: text.clone(), seconds };
    } else if let Some(seconds) = &mut shown.seconds {
        *seconds += time.delta().min(STEP).as_secs_f32();
    } else if has_input {
        shown.seconds = Some(0.0);
    }
    if shown.seconds.is_some() {
        redraw.request_after(STEP);
    }
    if notices.is_changed() {
        redraw.request();
    }
    announcer.say_on_appearing(text.clone());
    let (header, seats) = (canvas.layout.header, canvas.layout.seats);
    let place = if seats.is_positive() { header.union(seats) } else { header };
    let (fill, edge) = match *text == notices.news {
        true => (theme::RAISED, theme::BORDER),
        false => (theme::DANGER, theme::ALERT),
    };
    let frame =
        Frame::new().fill(fill).stroke(Stroke::new(1.0, edge)).corner_radius(theme::ROUNDING);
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
    if dismissed.inner || shown.seconds > Some(SECONDS) {
        shown.text.clear();
        notices.pop_front();
        redraw.request();
    }
}
