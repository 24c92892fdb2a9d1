//! Seeded nonsense: taps, moves, keys and buttons, in any order and in any state.

use bevy::{input::keyboard::Key, prelude::*};
use rand::{RngExt, SeedableRng, seq::IteratorRandom};
use rand_chacha::ChaCha8Rng;
use tablut_save::Record;

use super::driver::{Driver, Setup};
use crate::board::Token;

const STEPS: usize = 2_500;
const LETTERS: &str = ",.[]aabiiulnrgdhv";

fn step(game: &mut Driver, dice: &mut ChaCha8Rng) {
    let seen = game.see();
    match dice.random_range(0..10) {
        0..3 if !seen.dialog => {
            let exercise = game.resource::<crate::study::Exercises>().get();
            let right = exercise.and_then(|it| it.answer()).filter(|_| dice.random());
            if let Some(mv) = right.or(seen.legal_moves.into_iter().choose(dice)) {
                [mv.from, mv.to]
                    .into_iter()
                    .for_each(|square| game.tap_at(seen.squares[&square].into()));
            }
        }
        3 => game.tap_at(Vec2::new(dice.random_range(0.0..1180.0), dice.random_range(0.0..800.0))),
        4 => {
            let letter = LETTERS.chars().choose(dice).unwrap().to_string();
            let keys = [
                Key::Character(letter.as_str().into()),
                Key::Character(letter.into()),
                Key::Enter,
                Key::Escape,
            ];
            game.key(KeyCode::F24, keys.into_iter().choose(dice).unwrap());
        }
        _ => {
            // Those behind a dialog cannot be told from its own, and a tap on them closes it.
            let [left, top, width, height] =
                seen.controls.into_values().choose(dice).unwrap_or_default();
            game.tap_at(Vec2::new(left + width / 2.0, top + height / 2.0));
        }
    }
    game.frames(3);
}

#[test]
fn no_order_of_inputs_panics_or_parts_the_pieces_from_the_position_or_loses_the_game() {
    let seed = std::env::var("TABLUT_MONKEY_SEED").map_or(1732, |seed| seed.parse().unwrap());
    let (mut game, mut dice) = (Setup::first_visit().start(), ChaCha8Rng::seed_from_u64(seed));
    let mut modes = std::collections::HashSet::new();
    for count in 0..STEPS {
        step(&mut game, &mut dice);
        let mut tokens: Vec<_> =
            game.all::<Token>().iter().map(|token| (token.square, token.piece)).collect();
        tokens.sort_by_key(|&(square, _)| square);
        assert_eq!(tokens, game.game().board().pieces().collect::<Vec<_>>(), "step {count}");
        assert!(!game.game().own().analysis, "step {count}");
        modes.insert(std::mem::discriminant(game.game().mode()));
    }
    assert_eq!(modes.len(), 4, "it did not get everywhere");
    let state = |game: &Driver| {
        game.game().is_begun().then(|| (game.game().own().key(), game.game().own().game.line()))
    };
    game.settle_after_thought();
    let before = state(&game);
    assert_eq!(state(&game.restart()), before);
}
