use tafl_rules::{Game, Reason, Record, Side, Variant};

const ANNOTATED: &str = include_str!("../data/annotated.otg");

fn read(text: &str) -> Result<Record, String> {
    Record::read(text, &Game::new(Variant::tablut())).map_err(|error| error.to_string())
}

fn resaved(text: &str) -> String {
    read(text).unwrap().to_string()
}

#[test]
fn an_annotated_record_is_written_back_as_it_was_read() {
    // The file has the address that the release wrote for its nested variation.
    let released = ANNOTATED.replace("[result:1]", "[result:?]");
    let text = released.replace(
        "1b.1.2a. e4-b4 a4-a3\n\n1b.1.2a.1.1a. e4-h4",
        "1b.1.1b.1.1a. e4-h4\n\n1b.1.2a. e4-b4 a4-a3",
    );
    assert_eq!([resaved(&released), resaved(&text)], [text.clone(), text]);
    let record = read(ANNOTATED).unwrap();
    assert_eq!((record.game.position().plies(), record.game.nodes().len()), (5, 9));
    assert_eq!(
        (record.tag("event"), record.comments[&2].as_str()),
        (Some("Club night"), "Careless.")
    );
    let outcome = record.game.outcome().unwrap();
    assert_eq!((outcome.winner, outcome.reason), (Some(Side::Attackers), Reason::Resignation));
}

#[test]
fn a_variation_at_a_second_move_may_be_addressed_by_its_turn() {
    assert_eq!(resaved(&ANNOTATED.replace("1b.1.", "1a.1.")), resaved(ANNOTATED));
}

#[test]
fn files_read_the_same_however_they_were_saved() {
    let text = ANNOTATED.replace("Careless.", "Sámi – “careless”.");
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    for bytes in [
        windows.clone().into_bytes(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        text.chars()
            .map(|letter| match letter {
                '–' => 0x96,
                '“' => 0x93,
                '”' => 0x94,
                _ => letter as u8,
            })
            .collect(),
        format!("My best game, 2026\n\n{text}").into_bytes(),
    ] {
        assert_eq!(resaved(&Record::decode(&bytes).unwrap()), resaved(&text));
    }
}

#[test]
fn a_title_is_kept_but_a_mistyped_first_line_is_no_title() {
    assert_eq!(read("Round 2: U18 final\ne3-h3").unwrap().tag("event"), Some("Round 2: U18 final"));
    assert!(read("e3-hh3 first\nd1-d3").unwrap_err().starts_with("line 1, move 1: \"e3-hh3\""));
    assert!(read("no game here\n").is_err());
}

#[test]
fn the_variant_tag_decides_and_the_rules_string_gives_the_start() {
    let start = "/7/1T5/7/7/2tK3/7/4t2/";
    let game =
        read(&format!("[variant:brandubh][rules:dim:7 atkf:n ks:w start:{start}]")).unwrap().game;
    let position = game.position();
    assert_eq!((position.variant().id(), position.to_move()), ("brandubh", Side::Defenders));
    assert_eq!(position.board().to_string(), start);

    // Another program's name for a game does not overrule its rules.
    let foreign = read(&format!("[variant:Brandubh][rules:dim:7 ks:s start:{start}]")).unwrap();
    assert_eq!(
        (foreign.game.position().variant().id(), foreign.tag("variant")),
        (Variant::HOUSE, Some("Brandubh"))
    );
}

#[test]
fn a_position_tag_a_bare_position_and_a_bare_rules_string_are_read() {
    let board = "/9/7t1/2K6/9/9/9/6T2/9/9/";
    for text in [
        format!("[variant:tablut]\n[position:{board}]\n1. Kc3-a3--"),
        format!("{}\nc3a3", board.trim_matches('/')),
    ] {
        assert_eq!(read(&text).unwrap().game.outcome().unwrap().reason, Reason::Escape);
    }
    let small = read("dim:5 esc:e\ncor: atkf:n\nstart:/5/t4/2K2/5/5/\nc3-c1").unwrap();
    assert_eq!(small.game.outcome().unwrap().reason, Reason::Escape);
}

#[test]
fn an_error_is_named_with_its_line() {
    let deep = format!("e3-h3\n{}1a. e3-a3", "1a.1.".repeat(101));
    let endless = format!(
        "[rules:dim:5 tfr:i start:/1t3/5/2K2/5/1T3/]{}",
        "b1-c1 b5-c5 c1-b1 c5-b5 ".repeat(2_501)
    );
    for (text, message) in [
        (
            ANNOTATED.replace("e4-h4", "e4-h5"),
            "line 18, move 3: e4-h5 is illegal: pieces move in straight lines",
        ),
        (
            ANNOTATED.replace("1b.1.2a.1.1a", "1b.7.2a.1.1a"),
            "line 18, move 5: this variation branches from",
        ),
        (ANNOTATED.replace("ks:c", "ber:c"), "line 7: unsupported rule: berserk moves (ber:c)"),
        (format!("{ANNOTATED}\n{ANNOTATED}"), "a record holds only one game"),
        ("[result:1]\n[result:0]".into(), "line 2: the result tag stands twice"),
        (
            "[result:-1]\n---".into(),
            "line 1: the result tag does not agree with the moves, by which the attackers win",
        ),
        ("e3-h3\n[Result:1]".into(), "line 2: this tag comes after the moves"),
        ("1. e3-h3 d1-d3\n3. e7-h7".into(), "line 2, move 3: 3 is not this move's number"),
        ("variant: tablut-1811\ne3-h3".into(), "line 1, move 1: \"variant:\" is not a move"),
        ("Position: /9/9/2K6/9/9/9/9/t8/9/\ne3-h3".into(), "line 1, move 1"),
        ("name:Mine dim:5 ber:c start:/t4/5/2K2/5/5/\na1-a2".into(), "unsupported rule: berserk"),
        ("[variant:chess]".into(), "line 1: no game is called \"chess\""),
        ("e3-h3\n[never closed".into(), "line 2: a [ is never closed"),
        ("e3^e1".into(), "unsupported rule: jumps"),
        ("PK\u{3}\u{4}".into(), "it is not text"),
        (" ".repeat(Record::MAX_BYTES + 1), "larger than the limit of 1 MiB"),
        (deep, "nested deeper than the limit of 100"),
        (endless, "more than the limit of 10000 moves"),
    ] {
        let error = read(&text).unwrap_err();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn moves_taken_back_at_the_end_continue_the_main_line() {
    let mut record = read("e3-h3 d1-d3 h3-h2").unwrap();
    record.game.undo();
    let text = record.to_string();
    assert!(text.starts_with("[stands-after:2]") && text.ends_with("2. h3-h2\n"), "{text}");
    assert_eq!(read(&text).unwrap().game.position().plies(), 2);
}

#[test]
fn marks_of_judgement_after_a_move_are_read_past() {
    let clean = resaved("e3-c3 d1-d3 e4-e3xd3");
    for mark in ["!", "?", "!!", "??", "!?", "?!", "+!", "!+"] {
        assert_eq!(resaved(&format!("e3-c3{mark} d1-d3{mark} e4-e3xd3{mark}")), clean, "{mark}");
    }
    assert!(read("e3-c3!d1-d3").unwrap_err().contains("is not a move"));
}

#[test]
fn moves_after_a_resignation_stay_out_of_the_main_line() {
    let mut record = read("e3-h3 d1-d3 [Enough.] h3-h2 d3-d2").unwrap();
    record.game.go_to(2).unwrap();
    record.game.resign(Side::Defenders).unwrap();
    let text = record.to_string();
    let moves = "1. e3-h3 d1-d3\n[|Enough.]\n\n1b.1.1a. ..... d1-d3\n\n1b.1.2a. h3-h2 d3-d2\n";
    assert!(text.starts_with("[result:1]") && text.ends_with(moves), "{text}");
    assert_eq!(resaved(&text), text);
    assert_eq!(read(&text).unwrap().game.nodes(), record.game.nodes());
}

/// To replay the long line at each return to it would take minutes.
#[test]
fn a_record_may_switch_lines_as_often_as_its_size_allows() {
    let long = "b1-c1 b5-c5 c1-b1 c5-b5 ".repeat(2_475);
    let switches = "1a.1.1a. 4951. ".repeat(60_000);
    let text =
        format!("[rules:dim:5 tfr:i start:/1t3/5/2K2/5/1T3/]1. {long} 1a.1.1a. b1-a2 {switches}");
    assert!(read(&text).unwrap_err().contains("move 1: b1-a2 is illegal"));
    let game = read(&text.replace("b1-a2", "b1-b2")).unwrap().game;
    assert_eq!((game.position().plies(), game.nodes().len()), (9_900, 9_901));
}

#[test]
fn the_error_that_stands_first_in_the_text_is_the_one_that_is_named() {
    let text = "1. e3-h3 d1-d3\n1a.1.1a. e3-e9\n2. h3-g4\nnonsense";
    assert!(read(text).unwrap_err().starts_with("line 2, move 1: e3-e9 is illegal"));
    let text = text.replace("e3-e9", "e3-a3");
    assert!(read(&text).unwrap_err().starts_with("line 3, move 3: h3-g4 is illegal"));
}

#[test]
fn lines_are_decoded_as_the_whole_file_is() {
    let text = "Sámi\r\n\r\ne3-h3\re3-a3\nlast";
    let utf16 = |unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect::<Vec<_>>();
    let western = text.chars().map(|letter| letter as u8).collect();
    for bytes in [text.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), western] {
        let lines: Vec<_> = Record::decode_lines(&bytes[..]).unwrap().map(Result::unwrap).collect();
        assert_eq!(lines, ["Sámi", "", "e3-h3", "e3-a3", "last"]);
        assert_eq!(Record::decode(&bytes).unwrap(), text);
    }
    let endless = Record::decode_lines(std::io::repeat(b' ')).unwrap().next().unwrap();
    assert!(endless.unwrap_err().to_string().contains("limit of 1 MiB"));
    assert!(Record::decode(b"\xff\xfee").is_err());
}

#[test]
fn half_a_million_empty_rows_are_skipped() {
    let text = format!("{}e3-h3", ",\n".repeat(500_000));
    assert_eq!(read(&text).unwrap().game.position().plies(), 1);
}
