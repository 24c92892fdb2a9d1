use tafl_rules::{
    Game, IllegalMove, Move, Reason, Score,
    Side::{Attackers, Defenders},
    TreeError,
};

use crate::{tablut_after, tablut_from};

fn mv(text: &str) -> Move {
    text.parse().unwrap()
}

#[test]
fn scores_show_their_arithmetic() {
    for (score, text) in [
        (Score::Win { moves: 12 }, "100 + 2 × (40 − 12) = 156"),
        (Score::Win { moves: 39 }, "100 + 2 × (40 − 39) = 102"),
        (Score::Win { moves: 55 }, "100 + 0 = 100"),
        (Score::Draw, "50"),
        (Score::Loss { taken: 4 }, "3 × 4 = 12"),
    ] {
        assert_eq!(score.to_string(), text);
    }
}

#[test]
fn a_resignation_scores_own_moves_and_pieces_taken() {
    let mut game = tablut_from("/9/1Tt6/9/9/4K4/9/3T5/7t1/9/", Defenders, "d7-d2xc2 h8-h7 d2-d3");
    assert_eq!(game.score(Defenders), None);
    game.resign(Defenders).unwrap();
    assert_eq!(game.outcome().unwrap().reason, Reason::Resignation);
    assert_eq!(game.score(Defenders), Some(Score::Loss { taken: 1 }));
    assert_eq!(game.score(Attackers), Some(Score::Win { moves: 1 }));
    assert_eq!(game.play(mv("h7-h8")), Err(IllegalMove::GameOver));
}

#[test]
fn a_move_taken_back_stays_as_a_variation() {
    let mut game = tablut_after("e3-h3 d1-d3");
    game.undo();
    game.play(mv("f1-f3")).unwrap();
    assert_eq!(game.nodes(), [(0, mv("e3-h3")), (1, mv("d1-d3")), (1, mv("f1-f3"))]);

    game.go_to(2).unwrap();
    assert_eq!(game.position().board(), tablut_after("e3-h3 d1-d3").position().board());

    game.undo();
    game.play(mv("f1-f3")).unwrap();
    assert_eq!((game.current_node(), game.nodes().len()), (3, 3));
}

#[test]
fn a_tree_is_checked_when_rebuilt() {
    let start = tablut_after("").position().clone();
    let rebuild = |nodes: &[(usize, Move)], current| {
        Game::from_tree(&start, nodes, current).map(|game| game.position().plies())
    };
    let first = (0, mv("e3-h3"));
    assert_eq!(rebuild(&[first, (1, mv("d1-d3")), (0, mv("e3-a3"))], 2), Ok(2));
    assert_eq!(rebuild(&[first], 2), Err(TreeError::NoSuchNode(2)));
    assert_eq!(rebuild(&[(1, first.1)], 0), Err(TreeError::NoSuchNode(1)));
    assert_eq!(rebuild(&[first, first], 0), Err(TreeError::Duplicate(first.1)));
    assert!(matches!(rebuild(&[first, (1, first.1)], 0), Err(TreeError::Illegal(..))));
}
