use tablut_diagram::{Diagram, sheet};
use tablut_save::{Stored, Study, link};

use crate::{complaint, json_lines, printed};

const STUDY: &[u8] = include_bytes!("../../../tablut-save/tests/fixtures/study-v1.json");

#[test]
fn it_draws_what_the_game_draws_from_a_study_or_a_link() {
    let study = Study::decode(STUDY).unwrap();
    let [first, second] = [0, 1].map(|index| &study.chapters[index].game);
    assert_eq!(printed(&["diagram", "-"], STUDY), Diagram::of(first, 0).svg());
    assert_eq!(printed(&["diagram", "-", "--chapter", "2"], STUDY), Diagram::of(second, 0).svg());
    assert_eq!(
        printed(&["diagram", "-"], link::of_game(first).as_bytes()),
        Diagram::of(first, 1).svg()
    );
    assert_eq!(json_lines(&["diagram", "-", "--sheet", "--json"], STUDY)[0]["html"], sheet(&study));
}

#[test]
fn a_record_gives_its_players_and_its_comment_and_what_is_not_there_is_named() {
    let record = b"[attackers:A & B][defenders:<C>]\n1. e3-h3 d1-d3\n[Early.|Late.]";
    let svg = printed(&["diagram", "-", "--ply", "1"], record);
    assert!(svg.contains(">A &amp; B against &lt;C&gt;</text>") && svg.contains(">Early.</text>"));
    assert!(printed(&["diagram", "--variant", "brandubh"], b"").contains("Attackers to move."));
    assert!(complaint(&["diagram", "-", "--ply", "3"], record).contains("the main line has 2"));
    assert!(complaint(&["diagram", "-"], b"\n").contains("it is empty"));
    assert!(complaint(&["diagram", "-", "--sheet"], record).contains("need a study"));
    assert!(complaint(&["diagram", "-", "--chapter", "3"], STUDY).contains("the study has 2"));
}
