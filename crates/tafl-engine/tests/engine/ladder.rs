use std::sync::atomic::AtomicBool;

use tafl_engine::{Budget, Engine, Level, Request, Step};
use tafl_rules::{Position, Reason, Side};

use crate::{after, ask, request, self_play, think};

fn positions(games: u64) -> impl Iterator<Item = Position> {
    (0..games)
        .flat_map(|seed| self_play(["tablut", "brandubh"][seed as usize % 2], Level::Easy, seed))
}

#[test]
fn a_step_that_is_a_level_plays_as_that_level() {
    for position in positions(2) {
        for level in [Level::Easy, Level::Medium] {
            let mut named = request(&position, Level::Hard, 3);
            named.step = Some(level.into());
            assert_eq!(ask(&named), think(&position, level, 3));
        }
    }
    let numbers = Level::ALL.map(|level| Step::from(level).number());
    assert_eq!(numbers, [6, 10, 20], "saved games hold these numbers");
}

#[test]
fn only_real_steps_are_read() {
    for step in Step::all() {
        assert_eq!(step.to_string().parse(), Ok(step));
        assert_eq!(serde_json::from_value::<Step>(step.number().into()).unwrap(), step);
    }
    for text in ["step-0", "step-21", "step-", "3", "step-300"] {
        assert_eq!(
            text.parse::<Step>().unwrap_err().to_string(),
            "the steps are step-1 to step-20"
        );
    }
    assert!(serde_json::from_str::<Step>("0").is_err());
}

#[test]
fn below_the_top_neither_the_budget_nor_an_earlier_search_changes_a_move() {
    let (mut used, go_on) = (Engine::new(1, 1), AtomicBool::new(false));
    for position in positions(1).step_by(5) {
        used.think(&request(&position, Level::Hard, 0), &go_on);
        for step in Step::all().take(17) {
            let mut hurried = Request::at_step(position.clone(), step, 9);
            let expected = ask(&hurried);
            hurried.budget = Budget::Millis(0);
            assert_eq!(used.think(&hurried, &go_on), Some(expected), "{step}");
        }
    }
}

#[test]
fn no_step_passes_up_an_escape_or_ends_the_game_against_itself() {
    let (mut escapes, mut traps) = (0, 0);
    let shuffled = tafl_rules::Game::new("tablut".parse().unwrap())
        .after_moves("e3-f3 d1-d2 f3-g3 d2-d1 g3-f3 d1-d2 f3-g3 d2-d1");
    let repeats = std::iter::repeat_n(shuffled.unwrap().position().clone(), 40);
    for (seed, position) in (0..).zip(positions(30).chain(repeats)) {
        let end = |mv| after(&position, mv).outcome();
        let escapes_by = |mv| end(mv).is_some_and(|it| it.reason == Reason::Escape);
        let loses_by = |mv| end(mv).is_some_and(|it| it.winner == Some(!position.to_move()));
        let (can_escape, can_lose) =
            (position.legal_moves().any(escapes_by), position.legal_moves().any(loses_by));
        (escapes, traps) = (escapes + u32::from(can_escape), traps + u32::from(can_lose));
        for step in Step::all().take(13).filter(|_| can_escape || can_lose) {
            let mv = ask(&Request::at_step(position.clone(), step, seed)).best;
            assert!(escapes_by(mv) == can_escape && !loses_by(mv), "{step}: {}", position.board());
        }
    }
    assert!(escapes >= 10 && traps >= 40, "only {escapes} escapes and {traps} traps were tried");
}

#[test]
fn the_first_step_never_opens_a_road_for_the_other_king_or_two_for_its_own() {
    let first = Step::all().next().unwrap();
    for (seed, position) in (0..).zip(positions(30)) {
        let next = after(&position, ask(&Request::at_step(position.clone(), first, seed)).best);
        let most = if position.to_move() == Side::Attackers { position.roads().len() } else { 1 };
        assert!(next.outcome().is_some() || next.roads().len() <= most, "{}", position.board());
    }
}
