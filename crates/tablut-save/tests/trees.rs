//! An analysis: its lines, its notes, and two windows that change it.

use chrono::DateTime;
use tablut_save::{Glyph, Matchup, Passage, SavedGame, Shape, ShapeColor, Stored, TreeEdit};
use tafl_rules::{Game, Side, Variant};

fn game(moves: &str) -> SavedGame {
    let game = Game::new(Variant::tablut()).after_moves(moves).unwrap();
    SavedGame::new(DateTime::UNIX_EPOCH, 1, Matchup::default(), game.into())
}

fn with_lines(mut saved: SavedGame, lines: &[&str]) -> SavedGame {
    for line in lines {
        saved.game = saved.tree_at(0);
        line.split(' ').for_each(|mv| saved.game.play(mv.parse().unwrap()).unwrap());
    }
    saved
}

fn analysis(played: &str, lines: &[&str]) -> SavedGame {
    with_lines(game(played).to_analysis(DateTime::UNIX_EPOCH, 2), lines)
}

fn edited(mut saved: SavedGame, line: &str, edit: TreeEdit) -> SavedGame {
    let node = saved.node_after(line.split_whitespace().map(|mv| mv.parse().unwrap()));
    saved.edit(node.unwrap(), edit);
    SavedGame::decode(saved.encode().unwrap().as_bytes()).unwrap()
}

fn comment(text: &str) -> TreeEdit {
    TreeEdit::Comment(text.into())
}

/// Each passage after a `>` for each level of its depth.
fn list(saved: &SavedGame) -> String {
    let written = saved.tree().written_moves();
    let passages = saved.tree().passages().into_iter().map(|passage| match passage {
        Passage::Comment { depth, node } => {
            format!("{}{{{}}}", ">".repeat(depth), saved.comments[&node])
        }
        Passage::Moves { depth, nodes } => {
            let moves: Vec<_> = nodes.iter().map(|&node| written[node].text.as_str()).collect();
            ">".repeat(depth) + &moves.join(" ")
        }
    });
    passages.collect::<Vec<_>>().join(" | ")
}

#[test]
fn variations_stand_under_the_move_that_they_replace_and_after_the_end_of_the_game() {
    let lines = ["e3-a3 f1-f2 e4-h4", "e3-a3 f1-f2 e4-g4", "e3-a3 d1-d2 e4-b4 d2-d1"];
    let saved = edited(analysis("e3-a3 d1-d2 e4-b4 ---", &lines), "e3-a3", comment(" Bold. "));
    assert_eq!(list(&saved), "e3-a3 | {Bold.} | d1-d2 | >f1-f2 e4-h4 | >>e4-g4 | e4-b4 | >d2-d1");
    assert_eq!(
        (saved.as_played().position().plies(), saved.as_played().resigned()),
        (3, Some(Side::Attackers))
    );
}

#[test]
fn a_move_that_was_taken_back_is_a_variation_of_the_game() {
    let saved = with_lines(game("e3-a3 d1-d2"), &["e3-a3 f1-f2"]);
    assert_eq!(list(&saved.to_analysis(saved.started, 2)), "e3-a3 f1-f2 | >d1-d2");
}

#[test]
fn promoting_and_deleting_keep_the_notes_on_their_moves_and_the_game_in_its_place() {
    let saved = analysis("e3-a3 d1-d2", &["e3-a3 f1-f2", "e3-a3 f1-g1 e4-h4"]);
    let saved = edited(saved, "e3-a3 f1-g1", TreeEdit::Glyph(Some(Glyph::Good)));
    let saved = edited(saved, "e3-a3 f1-g1 e4-h4", TreeEdit::Promote);
    assert_eq!(list(&saved), "e3-a3 d1-d2 | >f1-g1! e4-h4 | >f1-f2");
    for edit in [TreeEdit::Promote, TreeEdit::Delete] {
        assert_eq!(list(&edited(saved.clone(), "e3-a3 d1-d2", edit)), list(&saved));
    }
    assert_eq!(list(&edited(saved.clone(), "e3-a3 f1-g1", TreeEdit::Promote)), list(&saved));
    let saved = edited(saved, "e3-a3 f1-g1", TreeEdit::Delete);
    assert!(list(&saved) == "e3-a3 d1-d2 | >f1-f2" && saved.markup.is_empty());

    let own = edited(analysis("", &["e3-a3", "e3-b3 d1-d2"]), "e3-b3 d1-d2", TreeEdit::Promote);
    assert_eq!(list(&own), "e3-b3 | >e3-a3 | d1-d2");
}

#[test]
fn a_shape_is_toggled_recoloured_and_kept_on_the_board() {
    let shape = |to: &str, color| {
        TreeEdit::Shape(Shape { from: "e5".parse().unwrap(), to: to.parse().unwrap(), color })
    };
    let edits = [
        ("e5", ShapeColor::Red),
        ("a1", ShapeColor::Red),
        ("e5", ShapeColor::Red),
        ("a1", ShapeColor::Blue),
        ("k11", ShapeColor::Red),
    ];
    let saved = edits
        .into_iter()
        .fold(analysis("", &[]), |it, (to, color)| edited(it, "", shape(to, color)));
    assert_eq!(
        Vec::from_iter(saved.shapes(0).iter().copied().map(TreeEdit::Shape)),
        [shape("a1", ShapeColor::Blue)]
    );
    let damaged = SavedGame::decode(saved.encode().unwrap().replace("a1", "k11").as_bytes());
    assert!(damaged.unwrap_err().to_string().contains("off the board"));
}

#[test]
fn a_game_has_one_analysis_which_follows_it_as_it_goes_on() {
    let (early, late) = (analysis("e3-a3", &["e3-a3 f1-f2"]), analysis("e3-a3 d1-d2", &[]));
    assert!(early.key() == late.key() && early.key() != game("e3-a3").key());
    assert_eq!(list(&early.with_game_of(&late)), "e3-a3 d1-d2 | >f1-f2");
}

#[test]
fn two_windows_keep_each_others_moves_and_comments_and_a_deletion_holds() {
    let base = analysis("e3-a3", &["e3-b3", "e3-c3"]);
    let ours = edited(edited(base.clone(), "e3-b3", TreeEdit::Delete), "e3-a3", comment("Ours."));
    let theirs = edited(with_lines(base.clone(), &["e3-c3 d1-d2"]), "e3-c3", comment("Theirs."));
    let merged = ours.clone().merge_onto(Some(&base), theirs.clone());
    assert_eq!(list(&merged), "e3-a3 | {Ours.} | >e3-c3 | >{Theirs.} | >d1-d2");
    assert!(merged.includes(&ours) && !ours.includes(&merged) && !merged.includes(&theirs));
}

#[test]
fn a_position_takes_what_follows_it_into_a_chapter() {
    let saved = edited(analysis("e3-a3 d1-d2 e4-b4", &["e3-a3 f1-f2"]), "e3-a3", comment("Now?"));
    let rooted = saved.rooted_at(1).unwrap();
    assert_eq!(list(&rooted), "{Now?} | d1-d2 | >f1-f2 | e4-b4");
    assert_eq!(rooted.position_at(0).to_move(), Side::Attackers);
}

#[test]
fn a_released_analysis_keeps_its_resigned_line_as_the_main_one() {
    let saved = SavedGame::decode(include_bytes!("fixtures/analysis-v1.json")).unwrap();
    assert_eq!(list(&saved), "e3-c3 | >e3-h3 | d1-d3 | {Careless.} | e4-e3xd3");
    assert_eq!(saved.export().game.resigned(), Some(Side::Defenders));
}
