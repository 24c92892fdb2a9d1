//! The keys that features register, and those that every screen has.

use bevy::{input::keyboard::Key, platform::collections::HashSet};
use tablut_session::spoken;

use super::prelude::*;
use crate::board::Pen;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shortcuts>()
        .add_key_help(|| t!("keys-arrows"), || t!("shortcut-cursor"))
        .add_key_help(|| t!("keys-enter"), || t!("shortcut-select"))
        .add_key_help(|| t!("keys-escape"), || t!("shortcut-escape"))
        .add_key_help(|| t!("keys-tab"), || t!("shortcut-tab"))
        .add_key_help(|| t!("keys-browse"), || t!("shortcut-browse"))
        .add_key_help(|| t!("keys-ends"), || t!("shortcut-ends"))
        .add_key_help(|| t!("keys-orbit"), || t!("shortcut-orbit"))
        .add_key_help(|| t!("keys-zoom"), || t!("shortcut-zoom"))
        .add_shortcut('p', || t!("shortcut-read"), Callback::system(read_position))
        .add_systems(Update, run.in_set(Step::Input));
}

#[derive(Resource, Default)]
pub struct Shortcuts {
    letters: Vec<(char, fn() -> String, Callback)>,
    /// The names of keys that are read elsewhere, and what they do.
    others: Vec<[fn() -> String; 2]>,
}

impl Shortcuts {
    /// The name of each key, and what it does.
    pub fn help(&self) -> impl Iterator<Item = [String; 2]> {
        // Two features may give one letter the same meaning, each on its own screen.
        let mut seen = HashSet::new();
        let letters = self
            .letters
            .iter()
            .filter(move |(letter, ..)| seen.insert(*letter))
            .map(|(letter, help, _)| [letter.to_uppercase().to_string(), help()]);
        self.others.iter().map(|texts| texts.map(|text| text())).chain(letters)
    }
}

pub trait AddShortcut {
    /// A letter that works while nothing covers the board.
    fn add_shortcut(&mut self, letter: char, help: fn() -> String, callback: Callback)
    -> &mut Self;

    /// Lists keys that a system reads by itself.
    fn add_key_help(&mut self, keys: fn() -> String, help: fn() -> String) -> &mut Self;
}

impl AddShortcut for App {
    fn add_shortcut(
        &mut self,
        letter: char,
        help: fn() -> String,
        callback: Callback,
    ) -> &mut Self {
        self.world_mut().resource_mut::<Shortcuts>().letters.push((letter, help, callback));
        self
    }

    fn add_key_help(&mut self, keys: fn() -> String, help: fn() -> String) -> &mut Self {
        self.world_mut().resource_mut::<Shortcuts>().others.push([keys, help]);
        self
    }
}

fn run(
    mut keys: MessageReader<ScreenKey>,
    shortcuts: Res<Shortcuts>,
    mut requests: ResMut<Requests>,
    (mut notices, mut navigator): (ResMut<Notices>, ResMut<Navigator>),
    (selection, mut pen): (Res<Selection>, ResMut<Pen>),
    mut commands: Commands,
) {
    for press in keys.read() {
        match (&press.key, press.letter()) {
            (Key::Home, _) => requests.push(Request::Show(0)),
            (Key::End, _) => requests.push(Request::Show(usize::MAX)),
            (Key::Escape, _) if pen.is_active => pen.is_active = false,
            // Escape first lets go of a piece, and first dismisses a notice.
            (Key::Escape, _) if selection.held.is_none() && notices.pop_front().is_none() => {
                navigator.back()
            }
            (_, Some(',')) => requests.push(Request::Step(-1)),
            (_, Some('.')) => requests.push(Request::Step(1)),
            (_, letter) => {
                let found = shortcuts.letters.iter().filter(|(other, ..)| Some(*other) == letter);
                found.for_each(|(.., callback)| callback.run(&mut commands));
            }
        }
    }
}

fn read_position(session: Res<Session>, mut announcer: ResMut<Announcer>) {
    announcer.say(spoken::position(&session));
}
