//! Decides what is heard, and when. The platform plays it.

use bevy::prelude::*;
use tablut_art::Sound;
use tablut_session::{GameEvent, Seat};
use tafl_rules::Call;

use super::{
    animation::{AnimationClock, STRIKE},
    selection::Selection,
};
use crate::{
    frame::{Redraw, Step},
    platform::PlaySound,
    session::{Session, SessionEvent},
    storage::Preferences,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Cues>().add_systems(
        Update,
        (cue_game, cue_selection, cue_volume, play_due).chain().in_set(Step::Effects),
    );
}

/// Sounds with the time on the animation clock at which they are due.
#[derive(Resource, Default, Deref, DerefMut)]
struct Cues(Vec<(f32, Sound)>);

const CALL_AFTER: f32 = 0.25;

fn cue_game(
    mut events: MessageReader<SessionEvent>,
    session: Res<Session>,
    clock: Res<AnimationClock>,
    mut cues: ResMut<Cues>,
) {
    let Some(&SessionEvent(event)) = events.read().last() else { return };
    let (shown, landing) = (session.shown(), clock.landing());
    let forward = event.is_forward();
    use GameEvent::{ActivityBegan, Annotated, Opened, Premoved, Resigned, Started};
    if !matches!(event, Resigned | Started | Opened | ActivityBegan | Premoved | Annotated) {
        cues.push((landing, Sound::Move));
    }
    if forward && shown.last_ply().is_some_and(|ply| !ply.captures.is_empty()) {
        cues.push((landing + STRIKE, Sound::Capture));
    }
    let result = session.result().filter(|_| session.is_over() && !session.is_analysis());
    let tune = match (event, result, shown.call()) {
        (GameEvent::Moved | GameEvent::Resigned, Some(result), _) => {
            let person_won = result.winner().is_some_and(|side| session.seat(side) == Seat::Local);
            if person_won { Sound::Victory } else { Sound::Defeat }
        }
        (_, _, Some(Call::Raichi)) if forward => Sound::Raichi,
        (_, _, Some(Call::Tuichu)) if forward => Sound::Tuichu,
        _ => return,
    };
    cues.push((landing + CALL_AFTER, tune));
}

fn cue_selection(
    selection: Res<Selection>,
    mut cues: ResMut<Cues>,
    mut before: Local<Option<tafl_rules::Square>>,
) {
    if std::mem::replace(&mut *before, selection.held) != selection.held && selection.held.is_some()
    {
        cues.push((0.0, Sound::Select));
    }
}

/// Lets the player hear the volume that they have just chosen.
fn cue_volume(
    preferences: Res<Preferences>,
    mut cues: ResMut<Cues>,
    mut before: Local<Option<f32>>,
) {
    if before.replace(preferences.gain()).is_some_and(|gain| gain != preferences.gain()) {
        cues.push((0.0, Sound::Move));
    }
}

fn play_due(
    mut cues: ResMut<Cues>,
    clock: Res<AnimationClock>,
    preferences: Res<Preferences>,
    mut play: MessageWriter<PlaySound>,
    mut redraw: ResMut<Redraw>,
) {
    let gain = preferences.gain();
    let due = cues.extract_if(.., |&mut (time, _)| time <= clock.now());
    play.write_batch(due.filter(|_| gain > 0.0).map(|(_, sound)| PlaySound { sound, gain }));
    if !cues.is_empty() {
        redraw.request();
    }
}
