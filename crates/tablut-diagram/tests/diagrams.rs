use roxmltree::{Document, Node};
use tablut_diagram::{Diagram, sheet};
use tablut_save::{Matchup, SavedGame, Stored, Study, TreeEdit};
use tafl_rules::{Game, Variant};

fn study() -> Study {
    Study::decode(include_bytes!("../../tablut-save/tests/fixtures/study-v1.json")).unwrap()
}

fn text_of(node: Node) -> String {
    let texts = node.descendants().filter(Node::is_text).filter_map(|it| it.text());
    texts.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_diagram_has_each_piece_on_its_square_with_the_drawings_and_the_move() {
    let saved = &study().chapters[0].game;
    let svg = Diagram::of(saved, 1).svg();
    let document = Document::parse(&svg).unwrap();
    let classed = document
        .descendants()
        .filter_map(|it| it.attribute("class").zip(it.attribute("transform")));
    let expected = [
        ("attacker", "translate(7.5 7.5)"),
        ("king", "translate(0.5 6.5)"),
        ("defender", "translate(6.5 2.5)"),
        ("arrow", "translate(2.5 6.5) rotate(180.0)"),
    ];
    assert_eq!(std::collections::BTreeSet::from_iter(classed), expected.into());
    assert!(text_of(document.root()).contains("1.\u{a0}Kc3-a3! · The king"), "{svg}");
}

#[test]
fn only_the_last_diagram_of_a_resigned_game_says_so() {
    let game = Game::new(Variant::tablut()).after_moves("e3-a3 d1-d2 ---").unwrap();
    let saved = SavedGame::new(Default::default(), 0, Matchup::default(), game.into());
    for saved in [saved.to_analysis(saved.started, 0), saved] {
        let says_so = |node| Diagram::of(&saved, node).status.contains("resign");
        assert_eq!([0, 1, 2].map(says_so), [false, false, true]);
    }
}

#[test]
fn names_and_comments_stay_text_and_a_long_comment_is_wrapped() {
    let mut saved = study().chapters.remove(0).game;
    let comment = format!(
        "</text><script>alert(\"&amp;\")</script> ]]> \u{0}\u{ffff} {}",
        "word ".repeat(900)
    );
    saved.edit(0, TreeEdit::Comment(comment));
    let svg = Diagram::of(&saved, 0).svg();
    let document = Document::parse(&svg).unwrap();
    assert!(document.descendants().all(|it| !it.has_tag_name("script")));
    let lines: Vec<_> =
        document.descendants().filter(|it| it.has_tag_name("text")).map(text_of).collect();
    assert!(lines[0] == "Run <now>" && lines.iter().all(|line| line.chars().count() <= 56));
    assert!(lines.iter().any(|line| line.starts_with("</text><script>alert(\"&amp;\")</script>")));
    let description = document.descendants().find(|it| it.has_tag_name("desc")).unwrap();
    assert_eq!(
        (lines.last().unwrap().as_str(), text_of(description).matches("word").count()),
        ("…", 900)
    );
}

#[test]
fn a_sheet_has_a_diagram_of_each_chapter_and_the_answers_apart() {
    let html = sheet(&Study { name: "<b>Club".into(), ..study() });
    let document = Document::parse(html.strip_prefix("<!doctype html>").unwrap()).unwrap();
    let named = |name: &'static str| {
        document.descendants().filter(move |it| it.has_tag_name(name)).map(text_of)
    };
    let (figures, answers): (Vec<_>, String) =
        (named("figure").collect(), named("section").collect());
    assert_eq!(named("h1").collect::<Vec<_>>(), ["<b>Club", "Answers"]);
    assert!(figures[0].contains("Win at once & go home.") && figures[1].contains("against Step 3"));
    assert!(
        !figures[0].contains("c3-a3")
            && answers.contains("Kc3-a3!")
            && answers.contains("Too slow.")
    );
}
