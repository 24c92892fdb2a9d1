use std::collections::{BTreeMap, HashMap};

use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use tafl_rules::{Board, Game, Move, Piece, Position, Record, Rules, Side, Throne, Variant};

/// Every built-in game, and a sparse one on each size of board.
fn variants() -> Vec<Variant> {
    let sparse = Board::SIZES.map(|size| {
        let mut ranks = vec![size.to_string(); usize::from(size)];
        ranks[0] = format!("1tt{}", size - 3);
        ranks[2] = format!("1KT{}t", size - 4);
        ranks[usize::from(size) - 1] = format!("tT{}t", size - 3);
        let mut rules = Rules::TABLUT;
        rules.throne = Throne::None;
        Variant::new("Sparse", ranks.join("/").parse().unwrap(), rules).unwrap()
    });
    Variant::all().iter().cloned().chain(sparse).collect()
}

/// Each position of a random game, the start included.
fn random_line() -> impl Strategy<Value = Vec<Position>> {
    (prop::sample::select(variants()), prop::collection::vec(any::<Index>(), 0..100)).prop_map(
        |(variant, choices)| {
            let mut line = vec![Position::new(variant)];
            for choice in choices {
                let mut position = line.last().unwrap().clone();
                let moves: Vec<_> = position.legal_moves().collect();
                if !moves.is_empty() {
                    position.play(*choice.get(&moves)).unwrap();
                    line.push(position);
                }
            }
            line
        },
    )
}

fn summary(position: &Position) -> impl PartialEq + std::fmt::Debug + use<> {
    let history: Vec<_> = position.history().map(|ply| ply.to_string()).collect();
    let state = (position.hash(), position.outcome(), position.occurrences());
    (position.board().clone(), position.to_move(), state, history)
}

/// The moves that lead to each node, with its comment.
fn every_line(record: &Record) -> BTreeMap<String, Option<&String>> {
    let mut lines = vec![String::new()];
    for &(parent, mv) in record.game.nodes() {
        lines.push(format!("{} {mv}", lines[parent]));
    }
    lines.into_iter().enumerate().map(|(node, line)| (line, record.comments.get(&node))).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(1732),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn undo_restores_every_earlier_position(line in random_line()) {
        let mut position = line.last().unwrap().clone();
        for earlier in line.iter().rev() {
            prop_assert_eq!(summary(&position), summary(earlier));
            position.undo();
        }
        prop_assert_eq!(position.undo(), None);
    }

    #[test]
    fn the_hash_depends_on_the_pieces_and_the_turn_alone(line in random_line()) {
        let mut seen = HashMap::new();
        for position in line.iter().filter(|position| position.board().king().is_some()) {
            let text = position.board().to_string();
            let fresh = |side| {
                Position::from_setup(position.variant().clone(), text.parse().unwrap(), side).unwrap()
            };
            prop_assert_eq!(fresh(position.to_move()).hash(), position.hash());
            prop_assert_ne!(fresh(!position.to_move()).hash(), position.hash());

            let key = (text.clone(), position.to_move());
            let (first, count) = seen.entry(position.hash()).or_insert((key.clone(), 0));
            *count += 1;
            prop_assert_eq!(&*first, &key);
            prop_assert_eq!(*count, position.occurrences());
        }
    }

    #[test]
    fn exactly_the_generated_moves_pass_the_check(line in random_line()) {
        let position = line.last().unwrap();
        let board = position.board();
        let accepted: Vec<_> = board.squares()
            .flat_map(|from| board.squares().map(move |to| Move { from, to }))
            .filter(|&mv| position.check(mv).is_ok())
            .collect();
        let mut generated: Vec<_> = position.legal_moves().collect();
        generated.sort_by_key(|mv| (mv.from, mv.to));
        prop_assert_eq!(accepted, generated);
    }

    #[test]
    fn the_short_cuts_find_what_the_full_list_of_moves_holds(line in random_line()) {
        for position in line.iter().filter(|position| position.outcome().is_none()) {
            let sorted = |mut moves: Vec<Move>| {
                moves.sort_by_key(|mv| (mv.from, mv.to));
                moves
            };
            let all = sorted(position.legal_moves().collect());
            let arrivals = position.board().squares().flat_map(|to| position.moves_to(position.to_move(), to));
            prop_assert_eq!(&sorted(arrivals.collect()), &all);

            let mut captures = Vec::new();
            position.for_each_capture(|mv, _| captures.push(mv));
            let taking = all.iter().copied().filter(|&mv| position.best_victim(mv).is_some());
            prop_assert_eq!(sorted(captures), taking.collect::<Vec<_>>());

            let hunt = Position::from_setup(position.variant().clone(), position.board().clone(), Side::Attackers).unwrap();
            let falls = hunt.legal_moves().any(|mv| hunt.best_victim(mv) == Some(Piece::King));
            prop_assert_eq!(position.threat_to_king().is_some(), falls);
            }
    }

    #[test]
    fn a_foreseen_capture_is_the_one_that_happens(line in random_line()) {
        for pair in line.windows(2) {
            let ply = pair[1].last_ply().unwrap();
            let taken = ply.captures.iter().map(|capture| capture.piece);
            let best = taken.max_by_key(|&piece| piece == Piece::King);
            prop_assert_eq!(pair[0].best_victim(ply.mv), best);
        }
    }

    #[test]
    fn a_written_game_reads_back(line in random_line()) {
        let end = line.last().unwrap();
        let text: Vec<_> = end.history().map(|ply| ply.to_string()).collect();
        let read = Game::from(line[0].clone()).after_moves(&text.join(" ")).unwrap();
        prop_assert_eq!(summary(read.position()), summary(end));
    }

    #[test]
    fn a_record_keeps_its_variations_and_comments(
        variant in prop::sample::select(variants()),
        steps in prop::collection::vec((any::<Index>(), 0..8_u8, "([a-zá1:.\\[][a-z 0-9.\n-]{0,12}[a-z])?"), 0..60),
    ) {
        let mut record = Record::from(Game::new(variant));
        for (choice, action, comment) in steps {
            let game = &mut record.game;
            let moves: Vec<_> = game.position().legal_moves().collect();
            match action {
                0 => game.go_to(choice.index(game.nodes().len() + 1)).unwrap(),
                _ if action == 1 || moves.is_empty() => _ = game.undo(),
                _ => game.play(*choice.get(&moves)).unwrap(),
            }
            record.comments.extend((!comment.is_empty()).then(|| (game.current_node(), comment)));
        }
        let text = record.to_string();
        let read = Record::read(&text, &Game::new(Variant::tablut())).map_err(|error| TestCaseError::fail(format!("{error}\n{text}")))?;
        prop_assert_eq!(read.game.position().variant(), record.game.position().variant());
        prop_assert_eq!(summary(read.game.position()), summary(record.game.position()));
        prop_assert_eq!(every_line(&read), every_line(&record));
        prop_assert_eq!(read.to_string(), text);
    }

    #[test]
    fn no_text_makes_a_reader_panic(text in "[a-kKtTx0-9/+. ,\n–é-]{0,60}") {
        if let Ok(board) = text.parse::<Board>() {
            prop_assert_eq!(board.to_string().parse(), Ok(board));
        }
        if let Err(error) = Game::new(Variant::tablut()).after_moves(&text) {
            prop_assert!(error.line <= Some(text.lines().count()));
        }
    }
}
