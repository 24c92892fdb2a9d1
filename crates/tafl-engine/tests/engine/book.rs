use std::collections::HashSet;

use tafl_engine::{Book, Images, Level};
use tafl_rules::{Game, Position, Symmetry, Variant};

use crate::{after, ask, request};

const GAMES: [&str; 3] = ["tablut", "copenhagen", "brandubh"];

fn start(id: &str) -> (Position, &'static Book) {
    let variant: Variant = id.parse().unwrap();
    (Position::new(variant.clone()), Book::of(&variant).unwrap())
}

#[test]
fn every_book_gives_the_same_moves_under_every_turn_and_mirror() {
    for (start, book) in GAMES.map(start) {
        let (mut seen, mut open) = (HashSet::new(), vec![start]);
        while let Some(position) = open.pop() {
            let moves = book.moves(&position);
            if moves.is_empty() || !seen.insert(Images::of(&position).hash()) {
                continue;
            }
            assert!(moves.iter().all(|known| known.results.iter().sum::<u32>() > 0));
            for symmetry in Symmetry::ALL {
                let image = symmetry.position(&position).unwrap();
                let (images, theirs) = (Images::of(&image), book.moves(&image));
                assert_eq!(theirs.len(), moves.len());
                for known in &moves {
                    let mv = symmetry.of_move(known.mv, position.board().size());
                    let twin = theirs.iter().find(|it| images.are_alike(it.mv, mv)).unwrap();
                    assert_eq!((twin.score, twin.results), (known.score, known.results));
                }
            }
            open.extend(moves.iter().map(|known| after(&position, known.mv)));
        }
        assert!(seen.len() >= 60, "only {} positions can be reached", seen.len());
    }
    assert!(Book::of(&"ashton".parse().unwrap()).is_none());
}

#[test]
fn hard_varies_among_the_sound_book_moves_when_it_is_asked_to() {
    for (start, book) in GAMES.map(start) {
        let (known, images) = (book.moves(&start), Images::of(&start));
        let mut played = HashSet::new();
        for seed in 0..40 {
            let mut from_book = request(&start, Level::Hard, seed);
            from_book.use_book = true;
            let reply = ask(&from_book);
            let chosen = known.iter().find(|it| images.are_alike(it.mv, reply.best)).unwrap();
            assert!(reply.nodes == 0 && chosen.score >= known[0].score - 30);
            played.insert(reply.best);
        }
        assert!(played.len() >= 4 && ask(&request(&start, Level::Hard, 0)).nodes > 0);
    }
}

#[test]
fn hard_leaves_the_book_once_a_position_has_come_again() {
    let game = Game::new(Variant::tablut()).after_moves("e3-f3 d1-d2 f3-e3 d2-d1").unwrap();
    let mut again = request(game.position(), Level::Hard, 0);
    again.use_book = true;
    assert!(ask(&again).nodes > 0);
}
