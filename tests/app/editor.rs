//! The position editor.

use tablut::board::MarkerColor;
use tablut_art::Mark;
use tablut_session::Refusal;
use tafl_rules::Piece;

use super::{
    driver::{Driver, Setup, named},
    review::key,
};

fn in_editor() -> Driver {
    let mut game = Setup::first_visit().start();
    key(&mut game, "a");
    game.press("Set up a position");
    game.settle_after_thought();
    game
}

fn piece(game: &Driver, square: &str) -> Option<Piece> {
    game.game().board().piece_at(named(square))
}

#[test]
fn the_editor_says_what_is_wrong_and_leads_to_analysis_or_play() {
    let mut game = Setup::first_visit().start();
    key(&mut game, "a");
    for name in ["Set up a position", "Clear the board"] {
        game.press(name);
    }
    game.settle();
    assert!(game.shows("There is no king."));
    game.tap("e5");
    game.press("Piece: King");
    game.tap("a1 c3");
    game.settle();
    assert!(
        game.shows("A soldier stands on e5.")
            && game.marked(Mark::Brackets, MarkerColor::Danger) == "e5"
    );
    key(&mut game, "a");
    assert!(game.game().draft().is_some());
    game.press("Piece: Remove");
    game.tap("e5");
    game.press("Piece: Attacker");
    game.tap("b3 d9");
    game.press("Turn: Attackers move");
    game.settle();
    game.press("Analyse");
    game.settle_after_thought();
    assert!(game.shows("The engine is off") && game.library().len() == 1);
    game.press("Switch the engine on");
    game.find("Line 1: d9-d3. King’s side: Loses in 1.");
    for name in ["Set up a position", "Play from here", "Start"] {
        game.press(name);
    }
    game.tap("d9-d3");
    game.settle();
    assert!(game.shows("You win") && !game.game().is_activity());
}

#[test]
fn pieces_are_dragged_on_another_games_board_and_each_change_is_undone() {
    let mut game = in_editor();
    game.press("Choose the game");
    game.activate("variant/brandubh");
    game.settle();
    game.swipe("d4", Some("b2"));
    game.swipe("d1", None);
    game.settle();
    assert_eq!(["d4", "b2", "d1"].map(|it| piece(&game, it)), [None, Some(Piece::King), None]);
    game.press_all(["Undo", "Undo"]);
    assert_eq!(
        ["d4", "b2", "d1"].map(|it| piece(&game, it)),
        [Some(Piece::King), None, Some(Piece::Attacker)]
    );
    game.press("Undo");
    game.settle();
    game.press("Cancel");
    assert!(game.is_analysis() && game.game().board().size() == 9);
}

#[test]
fn a_position_is_kept_however_the_editor_is_left_until_it_is_discarded() {
    let mut game = in_editor();
    game.tap("b2");
    game.press_all(["Cancel", "Keep it", "Back to my game"]);
    game.wait_to_show("Your position is kept");
    let mut game = game.restart();
    key(&mut game, "a");
    game.press_all(["Set up a position", "Go on with it"]);
    assert_eq!(piece(&game, "b2"), Some(Piece::Defender));
    game.press_all(["Cancel", "Yes, discard", "Set up a position"]);
    game.settle_after_thought();
    assert!(piece(&game, "b2").is_none() && !game.see().dialog);
}

#[test]
fn u_undoes_an_edit_and_the_card_on_home_leads_back_to_the_editor() {
    let mut game = in_editor();
    game.press("Piece: Attacker");
    game.tap("b2 b3");
    key(&mut game, "u");
    game.activate("home");
    game.activate("analysis-board");
    game.settle_after_thought();
    assert!(game.game().draft().is_some() && game.game().check_board() == Err(Refusal::Editing));
    assert_eq!([piece(&game, "b2"), piece(&game, "b3")], [Some(Piece::Attacker), None]);
}

#[test]
fn a_position_stays_when_the_players_are_chosen_for_it() {
    let mut game = in_editor();
    game.press("Piece: Remove");
    game.tap("a4");
    game.press_all(["Play from here", "Start"]);
    game.resize(1024.0, 768.0);
    game.press("Level: Hard");
    assert_eq!((piece(&game, "a4"), game.game().matchup().step), (None, tafl_engine::Step::TOP));
}
