//! The clock of two players at one device.

use super::driver::{Driver, Setup};

fn at(game: &mut Driver, minutes_and_seconds: &str) {
    game.set_clock(&format!("2026-12-03T12:{minutes_and_seconds}Z"));
    game.frames(3);
}

#[test]
fn it_runs_from_the_second_move_stops_under_a_dialog_and_ends_the_game() {
    let mut game = Setup::two_players().start();
    at(&mut game, "00:00");
    for id in ["new-game", "clock/clock-fast", "clock-time/180+2", "new-game-start"] {
        game.activate(id);
    }
    game.tap("e3-a3");
    at(&mut game, "05:00");
    game.tap("d1-d2");
    at(&mut game, "05:10");
    game.tap("e4-b4");
    game.activate("settings");
    at(&mut game, "20:00");
    game.activate("place-play");
    at(&mut game, "20:30");
    assert!(game.shows("King’s side: 2:52 left") && game.shows("Attackers: 2:30 left"));

    game.tap("d2-d1");
    let mut game = game.restart();
    at(&mut game, "20:30");
    assert!(game.shows("Attackers: 2:32 left"));
    at(&mut game, "23:22");
    assert!(game.shows("The king’s side ran out of time."));
    game.activate("rematch");
    assert!(game.shows("King’s side: 3:00 left"));
}

#[test]
fn a_clock_that_was_cancelled_does_not_time_the_rematch() {
    let mut game = Setup::two_players().start();
    ["new-game", "clock/clock-fast", "cancel"].into_iter().for_each(|id| game.activate(id));
    game.tap(super::review::ESCAPE);
    game.activate("rematch");
    assert!(game.moves().is_empty() && game.game().on_board().clock.is_none());
}
