use tafl_online::{
    Game, Millis, Refused, SideChoice, Terms, TimeControl,
    api::{Action::*, NewMove, Phrase, Status},
    limits::{self, DAY},
};
use tafl_rules::Side::{self, Attackers, Defenders};

use crate::{MINUTE, act, after, new_move, play, terms};

fn ending(game: &Game) -> (Option<Side>, String) {
    (game.winner(), game.view(None, 0).reason.unwrap_or_default())
}

/// The king's side, and then the attackers.
fn clocks(game: &Game, now: Millis) -> [Millis; 2] {
    let view = game.view(None, now);
    [view.defenders, view.attackers].map(|player| player.unwrap().time_left_ms.unwrap())
}

fn paired() -> Terms {
    Terms { public: true, ..terms(Some(MINUTE)) }
}

#[test]
fn the_rules_end_a_game_and_events_are_numbered_without_a_gap() {
    let mut game = after(7, terms(None));
    assert_eq!(ending(&game), (Some(Defenders), "escape".into()));
    let numbers: Vec<_> = game.take_events().iter().map(|event| event.number).collect();
    assert_eq!(numbers, Vec::from_iter(1..=10));
}

#[test]
fn each_bad_move_is_refused_with_its_cause_and_a_repeated_one_is_harmless() {
    let mut open = Game::new(terms(None), 0);
    assert_eq!(open.play(Defenders, new_move(1), 0), Err(Refused::NotStarted));
    let mut game = after(2, terms(None));
    let before = game.clone();
    let with = |ply, mv: &str| NewMove { ply, mv: mv.parse().unwrap(), ..new_move(1) };
    assert_eq!(game.play(Defenders, new_move(1), 0), Ok(()));
    assert_eq!(game.play(Attackers, new_move(1), 0), Err(Refused::NotYourTurn));
    for ply in [0, 1, 5, usize::MAX] {
        assert_eq!(game.play(Defenders, with(ply, "e4-b4"), 0), Err(Refused::WrongPly(3)));
    }
    assert_eq!(game.play(Defenders, with(3, "e4-b5"), 0).unwrap_err().code(), "illegal-move");
    assert_eq!(game.join(Attackers, 0), Err(Refused::SeatsTaken));
    assert_eq!(game, before);
}

#[test]
fn a_side_left_to_chance_goes_by_lot_and_the_host_keeps_their_socket() {
    for lot in Side::ALL {
        let mut game = Game::new(Terms { side: SideChoice::Random, ..terms(None) }, 0);
        game.connect(SideChoice::Random.seat(), "a", 0);
        assert_eq!(game.join(lot, 0), Ok(lot));
        let view = game.view(None, 0);
        assert!(view.player(!lot).unwrap().connected && !view.player(lot).unwrap().connected);
    }
    assert_eq!(Game::new(terms(None), 0).join(Defenders, 0), Ok(Attackers));
}

#[test]
fn clocks_start_once_both_have_moved_and_gain_the_increment() {
    let mut game = after(0, terms(Some(MINUTE)));
    play(&mut game, 1, 90_000);
    play(&mut game, 2, 200_000);
    assert_eq!(clocks(&game, 205_000), [55_000, 60_000]);
    play(&mut game, 3, 210_000);
    assert_eq!(clocks(&game, 211_000), [52_000, 59_000]);
}

#[test]
fn lag_is_given_back_only_from_its_quota() {
    let mut game = after(2, terms(Some(MINUTE)));
    let lagging = |ply| NewMove { think_ms: Some(Millis::MIN), ..new_move(ply) };
    game.play(Defenders, lagging(3), 5_000).unwrap();
    assert_eq!(clocks(&game, 5_000)[0], 57_000 + limits::LAG_QUOTA);
    play(&mut game, 4, 5_000);
    game.play(Defenders, lagging(5), 10_000).unwrap();
    assert_eq!(clocks(&game, 10_000)[0], 54_000 + limits::LAG_QUOTA + limits::LAG_REFILL);
    // Game time steps back after a restart.
    game.play(Attackers, NewMove { think_ms: Some(Millis::MAX), ..new_move(6) }, 5_000).unwrap();
    assert_eq!(clocks(&game, 5_000)[1], 64_000);
}

#[test]
fn a_clock_that_runs_out_ends_the_game_with_nobody_there_or_on_a_late_move() {
    let mut game = after(2, terms(Some(MINUTE)));
    let mut late = game.clone();
    let deadline = game.deadline().unwrap();
    game.advance(deadline - 1);
    assert_eq!(game.status(), Status::Playing);
    game.advance(deadline);
    assert_eq!(late.play(Defenders, new_move(3), 60_000), Err(Refused::GameOver));
    for game in [game, late] {
        assert_eq!(ending(&game), (Some(Attackers), "timeout".into()));
        assert_eq!(clocks(&game, DAY), [0, 60_000]);
    }
}

#[test]
fn offers_and_first_moves_lapse() {
    let mut attended = Game::new(paired(), 0);
    attended.connect(Defenders, "a", 0);
    for (mut game, deadline) in [
        (Game::new(terms(Some(MINUTE)), 0), DAY),
        (Game::new(paired(), 0), 40_000),
        (attended, DAY),
        (after(1, paired()), 30_000),
        (after(1, terms(Some(MINUTE))), DAY),
        (after(0, terms(Some(TimeControl::days(3, 10)))), 3 * DAY),
    ] {
        assert_eq!(game.deadline(), Some(deadline));
        game.advance(deadline);
        assert_eq!((game.status(), game.view(None, 0).result), (Status::Aborted, None));
        game.advance(deadline + DAY);
        assert_eq!(game.deadline(), None);
    }
}

#[test]
fn a_game_is_aborted_before_both_have_moved_and_resigned_after() {
    for (plies, allowed, refused) in [(1, Abort, Resign), (2, Resign, Abort)] {
        let mut game = after(plies, terms(None));
        assert!(!act(&mut game, Attackers, refused, 0) && act(&mut game, Attackers, allowed, 0));
        assert_eq!(game.winner(), (plies == 2).then_some(Defenders));
    }
}

#[test]
fn a_draw_offer_lasts_until_it_is_answered_and_cannot_be_repeated_at_once() {
    let mut game = after(2, terms(None));
    assert!(act(&mut game, Defenders, OfferDraw, 0) && !act(&mut game, Defenders, AcceptDraw, 0));
    play(&mut game, 3, 0);
    for answer in [AcceptDraw, OfferDraw] {
        let mut game = game.clone();
        assert!(act(&mut game, Attackers, answer, 0));
        assert_eq!(ending(&game), (None, "agreement".into()));
    }
    play(&mut game, 4, 0);
    assert!(!act(&mut game, Attackers, AcceptDraw, 0) && !act(&mut game, Defenders, OfferDraw, 0));
}

#[test]
fn a_take_back_restores_the_turn_and_the_clocks_and_voids_moves_from_before_it() {
    for plies in [3, 4] {
        let mut game = after(2, terms(Some(MINUTE)));
        let stale = NewMove { seen: Some(game.number()), ..new_move(3) };
        (3..=plies).for_each(|ply| play(&mut game, ply, 7_000 * ply as Millis));
        assert!(act(&mut game, Defenders, OfferTakeback, 30_000));
        assert!(act(&mut game, Attackers, AcceptTakeback, 31_000));
        let view = game.view(None, 31_000);
        assert_eq!((view.moves.len(), view.to_move), (2, Defenders));
        assert_eq!(clocks(&game, 31_000), [60_000; 2]);
        assert_eq!(game.play(Defenders, stale, 31_000), Err(Refused::TakenBack));
    }
    assert!(!act(&mut after(3, Terms { rated: true, ..paired() }), Defenders, OfferTakeback, 0));
    assert!(!act(&mut after(1, terms(None)), Attackers, OfferTakeback, 0));
}

#[test]
fn the_win_can_be_claimed_only_from_a_player_who_stays_away_from_a_fast_game() {
    let mut game = after(2, terms(Some(TimeControl::minutes(10, 0))));
    ["a", "b", "b"].into_iter().for_each(|instance| game.connect(Defenders, instance, 0));
    game.disconnect(Defenders, "a", 1_000);
    assert!(!act(&mut game, Attackers, Claim, 50_000));
    game.lose_instance("b", 60_000);
    assert_eq!(game.view(Some(Attackers), 70_000).claim_in_ms, Some(30_000));
    assert!(!act(&mut game, Attackers, Claim, 99_999) && !act(&mut game, Defenders, Claim, 99_999));
    assert!(act(&mut game, Attackers, Claim, 100_000));
    assert_eq!(ending(&game), (Some(Attackers), "abandonment".into()));
    assert!(!act(&mut after(2, terms(None)), Attackers, Claim, DAY));
}

#[test]
fn a_rematch_is_one_game_however_both_press() {
    let mut game = after(7, terms(None));
    let mut started = Vec::new();
    for side in [Defenders, Defenders, Attackers, Attackers, Defenders] {
        assert!(act(&mut game, side, Rematch, 0));
        started.push(game.start_rematch(|| "next".into(), 0).map(|next| next.status()));
    }
    assert_eq!(started, [None, None, Some(Status::Playing), None, None]);
    assert_eq!(game.view(None, 0).next.as_deref(), Some("next"));
}

#[test]
fn a_fast_rematch_cannot_begin_after_the_player_who_offered_it_has_left() {
    let mut game = after(7, terms(Some(MINUTE)));
    game.connect(Defenders, "a", 0);
    act(&mut game, Defenders, Rematch, 0);
    game.disconnect(Defenders, "a", 0);
    act(&mut game, Attackers, Rematch, 0);
    assert_eq!(game.start_rematch(|| "next".into(), 0), None);
}

#[test]
fn phrases_run_out() {
    let mut game = after(0, terms(None));
    let said = (0..99).filter(|_| act(&mut game, Attackers, Say(Phrase::Hello), 0)).count();
    assert_eq!(said, usize::from(limits::PHRASES));
}
