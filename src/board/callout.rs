//! A few words that show for a moment beside a square.

use bevy::prelude::*;
use tablut_session::{GameEvent, text};
use tablut_text::terms;
use tafl_rules::Square;

use crate::{
    frame::{Redraw, Step},
    session::{MoveRefused, Session, SessionEvent},
    ui::Announcer,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Callout>()
        .init_resource::<ShownCallout>()
        .add_systems(Update, show.in_set(Step::Effects));
}

const SECONDS: f32 = 1.8;

#[derive(Message, Clone, Debug)]
pub struct Callout {
    pub square: Square,
    pub text: String,
}

#[derive(Resource, Default)]
pub struct ShownCallout {
    pub callout: Option<Callout>,
    /// It is "Raichi!" or "Tuichu!".
    pub is_call: bool,
    pub seconds_left: f32,
}

fn show(
    mut events: MessageReader<SessionEvent>,
    mut refusals: MessageReader<MoveRefused>,
    mut callouts: MessageReader<Callout>,
    session: Res<Session>,
    time: Res<Time>,
    mut shown: ResMut<ShownCallout>,
    mut announcer: ResMut<Announcer>,
    mut redraw: ResMut<Redraw>,
) {
    shown.seconds_left -= time.delta_secs();
    if let Some(event) = events.read().last() {
        let call = session
            .shown()
            .call()
            .zip(session.shown().board().king())
            .filter(|_| event.0 == GameEvent::Moved);
        // The move's own announcement includes the call.
        let callout = call.map(|(call, square)| Callout { square, text: terms::call(call) });
        *shown = ShownCallout { callout, is_call: true, seconds_left: SECONDS };
    }
    let refused = refusals.read().map(|it| Callout { square: it.0.to, text: text::refusal(it.1) });
    for callout in refused.chain(callouts.read().cloned()) {
        announcer.say(callout.text.clone());
        *shown = ShownCallout { callout: Some(callout), is_call: false, seconds_left: SECONDS };
    }
    if shown.seconds_left <= 0.0 {
        *shown = default();
    } else if shown.callout.is_some() {
        redraw.request();
    }
}
