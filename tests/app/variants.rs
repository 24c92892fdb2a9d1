use bevy::{
    input::touch::TouchPhase::{Ended, Moved, Started},
    prelude::*,
};
use tablut::{board::Tile, platform::FileEvent};
use tablut_save::View;
use tafl_rules::{Goal, Side, Variant};

use super::driver::{Driver, Setup, named};

fn playing(id: &str) -> Setup {
    Setup::two_players().with(|settings| settings.variant = Variant::by_id(id).unwrap())
}

fn open_picker(game: &mut Driver) {
    game.press("New game");
    game.press("Change the game");
}

#[test]
fn every_variant_is_picked_and_played_against_the_computer_in_both_views() {
    let mut game = Setup::first_visit().with(|it| it.trust_small_squares = true).start();
    for (variant, view) in Variant::all().iter().zip(["View: 2D", "View: 3D"].into_iter().cycle()) {
        open_picker(&mut game);
        game.try_activate("variants-more");
        game.activate(&format!("variant/{}", variant.id()));
        game.press("Start");
        game.press(view);
        game.settle();
        assert_eq!(game.all::<Tile>().len(), usize::from(variant.layout().size()).pow(2));

        // Along the nearest rank that has a piece, where nothing stands in front of the target.
        let before = game.game().present().plies();
        let mv = game
            .see()
            .legal_moves
            .into_iter()
            .min_by_key(|mv| (mv.from.rank(), mv.to.rank()))
            .unwrap();
        game.tap(&mv.to_string());
        game.settle();
        assert_eq!(
            (game.game().present().variant(), game.game().present().plies()),
            (variant, before + 2),
            "{mv}"
        );
    }
    assert_eq!(game.restart().see().settings.variant.id(), "ashton");
}

#[test]
fn a_newcomer_is_offered_a_short_list_with_tablut_first() {
    let mut game = Setup::first_visit().start();
    open_picker(&mut game);
    assert!(game.control("Tablut").x < game.control("Copenhagen").x && !game.shows("Ashton"));
    game.press("More games");
    assert!(game.shows("Other readings of Tablut") && game.shows("Ashton Tablut"));
}

#[test]
fn the_rules_of_the_newer_games_are_explained() {
    for (id, text) in [
        ("ashton", "No piece may stop on a camp"),
        ("ashton", "for the second time is a draw"),
        ("tablut-2026", "An attacker may not cross it"),
        ("tablut-2026", "at second hand"),
    ] {
        let mut game = playing(id).start();
        game.press("Learn");
        assert!(game.shows(text), "{text}");
    }
}

#[test]
fn opentafls_rules_are_offered_as_house_rules() {
    let mut game = Setup::two_players().start();
    open_picker(&mut game);
    for id in [
        "variants-house-rules",
        "house-first-move/attackers",
        "house-king/house-king-strong",
        "house-edge/option-on",
        "house-linnaean/option-on",
        "house-speed/house-speed-all",
        "house-use",
        "new-game-start",
    ] {
        game.activate(id);
    }
    let mut game = game.restart();
    let rules = game.game().present().variant().to_string();
    assert!(rules.contains("atkf:y tfr:a ks:m cor: linc:y spd:1"), "{rules}");
    game.enter("d1-d3");
    assert_eq!(game.last_announcement(), "This piece moves one square at a time");
}

#[test]
fn the_rules_follow_the_variant() {
    let mut game = playing("copenhagen").start();
    assert!(game.shows("Take the king") && game.shows("Move 1") && !game.shows("of 80"));
    game.press("Learn");
    assert!(
        game.shows("a marked corner")
            && game.shows("The shieldwall")
            && game.shows("all four sides")
    );
    assert!(!game.shows("80 moves") && !game.shows("Two attackers"));
}

#[test]
fn house_rules_are_played_and_resumed() {
    let mut game = Setup::two_players().start();
    open_picker(&mut game);
    [
        "House rules…",
        "Board: 7×7",
        "King escapes to: A corner",
        "Throne: None",
        "Use these rules",
        "Start",
    ]
    .into_iter()
    .for_each(|name| game.press(name));
    game.tap("d3-a3");
    let game = game.restart();
    let variant = game.game().present().variant();
    assert_eq!(
        (variant.id(), variant.rules().goal, variant.is_throne(named("d4"))),
        (Variant::HOUSE, Goal::Corner, false)
    );
    assert_eq!(game.moves(), "d3-a3");
}

#[test]
fn a_pasted_rules_string_is_offered_as_a_new_game() {
    let mut game = Setup::two_players().start();
    game.app.world_mut().write_message(FileEvent::Bytes(
        b"dim:5 name:Tiny cor:a1, start:/2t2/5/t1K1t/5/2t2/\r\n".into(),
    ));
    game.frames(5);
    game.press("Start");
    game.settle();
    assert!(
        game.shows("Tiny")
            && game.game().present().to_move() == Side::Attackers
            && game.all::<Tile>().len() == 25
    );
}

#[test]
fn the_large_board_is_pinched_and_panned_in_2d_and_no_move_comes_of_it() {
    let mut game = playing("alea-evangelii").with(|settings| settings.on_points = true).start();
    game.resize(768.0, 1024.0);
    let square_width = |game: &mut Driver| game.at("a1").distance(game.at("b1"));
    let (usual, middle) = (square_width(&mut game), game.at("j7"));
    let spread = |by: f32| [middle - Vec2::X * by, middle + Vec2::X * by];
    for (phase, points) in [(Started, spread(40.0)), (Moved, spread(80.0)), (Ended, spread(80.0))] {
        (1..).zip(points).for_each(|(id, at)| game.finger(id, phase, at));
    }
    game.settle();
    assert!(
        (square_width(&mut game) / usual - 2.0).abs() < 0.01
            && game.at("j7").distance(middle) < 1.0
    );

    let empty = game.at("h6");
    [(Started, empty), (Moved, empty + 90.0), (Ended, empty + 90.0)]
        .into_iter()
        .for_each(|(phase, at)| game.finger(1, phase, at));
    game.settle();
    assert!(game.at("h6").distance(empty + 90.0) < 1.0 && game.moves().is_empty());
    game.tap("j7-j6");
    game.press("Reset camera");
    game.settle();
    assert_eq!(
        (square_width(&mut game), game.moves().as_str(), game.see().settings.view),
        (usual, "j7-j6", View::TwoD)
    );
}

#[test]
fn the_picker_says_where_a_game_is_lopsided() {
    let mut game = Setup::first_visit().start();
    game.press("New game");
    assert!(!game.shows("Favours") && !game.shows("nearly always"));
    game.press("Change the game");
    game.press("More games");
    assert!(game.shows("Favours the king.") && game.shows("The king nearly always wins."));
}

#[test]
fn house_rules_can_be_cancelled() {
    let mut game = Setup::two_players().start();
    open_picker(&mut game);
    for name in ["House rules…", "Board: 11×11", "Layout: Lewis", "Cancel", "Back", "Start"] {
        game.press(name);
    }
    assert_eq!(game.game().present().variant().id(), "tablut");
}

#[test]
fn house_rules_are_summed_up_on_their_card_and_kept_while_another_game_is_played() {
    let mut game = Setup::two_players().start();
    let open = ["new-game", "new-game-change-variant"];
    let make =
        ["variants-house-rules", "house-goal/house-goal-corner", "house-use", "new-game-start"];
    [&open[..], &make, &open, &["variant/brandubh", "new-game-start"]]
        .concat()
        .into_iter()
        .for_each(|id| game.activate(id));
    let mut game = game.restart();
    open.into_iter().for_each(|id| game.activate(id));
    assert!(
        game.shows(
            "Corner escape. King strong near the throne. Hostile throne. King’s side begins."
        )
    );
    ["variant/house", "new-game-start"].into_iter().for_each(|id| game.activate(id));
    assert_eq!(game.game().present().variant().rules().goal, tafl_rules::Goal::Corner);
}
