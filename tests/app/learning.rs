//! Lessons, puzzles and help in play.

use bevy::{input::keyboard::Key, prelude::*};
use tablut::{
    board::MarkerColor,
    features::learn::{Filter, LearnCommand, Task},
    storage::LearningProgress,
};
use tablut_art::Mark;
use tablut_save::{Solved, Stored, View};
use tafl_coach::{Lesson, Puzzle, Solver};
use tafl_rules::Side;

use super::driver::{Driver, Setup};

const OFFER: &str = "New here? Learn in a minute";

pub fn begin(game: &mut Driver, task: Task) {
    game.message(LearnCommand::Begin(task));
    game.settle();
}

pub fn puzzle(wanted: impl Fn(&Puzzle) -> bool) -> (Task, &'static Puzzle) {
    let index = Puzzle::all().iter().position(wanted).unwrap();
    (Task::Puzzle { index, filter: Filter::default() }, &Puzzle::all()[index])
}

fn play(game: &mut Driver, mv: impl ToString) {
    game.tap(&mv.to_string());
    game.settle_after_thought();
}

#[test]
fn the_first_lesson_is_offered_once_and_goes_with_a_move_a_refusal_or_a_yes() {
    let ways: [fn(&mut Driver); 3] = [
        |game| game.tap("e3-a3"),
        |game| game.press("No lesson, thanks"),
        |game| game.press(OFFER),
    ];
    for (index, way) in ways.into_iter().enumerate() {
        let mut game = Setup::two_players().start().restart();
        assert!(game.see().controls.contains_key(OFFER));
        way(&mut game);
        game.settle();
        assert_eq!(game.shows("Lesson 1"), index == 2);
        let mut game = game.restart();
        game.press("New game");
        game.press("Start");
        assert!(!game.see().controls.contains_key(OFFER));
    }
}

#[test]
fn every_lesson_is_finished_by_taps_in_either_view_and_the_game_waits_meanwhile() {
    let mut game = Setup::two_players().start();
    game.tap("e3-a3 d1-d2");
    game.press("Learn");
    game.press("Lesson 1: Moving");
    for (index, lesson) in Lesson::all().iter().enumerate() {
        if lesson.id == "corners" {
            assert!(game.see().controls.contains_key("Next unsolved puzzle"));
            game.press("Page: Lessons");
            game.activate(&format!("lessons-entry/{}", index + 1));
        }
        game.preferences().view = [View::ThreeD, View::TwoD][index % 2];
        for step in &lesson.steps {
            game.settle();
            assert!(game.shows(&step.task.to_string()), "{}", step.task);
            // Off the middle of the square, which in 3D the king's crown may hide.
            let [from, to] =
                [step.answer.from, step.answer.to].map(|square| game.at(&square.to_string()));
            let aside = 0.36 * (game.at("f5") - game.at("e5"));
            [from + aside, to + aside].into_iter().for_each(|point| game.tap_at(point));
            game.settle_after_thought();
            if let Some(praise) = &step.praise {
                assert!(game.shows(&praise.to_string()), "{praise}");
                game.key(KeyCode::Enter, Key::Enter);
            }
        }
    }
    assert!(game.see().controls.contains_key("Next unsolved puzzle"));
    game.press("Play");
    game.settle();
    assert_eq!(game.moves(), "e3-a3 d1-d2");
    let game = game.restart();
    assert_eq!(
        (game.moves().as_str(), game.resource::<LearningProgress>().lessons.len()),
        ("e3-a3 d1-d2", Lesson::all().len())
    );
}

#[test]
fn a_wrong_move_in_a_lesson_gets_a_reason_and_another_try() {
    let mut game = Setup::first_visit().start();
    begin(&mut game, Task::lesson(1));
    let start = game.see().position;
    assert_eq!(game.marked(Mark::Brackets, MarkerColor::Danger), "c7");
    play(&mut game, "d2-d4");
    assert!(game.shows("Try again") && game.shows("That takes nothing."));
    assert_eq!(game.see().position, start);
    game.press("Hint");
    assert_eq!(
        (game.marked(Mark::Circle, MarkerColor::Hint).as_str(), game.see().arrow),
        ("d2", None)
    );
    game.press("Show the move");
    assert_eq!(game.marked(Mark::Arrow, MarkerColor::Hint), "d7");
    play(&mut game, "d2-d7");
    assert!(game.shows("Well done") && game.see().arrow.is_none());
    play(&mut game, "e5-e4");
    assert_eq!(game.moves(), "d2-d7xc7");
}

#[test]
fn a_move_that_loses_is_refuted_on_the_board_and_both_moves_are_taken_back() {
    let mut game = Setup::first_visit().start();
    begin(&mut game, Task::Lesson { index: 4, step: 3 });
    game.tap("e1-f1");
    game.until("the escape", |game| game.moves() == "e1-f1 Kg6-a6");
    game.settle();
    assert!(game.moves().is_empty() && game.shows("After that the king escapes"));
    assert!(game.shows(&Lesson::all()[4].steps[3].task.to_string()));
}

#[test]
fn a_move_made_while_the_refutation_shows_is_taken_back_with_it() {
    let (mut game, (task, puzzle)) = (Setup::first_visit().start(), puzzle(|it| it.win_in == 2));
    begin(&mut game, task);
    let wrong = *game.see().legal_moves.iter().find(|&&mv| mv != puzzle.solution[0]).unwrap();
    game.enter(&wrong.to_string());
    game.wait_for("the refutation", |game| game.see().moves.len() == 2);
    let hasty = game.see().legal_moves[0];
    game.enter(&hasty.to_string());
    assert_eq!(game.see().moves.len(), 3);
    game.until("the moves to go", |game| game.see().moves.len() < 3);
    assert_eq!(game.moves(), "");
}

#[test]
fn a_puzzle_takes_any_win_in_time_and_remembers_how_it_was_solved() {
    let other_way = |puzzle: &Puzzle| {
        let mut position = puzzle.start();
        puzzle.solution.iter().take(2).for_each(|&mv| position.play(mv).unwrap());
        let winning = Solver::new(&position).winning_moves(2, 3);
        winning.into_iter().find(|&mv| puzzle.solution.get(2) != Some(&mv))
    };
    let (task, chosen) = puzzle(|puzzle| puzzle.win_in == 3 && other_way(puzzle).is_some());
    let mut game = Setup::first_visit().start();
    // The first solving counts, whatever a later one is like.
    for (is_new_player, has_random_moves, how) in [
        (false, true, Solved::Helped),
        (false, false, Solved::Helped),
        (true, false, Solved::Clean),
        (false, true, Solved::Clean),
    ] {
        if is_new_player {
            game = Setup::first_visit().start();
        }
        begin(&mut game, task);
        assert!(game.shows("Win in three"));
        if has_random_moves {
            play(
                &mut game,
                chosen.start().legal_moves().find(|&mv| mv != chosen.solution[0]).unwrap(),
            );
            assert!(game.shows("Try again") && game.moves().is_empty());
        }
        play(&mut game, chosen.solution[0]);
        assert_eq!(game.see().moves, chosen.solution[..2]);
        play(&mut game, other_way(chosen).unwrap());
        assert!(game.shows("You have 1 move left."));
        let last = tafl_engine::winning_move(game.game().present()).unwrap();
        play(&mut game, last);
        assert!(game.shows("Solved"));
        game = game.restart();
        assert_eq!(game.resource::<LearningProgress>().puzzles.get(&chosen.id), Some(&how));
    }
}

#[test]
fn the_next_puzzle_is_an_unsolved_one_of_the_kind_that_was_chosen() {
    let mut game = Setup::first_visit().start();
    game.press("Learn");
    for name in ["Page: Puzzles", "Play as: Attackers", "Win in: 1", "Next unsolved puzzle"] {
        game.press(name);
    }
    let kind = Filter { side: Some(Side::Attackers), win_in: Some(1), ..Filter::default() };
    for (index, puzzle) in kind.puzzles().take(3) {
        game.settle();
        assert!(game.shows(&format!("Puzzle {}", index + 1)));
        play(&mut game, puzzle.solution[0]);
        game.press("Next puzzle");
    }
    game.press("Learn");
    assert!(game.shows("3 of 20 solved"));
}

#[test]
fn a_hint_shows_the_piece_and_then_the_move_and_marks_the_game_as_helped() {
    let mut game =
        Setup::first_visit().from("/4t4/2t6/9/t3K2t1/9/9/9/2t6/9/", Side::Defenders).start();
    let key = game.game().on_board().key();
    game.press("Hint");
    game.wait_to_show("Hint: move the piece on e4.");
    assert_eq!(
        (game.marked(Mark::Circle, MarkerColor::Hint).as_str(), game.see().arrow),
        ("e4", None)
    );
    game.key(KeyCode::KeyI, Key::Character("i".into()));
    assert_eq!(game.see().arrow, "e4-e9".parse().ok());
    play(&mut game, "e4-e9");
    assert_eq!(
        (game.see().arrow, game.marked(Mark::Circle, MarkerColor::Hint).as_str()),
        (None, "")
    );
    let game = game.restart();
    assert!(game.game().on_board().used_hint && game.game().on_board().key() == key);
}

#[test]
fn threats_are_marked_only_when_asked_for() {
    let mut game = Setup::two_players().start();
    game.tap("c5-c2 b5-b2");
    game.settle();
    assert_eq!(game.marked(Mark::Brackets, MarkerColor::Danger), "");
    for name in ["Settings", "Mark threats: On", "Back"] {
        game.press(name);
    }
    assert_eq!(game.marked(Mark::Brackets, MarkerColor::Danger), "c2");
}

#[test]
fn the_daily_that_counts_gets_no_help_of_any_kind() {
    let mut game = Setup::first_visit().with(|settings| settings.mark_threats = true).start();
    game.set_clock("2026-12-03T12:00:00Z");
    game.activate("daily-open");
    game.activate("daily-play");
    game.wait_for("the Daily", |game| game.game().on_board().is_at_stake());
    game.settle();
    while tafl_coach::threatened(game.game().present()).is_empty() {
        let mv = *game.see().legal_moves.last().unwrap();
        play(&mut game, mv);
    }
    let moves = game.moves();
    assert!(game.game().on_board().is_at_stake() && !game.see().controls.contains_key("Hint"));
    for _ in 0..2 {
        game.key(KeyCode::KeyI, Key::Character("i".into()));
        game.settle_after_thought();
    }
    game.message(tablut::features::analysis::ReviewCommand::Show);
    game.settle_after_thought();
    assert_eq!(
        game.count(|visual| matches!(
            visual,
            tablut::board::Visual::Mark(Mark::Brackets, _)
                | tablut::board::Visual::Mark(_, MarkerColor::Hint)
        )),
        0
    );
    assert!(!game.game().is_activity() && !game.game().on_board().used_hint);

    game.key(KeyCode::KeyA, Key::Character("a".into()));
    game.settle_after_thought();
    assert!(game.is_analysis() && game.moves().is_empty() && game.see().arrow.is_none());
    game.key(KeyCode::KeyB, Key::Character("b".into()));
    assert!(game.game().on_board().is_at_stake() && game.moves() == moves);
}

#[test]
fn two_windows_add_to_each_others_progress() {
    let one = Setup::first_visit().start();
    let other = Driver::open(one.directory.clone());
    let solve = |(mut game, side): (Driver, Side)| {
        let (task, chosen) = puzzle(|puzzle| (puzzle.win_in, puzzle.to_move) == (1, side));
        begin(&mut game, task);
        play(&mut game, chosen.solution[0]);
        game.restart().resource::<LearningProgress>().puzzles.len()
    };
    assert_eq!([(one, Side::Attackers), (other, Side::Defenders)].map(solve), [1, 2]);
}

#[test]
fn a_game_that_is_put_aside_is_not_left_without_asking() {
    let mut game = Setup::two_players().start();
    game.tap("e3-a3");
    begin(&mut game, Task::lesson(0));
    game.key(KeyCode::KeyN, Key::Character("n".into()));
    assert!(game.shows("Your game is not over."));
}

#[test]
fn a_wrong_move_or_a_hint_is_remembered_when_a_puzzle_is_left_and_opened_again() {
    let mut game = Setup::first_visit().start();
    for side in Side::ALL {
        let (task, chosen) = puzzle(|puzzle| (puzzle.win_in, puzzle.to_move) == (1, side));
        begin(&mut game, task);
        match side {
            Side::Attackers => game.press("Hint"),
            Side::Defenders => play(
                &mut game,
                chosen.start().legal_moves().find(|&mv| mv != chosen.solution[0]).unwrap(),
            ),
        }
        game = game.restart();
        assert_eq!(game.resource::<LearningProgress>().puzzles.get(&chosen.id), None);
        begin(&mut game, task);
        play(&mut game, chosen.solution[0]);
        assert_eq!(game.resource::<LearningProgress>().puzzles[&chosen.id], Solved::Helped);
    }
}

#[test]
fn a_lesson_resumes_at_its_step_and_its_end_starts_a_game() {
    let mut game = Setup::two_players().start();
    begin(&mut game, Task::lesson(0));
    let steps = &Lesson::all()[0].steps;
    play(&mut game, steps[0].answer);
    let position = game.see().position;
    let mut game = game.restart();
    game.press("Learn");
    game.press("Lesson 1: Moving");
    assert!(game.shows(&steps[1].task.to_string()) && game.see().position == position);

    begin(&mut game, Task::Lesson { index: 0, step: steps.len() - 1 });
    play(&mut game, steps[steps.len() - 1].answer);
    game.press("Play a game");
    assert_eq!(
        (game.see().route.as_str(), game.game().only_player()),
        ("Game", Some(Side::Defenders))
    );
}

#[test]
fn a_failed_puzzle_comes_back_until_it_is_solved_unaided_and_its_analysis_leads_to_the_puzzles() {
    let (mut game, (task, first)) = (Setup::two_players().start(), puzzle(|_| true));
    begin(&mut game, task);
    game.press("Hint");
    play(&mut game, first.solution[0]);
    game.press("Analyse");
    game.press("Back");
    assert!(game.see().controls.contains_key("Puzzle 1, failed"));
    game.press("Retry 1 failed");
    play(&mut game, first.solution[0]);
    game.press("Back");
    assert!(game.see().controls.contains_key("Puzzle 1, solved"));
    assert!(game.see().controls.contains_key("None failed"));
}

#[test]
fn each_day_has_a_puzzle_of_its_own() {
    let days = "2026-12-01".parse::<chrono::NaiveDate>().unwrap().iter_days().take(60);
    let ids: std::collections::HashSet<_> =
        days.map(|day| &Task::puzzle_of(day).unwrap().puzzle().unwrap().id).collect();
    assert_eq!(ids.len(), 60);
}

#[test]
fn a_hint_says_why() {
    let mut game =
        Setup::two_players().from("/9/2t6/t1K6/2t6/9/9/9/9/7t1/", Side::Attackers).start();
    game.press("Hint");
    game.press("Hint");
    game.wait_to_show("Hint: play h9-h3. This blocks the king’s road.");
}

#[test]
fn the_puzzles_open_on_the_game_that_is_being_played_and_the_next_is_of_the_same_one() {
    let brandubh = "brandubh".parse().unwrap();
    let mut game = Setup::two_players().with(|settings| settings.variant = brandubh).start();
    game.press("Learn");
    game.activate("tabs/learn-tab-puzzles");
    game.press("Next unsolved puzzle");
    game.settle();
    assert!(game.shows("Brandubh 1"));
    play(&mut game, puzzle(|it| it.variant.id() == "brandubh").1.solution[0]);
    game.press("Next puzzle");
    game.settle();
    assert!(game.shows("Brandubh 2"));
}
