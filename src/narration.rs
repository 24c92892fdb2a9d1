//! What the game says: remarks on the board, notices, and the same again for screen readers.

use std::collections::VecDeque;

use bevy::prelude::*;
use tafl_rules::Square;

use crate::{
    frame::{Awake, Step},
    play::{GameInHand, Happened},
    words,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Remark>()
        .init_resource::<ShownRemark>()
        .init_resource::<Announcement>()
        .add_systems(
            Update,
            (announce_game, announce_notices, show_remarks).chain().in_set(Step::Report),
        );
}

/// Warnings that stay, one at a time, until they are dismissed.
#[derive(Resource, Deref, DerefMut)]
pub struct Notices(pub VecDeque<String>);

/// A few words that show for a moment beside a square.
#[derive(Message, Clone, Debug)]
pub struct Remark {
    pub square: Square,
    pub text: String,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Refusal,
    Call,
}

#[derive(Resource, Default)]
pub struct ShownRemark {
    pub remark: Option<Remark>,
    pub seconds_left: f32,
}

const REMARK_SECONDS: f32 = 1.8;

/// The latest thing for a screen reader to say.
#[derive(Resource, Default)]
pub struct Announcement {
    pub text: String,
    /// Changes even when the same words are said twice.
    pub serial: u32,
}

impl Announcement {
    pub fn say(&mut self, text: String) {
        self.text = text;
        self.serial = self.serial.wrapping_add(1);
    }
}

fn announce_game(
    mut happenings: MessageReader<Happened>,
    game: Res<GameInHand>,
    mut announcement: ResMut<Announcement>,
    mut shown: ResMut<ShownRemark>,
    mut remarks: MessageWriter<Remark>,
) {
    let Some(&happened) = happenings.read().last() else { return };
    announcement.say(words::spoken::happening(happened, &game));
    shown.remark = None;
    let position = game.shown();
    if let (Happened::Moved, Some(call), Some(king)) =
        (happened, position.call(), position.board().king())
    {
        remarks.write(Remark {
            square: king,
            text: words::call(call).to_owned(),
            tone: Tone::Call,
        });
    }
}

fn announce_notices(
    notices: Res<Notices>,
    mut announcement: ResMut<Announcement>,
    mut awake: ResMut<Awake>,
) {
    if let Some(notice) = notices.front().filter(|_| notices.is_changed()) {
        announcement.say(notice.clone());
        awake.stay();
    }
}

fn show_remarks(
    mut remarks: MessageReader<Remark>,
    mut shown: ResMut<ShownRemark>,
    mut announcement: ResMut<Announcement>,
    mut awake: ResMut<Awake>,
    time: Res<Time>,
) {
    shown.seconds_left -= time.delta_secs();
    for remark in remarks.read() {
        // A call is announced with the move that made it.
        if remark.tone == Tone::Refusal {
            announcement.say(remark.text.clone());
        }
        *shown = ShownRemark { remark: Some(remark.clone()), seconds_left: REMARK_SECONDS };
    }
    if shown.seconds_left <= 0.0 {
        *shown = default();
    } else if shown.remark.is_some() {
        awake.stay();
    }
}
