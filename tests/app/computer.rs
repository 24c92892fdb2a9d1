use std::time::Duration;

use tablut::ai::Opponent;
use tablut_session::Request;
use tafl_coach::Question;
use tafl_engine::{Budget, Level};
use tafl_rules::Side;

use super::driver::{Driver, Setup, named};

fn against(level: Level) -> Driver {
    Setup::first_visit().with(|settings| settings.matchup.step = level.into()).start()
}

#[test]
fn the_board_animates_while_the_computer_thinks_and_then_it_replies() {
    let mut game = against(Level::Hard);
    game.tap("e3-a3");
    let before = game.piece("a3");
    game.frames(4);
    assert!(game.see().thinking && game.shows("Thinking") && game.piece("a3") != before);
    game.settle();
    assert_eq!((game.game().present().plies(), game.see().thinking), (2, false));
}

#[test]
fn the_thinking_time_is_a_setting_that_is_kept() {
    let mut game = against(Level::Hard);
    game.press("Settings");
    game.press("Hard’s time a move: 10 s");
    let mut game = game.restart();
    game.tap("e3-a3");
    game.frames(2);
    let question = &*game.resource::<Opponent>().search.as_ref().unwrap().question;
    assert!(
        matches!(question, Question::Think(request) if request.budget == Budget::Millis(10_000))
    );
}

#[test]
fn undo_or_a_new_game_while_it_thinks_leaves_no_stale_move() {
    for buttons in [&["Undo"][..], &["New game", "Start"]] {
        let mut game = against(Level::Hard);
        game.tap("e3-a3");
        assert!(game.see().thinking);
        buttons.iter().for_each(|name| game.press(name));
        assert!(!game.see().thinking);
        std::thread::sleep(Duration::from_millis(1200));
        game.settle();
        assert_eq!(game.moves(), "");
    }
}

#[test]
fn a_reply_to_an_earlier_game_is_dropped() {
    let mut game = against(Level::Hard);
    game.tap("e3-a3");
    let stale = Request::Reply { mv: "d1-d2".parse().unwrap(), revision: game.game().revision() };
    for request in [Request::Undo, Request::Move("e3-b3".parse().unwrap()), stale] {
        game.request(request);
    }
    game.frames(1);
    assert_eq!(game.moves(), "e3-b3");
}

#[test]
fn undo_takes_back_the_reply_too_but_never_the_computers_opening() {
    let mut game = Setup::first_visit()
        .with(|settings| settings.matchup.computer = Some(Side::Defenders))
        .start();
    game.settle();
    let (opening, mv) = (game.moves(), game.see().legal_moves[0]);
    game.tap(&mv.to_string());
    game.settle();
    assert_eq!(game.game().present().plies(), 3);
    game.press("Undo");
    game.key(bevy::prelude::KeyCode::KeyU, bevy::input::keyboard::Key::Character("u".into()));
    game.settle();
    assert_eq!(game.moves(), opening);
}

#[test]
fn a_piece_picked_up_while_it_thinks_stays_selected() {
    let mut game = against(Level::Easy);
    game.tap("e3-a3 e5-e3");
    assert_eq!(game.see().callout.as_deref(), Some("Wait for the computer’s move"));
    game.settle();
    assert_eq!((game.game().present().plies(), game.see().held), (2, Some(named("e5"))));
}
