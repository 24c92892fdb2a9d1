//! `cargo bench -p tafl-engine`. Criterion compares each run with the one before.

use std::{hint::black_box, sync::atomic::AtomicBool};

use criterion::{BatchSize, Criterion, Throughput, criterion_group, criterion_main};
use tafl_engine::{Budget, Engine, Level, Request, bench};
use tafl_rules::{Move, Position};

const NODES: u64 = 100_000;

/// Unlike `Position::perft`, this plays the last ply too.
fn play_everything(position: &mut Position, depth: u32, moves: &mut Vec<Move>) {
    let start = moves.len();
    position.legal_moves().for_each(|mv| moves.push(mv));
    for index in start..moves.len() {
        position.play_unchecked(moves[index]);
        if black_box(depth) > 1 {
            play_everything(position, depth - 1, moves);
        }
        position.undo();
    }
    moves.truncate(start);
}

fn perft(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("perft 3");
    for id in ["tablut", "copenhagen"] {
        let mut position = Position::new(id.parse().expect("a built-in game"));
        group.throughput(Throughput::Elements(position.perft(3)));
        group.bench_function(id, |timer| {
            timer.iter(|| play_everything(&mut position, 3, &mut Vec::new()))
        });
    }
}

fn levels(criterion: &mut Criterion) {
    let is_tablut = |request: &Request| request.position.variant().id() == "tablut";
    let mut requests: Vec<_> = bench::requests().filter(is_tablut).collect();
    let mut group = criterion.benchmark_group("tablut");
    group.sample_size(10);
    for level in Level::ALL {
        requests
            .iter_mut()
            .for_each(|request| (request.level, request.budget) = (level, Budget::Nodes(NODES)));
        // Easy and Medium are counted in moves, and Hard in nodes.
        let each = if level == Level::Hard { NODES } else { 1 };
        group.throughput(Throughput::Elements(each * requests.len() as u64));
        let think = |mut engine: Engine| {
            requests
                .iter()
                .for_each(|request| _ = black_box(engine.think(request, &AtomicBool::new(false))));
        };
        group.bench_function(level.name(), |timer| {
            timer.iter_batched(Engine::default, think, BatchSize::PerIteration)
        });
    }
}

criterion_group!(benches, perft, levels);
criterion_main!(benches);
