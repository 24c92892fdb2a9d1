use std::{collections::HashSet, sync::atomic::AtomicBool};

use tafl_engine::{Budget, Engine, Level, Request, bench, forced_win};
use tafl_rules::{Game, Position, Side::Attackers, Variant};

use crate::{after, ask, request, self_play, setup, think};

const WIN: i32 = 30_000;

fn budgeted(position: &Position, budget: Budget) -> Request {
    let mut request = request(position, Level::Hard, 0);
    request.budget = budget;
    request
}

/// The plies to the end with best play, by exhaustive search, if a side wins within three moves.
fn plies_to_win(position: &Position) -> Option<i32> {
    (1..=3).find(|&moves| forced_win(position, moves).is_some()).map(|moves| 2 * moves as i32 - 1)
}

/// A change to the search or its weights changes this number. Let a match decide whether to keep it.
#[test]
fn the_bench_visits_the_pinned_number_of_nodes() {
    assert_eq!(
        bench::run(&Engine::default()).to_string(),
        include_str!("../data/bench-nodes.txt").trim()
    );
}

#[test]
fn it_wins_by_the_shortest_way_and_resists_the_longest() {
    let (mut wins, mut losses) = (0, 0);
    let endings = (0..14).flat_map(|seed| {
        self_play(["tablut", "brandubh"][seed % 2], Level::Easy, seed as u64)
            .into_iter()
            .rev()
            .take(6)
    });
    for position in endings {
        let score = || ask(&budgeted(&position, Budget::Depth(9))).score;
        let resistance = || {
            position
                .legal_moves()
                .try_fold(0, |longest, mv| Some(plies_to_win(&after(&position, mv))?.max(longest)))
        };
        if let Some(plies) = plies_to_win(&position) {
            wins += usize::from(plies > 1);
            assert_eq!(score(), WIN - plies, "{}", position.board());
        } else if let Some(plies) = resistance() {
            losses += 1;
            assert_eq!(score(), plies + 1 - WIN, "{}", position.board());
        }
    }
    assert!(wins >= 10 && losses >= 5, "only {wins} wins and {losses} losses were tried");
}

#[test]
fn a_win_that_the_move_limit_cuts_off_is_no_win_even_if_it_is_remembered() {
    let mut rules = *Variant::tablut().rules();
    rules.move_limit = Some(3);
    let board = "/4t4/4t4/9/9/3tKt3/4t4/9/9/t7T/".parse().unwrap();
    let early = Game::new(Variant::new("Short", board, rules).unwrap());
    let late = early.after_moves("i9-i8 a9-a8 i8-i9 a8-a9").unwrap();
    let mut engine = Engine::new(1, 1);
    let mut score = |game: &Game| {
        engine
            .think(&request(game.position(), Level::Hard, 0), &AtomicBool::new(false))
            .unwrap()
            .score
    };
    assert_eq!((score(&early), score(&late), score(&early)), (WIN - 3, 0, WIN - 3));
}

#[test]
fn repetition_answers_a_threat_that_was_twice_passed_over() {
    let start = Game::from(setup("/9/9/2K6/9/9/9/7T1/7t1/9/", Attackers));
    let twice = "h8-g8 h7-i7 g8-h8 i7-h7 h8-g8 h7-i7 g8-f8 i7-h7";
    let reply = think(start.after_moves(twice).unwrap().position(), Level::Hard, 0);
    assert_eq!((reply.best.to_string().as_str(), reply.score), ("f8-g8", WIN - 1));
}

#[test]
fn several_lines_are_different_legal_and_in_order() {
    for position in self_play("tablut", Level::Medium, 1).into_iter().step_by(5) {
        let mut request = budgeted(&position, Budget::Depth(5));
        request.lines = 3;
        let reply = ask(&request);
        let others = reply.alternatives.iter().map(|line| (line.score, &line.pv));
        let lines: Vec<_> = [(reply.score, &reply.pv)].into_iter().chain(others).collect();
        assert_eq!(lines.iter().map(|(_, pv)| pv[0]).collect::<HashSet<_>>().len(), 3);
        assert!(lines.is_sorted_by_key(|(score, _)| -score));
        lines
            .iter()
            .for_each(|(_, pv)| _ = pv.iter().fold(position.clone(), |now, &mv| after(&now, mv)));
    }
}

#[test]
fn every_variant_gets_a_legal_line_within_its_budget_from_one_engine() {
    let mut engine = Engine::new(1, 1);
    for variant in Variant::all() {
        let position = Position::new(variant.clone());
        let reply =
            engine.think(&request(&position, Level::Hard, 0), &AtomicBool::new(false)).unwrap();
        assert_eq!(reply, think(&position, Level::Hard, 0), "nothing of the game before is left");
        assert_eq!((reply.nodes, reply.pv[0]), (20_000, reply.best), "{}", variant.id());
        reply.pv.into_iter().fold(position, |now, mv| after(&now, mv));
    }
}

#[test]
fn a_search_that_is_stopped_at_once_still_closes_an_open_road() {
    let raichi = Game::new(Variant::tablut()).after_moves("e3-a3 d1-d2 e4-b4 d2-d1 e5-e3").unwrap();
    for threads in [1, 3] {
        let endless = budgeted(raichi.position(), Budget::Millis(u64::MAX));
        let reply = Engine::new(1, threads).think(&endless, &AtomicBool::new(true)).unwrap();
        assert_eq!(after(raichi.position(), reply.best).call(), None);
    }
}

#[test]
fn threads_find_the_same_forced_win() {
    let position = setup("/4t4/4t4/9/9/3tKt3/4t4/9/9/t8/", !Attackers);
    let endless = budgeted(&position, Budget::Millis(u64::MAX));
    assert_eq!(Engine::new(1, 3).think(&endless, &AtomicBool::new(false)).unwrap().score, WIN - 3);
}

#[test]
fn a_longer_search_allocates_nothing_more_and_stays_within_32_mb() {
    for variant in ["tablut", "alea-evangelii"] {
        let position = Position::new(variant.parse().unwrap());
        let measure = |nodes| {
            let request = budgeted(&position, Budget::Nodes(nodes));
            allocation_counter::measure(|| {
                _ = Engine::default().think(&request, &AtomicBool::new(false))
            })
        };
        // The first search of all also reads the net.
        let (_, short, long) = (measure(1), measure(1), measure(100_000));
        assert_eq!(short.count_total, long.count_total);
        assert!((16_000_000..32_000_000).contains(&long.bytes_max), "{}", long.bytes_max);
    }
}

#[test]
fn a_finished_game_has_no_reply() {
    let escaped = setup("/K8/7t1/9/9/9/9/9/9/9/", Attackers);
    for level in Level::ALL {
        assert_eq!(
            Engine::default().think(&request(&escaped, level, 0), &AtomicBool::new(false)),
            None
        );
    }
}

#[test]
fn a_request_means_the_same_after_a_trip_through_json() {
    let game = Game::new(Variant::tablut()).after_moves("e3-h3 d1-d2 h3-e3").unwrap();
    let sent = request(game.position(), Level::Hard, u64::MAX);
    let received: Request = serde_json::from_str(&serde_json::to_string(&sent).unwrap()).unwrap();
    assert_eq!(ask(&received), ask(&sent));
}

#[test]
fn several_lines_are_in_order_wherever_the_search_is_cut_off() {
    for nodes in (1..=40).map(|step| 700 * step) {
        let mut request = budgeted(&Position::new(Variant::tablut()), Budget::Nodes(nodes));
        request.lines = 4;
        let scores: Vec<_> = ask(&request).lines().map(|line| -line.score).collect();
        assert!(scores.len() == 4 && scores.is_sorted(), "{nodes}: {scores:?}");
    }
}
