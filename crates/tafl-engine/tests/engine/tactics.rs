use tafl_engine::Level;
use tafl_rules::{
    Game, Position, Reason,
    Side::{Attackers, Defenders},
    Variant,
};

use crate::{after, setup, think};

/// The position after each level's move, for a few seeds.
fn answers(position: &Position, levels: &[Level]) -> Vec<Position> {
    let asks = levels.iter().flat_map(|&level| (0..4).map(move |seed| (level, seed)));
    asks.map(|(level, seed)| after(position, think(position, level, seed).best)).collect()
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

#[test]
fn the_attackers_of_copenhagen_close_their_cordon() {
    let mut position = Position::new("copenhagen".parse().unwrap());
    let mut engine = tafl_engine::Engine::new(1, 1);
    while position.outcome().is_none() && position.plies() < 240 {
        let level = if position.to_move() == Attackers { Level::Hard } else { Level::Medium };
        let reply = engine.think(&crate::request(&position, level, 1), &false.into());
        position.play(reply.unwrap().best).unwrap();
    }
    assert_eq!(position.outcome().and_then(|outcome| outcome.winner), Some(Attackers));
}
