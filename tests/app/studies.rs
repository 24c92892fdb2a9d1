//! Making a study, sending it, and playing it through.

use tablut::{
    features::studies::Studies,
    platform::{FileRequest, ServerUrl},
};

use super::{
    driver::{Driver, Setup},
    records::{receive, sent_by},
};

const STUDY: &str = include_str!("../../crates/tablut-save/tests/fixtures/study-v1.json");

fn titles(game: &Driver) -> Vec<String> {
    let study = &game.resource::<Studies>().all[0];
    (0..study.chapters.len()).map(|index| study.chapter_title(index)).collect()
}

/// From the list of chapters: the king and some attackers on an empty board.
fn set_up(game: &mut Driver, king: &str, attackers: &str) {
    game.press_all(["New chapter", "Clear the board", "Piece: King"]);
    game.tap(king);
    game.press("Piece: Attacker");
    game.tap(attackers);
    game.press("Done");
    game.settle();
}

#[test]
fn a_lesson_of_three_exercises_is_made_by_touch_and_played_through_from_its_link() {
    let mut coach = Setup::first_visit().start();
    coach.app.insert_resource(ServerUrl(Some("http://127.0.0.1:9".into())));
    coach.resize(1024.0, 768.0);
    coach.press_all(["Library", "Page: Studies", "New study"]);
    coach.type_text("Roads");
    coach.press("Done");

    set_up(&mut coach, "c3", "c2 c4 d3");
    coach.tap("c3-b3");
    coach.press("Comment on this move");
    coach.type_text("Slow.");
    coach.press_all(["Done", "Previous move"]);
    coach.tap("c3-a3");
    coach.press_all(["Comment on this move", "Promote the line", "Chapters", "More for chapter 1"]);
    coach.press_all(["Opens as: Find the move", "Done"]);

    set_up(&mut coach, "d4", "d3 d5 e4 a4 h8");
    coach.tap("d4-c4 h8-c8 c4-c1");
    coach.press_all(["Chapters", "More for chapter 2", "Opens as: Find the move", "Done"]);

    set_up(&mut coach, "c3", "h8");
    coach.press_all([
        "Chapters",
        "More for chapter 3",
        "Opens as: Play it out",
        "Weaker opponent",
        "Done",
    ]);
    coach.press("Name and share");
    let FileRequest::Copy(link) = sent_by(&mut coach, "Copy link") else { panic!("no link") };
    let FileRequest::Print { html, .. } = sent_by(&mut coach, "Print") else { panic!("no sheet") };
    assert!(html.matches("<svg").count() == 3 && coach.library().is_empty());

    let mut pupil = Setup::first_visit().start();
    receive(&mut pupil, &link);
    assert!(pupil.shows("Roads"));
    pupil.press("Start");
    pupil.settle();
    pupil.tap("c3-b3");
    pupil.wait_to_show("Slow.");
    pupil.settle_after_thought();
    pupil.tap("c3-a3");
    pupil.press_all(["Next chapter", "Hint", "Show the move"]);
    assert_eq!(pupil.see().arrow, "d4-c4".parse().ok());
    pupil.tap("d4-c4");
    pupil.wait_for("the reply", |game| game.moves() == "Kd4-c4 h8-c8");
    pupil.tap("c4-c1");
    pupil.press_all(["Next chapter"]);
    assert!(pupil.shows("against Step 5"));
    pupil.settle();
    pupil.tap("c3-c4");
    pupil.wait_for("the engine's reply", |game| game.see().moves.len() == 2);
    let escape = pupil.game().present().roads().next().unwrap();
    pupil.tap(&format!("c4-{escape}"));
    pupil.press_all(["Finish"]);
    assert!(pupil.shows("That was the last chapter.") && !pupil.game().is_begun());
}

#[test]
fn chapters_are_added_from_a_game_moved_and_deleted_and_the_engine_is_off_in_them() {
    let mut game = Setup::two_players().start();
    receive(&mut game, STUDY);
    game.press_all(["Close", "Play"]);
    game.tap("e3-a3 d1-d2");
    game.press_all(["Previous move", "Library", "Page: This game", "Add to a study"]);
    game.press_all(["Add: From this position", "Add it to Club night", "More for chapter 3"]);
    game.type_text("Mine");
    game.press_all(["Move up", "Done", "More for chapter 1", "Delete the chapter", "Yes, delete"]);

    let mut game = game.restart();
    game.press_all(["Library", "Page: Studies", "Study 1: Club night", "Chapter 1: Mine"]);
    game.settle_after_thought();
    assert_eq!(titles(&game), ["Mine", "Chapter 2"]);
    assert_eq!((game.moves().as_str(), game.see().shown_plies), ("d1-d2", 0));
    assert!(game.shows("The engine is off"));
    game.press_all(["Chapters", "Name and share", "Delete the study", "Yes, delete"]);
    game.settle_after_thought();
    assert!(!game.game().is_activity() && game.resource::<Studies>().all.is_empty());
}

#[test]
fn a_study_that_is_too_long_for_a_link_goes_as_a_file() {
    let noise: String = (0..9000_u64).map(|it| format!("{:x}", it.pow(3) % 65_521)).collect();
    let text = STUDY.replace("Too slow.", &noise);
    let mut game = Setup::first_visit().start();
    game.app.insert_resource(ServerUrl(Some("http://127.0.0.1:9".into())));
    receive(&mut game, &text);
    game.press_all(["Name and share", "Copy link"]);
    game.wait_to_show("the limit is 8000. Send it as a file.");
    let file = FileRequest::SaveFile {
        name: "study-club-night.json".into(),
        text: text.trim_end().into(),
    };
    assert_eq!(sent_by(&mut game, "Save a file"), file);
}

#[test]
fn a_chapter_follows_another_window_and_no_engine_plays_one_out_during_the_daily() {
    let mut one = Setup::first_visit().start();
    one.set_clock(super::daily::NOON);
    receive(&mut one, STUDY);
    let mut other = Driver::open(one.directory.clone());
    other.press_all(["Library", "Page: Studies", "Study 1"]);
    for game in [&mut one, &mut other] {
        game.press_all(["More for chapter 1", "Edit its moves"]);
    }
    other.press_all(["Variation: 1.", "Comment on this move", "Promote the line"]);
    other.settle_after_thought();
    one.focus();
    one.find("Move 1: Kc3-c4");

    one.press("Daily");
    one.activate("daily-play");
    one.make_any_move();
    one.press_all(["Library", "Page: Studies", "Study 1", "Chapter 2"]);
    assert!(one.shows("until your Daily is over") && !one.game().is_activity());
}

#[test]
fn a_chapter_closes_with_a_word_when_another_window_deletes_its_study() {
    let mut one = Setup::first_visit().start();
    receive(&mut one, STUDY);
    one.press_all(["More for chapter 1", "Edit its moves"]);
    one.settle_after_thought();
    let mut other = Driver::open(one.directory.clone());
    other.press_all(["Library", "Page: Studies", "Study 1", "Name and share"]);
    other.press_all(["Delete the study", "Yes, delete"]);
    other.library();
    one.focus();
    one.wait_to_show("deleted in another window");
    assert!(!one.game().is_activity());
}
