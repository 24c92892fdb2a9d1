use std::{collections::HashSet, sync::atomic::AtomicBool};

use tafl_engine::{Budget, Level, Reply, Request};
use tafl_rules::{
    Game, Move, Position, Reason,
    Side::{self, Attackers, Defenders},
    Variant,
};

fn setup(board: &str, to_move: Side) -> Position {
    Position::from_setup(Variant::tablut(), board.parse().unwrap(), to_move).unwrap()
}

fn request(position: &Position, level: Level, seed: u64) -> Request {
    let mut request = Request::new(position.clone(), level, seed);
    request.budget = (level == Level::Hard).then_some(Budget::Nodes(60_000));
    request
}

fn think(position: &Position, level: Level, seed: u64) -> Reply {
    request(position, level, seed).think(&AtomicBool::new(false)).unwrap()
}

/// The position after each level's move, for a few seeds.
fn answers(position: &Position, levels: &[Level]) -> Vec<Position> {
    let asks = levels.iter().flat_map(|&level| (0..4).map(move |seed| (level, seed)));
    asks.map(|(level, seed)| {
        let mut after = position.clone();
        after.play(think(position, level, seed).best).unwrap();
        after
    })
    .collect()
}

#[test]
fn every_level_takes_a_win_in_one() {
    for (board, side, reason) in [
        ("/2t6/9/t1K6/9/9/9/2t3T2/9/9/", Defenders, Reason::Escape),
        ("/9/9/1tK6/9/9/9/6T2/3t5/9/", Attackers, Reason::KingCaptured),
        ("/4t4/9/9/3t1t3/2t1K1t2/3tTt3/4t4/9/9/", Attackers, Reason::Ring),
    ] {
        for after in answers(&setup(board, side), &Level::ALL) {
            assert_eq!(after.outcome().map(|outcome| outcome.reason), Some(reason));
        }
    }
}

#[test]
fn every_level_closes_an_open_road() {
    let raichi = Game::new(Variant::tablut()).after_moves("e3-a3 d1-d2 e4-b4 d2-d1 e5-e3").unwrap();
    for after in answers(raichi.position(), &Level::ALL) {
        assert_eq!(after.call(), None);
    }
}

#[test]
fn the_stronger_levels_see_a_win_in_two() {
    let position = setup("/4t4/4t4/9/9/3tKt3/4t4/9/9/t8/", Defenders);
    for level in [Level::Medium, Level::Hard] {
        assert_eq!(think(&position, level, 0).score, 30_000 - 3);
    }
}

#[test]
fn no_level_loses_to_a_player_who_shuffles_one_piece() {
    let shuffle: [Move; 2] = ["d1-c1", "c1-d1"].map(|text| text.parse().unwrap());
    for level in Level::ALL {
        let mut position = Position::new(Variant::tablut());
        while position.outcome().is_none() {
            let shuffled = shuffle.into_iter().find(|&mv| position.check(mv).is_ok());
            let mv = match position.to_move() {
                Attackers => shuffled.or_else(|| position.legal_moves().next()).unwrap(),
                Defenders => think(&position, level, 3).best,
            };
            position.play(mv).unwrap();
        }
        assert_eq!(position.outcome().unwrap().winner, Some(Defenders), "{level:?}");
    }
}

#[test]
fn the_attackers_claim_a_third_occurrence() {
    let moves = "e3-h3 d1-d2 h3-e3 d2-d1 e3-h3 d1-d2 h3-e3";
    let game = Game::new(Variant::tablut()).after_moves(moves).unwrap();
    for after in answers(game.position(), &Level::ALL) {
        assert_eq!(after.outcome().map(|outcome| outcome.reason), Some(Reason::Repetition));
    }
}

#[test]
fn an_open_road_is_no_threat_on_the_last_move() {
    let mut rules = *Variant::tablut().rules();
    rules.move_limit = Some(1);
    let board = "/9/7t1/2K6/9/9/9/9/9/9/".parse().unwrap();
    let mut position = Position::new(Variant::new("Short", board, rules).unwrap());
    position.play("c3-c4".parse().unwrap()).unwrap();
    assert_eq!(think(&position, Level::Hard, 0).score, 0);
}

#[test]
fn openings_vary_with_the_seed_and_repeat_without_it() {
    let start = Position::new(Variant::tablut());
    for level in Level::ALL {
        let openings: HashSet<_> = (0..12).map(|seed| think(&start, level, seed).best).collect();
        assert!(openings.len() >= 5, "{level:?} played only {openings:?}");
        assert_eq!(think(&start, level, 7), think(&start, level, 7));
    }
}

#[test]
fn every_variant_gets_a_legal_line_within_its_budget() {
    for variant in Variant::all() {
        let mut position = Position::new(variant.clone());
        let reply = think(&position, Level::Hard, 0);
        assert_eq!((reply.nodes, reply.pv[0]), (60_000, reply.best), "{}", variant.id());
        reply.pv.into_iter().for_each(|mv| position.play(mv).unwrap());
    }
}

#[test]
fn a_stopped_search_still_answers() {
    let position = Position::new(Variant::tablut());
    let mut endless = Request::new(position.clone(), Level::Hard, 0);
    endless.budget = Some(Budget::Nodes(u64::MAX));
    let reply = endless.think(&AtomicBool::new(true)).unwrap();
    assert!(reply.nodes < 5_000 && position.check(reply.best).is_ok());
}

#[test]
fn a_finished_game_has_no_reply() {
    let escaped = setup("/K8/7t1/9/9/9/9/9/9/9/", Attackers);
    assert_eq!(request(&escaped, Level::Easy, 0).think(&AtomicBool::new(false)), None);
}

#[test]
fn a_request_means_the_same_after_a_trip_through_json() {
    let game = Game::new(Variant::tablut()).after_moves("e3-h3 d1-d2 h3-e3").unwrap();
    let sent = serde_json::to_string(&request(game.position(), Level::Hard, u64::MAX)).unwrap();
    let received: Request = serde_json::from_str(&sent).unwrap();
    let expected = think(game.position(), Level::Hard, u64::MAX);
    assert_eq!(received.think(&AtomicBool::new(false)), Some(expected));
}

#[test]
fn corners_are_run_for_and_guarded() {
    let brandubh = |board: &str, side| {
        Position::from_setup(Variant::by_id("brandubh").unwrap(), board.parse().unwrap(), side)
            .unwrap()
    };
    assert_eq!(
        think(&brandubh("/7/7/t1K3t/7/7/7/2t4/", Defenders), Level::Medium, 0).score,
        30_000 - 3
    );
    for after in answers(&brandubh("/2K1t2/7/7/1t5/7/5T1/7/", Attackers), &Level::ALL) {
        assert_eq!(after.call(), None);
    }
}
