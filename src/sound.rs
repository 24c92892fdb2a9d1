//! Decides what is heard, and when. The platform plays it.

use bevy::prelude::*;
use tablut_art::Sound;
use tafl_rules::Call;

use crate::{
    animation::{Clock, STRIKE},
    board::Hand,
    frame::{Awake, Step},
    play::{GameInHand, Happened},
    preferences::Preferences,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Play>().init_resource::<Cues>().add_systems(
        Update,
        (cue_game, cue_selection, cue_volume, play_due).chain().in_set(Step::Report),
    );
}

#[derive(Message, Clone, Copy, Debug)]
pub struct Play {
    pub sound: Sound,
    pub gain: f32,
}

/// Sounds with the time on the animation clock at which they are due.
#[derive(Resource, Default, Deref, DerefMut)]
struct Cues(Vec<(f32, Sound)>);

const CALL_AFTER: f32 = 0.25;

fn cue_game(
    mut happenings: MessageReader<Happened>,
    game: Res<GameInHand>,
    clock: Res<Clock>,
    mut cues: ResMut<Cues>,
) {
    let Some(&happened) = happenings.read().last() else { return };
    let (shown, landing) = (game.shown(), clock.landing());
    let forward = happened.is_forward();
    if !matches!(
        happened,
        Happened::Resigned | Happened::Started | Happened::Opened | Happened::Arranged
    ) {
        cues.push((landing, Sound::Move));
    }
    if forward && shown.last_ply().is_some_and(|ply| !ply.captures.is_empty()) {
        cues.push((landing + STRIKE, Sound::Capture));
    }
    let outcome = if game.is_analysis() { None } else { game.outcome() };
    let tune = match (happened, outcome, shown.call()) {
        (Happened::Moved | Happened::Resigned, Some(outcome), _) => {
            let person_won = outcome.winner.is_some_and(|side| game.matchup().is_human(side));
            if person_won { Sound::Victory } else { Sound::Defeat }
        }
        (_, _, Some(Call::Raichi)) if forward => Sound::Raichi,
        (_, _, Some(Call::Tuichu)) if forward => Sound::Tuichu,
        _ => return,
    };
    cues.push((landing + CALL_AFTER, tune));
}

fn cue_selection(
    hand: Res<Hand>,
    mut cues: ResMut<Cues>,
    mut before: Local<Option<tafl_rules::Square>>,
) {
    if std::mem::replace(&mut *before, hand.held) != hand.held && hand.held.is_some() {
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
    clock: Res<Clock>,
    preferences: Res<Preferences>,
    mut play: MessageWriter<Play>,
    mut awake: ResMut<Awake>,
) {
    let gain = preferences.gain();
    let due = cues.extract_if(.., |&mut (time, _)| time <= clock.now());
    play.write_batch(due.filter(|_| gain > 0.0).map(|(_, sound)| Play { sound, gain }));
    if !cues.is_empty() {
        awake.stay();
    }
}
