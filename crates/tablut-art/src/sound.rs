//! Quiet sounds of wood on hide and of plucked strings, built from decaying tones.

use std::f32::consts::TAU;

use glam::ivec2;

use crate::noise;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    Select,
    Move,
    Capture,
    Raichi,
    Tuichu,
    Victory,
    Defeat,
    /// An online game wants the player.
    Turn,
}

/// Pitches in hertz, all from one pentatonic scale.
const D3: f32 = 146.83;
const A3: f32 = 220.0;
const D4: f32 = 293.66;
const F4: f32 = 349.23;
const A4: f32 = 440.0;
const D5: f32 = 587.33;
const F5: f32 = 698.46;

impl Sound {
    pub const ALL: [Self; 8] = [
        Self::Select,
        Self::Move,
        Self::Capture,
        Self::Raichi,
        Self::Tuichu,
        Self::Victory,
        Self::Defeat,
        Self::Turn,
    ];
    pub const SAMPLE_RATE: u32 = 32_000;

    /// One channel, from −1 to 1.
    pub fn samples(self) -> Vec<f32> {
        let mut track = Track(Vec::new());
        match self {
            Self::Select => track.knock(0.0, 820.0, 0.1),
            Self::Move => track.knock(0.0, 250.0, 0.32),
            Self::Capture => {
                for (at, pitch, loudness) in
                    [(0.0, 520.0, 0.3), (0.1, 340.0, 0.2), (0.17, 410.0, 0.11), (0.21, 450.0, 0.05)]
                {
                    track.knock(at, pitch, loudness);
                }
            }
            Self::Raichi => track.tune(0.11, &[A4, D5]),
            Self::Tuichu => track.tune(0.1, &[A4, D5, F5]),
            Self::Turn => track.tune(0.16, &[D5, A4]),
            Self::Victory => track.tune(0.13, &[D4, A4, D5, A4, D5]),
            Self::Defeat => track.tune(0.22, &[F4, D4, A3, D3]),
        }
        track.0
    }
}

struct Track(Vec<f32>);

impl Track {
    /// A struck block: a few unrelated modes and a click.
    fn knock(&mut self, at: f32, pitch: f32, loudness: f32) {
        for (ratio, share, decay) in [(1.0, 0.7, 0.028), (2.32, 0.4, 0.015), (4.1, 0.22, 0.008)] {
            self.add(at, decay, |time| loudness * share * (TAU * pitch * ratio * time).sin());
        }
        self.add(at, 0.003, |time| {
            loudness * (noise::random(ivec2((time * 9_000.0) as i32, 1)) - 0.5)
        });
    }

    /// Plucked notes, whose overtones die first.
    fn tune(&mut self, beat: f32, pitches: &[f32]) {
        for (index, pitch) in pitches.iter().enumerate() {
            for overtone in [1.0_f32, 2.0, 3.0, 4.0] {
                let tone =
                    |time: f32| 0.1 / overtone.powf(1.6) * (TAU * pitch * overtone * time).sin();
                self.add(beat * index as f32, 0.24 / overtone, tone);
            }
        }
    }

    fn add(&mut self, at: f32, decay: f32, wave: impl Fn(f32) -> f32) {
        let rate = Sound::SAMPLE_RATE as f32;
        // After seven time constants a tone is too faint for its end to click.
        let (start, length) = ((at * rate) as usize, (7.0 * decay * rate) as usize);
        self.0.resize(self.0.len().max(start + length), 0.0);
        for (index, sample) in self.0[start..start + length].iter_mut().enumerate() {
            let time = index as f32 / rate;
            *sample += wave(time) * (time / 0.001).min(1.0) * (-time / decay).exp();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sounds_are_audible_quiet_and_end_in_silence() {
        for sound in Sound::ALL {
            let samples = sound.samples();
            let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.05..0.5).contains(&peak), "{sound:?} peaks at {peak}");
            assert!(samples[0] == 0.0 && samples[samples.len() - 1].abs() < 0.001, "{sound:?}");
        }
    }
}
