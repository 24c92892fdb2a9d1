//! Records of other sites and programs, opened in the game.

use tablut::platform::{FileEvent, FileRequest};

use super::{
    driver::{Driver, Setup},
    records::{library, receive, sent_by},
};

fn variant(game: &Driver) -> &'static str {
    game.game().present().variant().id()
}

#[test]
fn the_game_that_a_text_does_not_name_is_assumed_or_chosen() {
    let mut game = Setup::first_visit().start();
    receive(&mut game, "1. f4-f5 e4-e1 2. f5-f1xe1");
    assert!(variant(&game) == "brandubh" && game.shows("opened as Brandubh"));
    receive(&mut game, "1. I4-G4 C5-C6");
    assert!(variant(&game) == "tablut" && game.shows("as Tablut, with the attackers first"));

    receive(&mut game, "k4-k2");
    game.activate("cancel");
    assert_eq!(game.moves(), "i4-g4 c5-c6");
    receive(&mut game, "k4-k2");
    assert!(game.shows("Copenhagen") && !game.shows("Brandubh"));
    game.activate("variant/fetlar");
    game.settle_after_thought();
    assert_eq!((variant(&game), game.moves().as_str()), ("fetlar", "k4-k2"));
}

#[test]
fn a_record_with_a_bad_move_opens_up_to_it_and_says_what_is_wrong() {
    let mut game = Setup::first_visit().start();
    receive(&mut game, "[result:1]\n1. e3-h3 d1-d3\n2. e5-e1 a4-a3");
    assert!(game.shows("line 3, move 3: e5-e1 is illegal: the piece on e4 is in the way"));
    assert_eq!((game.moves().as_str(), game.game().result()), ("e3-h3 d1-d3", None));
}

#[test]
fn an_ending_off_the_board_is_shown_kept_and_written_out() {
    for (ending, shown, written) in [
        (
            "timeout",
            "The attackers ran out of time.",
            "[termination:Attacker times out]\n[result:-1]",
        ),
        ("Draw.", "The players agreed on it.", "[result:0]"),
        ("0-1", "The record does not say how.", "[termination:Not stated]\n[result:1]"),
    ] {
        let mut game = Setup::first_visit().start();
        receive(&mut game, &format!("[variant:tablut] e3-h3 {ending}"));
        let mut game = game.restart();
        game.press_all(["Library", "Game 1"]);
        assert!(game.shows(shown) && game.moves() == "e3-h3", "{ending}");
        game.press("Library");
        game.press("Page: This game");
        let FileRequest::Copy(text) = sent_by(&mut game, "Copy game") else { panic!("no text") };
        assert!(text.starts_with(written) && !game.shows("OpenTafl cannot"), "{text}");
    }
}

#[test]
fn a_game_that_opentafl_cannot_replay_is_exported_with_a_warning() {
    let mut game = Setup::first_visit().start();
    receive(&mut game, "Turn: W Pawn from e3 to f3");
    game.press("Library");
    game.press("Page: This game");
    assert!(variant(&game) == "ashton" && game.shows("OpenTafl cannot play these rules"));
}

#[test]
fn a_file_of_many_games_goes_into_the_library_once_with_one_question() {
    let mut game = Setup::two_players().start();
    let rows =
        "k4-k2,0,0,White\ne3-h3,0,0,Draw\ne3-e9,0,0,\nk4-k3 timeout,0,0,Black\nk4-k2,0,0,White";
    for summary in ["3 games were added to your library. 1 was there", "0 games were added"] {
        game.message(FileEvent::Bytes(rows.into()));
        game.wait_to_show("game 1 fits each of these");
        game.activate("variant/copenhagen");
        game.wait_to_show(summary);
        assert!(
            game.shows("1 was refused") && game.shows("Game 3: line 3, move 1: e3-e9 is illegal")
        );
        game.activate("close");
    }
    let entries = library(&mut game);
    let expected =
        ["Copenhagen: imported. King’s side won", "Tablut: imported. Drawn", "Attackers won"];
    assert_eq!(entries.len(), 3);
    entries.iter().zip(expected).for_each(|(entry, text)| assert!(entry.contains(text), "{entry}"));
}

#[test]
fn an_import_shows_its_progress_and_can_be_stopped() {
    let mut game = Setup::two_players().start();
    game.message(FileEvent::Bytes("e3-h3,0,0,\n".repeat(100_000).into()));
    game.wait_to_show("of 100000 games read");
    game.activate("import-stop");
    game.wait_to_show("The import was stopped after");
}
