//! A fixed piece of work. Its node count changes whenever the search does, and is the same on
//! every platform; its time measures speed.

use std::sync::atomic::AtomicBool;

use tafl_rules::{Game, Variant};

use crate::{Budget, Engine, Level, Request};

/// A variant, the moves of a game of it, and how deep to search after them.
const POSITIONS: [(&str, &str, u32); 7] = [
    ("tablut", "", 11),
    ("tablut", "e6-d6 e8-c8 d5-d2 f1-f2 e4-b4 i4-e4 e5-d5", 11),
    (
        "tablut",
        "d5-d6 b5-b7 e7-d7 h5-h3 d6-d2 e2-g2 c5-c6 a6-b6 e5-d5 e8-c8 f5-f3 f9-f7 e3-b3 f7-e7",
        11,
    ),
    (
        "tablut",
        "d5-d4 b5-b3 e3-d3 f1-f3 d4-d8 f9-f8 c5-c4 a6-c6 e5-c5 c6-c8 c4-c1 c8-c7 c5-c2 b3-b2 c2-c3 a4-a3 c1-b1 e2-c2 b1-c1 h5-h2 c1-b1",
        11,
    ),
    ("copenhagen", "k4-i4 g5-j5 e1-e3 g7-j7 h1-h5 g6-g7 g1-g6 f5-g5 h5-i5 h6-i6 i4-h4 j7-j5", 9),
    ("brandubh", "d1-c1 d3-b3 b4-b5 c4-c2 d2-e2 b3-b1", 11),
    ("alea-evangelii", "l9-n9 c14-c11 i15-i16 n17-i17", 6),
];

/// The requests, each of which is meant for a new engine.
pub fn requests() -> impl Iterator<Item = Request> {
    POSITIONS.into_iter().map(|(id, moves, depth)| {
        let variant = Variant::by_id(id).expect("the bench plays built-in games");
        let game = Game::new(variant).after_moves(moves).expect("the bench's moves are legal");
        Request {
            budget: Budget::Depth(depth),
            ..Request::new(game.position().clone(), Level::Hard, 0)
        }
    })
}

/// Searches every position with this engine's evaluation, and returns the nodes that it took.
pub fn run(like: &Engine) -> u64 {
    let replies = requests().filter_map(|request| {
        like.fresh(Engine::DEFAULT_MEGABYTES).think(&request, &AtomicBool::new(false))
    });
    replies.map(|reply| reply.nodes).sum()
}
