use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tafl_online::{BySide, Leg, MatchScore, Rating, Terms, api::Action, rate};
use tafl_rules::Side::{Attackers, Defenders};

use crate::{act, after, play, terms};

#[test]
fn a_match_goes_by_points_and_then_to_the_faster_win() {
    let leg = |winner, moves| Leg { winner, moves };
    for (first, second, score) in [
        (leg(Some(Defenders), 30), leg(Some(Attackers), 9), MatchScore::OnPoints(Attackers)),
        (leg(Some(Defenders), 30), leg(None, 9), MatchScore::OnPoints(Attackers)),
        (leg(None, 9), leg(Some(Defenders), 30), MatchScore::OnPoints(Defenders)),
        (leg(Some(Defenders), 9), leg(Some(Defenders), 10), MatchScore::ByFasterWin(Attackers)),
        (leg(Some(Defenders), 10), leg(Some(Defenders), 9), MatchScore::ByFasterWin(Defenders)),
        (leg(Some(Defenders), 9), leg(Some(Defenders), 9), MatchScore::Drawn),
        (leg(None, 9), leg(None, 30), MatchScore::Drawn),
    ] {
        assert_eq!(MatchScore::of(first, second), score, "{first:?} {second:?}");
    }
}

#[test]
fn the_second_game_of_a_match_knows_the_first_and_a_third_begins_a_new_match() {
    let mut game = after(7, Terms { is_match: true, ..terms(None) });
    for score in [Some(MatchScore::ByFasterWin(Defenders)), None] {
        act(&mut game, Attackers, Action::Rematch, 0);
        act(&mut game, Defenders, Action::Rematch, 0);
        game = game.start_rematch(String::new, 0).unwrap();
        (1..=5).for_each(|ply| play(&mut game, ply, 0));
        act(&mut game, Attackers, Action::Resign, 0);
        assert_eq!(game.view(None, 0).match_score(), score);
    }
}

#[test]
fn a_win_with_the_weaker_side_is_worth_more() {
    let gain = |mut advantage: f64| {
        let mut ratings = BySide::<Rating>::default();
        rate(&mut ratings, &mut advantage, Some(Attackers));
        assert_eq!(ratings.attackers.points() + ratings.defenders.points(), 3000);
        ratings.attackers.points() - 1500
    };
    assert!(gain(-200.0) > gain(0.0) && gain(0.0) > gain(200.0) && gain(200.0) > 0);
}

#[test]
fn the_advantage_of_a_side_is_learnt_and_equal_players_stay_level() {
    let (mut random, mut advantage) = (ChaCha8Rng::seed_from_u64(1), 0.0);
    let (mut ratings, mut gaps) = (BySide::<Rating>::default(), 0.0);
    for game in 0..2000 {
        // A score of 76% is 200 points.
        let winner = if random.random_bool(0.76) { Defenders } else { Attackers };
        rate(&mut ratings, &mut advantage, Some(winner));
        gaps += (ratings.attackers.rating - ratings.defenders.rating) * [1.0, -1.0][game % 2];
        ratings.swap();
    }
    assert!((-280.0..-140.0).contains(&advantage), "{advantage}");
    assert!((gaps / 2000.0).abs() < 25.0 && !ratings.attackers.is_provisional(), "{gaps}");
}

#[test]
fn the_second_game_of_a_match_cannot_be_aborted_and_is_lost_by_staying_away() {
    let mut first = after(7, Terms { is_match: true, ..terms(None) });
    act(&mut first, Attackers, Action::Rematch, 0);
    act(&mut first, Defenders, Action::Rematch, 0);
    let mut game = first.start_rematch(String::new, 0).unwrap();
    assert!(!act(&mut game, Defenders, Action::Abort, 0));
    game.advance(game.deadline().unwrap());
    assert_eq!(game.view(None, 0).match_score(), Some(MatchScore::OnPoints(Attackers)));
}
