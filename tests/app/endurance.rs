//! Game after game in one run.

use bevy::prelude::*;
use rand::{SeedableRng, seq::IteratorRandom};
use rand_chacha::ChaCha8Rng;
use tablut_save::View;
use tablut_session::{GameSetup, Request};
use tafl_rules::{Position, Variant};

use super::driver::{Driver, Setup, TWO_PLAYERS};

/// As many as `./build.sh soak` plays.
pub const GAMES: u64 = 200;

/// Random moves, but captures and the king's moves first, so that it has effects and soon ends.
pub fn lively_game(variant: &Variant, seed: u64) -> Position {
    let (mut position, mut rng) = (Position::new(variant.clone()), ChaCha8Rng::seed_from_u64(seed));
    while position.outcome().is_none() {
        let capture = position.legal_moves().find(|&mv| position.best_victim(mv).is_some());
        let of_king = position.legal_moves().filter(|mv| Some(mv.from) == position.board().king());
        let mv = capture.or(of_king.choose(&mut rng)).or(position.legal_moves().choose(&mut rng));
        position.play(mv.unwrap()).unwrap();
    }
    position
}

/// Plays it out, in a view and now and then a variant that depend on its number, and clears the board.
pub fn play_game(game: &mut Driver, number: u64) {
    let request = |game: &mut Driver, request| {
        game.request(request);
        game.frames(1);
    };
    let variant = Variant::by_id(if number % 20 == 7 { "brandubh" } else { "tablut" }).unwrap();
    game.preferences().view = [View::TwoD, View::ThreeD][number as usize % 2];
    request(game, Request::NewGame(GameSetup::new(&variant, TWO_PLAYERS)));
    lively_game(&variant, number).history().for_each(|ply| request(game, Request::Move(ply.mv)));
    game.settle();
    assert!(game.game().result().is_some());
    request(game, Request::NewGame(GameSetup::new(&Variant::tablut(), TWO_PLAYERS)));
    game.settle();
    game.heard();
}

/// Entities, pictures, meshes and materials.
pub fn census(game: &mut Driver) -> [usize; 4] {
    let world = game.app.world_mut();
    [
        world.query::<Entity>().iter(world).count(),
        world.resource::<Assets<Image>>().len(),
        world.resource::<Assets<Mesh>>().len(),
        world.resource::<Assets<tablut::board::BoardMaterial>>().len(),
    ]
}

#[test]
fn entities_and_assets_stay_flat_from_game_to_game() {
    let mut game = Setup::two_players().start();
    game.hurry();
    // Each mark is painted when it is first needed, so these games are played once beforehand.
    (0..GAMES / 10).for_each(|number| play_game(&mut game, number));
    let before = census(&mut game);
    let games =
        std::env::var("TABLUT_ENDURANCE_GAMES").map_or(GAMES / 10, |it| it.parse().unwrap());
    // From where the first games stopped, so that these are other games.
    (GAMES / 10..GAMES / 10 + games).for_each(|number| play_game(&mut game, number));
    let after = census(&mut game);
    assert_eq!([after[0], after[2]], [before[0], before[2]]);
    // A rare ending may still bring out a mark or two.
    assert!(after[1] <= before[1] + 2 && after[3] <= before[3] + 4, "{before:?} became {after:?}");
}
