use std::sync::atomic::AtomicBool;

use tafl_coach::{Answer, Assessment, Comparison, Judgement, Question, Review};
use tafl_engine::{Engine, Level, Request, winning_chance};
use tafl_rules::{Game, Position, Record, Side, Variant};

use crate::{after, setup};

fn review(end: &Position, engine: &mut Engine) -> Review {
    review_with(end, 6_000, engine)
}

/// Every question and answer goes through JSON, as it does to a worker.
pub fn review_with(end: &Position, nodes: u64, engine: &mut Engine) -> Review {
    let mut review = Review::new(&Game::from(end.clone()), nodes);
    while let Some(question) = review.question() {
        let question: Question =
            serde_json::from_str(&serde_json::to_string(&question).unwrap()).unwrap();
        let answer =
            serde_json::to_string(&question.answer(engine, &AtomicBool::new(false))).unwrap();
        let Answer::Assess(assessments) = serde_json::from_str(&answer).unwrap() else {
            panic!("{answer}")
        };
        review.take(assessments);
    }
    review
}

/// What is said of the last move, given the engine's score and line before it and after it.
fn verdict(game: &Game, [before, after]: [(i32, &str); 2]) -> Option<(Judgement, String)> {
    let mut review = Review::new(game, 0);
    for (score, line) in [after, before] {
        review.take(vec![Assessment {
            score,
            line: line.split_whitespace().map(|mv| mv.parse().unwrap()).collect(),
            deeper_score: None,
        }]);
    }
    review.bad_moves().first().map(|bad_move| (bad_move.judgement, bad_move.reason.clone()))
}

fn opening(moves: &str) -> Game {
    Game::new(Variant::tablut()).after_moves(moves).unwrap()
}

fn easy_game(variant: &str, seed: u64) -> Position {
    let mut position = Position::new(variant.parse().unwrap());
    while position.plies() < 60
        && let Some(reply) = Engine::default()
            .think(&Request::new(position.clone(), Level::Easy, seed), &AtomicBool::new(false))
    {
        position = after(&position, reply.best);
    }
    position
}

#[test]
fn each_sentence_names_what_the_position_shows() {
    const IN: [i32; 4] = [0, 29_999, 29_997, 29_995];
    let from = |board, side, moves| Game::from(setup(board, side)).after_moves(moves).unwrap();
    // The king on e4, with c4 free and attackers on c2 and c8.
    let lane = "/4t4/2t6/9/t3K2t1/9/4T4/9/2t6/9/";
    let trap = "/4t4/9/1t5t1/2K4t1/3T5/9/9/2t6/9/";
    let cases = [
        (
            from(lane, Side::Attackers, "c2-b2"),
            [(0, "a4-d4"), (IN[2], "e4-c4 c8-c7 c4-c1")],
            "This opens the c-file: the king escapes in two.",
        ),
        (
            from(lane, Side::Attackers, "e1-f1"),
            [(0, "a4-d4"), (IN[1], "e4-e1")],
            "This opens the e-file: the king escapes at once.",
        ),
        (
            opening("e3-a3 d1-d2 e4-b4 d2-d1 e5-e3 d1-d2"),
            [(0, "f1-f3"), (IN[1], "e3-i3")],
            "This leaves rank 3 open: the king escapes at once.",
        ),
        (
            from(trap, Side::Defenders, "d5-d6"),
            [(IN[1], "c4-a4"), (0, "b3-b4")],
            "This misses a win: with c4-a4 the king escapes at once.",
        ),
        (
            from(trap, Side::Defenders, "c4-c3"),
            [(0, "d5-d6"), (IN[1], "h3-d3")],
            "This walks into h3-d3: the king is taken at once.",
        ),
        (
            opening("e3-d3 a4-a3 e4-e3 f1-f2 e3-h3"),
            [(0, "d5-d4"), (400, "a3-c3")],
            "This gives the attackers time to close the c-file with a3-c3.",
        ),
        (
            opening("c5-c2 b5-b2 e3-h3"),
            [(0, "c2-c5"), (400, "d1-d2")],
            "This loses the defender on c2 to d1-d2.",
        ),
        (
            opening("c5-c2 b5-b2 e3-h3 i6-i7"),
            [(0, "d1-d2"), (400, "c2-c5")],
            "This misses d1-d2, which takes the defender on c2.",
        ),
        (
            opening("e3-c3 i6-i7"),
            [(0, "a6-a7"), (400, "c3-d3")],
            "This allows c3-d3, and the chances of the attackers fall from 64% to 8%.",
        ),
        (
            opening("e3-c3 i6-i7"),
            [(0, "f1-g1"), (400, "c3-d3")],
            "This leaves the g-file unguarded, and c3-d3 comes first.",
        ),
        (
            opening("e3-c3 a6-b6 e4-d4 d9-c9"),
            [(0, "f1-f3"), (400, "e5-e3")],
            "This lets the king reach e3, with an open road.",
        ),
    ];
    for (game, lines, sentence) in cases {
        let (_, said) = verdict(&game, lines).expect(sentence);
        assert!(said.starts_with(sentence), "{said} is not {sentence}");
    }
}

#[test]
fn a_move_is_judged_by_what_it_costs() {
    let game = opening("e3-c3 i6-i7");
    let kind = |best, next| {
        verdict(&game, [(best, "a6-a7"), (next, "c3-d3")]).map(|(judgement, _)| judgement)
    };
    let chance = |score| winning_chance(&Variant::tablut(), !game.position().to_move(), score);
    let costing = |loss: f32| (0..).find(|&next| chance(0) - chance(-next) >= loss).unwrap();
    // The attackers have 64% here, of which 11 points are less than a quarter.
    let kinds = [0.0, 0.11, 0.13, 0.24, 0.26].map(|loss| kind(0, costing(loss)));
    assert_eq!(
        kinds,
        [None, None, Some(Judgement::Mistake), Some(Judgement::Mistake), Some(Judgement::Blunder)]
    );
    // A slower win is still one, and a game that is all but lost still has its losing move.
    assert_eq!([kind(29_995, -29_990), kind(29_995, -900)], [None, Some(Judgement::MissedWin)]);
    assert_eq!([kind(-2000, 29_997), kind(-29_990, 29_997)], [Some(Judgement::Blunder), None]);
}

#[test]
fn a_side_that_is_behind_is_judged_by_the_share_that_it_gives_away() {
    let before = &Position::new(Variant::tablut());
    let score = |chance: f32| {
        (-900..)
            .find(|&it| winning_chance(before.variant(), before.to_move(), it) >= chance)
            .unwrap()
    };
    let kind = |from, to| Comparison { before, best: score(from), played: score(to) }.judgement();
    assert_eq!(
        [kind(0.1, 0.085), kind(0.1, 0.07), kind(0.1, 0.05), kind(0.1, 0.02), kind(0.025, 0.012)],
        [
            None,
            Some(Judgement::Inaccuracy),
            Some(Judgement::Mistake),
            Some(Judgement::Blunder),
            None
        ]
    );
    // However long the forced loss takes.
    let forced = Comparison { before, best: -2000, played: -29_980 };
    assert_eq!(forced.judgement(), Some(Judgement::Blunder));
}

#[test]
fn a_game_that_slips_away_has_a_costliest_move_and_a_place_to_try_again() {
    let game = opening("e3-c3 i6-i7 c3-d3 i7-i6 d3-b3 i6-i8 ---");
    // The king's side goes from 50% to 26% in three steps, none of which is worth a mark.
    let scores = [75, -35, 35, 15, -15, 55, -55];
    let mut review = Review::new(&game, 0);
    for (ply, score) in scores.into_iter().enumerate().rev() {
        let line = game.position().rewound_to(ply).legal_moves().take(1).collect();
        review.take(vec![Assessment { score, line, deeper_score: None }]);
    }
    let costliest = review.costliest(Side::Defenders);
    assert_eq!(
        Vec::from_iter(costliest.iter().map(|it| (it.ply, it.judgement))),
        [(3, Judgement::Inaccuracy)]
    );
    assert!(review.faults().is_empty() && review.last_chance(costliest[0]) == 3);
}

#[test]
fn the_losers_costliest_moves_are_named_and_the_game_is_tried_again_before_it_was_lost() {
    let moves = "a5-c5 f4-c4 f10-i10 e5-e3 j6-j9 d6-c6 a4-b4 f5-b5 d1-d4 e7-b7 k5-h5 e3-b3 f2-f5 e6-e2 e11-e3 f6-e6 \
        a8-e8 e6-e4 h11-h7 b5-a5 h5-h6 c6-c4 g11-g8 e4-d4 e3-d3 c4-c2 f11-f8 d4-a4 h6-g6 a4-a1";
    let game = Game::new("copenhagen".parse().unwrap()).after_moves(moves).unwrap();
    let reviewed = review(game.position(), &mut Engine::default());
    let costliest = reviewed.costliest(Side::Attackers);
    assert!((1..=3).contains(&costliest.len()) && reviewed.loser() == Some(Side::Attackers));
    let forced = reviewed.bad_moves().iter().rfind(|it| it.side == Side::Attackers).unwrap();
    assert!(forced.chances[0] > 0.0 && forced.chances[1] == 0.0, "{forced:?}");
    let from = reviewed.last_chance(forced);
    assert!(from < forced.ply && 1.0 - reviewed.chance(from - 1).unwrap() >= 0.2, "{from}");
}

#[test]
fn a_review_is_the_same_whatever_the_engine_did_before_and_every_bad_move_is_sound() {
    let (mut used, mut kinds) = (Engine::default(), Vec::new());
    for (variant, seed) in
        [("tablut", 1), ("tablut", 2), ("tablut", 3), ("brandubh", 1), ("copenhagen", 1)]
    {
        let end = easy_game(variant, seed);
        used.think(&Request::new(end.rewound_to(4), Level::Medium, 0), &AtomicBool::new(false));
        let reviewed = review(&end, &mut used);
        assert_eq!(reviewed.bad_moves(), review(&end, &mut Engine::default()).bad_moves());
        assert_eq!(reviewed.progress(), (end.plies() + 1, end.plies() + 1));
        if let Some(winner) = end.outcome().and_then(|outcome| outcome.winner) {
            assert_eq!(reviewed.chance(end.plies()), Some(f32::from(winner == Side::Defenders)));
        }
        for bad_move in reviewed.bad_moves() {
            let before = end.rewound_to(bad_move.ply - 1);
            assert!(
                before.check(bad_move.better).is_ok() && bad_move.better != bad_move.played,
                "{bad_move:?}"
            );
            let gain =
                reviewed.chance(bad_move.ply).unwrap() - reviewed.chance(bad_move.ply - 1).unwrap();
            assert_eq!(gain < 0.0, bad_move.side == Side::Defenders, "{bad_move:?}");
            assert!(bad_move.chances[0] > bad_move.chances[1], "{bad_move:?}");
            assert!(
                bad_move.reason.starts_with("This ") && bad_move.reason.matches('.').count() == 1,
                "{bad_move:?}"
            );
            kinds.push(bad_move.judgement);
        }
    }
    assert!(
        [Judgement::Mistake, Judgement::Blunder, Judgement::MissedWin]
            .iter()
            .all(|kind| kinds.contains(kind))
    );
}

#[test]
fn an_annotated_record_keeps_its_own_comments_and_result_and_can_be_annotated_again() {
    let start = Game::new(Variant::tablut());
    let text = "[variant:tablut]\n\n1. e3-a3 d1-d2\n[Bold.|]\n2. e4-b4 d2-d1\n3. e5-e3 ---";
    let mut record = Record::read(text, &start).unwrap();
    let reviewed = review(record.game.position(), &mut Engine::default());
    reviewed.annotate(&mut record);
    let written = record.to_string();

    let mut again = Record::read(&written, &start).unwrap();
    assert_eq!((again.game.position().plies(), again.game.resigned()), (5, Some(Side::Attackers)));
    assert!(again.comments[&1].starts_with("Bold. Review: "), "{written}");
    let bad_move = reviewed.bad_moves().iter().find(|bad_move| bad_move.ply == 4).unwrap();
    let line = again.game.line();
    assert!(again.comments[&line[4]].contains(&bad_move.reason), "{written}");
    assert!(again.game.children(line[3]).any(|(_, mv)| mv == bad_move.better), "{written}");
    reviewed.annotate(&mut again);
    assert_eq!(again.to_string(), written);
}
