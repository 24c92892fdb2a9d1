//! The analysis board: its tree, its engine, and notes on moves.

use bevy::{input::keyboard::Key, prelude::*};
use tablut::{
    board::Annotations,
    features::analysis::Lines,
    platform::{FileRequest, ServerUrl},
};
use tablut_save::{Glyph, Stored};
use tafl_rules::{Game, Record, Side, Variant};

use super::{
    driver::{Driver, Setup},
    records::{receive, sent_by},
    review::{key, lost_game},
};

fn shapes(game: &Driver) -> Vec<String> {
    let shapes = game.resource::<Annotations>().shapes.iter();
    shapes.map(|it| format!("{} {}-{}", it.color.id(), it.from, it.to)).collect()
}

#[test]
fn the_analysis_board_has_three_lines_and_keeps_its_variations_apart_from_the_game() {
    let mut game = Setup::two_players().start();
    game.tap("e3-a3 d1-d2");
    game.press("Home");
    game.activate("analysis-board");
    game.press("Yes, analyse");
    let lines = |game: &mut Driver| {
        game.see().controls.into_keys().filter(|name| name.starts_with("Line ")).count()
    };
    game.wait_for("the lines", |game| lines(game) == 3);
    assert!(
        game.see().arrow.is_some() && game.shows("For the king’s side: ") && game.shows("Depth ")
    );
    game.tap("e4-b4");
    game.press("Previous move");
    game.press("Previous move");
    game.tap("f1-f2 e4-h4");
    assert_eq!(game.moves(), "e3-a3 f1-f2 e4-h4");
    game.frames(2);
    game.press("Move 2: d1-d2");
    assert_eq!((game.moves().as_str(), game.see().shown_plies), ("e3-a3 d1-d2", 2));
    game.press("Variation: 2.\u{a0}e4-b4");
    assert_eq!((game.moves().as_str(), game.see().shown_plies), ("e3-a3 d1-d2 e4-b4", 3));

    let mut game = game.restart();
    assert!(
        game.moves() == "e3-a3 d1-d2"
            && game.game().on_board().used_hint
            && !game.game().is_activity()
    );
    game.press("Library");
    let entry = |game: &mut Driver| {
        game.see().controls.into_keys().find(|name| name.contains("Tablut: analysis"))
    };
    game.wait_for("the library", |game| entry(game).is_some());
    let name = entry(&mut game).unwrap();
    game.press(&name);
    assert!(game.is_analysis() && game.game().tree().nodes().len() == 5);
}

#[test]
fn the_analysis_board_asks_before_it_marks_a_game_as_helped() {
    let mut game = Setup::first_visit().start();
    game.tap("e3-a3");
    game.settle();
    game.press("Home");
    game.activate("analysis-board");
    assert!(game.shows("will be marked as helped") && !game.game().own().used_hint);
    for name in ["Not now", "Back"] {
        game.press(name);
    }
    key(&mut game, "a");
    assert!(!game.is_analysis() && !game.game().own().used_hint);
    game.press("Yes, analyse");
    assert!(game.is_analysis() && game.game().own().used_hint);
    key(&mut game, "b");
    key(&mut game, "a");
    assert!(game.is_analysis(), "there is nothing more to lose");
}

#[test]
fn an_exported_analysis_has_the_played_game_and_its_result_as_the_main_line() {
    let mut game = Setup::first_visit().start();
    receive(&mut game, "[attackers:A][defenders:D][result:1] e3-a3 d1-d2 e4-b4 d2-d1");
    assert!(game.is_analysis() && game.shows("A (attackers) against D (king’s side)"));
    game.tap("e6-b6");
    key(&mut game, ",");
    key(&mut game, ",");
    game.tap("f1-f2 e7-h7");
    game.settle_after_thought();
    let mut game = game.restart();
    game.press("Library");
    let entry =
        |game: &mut Driver| game.see().controls.into_keys().find(|name| name.contains("analysis"));
    game.wait_for("the library", |game| entry(game).is_some());
    for name in [&entry(&mut game).unwrap(), "Library", "Page: This game"] {
        game.press(name);
    }
    let FileRequest::Copy(text) = sent_by(&mut game, "Copy game") else { panic!("no text") };
    let main_line: Vec<_> = text.lines().filter(|line| line.find(". ") == Some(1)).collect();
    assert_eq!(main_line, ["1. e3-a3 d1-d2", "2. e4-b4 d2-d1"], "{text}");
    let record = Record::read(&text, &Game::new(Variant::tablut())).unwrap();
    assert_eq!(
        (record.game.resigned(), record.tag("attackers"), record.game.nodes().len()),
        (Some(Side::Defenders), Some("A"), 7)
    );
}

#[test]
fn a_game_has_one_analysis_whose_lines_are_promoted_and_deleted() {
    let mut game = lost_game();
    for mv in ["e3-b3", "e3-c3"] {
        game.press_all(["Library", "Page: This game", "Analyse"]);
        game.settle_after_thought();
        game.key(KeyCode::Home, Key::Home);
        game.tap(mv);
        game.settle_after_thought();
        key(&mut game, "b");
    }
    assert_eq!(game.library().len(), 2);
    game.press_all(["Library", "Page: This game", "Analyse"]);
    game.settle_after_thought();
    game.key(KeyCode::Home, Key::Home);
    let [earlier, later] = ["Variation: 1.\u{a0}e3-b3", "Variation: 1.\u{a0}e3-c3"];
    game.press_all([later, "Comment on this move", "Promote the line"]);
    assert!(
        game.control(later).y < game.control(earlier).y
            && game.control("Move 1: e3-a3").y < game.control(later).y
    );
    game.press_all([earlier, "Comment on this move", "Delete from here", "Yes, delete"]);
    game.press_all(["Move 1: e3-a3", "Comment on this move"]);
    assert!(!game.see().controls.contains_key("Delete from here"), "the game itself stays");

    let mut game = game.restart();
    game.press_all(["Library", "Page: This game", "Analyse"]);
    game.settle_after_thought();
    assert_eq!((game.game().tree().nodes().len(), game.library().len()), (8, 2));
}

#[test]
fn the_engine_is_switched_off_and_on_thinks_longer_and_plays_out_a_line() {
    let mut game = Setup::two_players().start();
    key(&mut game, "a");
    game.press("Switch the engine off");
    game.settle_after_thought();
    assert!(game.shows("The engine is off") && game.see().arrow.is_none());
    game.press("Switch the engine on");
    game.settle_after_thought();
    game.press("Think longer");
    assert!(game.resource::<Lines>().is_thinking());
    let line = game.resource::<Lines>().reply().unwrap().pv.clone();
    assert!(game.find("Line 1").contains(&format!("1.\u{a0}{} {}", line[0], line[1])));
    game.press_all(["Line 1"]);
    assert_eq!(game.see().shown_plies, 1);
    game.wait_for("the third move", |game| game.see().shown_plies == 3);
    game.press("Previous move");
    game.frames(120);
    assert_eq!((game.see().shown_plies, &game.see().moves[..3]), (2, &line[..3]));
}

#[test]
fn notes_made_by_touch_are_kept_with_their_move_and_go_through_a_link() {
    let mut game = lost_game();
    game.app.insert_resource(ServerUrl(Some("http://127.0.0.1:9".into())));
    game.resize(768.0, 1024.0);
    game.press_all([
        "Library",
        "Page: This game",
        "Analyse",
        "Previous move",
        "Comment on this move",
    ]);
    game.type_text("<Late>");
    game.press_all(["Sign: Blunder", "Draw"]);
    game.swipe("e3", Some("i3"));
    game.press("Colour: Red");
    game.tap("e3 a1 a1");
    game.frames(2);
    assert_eq!(shapes(&game), ["green e3-i3", "red e3-e3"]);
    assert_eq!(game.see().shown_plies, 6, "drawing moves no piece");
    game.press_all(["Stop drawing", "Previous move"]);
    assert!(shapes(&game).is_empty());
    game.press_all(["Next move", "Share"]);
    let FileRequest::SaveFile { text: svg, .. } = sent_by(&mut game, "Save SVG") else {
        panic!("no file")
    };
    assert!(svg.contains("&lt;Late&gt;") && svg.contains("class=\"arrow\""));
    let FileRequest::Copy(link) = sent_by(&mut game, "Copy link") else { panic!("no link") };

    let mut other = Setup::first_visit().start();
    receive(&mut other, &link);
    receive(&mut other, &link);
    let (sent, opened) = (game.game().on_board(), other.game().on_board());
    assert!(other.is_analysis() && opened.has_tree_of(sent) && opened.key() == sent.key());
    assert_eq!((opened.glyph(6), other.library().len()), (Some(Glyph::Blunder), 1));
}

#[test]
fn two_windows_on_one_analysis_keep_each_others_moves() {
    let mut one = lost_game();
    let mut other = Driver::open(one.directory.clone());
    for (game, mv) in [(&mut one, "i6-i9"), (&mut other, "i6-i8")] {
        game.press_all(["Library", "Page: This game", "Analyse", "Switch the engine off"]);
        game.press_all(["Previous move", "Previous move"]);
        game.enter(mv);
        game.settle_after_thought();
    }
    one.enter("e3-d3");
    one.wait_for("the merge", |game| game.game().tree().nodes().len() == 10);
    assert!(one.moves().ends_with("i6-i9 Ke3-d3") && one.library().len() == 2);
}

#[test]
fn a_line_stops_playing_under_a_comment() {
    let mut game = Setup::two_players().start();
    key(&mut game, "a");
    game.settle_after_thought();
    game.press_all(["Line 1", "Comment on this move"]);
    let plies = game.see().shown_plies;
    game.frames(120);
    assert!(game.see().moves.len() > plies && game.see().shown_plies == plies);
}

#[test]
fn an_analysis_from_the_library_has_the_end_of_its_game() {
    let mut game = Setup::two_players().start();
    game.tap("e3-a3");
    key(&mut game, "a");
    game.press_all(["Yes, analyse", "Switch the engine off"]);
    game.tap("f1-f2");
    key(&mut game, "b");
    game.tap("d1-d2");
    game.press_all(["Resign", "The king’s side resigns", "Library"]);
    let entry =
        |game: &mut Driver| game.see().controls.into_keys().find(|it| it.contains("analysis"));
    game.wait_for("the library", |game| entry(game).is_some());
    let name = entry(&mut game).unwrap();
    game.press(&name);
    game.press_all(["Move 2: d1-d2"]);
    assert_eq!(game.game().on_board().as_played().resigned(), Some(Side::Defenders));
}
