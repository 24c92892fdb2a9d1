use std::{collections::BTreeSet, sync::atomic::AtomicBool};

use tafl_coach::{Defence, Puzzle, Solver, Theme};
use tafl_engine::{Engine, Level, Request, forced_win};
use tafl_rules::{Game, Position, Reason, Side, Square, Variant};

use crate::{after, setup};

fn of_game(id: &str) -> impl Iterator<Item = &'static Puzzle> {
    Puzzle::all().iter().filter(move |puzzle| puzzle.variant.id() == id)
}

/// Of Tablut.
fn of_length(side: Side, win_in: u32) -> impl Iterator<Item = &'static Puzzle> {
    of_game("tablut").filter(move |puzzle| (puzzle.to_move, puzzle.win_in) == (side, win_in))
}

#[test]
fn the_corner_games_have_a_hundred_each_of_which_a_sample_is_proved_again() {
    for id in &Puzzle::GAMES[1..] {
        assert!(of_game(id).is_sorted_by_key(|puzzle| puzzle.difficulty));
        for side in Side::ALL {
            assert!(of_game(id).filter(|puzzle| puzzle.to_move == side).count() >= 50, "{id}");
        }
        let (short, long): (Vec<_>, Vec<_>) = of_game(id).partition(|puzzle| puzzle.win_in <= 2);
        for puzzle in short.into_iter().chain(long.into_iter().step_by(10)) {
            assert_eq!(Puzzle::prove(&puzzle.start(), puzzle.win_in).as_ref(), Some(puzzle));
        }
    }
    let last = Puzzle::all().len() - 1;
    assert_eq!([Puzzle::number(0), Puzzle::number(last)], [1, of_game("brandubh").count()]);
}

#[test]
fn there_are_enough_for_each_side_and_theme_in_order_of_difficulty() {
    let all: Vec<_> = of_game("tablut").collect();
    assert!(all.len() >= 300 && all.is_sorted_by_key(|puzzle| puzzle.difficulty));
    for side in Side::ALL {
        let counts = [1, 2, 3, 4, 5].map(|win_in| of_length(side, win_in).count());
        assert!(
            !counts.contains(&0) && counts[1..].iter().sum::<usize>() >= 40,
            "{side}: {counts:?}"
        );
    }
    for theme in Theme::ALL {
        let is_of_corner_games = matches!(theme, Theme::NoMove | Theme::ExitFort);
        let pool = if is_of_corner_games { of_game("copenhagen").collect() } else { all.clone() };
        let count = pool.iter().filter(|puzzle| puzzle.themes.contains(&theme)).count();
        assert!(count >= 5, "{theme:?}");
    }
}

#[test]
fn every_solution_plays_to_a_win_in_its_number_of_moves() {
    for puzzle in Puzzle::all() {
        let end = puzzle.solution.iter().fold(puzzle.start(), |position, &mv| after(&position, mv));
        assert_eq!(
            end.outcome().and_then(|outcome| outcome.winner),
            Some(puzzle.to_move),
            "{}",
            puzzle.id
        );
        assert_eq!(puzzle.solution.len() as u32, 2 * puzzle.win_in - 1, "{}", puzzle.id);
        assert!(
            !puzzle.themes.is_empty() && Puzzle::GAMES.contains(&puzzle.variant.id()),
            "{}",
            puzzle.id
        );
    }
}

#[test]
fn none_is_a_mirror_image_of_another() {
    let mut seen = BTreeSet::new();
    for puzzle in Puzzle::all() {
        let mut pieces: Vec<_> = puzzle.position.pieces().collect();
        let mut images = BTreeSet::new();
        for step in 0..8 {
            for (square, _) in &mut pieces {
                // Two mirrors in turn go through all eight.
                let (file, rank) = (square.file(), square.rank());
                *square = if step % 2 == 0 {
                    Square::new(rank, file)
                } else {
                    Square::new(puzzle.position.size() - 1 - file, rank)
                };
            }
            let mut board = puzzle.position.cleared();
            pieces.iter().for_each(|&(square, piece)| board.set(square, Some(piece)));
            let image = Position::from_setup(puzzle.variant.clone(), board.clone(), puzzle.to_move);
            assert_eq!(Puzzle::id_of(&image.unwrap()), puzzle.id);
            images.insert(board.to_string());
        }
        assert!(images.into_iter().all(|image| seen.insert(image)), "{}", puzzle.id);
    }
}

#[test]
fn a_sample_of_every_length_is_proved_again() {
    for side in Side::ALL {
        for (win_in, stride) in [(1, 1), (2, 1), (3, 2), (4, 10), (5, 100)] {
            for puzzle in of_length(side, win_in).step_by(stride) {
                assert_eq!(Puzzle::prove(&puzzle.start(), win_in).as_ref(), Some(puzzle));
            }
        }
    }
}

/// The engine's prover is another program, which plays every move and takes no short cut.
#[test]
fn the_short_ones_are_forced_unique_and_shortest_by_a_second_prover() {
    let sample = Puzzle::all().iter().filter(|puzzle| puzzle.win_in <= 2);
    for puzzle in
        sample.chain(Side::ALL.into_iter().flat_map(|side| of_length(side, 3).step_by(10)))
    {
        let start = puzzle.start();
        assert_eq!(forced_win(&start, puzzle.win_in - 1), None, "{}", puzzle.id);
        let wins = |&mv: &_| {
            let next = after(&start, mv);
            let is_lost = |reply| forced_win(&after(&next, reply), puzzle.win_in - 1).is_some();
            next.outcome().map_or_else(
                || next.legal_moves().all(is_lost),
                |it| it.winner == Some(puzzle.to_move),
            )
        };
        assert_eq!(
            start.legal_moves().filter(wins).collect::<Vec<_>>(),
            puzzle.solution[..1],
            "{}",
            puzzle.id
        );
    }
}

#[test]
fn the_solver_agrees_with_that_prover_all_through_real_games() {
    let mut wins = 0;
    for seed in 0..12 {
        let mut position = Position::new(Variant::tablut());
        while position.outcome().is_none() {
            for moves in 1..=2 {
                let found = Solver::new(&position).quickest_win(moves).is_some();
                assert_eq!(found, forced_win(&position, moves).is_some(), "{}", position.board());
                wins += usize::from(found);
            }
            let level =
                if position.to_move() == Side::Attackers { Level::Medium } else { Level::Easy };
            let request = Request::new(position.clone(), level, seed);
            position = after(
                &position,
                Engine::default().think(&request, &AtomicBool::new(false)).unwrap().best,
            );
        }
    }
    assert!(wins >= 24);
}

#[test]
fn the_solver_sees_the_rare_endings() {
    let shuffle = Game::from(setup("/5t3/2t6/4T4/5T3/9/t1K4t1/7t1/9/2t6/", Side::Defenders));
    let shuffled = shuffle.after_moves("c6-c7 a6-a7 c7-c6 a7-a6 c6-c7 a6-a7 c7-c6").unwrap();
    for (position, reason) in [
        (setup("/5t3/9/4t4/3t5/2t1K1t2/3t1t3/4t4/9/9/", Side::Attackers), Reason::Ring),
        // The last attacker is taken, and then one is shut in across the throne.
        (setup("/9/9/1T7/2tTT4/3TKT3/4T4/9/9/9/", Side::Defenders), Reason::NoMove),
        (setup("/9/5T3/9/3T5/2Tt5/3T5/1T4T2/TKT6/1T7/", Side::Defenders), Reason::NoMove),
        (shuffled.position().clone(), Reason::Repetition),
    ] {
        let (_, mv) = Solver::new(&position).quickest_win(1).unwrap_or_else(|| panic!("{reason}"));
        assert_eq!(after(&position, mv).outcome().unwrap().reason, reason);
    }
}

#[test]
fn the_defence_resists_longest_and_any_win_in_time_is_accepted() {
    let mut alternatives = 0;
    for puzzle in Side::ALL.into_iter().flat_map(|side| of_length(side, 3).step_by(5)) {
        let defended = after(&after(&puzzle.start(), puzzle.solution[0]), puzzle.solution[1]);
        assert_eq!(forced_win(&defended, 1), None, "{}", puzzle.id);
        let winning = Solver::new(&defended).winning_moves(2, usize::MAX);
        alternatives += winning.len() - 1;
        for mv in defended.legal_moves() {
            let next = after(&defended, mv);
            match Solver::new(&next).defend(1) {
                Defence::Loses(line) => assert!(winning.contains(&mv) && line.len() == 2),
                Defence::Refutes(reply) => {
                    assert_eq!(forced_win(&after(&next, reply.unwrap()), 1), None)
                }
            }
        }
    }
    assert!(alternatives > 0);
}
