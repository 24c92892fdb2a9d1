//! The steps between and below the levels.

use super::driver::{Driver, Setup};

fn step(game: &Driver) -> u8 {
    game.game().matchup().step.number()
}

fn lose(game: &mut Driver) {
    game.tap("e3-b3");
    game.settle_after_thought();
    game.press("Resign");
    game.press("Yes, resign");
    game.settle();
}

#[test]
fn a_step_is_chosen_in_the_dialog_plays_and_is_kept() {
    let mut game = Setup::first_visit().start();
    game.press("New game");
    let [below, above] = ["One step easier", "One step harder"].map(|name| game.control(name));
    game.tap_at(below.lerp(above, 0.51));
    game.frames(2);
    assert!(game.shows("Step 11 of 20"));
    game.press("Level: Easy");
    (0..4).for_each(|_| game.press("One step easier"));
    assert!(game.shows("Step 2 of 20"));
    game.press("Start");
    game.tap("e3-b3");
    game.settle_after_thought();
    let mut game = game.restart();
    assert_eq!((step(&game), game.game().present().plies()), (2, 2));
    assert!(game.shows("Step 2"));
}

#[test]
fn two_losses_bring_the_offer_of_the_step_below_and_one_does_not() {
    let mut game = Setup::first_visit().start();
    lose(&mut game);
    game.frames(20);
    assert!(game.see().controls.contains_key("Swap sides"));
    game.press("Rematch");
    lose(&mut game);
    game.wait_for("the offer", |game| game.see().controls.contains_key("Try Step 5"));
    game.press("Try Step 5");
    game.settle();
    assert_eq!((step(&game), game.moves().as_str()), (5, ""));
}
