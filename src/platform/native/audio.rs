use std::time::Duration;

use bevy::{
    audio::{AddAudioSource, ChannelCount, SampleRate, Source, Volume},
    platform::collections::HashMap,
    prelude::*,
};
use tablut_art::Sound;

use crate::{frame::Step, platform::PlaySound};

pub(super) fn plugin(app: &mut App) {
    app.add_audio_source::<Clip>().add_systems(Update, play.in_set(Step::Io));
}

#[derive(Asset, TypePath)]
struct Clip(Vec<f32>);

struct Playing(std::vec::IntoIter<f32>);

impl Decodable for Clip {
    type Decoder = Playing;

    fn decoder(&self) -> Playing {
        Playing(self.0.clone().into_iter())
    }
}

impl Iterator for Playing {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.0.next()
    }
}

impl Source for Playing {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(Sound::SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

fn play(
    mut commands: Commands,
    mut requests: MessageReader<PlaySound>,
    mut clips: ResMut<Assets<Clip>>,
    mut made: Local<HashMap<Sound, Handle<Clip>>>,
    unheard: Query<Entity, (With<AudioPlayer<Clip>>, Without<AudioSink>)>,
) {
    // With no sound device nothing ever starts to play, and the players would pile up.
    unheard.iter().for_each(|player| commands.entity(player).despawn());
    if made.is_empty() {
        made.extend(Sound::ALL.map(|sound| (sound, clips.add(Clip(sound.samples())))));
    }
    for PlaySound { sound, gain } in requests.read() {
        commands.spawn((
            AudioPlayer(made[sound].clone()),
            PlaybackSettings::DESPAWN.with_volume(Volume::Linear(*gain)),
        ));
    }
}
