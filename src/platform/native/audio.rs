//! Plays sounds on a thread of its own. Bevy's audio would open the device at start-up.

use std::{collections::HashMap, num::NonZero, sync::mpsc, thread};

use bevy::prelude::*;
use rodio::{DeviceSinkBuilder, Source, buffer::SamplesBuffer};
use tablut_art::Sound;

use crate::{frame::Step, platform::PlaySound};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, send.in_set(Step::Io));
}

fn send(
    mut requests: MessageReader<PlaySound>,
    mut player: Local<Option<mpsc::Sender<PlaySound>>>,
) {
    for &request in requests.read() {
        let player = player.get_or_insert_with(|| {
            let (sender, receiver) = mpsc::channel();
            thread::spawn(|| play(receiver));
            sender
        });
        // With no sound device the thread has ended, and the game is silent.
        player.send(request).ok();
    }
}

fn play(requests: mpsc::Receiver<PlaySound>) {
    const RATE: NonZero<u32> = NonZero::new(Sound::SAMPLE_RATE).unwrap();
    let mut device = match DeviceSinkBuilder::open_default_sink() {
        Ok(device) => device,
        Err(error) => return warn!("There will be no sound: {error}"),
    };
    device.log_on_drop(false);
    let mut clips = HashMap::new();
    for PlaySound { sound, gain } in requests {
        let make = || SamplesBuffer::new(NonZero::<u16>::MIN, RATE, sound.samples());
        device.mixer().add(clips.entry(sound).or_insert_with(make).clone().amplify(gain));
    }
}
