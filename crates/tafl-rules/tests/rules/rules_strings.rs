use tafl_rules::{
    Game, Goal, KingStrength, Reason, Rules,
    Side::{Attackers, Defenders},
    Throne, Variant,
};

use crate::names;

fn play(rules: &str, moves: &str) -> Result<Game, String> {
    Game::new(rules.parse().unwrap()).after_moves(moves).map_err(|error| error.to_string())
}

#[test]
fn every_house_game_reads_back_from_its_text() {
    use KingStrength::*;
    let kings = [Weak, StrongOnThrone, StrongNearThrone, Strong];
    for (base, king) in Variant::all().iter().flat_map(|base| kings.map(|king| (base, king))) {
        for (throne, goal) in [Throne::None, Throne::Plain, Throne::Hostile]
            .into_iter()
            .flat_map(|throne| [(throne, Goal::Edge), (throne, Goal::Corner)])
        {
            let mut rules: Rules = *base.rules();
            (rules.king, rules.throne, rules.goal) = (king, throne, goal);
            let house = Variant::new("Our way", base.layout().clone(), rules).unwrap();
            assert_eq!(house.to_string().parse(), Ok(house.clone()), "{house}");
            assert_eq!(
                house.nearest_rules_string().parse::<Variant>().unwrap().layout(),
                base.layout()
            );
        }
    }
}

#[test]
fn a_string_that_says_a_built_in_game_is_that_game() {
    for id in ["tablut-1811", "hnefatafl", "alea-evangelii", "fetlar"] {
        let text = Variant::by_id(id).unwrap().nearest_rules_string();
        assert_eq!(text.parse::<Variant>().unwrap().id(), id, "{text}");
    }
}

#[test]
fn starti_lists_ranks_from_the_top_and_special_squares_may_be_anywhere() {
    let rules = "dim:5 atkf:n cor:c5, cen:b2, starti:/5/5/2K2/4t/T4/";
    let variant: Variant = rules.parse().unwrap();
    assert_eq!(variant.layout().to_string(), "/T4/4t/2K2/5/5/");
    assert_eq!(play(rules, "c3-c5").unwrap().outcome().unwrap().reason, Reason::Escape);
    assert!(
        play(rules, "a1-b1 e2-b2").unwrap_err().contains("only the king may stop on the throne")
    );
    let beside_corner = play(rules, "a1-a5 e2-e1").unwrap();
    assert_eq!(
        names(beside_corner.position().destinations("a5".parse().unwrap())),
        "a1 a2 a3 a4 b5"
    );
}

#[test]
fn repetition_follows_the_program_and_not_its_specification() {
    let shuffle = "b1-c1 b5-c5 c1-b1 c5-b5 ".repeat(2);
    for (entry, winner) in [("w", Some(Attackers)), ("l", Some(Defenders)), ("d", None)] {
        let game = play(&format!("dim:5 tfr:{entry} start:/1t3/5/2K2/5/1T3/"), &shuffle).unwrap();
        assert_eq!(game.outcome().unwrap().winner, winner, "tfr:{entry}");
    }
}

#[test]
fn the_throne_can_pin_a_weak_king_and_be_closed_to_him() {
    let start = "start:/7/1T5/7/7/3K3/7/3t3/";
    assert_eq!(
        play(&format!("dim:7 ks:w {start}"), "d7-d6").unwrap().outcome().unwrap().reason,
        Reason::KingCaptured
    );
    assert_eq!(play(&format!("dim:7 ks:w cenhe: cenh: {start}"), "d7-d6").unwrap().outcome(), None);
    assert!(
        play(&format!("dim:7 atkf:n cens: {start}"), "d5-d4")
            .unwrap_err()
            .contains("may not return")
    );
}

#[test]
fn what_is_not_supported_is_refused_by_name() {
    for (entry, message) in [
        ("ber:c", "berserk moves"),
        ("kj:r", "a jumping king"),
        ("afor:a2,", "fortress squares"),
        ("dfor:c2", "fortress squares"),
        ("spd:3,4,5", "\"spd:3,4,5\" is not understood"),
        ("ka:h", "only by moving"),
        ("sw:w", "weak shieldwalls"),
        ("cenhe:T", "hostile to the defenders only"),
        ("corh:t", "corners with rules of their own"),
        ("magic:y", "\"magic:y\" is not understood"),
        ("esc:q", "\"esc:q\" is not understood"),
        ("dim:5", "\"dim:5\" is not understood"),
        ("cor:", "no square is one"),
        ("cen:k9", "k9 is off the board"),
    ] {
        let error = format!("dim:5 {entry} start:/1t3/5/2K2/5/5/")
            .parse::<Variant>()
            .unwrap_err()
            .to_string();
        assert!(error.contains(message), "{entry}: {error}");
    }
}

#[test]
fn a_change_of_rules_leaves_a_moved_throne_where_it_is() {
    let text = "dim:9 esc:e cen:d4 start:/3ttt3/4t4/4T4/t3T3t/ttTTKTTtt/t3T3t/4T4/4t4/3ttt3/";
    let variant: tafl_rules::Variant = text.parse().unwrap();
    let mut rules = *variant.rules();
    rules.first = !rules.first;
    let changed = variant.with_rules("Other", rules).unwrap();
    assert_eq!(changed.special_squares().thrones, ["d4".parse().unwrap()]);
}

/// What the last move takes, which a search must foresee too.
fn taken(rules: &str, moves: &str) -> String {
    let mut position = play(rules, moves).unwrap().position().clone();
    let captures = names(position.last_ply().unwrap().captures.iter().map(|it| it.square));
    let (last, mut is_foreseen) = (position.undo().unwrap(), false);
    position.for_each_capture(|mv, _| is_foreseen |= mv == last);
    assert_eq!(is_foreseen, !captures.is_empty(), "{rules}");
    let takes_king = position.board().king().is_some_and(|king| captures == king.to_string());
    assert_eq!(position.threat_to_king().is_some_and(|mv| mv.to == last.to), takes_king, "{rules}");
    captures
}

#[test]
fn only_the_landing_behind_the_defender_makes_a_linnaean_capture() {
    let closed = "start:/7/t6/3T3/2tKt2/3t3/7/7/";
    assert_eq!(taken(&format!("dim:7 linc:y {closed}"), "a2-d2"), "d3");
    assert_eq!(taken(&format!("dim:7 linc:y cen: {closed}"), "a2-d2"), "d3");
    assert_eq!(taken(&format!("dim:7 {closed}"), "a2-d2"), "");
    assert_eq!(taken("dim:7 linc:y start:/7/3t3/3T3/2tKt2/t6/7/7/", "a5-d5"), "");
    assert_eq!(taken("dim:7 linc:y start:/7/t6/3T3/2tKt2/7/7/7/", "a2-d2"), "");
    assert_eq!(taken("dim:7 linc:y start:/t6/2T4/1tKt3/2t4/7/7/7/ cor: esc:e", "a1-c1"), "");
}

#[test]
fn a_middleweight_king_falls_when_every_side_on_the_board_is_hostile() {
    for (entries, moves, captures) in [
        ("start:/2tKt2/t6/7/7/7/7/7/", "a2-d2", "d1"),
        ("start:/7/7/t6/K6/t6/1t5/7/", "b6-b4", "a4"),
        ("start:/1Kt4/t6/7/7/7/7/7/", "a2-b2", "b1"),
        ("start:/7/t6/2tKt2/7/7/7/7/", "a2-d2", "d3"),
        ("cenh: cenhe:K start:/7/t6/2tKt2/7/7/7/7/", "a2-d2", ""),
        ("start:/2tK3/4t2/7/7/7/7/7/", "e2-e1", ""),
    ] {
        assert_eq!(taken(&format!("dim:7 ks:m {entries}"), moves), captures, "{entries}");
    }
    let game = play("dim:7 ks:m start:/2tKt2/t6/7/7/7/7/7/", "a2-d2").unwrap();
    assert_eq!(names(game.position().last_ply().unwrap().captures[0].captors()), "c1 d2 e1");
}

#[test]
fn speed_limits_are_read_in_every_length_of_list_and_written_back() {
    for (list, counts) in [
        ("-1", [12, 12, 12]),
        ("0", [12, 12, 12]),
        ("1", [4, 4, 4]),
        ("1,2,", [4, 6, 8]),
        ("1,9,9,9,2,9,9,-1", [4, 6, 12]),
        ("1,9,9,9,9,2,9,9,-1,9", [4, 6, 12]),
        ("2,9,9,9,9,9,-1,9,9,1,9,9,", [6, 12, 4]),
    ] {
        let text = format!("dim:7 esc:e cor: spd:{list} start:/7/1t5/7/3K3/7/5T1/7/");
        let variant: Variant = text.parse().unwrap();
        let position = Game::new(variant.clone()).position().clone();
        let reach = ["b2", "f6", "d4"].map(|from| position.destinations(from.parse().unwrap()));
        assert_eq!(reach.map(|squares| squares.len()), counts, "{list}");
        assert_eq!(position.roads().len(), if counts[2] == 12 { 4 } else { 0 }, "{list}");
        assert_eq!(variant.nearest_rules_string().parse(), Ok(variant), "{list}");
    }
}

#[test]
fn a_move_that_the_newer_rules_forbid_is_refused_by_name() {
    let (ashton, open) = ("ashton", "start:/7/7/1K5/t6/7/7/7/");
    for (rules, moves, message) in [
        (ashton, "e3-c3 d1-c1 c3-d3 c1-d1", "d1 is a camp"),
        (&format!("dim:7 cenp:TK {open}"), "a4-g4", "may not cross the throne"),
        (&format!("dim:7 spd:2 {open}"), "a4-e4", "moves at most 2 squares"),
    ] {
        let error = play(rules, moves).unwrap_err();
        assert!(error.contains(message), "{error}");
    }
}
