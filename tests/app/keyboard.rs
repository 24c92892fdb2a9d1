use bevy::{input::keyboard::Key, prelude::*};
use tablut::board::MarkerColor;
use tablut_art::Mark;
use tablut_save::View;

use super::driver::{Driver, Setup};

/// Arrows, `⏎`, `⎋` and `⇥` stand for their keys.
fn type_keys(game: &mut Driver, keys: &str) {
    for letter in keys.chars() {
        let (code, key) = match letter {
            '←' => (KeyCode::ArrowLeft, Key::ArrowLeft),
            '→' => (KeyCode::ArrowRight, Key::ArrowRight),
            '↑' => (KeyCode::ArrowUp, Key::ArrowUp),
            '↓' => (KeyCode::ArrowDown, Key::ArrowDown),
            '⏎' => (KeyCode::Enter, Key::Enter),
            '⎋' => (KeyCode::Escape, Key::Escape),
            '⇥' => (KeyCode::Tab, Key::Tab),
            _ => (KeyCode::F35, Key::Character(letter.to_string().into())),
        };
        game.key(code, key);
    }
}

#[test]
fn a_visible_cursor_makes_moves_and_they_are_announced() {
    let mut game = Setup::two_players().start();
    type_keys(&mut game, "↓↓↓");
    assert_eq!(game.marked(Mark::Brackets, MarkerColor::Cursor), "e3");
    assert_eq!(game.last_announcement(), "e3: defender.");
    type_keys(&mut game, "⏎←←⏎→↓↓↓↓⏎↑↑⏎→↑⏎↓⏎");
    assert_eq!(game.moves(), "e3-c3 d1-d3 e4-e3xd3");
    let said = "King’s side: defender e4 to e3, takes the attacker on d3. Attackers to move.";
    assert_eq!(game.last_announcement(), said);
}

#[test]
fn arrows_follow_the_screen_when_the_board_is_turned() {
    let mut game = Setup::two_players().start();
    type_keys(&mut game, "t");
    game.settle();
    let before = game.at("e5");
    type_keys(&mut game, "↑↑");
    let cursor = game.marked(Mark::Brackets, MarkerColor::Cursor);
    assert!(
        cursor != "e6" && (game.at(&cursor) - before).normalize().abs_diff_eq(Vec2::NEG_Y, 0.01)
    );
}

#[test]
fn shortcuts_work_and_dialogs_hold_them_back() {
    let mut game = Setup::two_players().start();
    game.tap("e3-a3 d1-d2");
    type_keys(&mut game, "u?u");
    assert!(game.shows("Read out the position") && game.moves() == "e3-a3");
    type_keys(&mut game, "⎋vmr⇥⏎");
    let seen = game.see();
    assert!(seen.settings.view == View::ThreeD && seen.settings.muted && seen.reason.is_some());
    type_keys(&mut game, "n⏎");
    assert_eq!((game.moves().as_str(), game.game().result()), ("", None));
}

#[test]
fn tab_reaches_the_buttons_and_escape_returns_to_the_board() {
    let mut game = Setup::two_players().start();
    type_keys(&mut game, "⇥⇥⏎");
    assert_eq!(
        (game.see().settings.view, game.marked(Mark::Brackets, MarkerColor::Cursor).as_str()),
        (View::ThreeD, "")
    );
    type_keys(&mut game, "⎋↑");
    assert_eq!(game.marked(Mark::Brackets, MarkerColor::Cursor), "e5");
}
