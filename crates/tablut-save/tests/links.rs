use tablut_save::link;
use tafl_rules::{Game, Position, Record, Side, Variant};

fn written(game: Game) -> String {
    Record::from(game).to_string()
}

#[test]
fn a_version_1_link_opens() {
    let fragment = "#tafl=1&variant=brandubh&position=/7/1T5/7/7/2tK3/7/4t2/&to_move=defenders&moves=b2b3+e7e6&resigned=attackers";
    let game = link::read(&format!("https://example.org/tablut/{fragment}\n")).unwrap().unwrap();
    assert_eq!(game.position().board().to_string(), "/7/7/1T5/7/2tK3/4t2/7/");
    assert_eq!(
        (game.resigned(), link::fragment(&game).as_str()),
        (Some(Side::Attackers), fragment)
    );
}

#[test]
fn every_variant_and_house_rules_go_through_a_link() {
    let house = "dim:5 name:Á&b=#c tfr:a cor:a1, start:/2t2/5/t1K1t/5/2t2/".parse().unwrap();
    for variant in Variant::all().iter().cloned().chain([house]) {
        let mut position = Position::new(variant);
        for _ in 0..3 {
            let mv = position.legal_moves().last().unwrap();
            position.play(mv).unwrap();
        }
        let game = Game::from(position);
        assert_eq!(written(link::read(&link::fragment(&game)).unwrap().unwrap()), written(game));
    }
}

#[test]
fn a_bad_link_names_its_error_and_other_text_is_no_link() {
    for (text, cause) in [
        ("#tafl=2&anything", "newer version"),
        ("#tafl=1&moves=e3h3+d1", "move 2: \"d1\" is not a move"),
        ("#tafl=1&variant=tab", "no game is called \"tab\""),
        ("#tafl=1&moves=e3h3&resigned=defen", "has been changed"),
        ("#tafl=1&mov", "not understood"),
    ] {
        let error = link::read(text).unwrap().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    assert!(link::read("e3-h3 [see #tafl=1]").is_none());
}

#[test]
fn a_link_opens_from_the_sentence_around_it() {
    for link in
        ["https://example.org/#tafl=1&moves=e3h3", "#tafl=1&position=/9/9/2K6/9/9/9/9/t8/9/"]
    {
        let clean = written(link::read(link).unwrap().unwrap());
        for sentence in
            ["{}.", "({})", "<{}>,", "“{}”!", "[game]({}).", "Look at this ({}), will you?"]
        {
            let text = sentence.replace("{}", link);
            assert_eq!(written(link::read(&text).unwrap().unwrap()), clean, "{text}");
        }
    }
}
