use std::collections::HashSet;

use tafl_engine::{Level, forced_win, winning_move};
use tafl_rules::{Move, Position, Side, Variant};

use crate::{after, self_play, think};

fn loses_in_one(position: &Position) -> bool {
    let winner = position.outcome().and_then(|outcome| outcome.winner);
    winner == Some(position.to_move()) || winning_move(position).is_some()
}

#[test]
fn medium_never_misses_a_win_in_two_or_a_defence_against_a_loss_in_one() {
    let games = (0..40).flat_map(|seed| {
        self_play(["tablut", "tablut", "brandubh"][seed % 3], Level::Easy, seed as u64)
    });
    let (mut wins, mut defences) = (0, 0);
    for position in games {
        let next = after(&position, think(&position, Level::Medium, 5).best);
        let is_safe: Vec<_> =
            position.legal_moves().map(|mv| !loses_in_one(&after(&position, mv))).collect();
        if forced_win(&position, 2).is_some() {
            wins += 1;
            assert!(
                !loses_in_one(&next)
                    && next.outcome().is_none_or(|outcome| outcome.winner.is_some())
            );
            assert!(
                next.legal_moves().all(|mv| loses_in_one(&after(&next, mv))),
                "{}",
                position.board()
            );
        } else if is_safe.contains(&true) {
            defences += usize::from(is_safe.contains(&false));
            assert!(!loses_in_one(&next), "{}", position.board());
        }
    }
    assert!(wins > 50 && defences > 50, "only {wins} wins and {defences} defences were tried");
}

#[test]
fn no_level_loses_to_a_player_who_shuffles_one_piece() {
    let start = Position::new(Variant::tablut());
    for (level, shuffler) in
        Level::ALL.into_iter().flat_map(|level| Side::ALL.map(|side| (level, side)))
    {
        for seed in 0..if level == Level::Hard { 2 } else { 60 } {
            let (mut position, mut back) = (start.clone(), None::<Move>);
            while position.outcome().is_none() {
                let mv = if position.to_move() == shuffler {
                    let moves: Vec<_> = position.legal_moves().collect();
                    let mv = back
                        .filter(|mv| moves.contains(mv))
                        .unwrap_or(moves[7 * seed % moves.len()]);
                    back = Some(Move { from: mv.to, to: mv.from });
                    mv
                } else {
                    think(&position, level, seed as u64).best
                };
                position.play(mv).unwrap();
            }
            assert_eq!(
                position.outcome().unwrap().winner,
                Some(!shuffler),
                "{level:?}, seed {seed}"
            );
        }
    }
}

#[test]
fn openings_vary_with_the_seed_and_repeat_without_it() {
    let start = Position::new(Variant::tablut());
    for level in Level::ALL {
        let openings: HashSet<_> = (0..24).map(|seed| think(&start, level, seed).best).collect();
        assert!(openings.len() >= 5, "{level:?} played only {openings:?}");
        assert_eq!(think(&start, level, 7), think(&start, level, 7));
    }
}

/// Past Dailies depend on these moves, so the file is never to be written again.
#[test]
fn easy_and_medium_play_their_golden_games() {
    let games: Vec<_> = include_str!("../data/golden.tsv").lines().collect();
    assert_eq!(games.len(), 24);
    for game in games {
        let [variant, level, seed, moves] = game.split('\t').collect::<Vec<_>>()[..] else {
            panic!("four columns expected in {game}");
        };
        let (level, seed) = (serde_json::from_value(level.into()).unwrap(), seed.parse().unwrap());
        let mut position = Position::new(variant.parse().unwrap());
        for mv in moves.split(' ').map(|text| text.parse().unwrap()) {
            assert_eq!(
                think(&position, level, seed).best,
                mv,
                "ply {} of {game}",
                position.plies()
            );
            position.play(mv).unwrap();
        }
    }
}
