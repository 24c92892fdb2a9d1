use bevy::input::ButtonState;
use tablut::board::MarkerColor;
use tablut_art::Mark;
use tablut_save::Matchup;
use tafl_engine::Level;
use tafl_rules::Side::{Attackers, Defenders};

use super::driver::{Setup, TWO_PLAYERS};

#[test]
fn no_tap_goes_through_a_dialog() {
    let mut game = Setup::two_players().start();
    game.tap("e3");
    // Both taps fall in one frame, before the page or the dialog is there to be seen.
    let [settings, under_it] = [game.control("Settings"), game.at("g3")];
    [settings, under_it].into_iter().for_each(|point| game.tap_at(point));
    game.settle();
    assert!(game.see().dialog && game.shows("Animation speed"));
    game.press("Play");
    let [new_game, beside_it] = [game.control("New game"), game.at("a3")];
    [new_game, beside_it].into_iter().for_each(|point| game.tap_at(point));
    game.settle();
    assert_eq!((game.moves().as_str(), game.see().dialog), ("", false));
    game.tap("a3");
    assert_eq!(game.moves(), "e3-a3");
}

#[test]
fn no_tap_or_drop_goes_through_a_panel_to_a_zoomed_board() {
    let mut game =
        Setup::two_players().with(|settings| settings.view = tablut_save::View::ThreeD).start();
    game.app.world_mut().write_message(tablut::board::CameraMove::Zoom(9.0, None));
    game.settle();
    let hidden = game.at("i3");
    assert!(hidden.x > game.resource::<tablut::ui::Layout>().stage.right());
    game.tap("e3-i3");
    let piece = game.at("e3");
    game.mouse(ButtonState::Pressed, piece);
    game.mouse(ButtonState::Released, hidden);
    game.settle();
    assert_eq!(game.moves(), "");
}

#[test]
fn changing_the_level_asks_only_in_mid_game() {
    let mut game = Setup::first_visit().start();
    game.press("Level: Medium");
    assert_eq!((game.see().dialog, game.game().matchup().step), (false, Level::Medium.into()));
    game.press("Side: Two players");
    game.tap("e3-a3");

    game.settle();
    assert!(!game.see().controls.contains_key("Level: Hard"));
    game.press("New game");
    game.press("Side: King’s side");
    assert!(game.shows("Your game is not over"));
    game.press("Cancel");
    assert_eq!((game.moves().as_str(), game.game().matchup().computer), ("e3-a3", None));

    game.press("New game");
    game.press("Side: King’s side");
    game.press("Start");
    game.settle();
    let expected = Matchup { computer: Some(Attackers), step: Level::Medium.into() };
    assert_eq!((game.moves().as_str(), game.game().matchup()), ("", expected));
}

#[test]
fn a_second_occurrence_is_warned_of() {
    let mut game = Setup::two_players().start();
    game.tap("e3-h3 d1-d2 h3-e3");
    assert!(!game.shows("second time"));
    game.tap("d2-d1");
    assert!(game.shows("second time"));
}

#[test]
fn calls_are_made_and_the_roads_lit() {
    let mut game = Setup::two_players().start();
    game.tap("e3-a3 d1-d2 e4-b4 d2-d1 e5-e3");
    assert_eq!(game.see().callout.as_deref(), Some("Raichi!"));
    assert_eq!(game.marked(Mark::Wash, MarkerColor::Road), "f3 g3 h3 i3");
    game.tap("d1-d2 a3-a1");
    assert!(game.shows("Tuichu!"));
    assert_eq!(game.marked(Mark::Arrow, MarkerColor::Road), "a3 i3");
}

#[test]
fn the_end_shows_the_road_and_the_score_and_offers_a_swap() {
    let mut game = Setup::first_visit().from("/9/7t1/2K6/9/9/9/6T2/9/9/", Defenders).start();
    game.tap("c3-a3");
    game.settle();
    assert!(game.shows("You win") && game.shows("The king has escaped."));
    game.press("Score: 178 points");
    assert!(game.shows("Score: 100 + 2 × (40 − 1 move) = 178"));
    game.press("Close");
    assert_eq!(game.marked(Mark::Wash, MarkerColor::Gold), "a3 b3");
    game.press("Swap sides");
    game.settle();
    assert_eq!(
        (game.game().matchup().computer, game.game().present().plies()),
        (Some(Defenders), 1)
    );
}

#[test]
fn resigning_asks_first_and_a_rematch_follows() {
    let mut game = Setup::two_players().start();
    game.tap("e3-c3 d1-d3 e4-e3 f1-f2");
    game.press("Resign");
    game.press("Keep playing");
    assert_eq!(game.game().result(), None);
    game.press("Resign");
    game.press("The king’s side resigns");
    game.activate("result-score");
    assert!(game.shows("The attackers win") && game.shows("King’s side: 3 × 1 taken = 3"));
    game.press("Close");
    game.press("Rematch");
    game.settle();
    assert_eq!((game.moves().as_str(), game.game().matchup()), ("", TWO_PLAYERS));
}

#[test]
fn the_move_list_steps_through_the_game_without_changing_it() {
    let mut game = Setup::two_players().start();
    game.tap("e3-c3 d1-d3 e4-e3");
    game.settle();
    game.press("Move 1: e3-c3");
    game.settle();
    game.press("Next move");
    game.settle();
    assert_eq!((game.game().shown().plies(), game.game().present().plies()), (2, 3));
    game.tap("a9");
    game.settle();
    assert!(!game.game().is_looking_back());
}

#[test]
fn two_players_at_one_device_are_asked_who_resigns() {
    for (button, verdict) in [
        ("The king’s side resigns", "The attackers win"),
        ("The attackers resign", "The king’s side wins"),
    ] {
        let mut game = Setup::two_players().start();
        game.tap("e3-a3");
        game.press("Resign");
        game.key(bevy::prelude::KeyCode::Enter, bevy::input::keyboard::Key::Enter);
        assert!(game.shows("Who resigns?") && game.game().result().is_none());
        game.press(button);
        assert!(game.shows(verdict));
    }
}
