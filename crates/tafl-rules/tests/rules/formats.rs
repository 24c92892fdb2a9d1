//! What a `Reader` makes of endings, bad moves and texts that name no game, and what OpenTafl needs.

use tafl_rules::{Game, Reader, Reading, Record, Variant};

fn reading(text: &str) -> Reading {
    Reader::new(Game::new(Variant::tablut())).read(text)
}

fn read(text: &str) -> Record {
    match reading(text) {
        Reading::Whole(record) | Reading::Assumed(record) => record,
        other => panic!("{text}: {}", summary(other)),
    }
}

fn summary(reading: Reading) -> String {
    let game = |record: &Record| {
        let position = record.game.position();
        format!("{} {}", position.variant().id(), position.plies())
    };
    match reading {
        Reading::Whole(record) => game(&record),
        Reading::Assumed(record) => format!("assumed {}", game(&record)),
        Reading::Ambiguous(records) => records.iter().map(game).collect::<Vec<_>>().join(" or "),
        Reading::Partial(record, error) => format!("{}, then {error}", game(&record)),
        Reading::Refused(error) => error.to_string(),
        _ => unreachable!(),
    }
}

#[test]
fn an_ending_off_the_board_is_kept_and_written_out_again() {
    let timeout = "the defenders win (timeout)";
    for (text, result) in [
        ("e3-h3 timeout", timeout),
        ("e3-h3 d1-d2\nWhite won on time.", timeout),
        ("[termination:Defenders win on time]e3-h3 d1-d2", timeout),
        ("[result:-1][time-remaining:0 0/0, 45 30/1]e3-h3", timeout),
        ("[Result \"1-0\"][Termination \"Time forfeit\"] e3-h3 1-0", timeout),
        ("[result:-1][time-remaining:45 0/0, 0 0/0]e3-h3", "the defenders win (resignation)"),
        ("1.\te3-h3\tRESIGNS.", "the defenders win (resignation)"),
        ("e3-h3 White resigned", "the attackers win (resignation)"),
        ("[termination:Normal]e3-h3 ---", "the defenders win (resignation)"),
        ("e3-h3\nDraw.", "a draw (agreement)"),
        ("[result:0]e3-h3", "a draw (agreement)"),
        ("e3-h3 0-1", "the attackers win"),
        ("[result:-1][termination:Edge fort]e3-h3", "the defenders win"),
        ("/9/7t1/2K6/9/9/9/9/9/9/\nc3-a3 resigned\nWhite won.", "the defenders win (escape)"),
    ] {
        let record = read(text);
        for game in [read(&record.to_string()).game, record.game] {
            assert_eq!(game.result().map(|it| it.to_string()).as_deref(), Some(result), "{text}");
            assert!(game.clone().play("e7-h7".parse().unwrap()).is_err(), "{text}");
        }
    }
    let lost_on_time = read("e3-h3 timeout");
    assert_eq!(lost_on_time.tag("result"), Some("-1"));
    // As in the release.
    for termination in ["Attacker times out", "Edge fort"] {
        let game = read(&format!("[result:-1][termination:{termination}]e3-h3")).game;
        assert_eq!(game.outcome().unwrap().winner, Some(tafl_rules::Side::Defenders));
    }
}

#[test]
fn a_text_is_read_as_far_as_it_goes_and_as_the_game_that_it_fits() {
    let shuffle = "e3-h3 d1-d2 h3-e3 d2-d1 ".repeat(2);
    for (text, expected) in [
        ("e3-h3 d1-d3", "assumed tablut 2"),
        ("d1-d3 e3-h3", "assumed tablut 2"),
        ("d2-e2 d3-d2", "assumed brandubh 2"),
        ("[variant:fetlar]d1-d3", "fetlar 1"),
        ("k4-k2", "copenhagen 1 or hnefatafl 1 or fetlar 1"),
        ("[Site \"hnefatafl.org\"]\n1. M4M2", "house 1"),
        ("[SITE \"HNEFATAFL.ORG\"]\n1. K4K2", "copenhagen 1"),
        ("game 7 play attacker d1 d3\ngame 7 play defender resigns _", "copenhagen 1"),
        (
            "e3-h3 d1-d2 h3-g4",
            "tablut 2, then line 1, move 3: h3-g4 is illegal: pieces move in straight lines, never diagonally",
        ),
        (
            "k4-k2 f4-c4 k2-j3",
            "copenhagen 2, then line 1, move 3: k2-j3 is illegal: pieces move in straight lines, never diagonally (read as Copenhagen)",
        ),
        (
            &format!("{shuffle} e3-a3"),
            "tablut 8, then line 1, move 9: e3-a3 is illegal: the game is over: the attackers win (repetition)",
        ),
        (
            "e3-h3 timeout\nBlack won.",
            "tablut 1, then line 2: the record gives two results that do not agree",
        ),
        (
            "White: e3-h3\nWhite: d1-d2",
            "tablut 1, then line 2, move 2: d1-d2 is written as a move of the defenders, but it is not their turn",
        ),
        (
            r#"{"Layout": "Tablut", "Objective": "edge", "Move": []}"#,
            "this PlayTaflOnline game’s Objective is not one that is known (read as JSON)",
        ),
        ("e3-h", "line 1, move 1: \"e3-h\" is not a move such as e3-h3"),
        (
            "{\"moves\": 3}",
            "it is not one game from hnefatafl.org, tafl-database or PlayTaflOnline (read as JSON)",
        ),
        (
            "{\"variant\": \"ardri\", \"game\": \"\"}",
            "the rules of tafl-database’s variant \"ardri\" are not known (read as JSON)",
        ),
    ] {
        assert_eq!(summary(reading(text)), expected);
    }
}

#[test]
fn an_export_avoids_what_opentafl_trips_on() {
    let mut record = read("[event:Round 1. Final]e3-h3 d1-d3 [3 men down|300 30/3 A clock]");
    let text = record.to_string();
    assert!(text.contains("Round 1.\u{a0}Final") && text.contains("[\u{a0}3 men down|300 30/3 A"));
    let again = read(&text);
    assert_eq!((again.tags, again.comments), (record.tags, record.comments));

    let wall = "/1tTTTTT4/2ttttt4/7t3/11/11/5K5/11/11/11/11/11/";
    record = read(&format!("[variant:copenhagen][position:{wall}]h3-h1"));
    assert_eq!(record.game.position().last_ply().unwrap().captures.len(), 5);
    assert!(record.to_string().ends_with("1. h3-h1xg1/f1/e1/d1\n"));
}

#[test]
fn brandubh_is_written_with_the_king_that_replays_it_in_opentafl() {
    for (board, moves, entry, replays) in [
        ("/7/7/7/2tK3/4t2/7/7/", "e5-e4 d4-d3", "ks:c", true),
        ("/7/4t2/2tK3/7/7/7/7/", "e2-e3", "ks:w", true),
        ("/7/7/2t4/2tK3/4t2/4t2/7/", "e5-e4 d4-d3 e4-e3", "ks:c", false),
    ] {
        let record = read(&format!("[variant:brandubh][position:{board}]{moves}"));
        assert!(record.to_string().contains(entry), "{moves}");
        assert_eq!(record.replays_in_opentafl(), replays, "{moves}");
    }
}
