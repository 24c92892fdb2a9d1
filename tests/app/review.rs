//! The review of a game.

use bevy::{input::keyboard::Key, prelude::*};
use tablut::{board::MarkerColor, features::analysis::CurrentReview, platform::FileEvent};
use tablut_art::Mark;
use tablut_save::Stored;
use tafl_rules::{Game, Side, Variant};

use super::driver::{Driver, Setup};

pub const ESCAPE: &str = "e3-a3 d1-d2 e4-b4 d2-d1 e5-e3 d1-d2 e3-i3";

/// The player had the attackers.
pub fn lost_game() -> Driver {
    let mut setup =
        Setup::first_visit().with(|settings| settings.matchup.computer = Some(Side::Defenders));
    setup.game = Game::new(Variant::tablut()).after_moves(ESCAPE).ok();
    setup.start()
}

pub fn key(game: &mut Driver, letter: &str) {
    game.key(KeyCode::F24, Key::Character(letter.into()));
}

#[test]
fn a_lost_game_is_reviewed_at_one_tap_and_tried_again_from_its_mistake() {
    let mut game = lost_game();
    let original = game.game().on_board().key();
    game.press("Review");
    game.wait_to_show("Review complete");
    let bad_moves = game.resource::<CurrentReview>().get().unwrap().review.bad_moves().to_vec();
    let bad = game.resource::<CurrentReview>().get().unwrap().worst().unwrap().clone();
    assert!(
        bad.side == Side::Attackers && game.shows(&format!("Your costliest move: {}", bad.played))
    );
    assert_eq!((game.see().shown_plies, game.see().arrow), (bad.ply, Some(bad.better)));
    assert_eq!(game.marked(Mark::Arrow, MarkerColor::Hint), bad.better.to.to_string());
    assert!(game.shows(&bad.reason) && game.last_announcement().contains(&bad.reason));
    let sign = format!("{}{}", bad.played, bad.judgement.sign());
    assert!(game.see().controls.keys().any(|name| name.ends_with(&sign)));

    assert!(game.shows(&format!("to {:.0}%", 100.0 * bad.chances[1])));
    game.find("Line 1");

    game.press("Try again from here");
    game.settle();
    assert_eq!(
        (game.game().present().plies(), game.game().matchup().computer),
        (bad.ply - 1, Some(Side::Defenders))
    );
    assert!(
        !game.game().is_activity()
            && game.game().on_board().used_undo
            && game.game().on_board().key() != original
    );
    game.press("Library");
    game.wait_for("the library", |game| game.see().controls.contains_key("Review game 2"));
    game.press("Review game 2");
    game.wait_to_show("Review complete");
    assert_eq!(game.resource::<CurrentReview>().get().unwrap().review.bad_moves(), bad_moves);
}

#[test]
fn the_graph_and_the_keys_jump_and_a_variation_leads_back() {
    let mut game = lost_game();
    key(&mut game, "a");
    game.wait_to_show("Review complete");
    let [left, top, width, height] = game.see().controls["Graph of winning chances"];
    for (share, plies) in [(0.01, 0), (3.0 / 7.0, 3), (0.99, 7)] {
        game.tap_at(Vec2::new(left + share * width, top + height / 2.0));
        game.settle();
        assert_eq!(game.see().shown_plies, plies);
    }
    key(&mut game, "[");
    let at = game.see().shown_plies;
    assert!(at.is_multiple_of(2) && game.see().arrow.is_some());
    key(&mut game, ",");
    game.tap("i6-i9");
    game.settle_after_thought();
    assert!(game.shows("A variation") && game.moves().ends_with("i6-i9"));
    game.press("Back to the game");
    game.settle();
    assert_eq!((game.see().shown_plies, game.see().moves.len()), (at - 1, 7));
    assert!(game.see().controls.contains_key("Graph of winning chances"));
}

#[test]
fn an_imported_games_review_shows_progress_and_can_be_cancelled_and_taken_up_again() {
    let mut game = Setup::first_visit().start();
    let moves =
        "e6-d6 e8-c8 d5-d2 f1-f2 e4-b4 i4-e4 e5-d5 i6-i7 d6-d7 a6-b6 d7-d6 b6-a6 g5-g4 i7-i6";
    game.app.world_mut().write_message(FileEvent::Bytes(moves.into()));
    game.settle();
    game.press("Review this game");
    assert!(game.shows("of 15 positions"));
    game.press("Cancel");
    let progress =
        |game: &Driver| game.resource::<CurrentReview>().get().unwrap().review.progress().0;
    let stopped = progress(&game);
    game.settle_after_thought();
    assert!(stopped < 15 && progress(&game) == stopped && game.shows("Review cancelled"));
    game.press("Go on with the review");
    game.wait_for("the review", |game| progress(game) == 15);
    game.press("Back to my game");
    assert!(game.resource::<CurrentReview>().get().is_none() && game.game().on_board().imported);
}

#[test]
fn a_review_is_found_again_after_playing_on_from_a_resignation() {
    let mut game = Setup::two_players().start();
    game.tap("e3-a3 d1-d2 e4-b4");
    for name in ["Undo", "Resign", "The king’s side resigns", "Review this game"] {
        game.press(name);
    }
    for onward in ["e4-b4", "e6-b6"] {
        game.tap(onward);
        game.frames(2);
        game.press_all(["Put the review away", "Review this game"]);
        game.wait_for("the graph", |game| {
            game.see().controls.contains_key("Graph of winning chances")
        });
        assert_eq!(game.moves(), "e3-a3 d1-d2");
    }
}

#[test]
fn an_analysis_that_has_grown_is_reviewed_to_its_new_end() {
    let mut game = Setup::two_players().start();
    key(&mut game, "a");
    let mut line = String::new();
    for (moves, positions) in [("e3-a3 d1-d2", 3), (" e4-b4 d2-d1", 5)] {
        game.key(KeyCode::End, Key::End);
        game.tap(moves.trim());
        game.frames(2);
        game.try_activate("review-close");
        game.press("Review this game");
        game.wait_for("the review", |game| {
            game.resource::<CurrentReview>().get().is_some_and(|it| !it.is_running())
        });
        line += moves;
        let progress = game.resource::<CurrentReview>().get().unwrap().review.progress();
        assert_eq!((game.moves(), progress), (line.clone(), (positions, positions)));
    }
    assert_eq!(game.library(), [line]);
}

#[test]
fn results_count_what_a_review_found_and_lead_to_the_mistake_itself_and_to_puzzles() {
    let mut game = lost_game();
    game.press("Review");
    game.wait_to_show("Review complete");
    let review = game.resource::<CurrentReview>().get().unwrap().review.clone();
    let first = review.costliest(Side::Attackers)[0];
    game.settle_after_thought();
    let mut game = game.restart();
    game.press_all(["Library", "Page: Results"]);
    game.wait_to_show("In 1 of 1 reviewed loss");
    game.activate("mistakes-replay");
    game.wait_to_show(&format!("You played {} here.", first.played));
    game.tap(&first.played.to_string());
    game.wait_to_show("That is not the move");
    game.settle_after_thought();
    game.tap(&first.better.to_string());
    game.wait_to_show("Solved");
    game.press("Back");
    game.activate("mistakes-puzzles-on/1");
    game.wait_to_show("Win in");
}
