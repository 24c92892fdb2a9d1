//! Seeded nonsense: taps, drags, keys and buttons, in any order and in any state.

use std::collections::HashSet;

use bevy::{
    input::{keyboard::Key, touch::TouchPhase},
    prelude::*,
};
use rand::{RngExt, SeedableRng, seq::IteratorRandom};
use rand_chacha::ChaCha8Rng;
use tablut::{
    features::learn::CurrentExercise,
    navigation::{Navigator, Route},
    probe::Snapshot,
    ui::InputQueue,
};
use tablut_save::Stored;

use super::driver::{Driver, Setup};

/// For each of the two monkeys. `./build.sh soak` asks for more.
const USUAL_ACTIONS: u64 = 1_000;
/// It finds screens by chance, so it goes on until it has seen them all, or this far.
const MOST_ACTIONS: u64 = 50_000;
const BOARD_SCREENS: [Route; 4] = [Route::Game, Route::Exercise, Route::Analysis, Route::Editor];
/// It acts on one sight of the screen this many times, as a hasty player does.
const ACTIONS_A_SIGHT: u64 = 2;
const LETTERS: &str = ",.[]aabceiiulnrgdhv";

struct Monkey {
    game: Driver,
    rng: ChaCha8Rng,
    screen: Vec2,
}

impl Monkey {
    fn anywhere(&mut self) -> Vec2 {
        self.screen * Vec2::new(self.rng.random(), self.rng.random())
    }

    fn drag(&mut self, from: Vec2, to: Vec2) {
        let finger = self.rng.random_range(0..2);
        self.game.finger(finger, TouchPhase::Started, from);
        self.game.finger(finger, TouchPhase::Moved, to);
        // A finger that stays down makes a pinch of the next drag.
        match self.rng.random_range(0..20) {
            0 if finger == 0 => {}
            1 => self.game.finger(finger, TouchPhase::Canceled, to),
            _ => self.game.finger(finger, TouchPhase::Ended, to),
        }
    }

    fn act(&mut self, seen: &Snapshot) {
        match self.rng.random_range(0..12) {
            0..3 if !seen.dialog => {
                let exercise = self.game.resource::<CurrentExercise>().0.as_ref();
                let right = exercise.and_then(|it| it.answer()).filter(|_| self.rng.random());
                let mv = right.or(seen.legal_moves.iter().copied().choose(&mut self.rng));
                let place = |square| seen.squares.get(&square).copied().map(Vec2::from);
                match mv.and_then(|mv| place(mv.from).zip(place(mv.to))) {
                    Some((from, to)) if self.rng.random() => self.drag(from, to),
                    Some((from, to)) => [from, to].into_iter().for_each(|it| self.game.tap_at(it)),
                    None => self.game.tap_at(self.screen / 2.0),
                }
            }
            3 => {
                let point = self.anywhere();
                self.game.tap_at(point);
            }
            4 => {
                let (from, to) = (self.anywhere(), self.anywhere());
                self.drag(from, to);
            }
            5 | 6 => {
                let letter = LETTERS.chars().choose(&mut self.rng).unwrap().to_string();
                let letter = Key::Character(letter.into());
                let keys =
                    [letter.clone(), letter, Key::Enter, Key::Escape, Key::Tab, Key::ArrowUp];
                let key = keys.into_iter().choose(&mut self.rng).unwrap();
                self.game.strike(KeyCode::F24, key);
            }
            _ => {
                // Those behind a dialog cannot be told from its own, and a tap on them closes it.
                let control = seen.controls.values().choose(&mut self.rng);
                let [left, top, width, height] = control.copied().unwrap_or_default();
                self.game.tap_at(Vec2::new(left + width / 2.0, top + height / 2.0));
            }
        }
    }
}

fn run(screen: Vec2) {
    let number = |name, usual| std::env::var(name).map_or(usual, |text| text.parse().unwrap());
    let (seed, actions) =
        (number("TABLUT_MONKEY_SEED", 1732), number("TABLUT_MONKEY_ACTIONS", USUAL_ACTIONS));
    let (mut game, rng) = (Setup::first_visit().start(), ChaCha8Rng::seed_from_u64(seed));
    game.resize(screen.x, screen.y);
    game.hurry();
    let (mut monkey, mut screens) = (Monkey { game, rng, screen }, HashSet::new());
    let mut done = 0;
    while done < actions || (!screens.is_superset(&BOARD_SCREENS.into()) && done < MOST_ACTIONS) {
        done += ACTIONS_A_SIGHT;
        let seen = monkey.game.see();
        (0..ACTIONS_A_SIGHT).for_each(|_| monkey.act(&seen));
        let game = &mut monkey.game;
        loop {
            game.frames(1);
            game.checked_pieces();
            assert!(!game.game().own().analysis);
            screens.insert(game.resource::<Navigator>().board_screen());
            if game.resource::<InputQueue>().is_empty() {
                break;
            }
        }
    }
    assert!(screens.is_superset(&BOARD_SCREENS.into()), "it did not get everywhere");

    let mut game = monkey.game;
    (0..2).for_each(|finger| game.finger(finger, TouchPhase::Canceled, Vec2::ZERO));
    game.settle_after_thought();
    let state = |game: &Driver| {
        game.game().is_begun().then(|| (game.game().own().key(), game.game().own().game.line()))
    };
    let before = state(&game);
    assert_eq!(state(&game.restart()), before);
}

#[test]
fn on_a_desktop_no_input_panics_or_parts_the_pieces_from_the_position_or_loses_the_game() {
    run(Vec2::new(1180.0, 800.0));
}

#[test]
fn nor_on_a_phone() {
    run(Vec2::new(390.0, 844.0));
}
