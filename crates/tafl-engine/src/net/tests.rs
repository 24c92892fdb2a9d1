use fearless_simd::Level;
use proptest::{prelude::*, test_runner::RngSeed};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};
use tafl_rules::{Position, Square, Variant};

use super::*;
use crate::evaluation::POINTS_PER_LOGIT;

/// The plain path, and every faster one that this processor has.
fn levels() -> Vec<Level> {
    let levels = [Level::baseline(), Level::new()].into_iter();
    #[cfg(target_arch = "x86_64")]
    let levels = levels.chain(Level::new().as_sse4_2().map(Level::Sse4_2));
    levels.collect()
}

/// Weights of up to `largest` either way. Large ones make the sums wrap round.
fn random_net(variant: &Variant, seed: u64, largest: i16) -> Net {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut row = |largest: i16| [(); WIDTH].map(|()| rng.next_u32() as i16 % largest);
    let outputs =
        [(); 2].map(|()| Output { weights: row(Output::LARGEST + 1), bias: row(i16::MAX)[0] });
    let rows = (0..Inputs::new(variant.layout().size()).count).map(|_| row(largest)).collect();
    Net::new(variant.clone(), rows, outputs).unwrap()
}

/// From nothing, one unit at a time, in numbers too wide to overflow.
fn full_refresh(net: &Net, position: &Position) -> i32 {
    let lines = Lines::new(position.board(), position.board().king().unwrap());
    let (view, mut active) = (net.inputs.views(&lines).next().unwrap(), Vec::new());
    net.inputs.for_each(&lines, position.to_move(), view, |input| active.push(input));
    let (output, one) = (net.outputs[position.to_move() as usize], i64::from(ACTIVE));
    let units = (0..WIDTH).map(|unit| {
        let sum: i64 = active.iter().map(|&input| i64::from(net.rows[input].0[unit])).sum();
        i64::from(sum as i16).clamp(0, one).pow(2) * i64::from(output.weights[unit])
    });
    let logit = units.sum::<i64>() / one + i64::from(output.bias) * one;
    (logit * i64::from(POINTS_PER_LOGIT) / (one * i64::from(OUTPUT_SCALE))) as i32
}

/// Moves, captures, taking back and sudden jumps, as a search makes them.
fn walk(variant: &Variant, steps: &[u16], mut look: impl FnMut(&Position)) {
    let mut position = Position::new(variant.clone());
    for &step in steps {
        let mut moves = Vec::new();
        position.for_each_capture(|mv, _| moves.extend((step % 2 == 0).then_some(mv)));
        if moves.is_empty() {
            moves.extend(position.legal_moves());
        }
        match step % 11 {
            _ if moves.is_empty() => position = position.rewound_to(position.plies() / 2),
            0 => _ = position.undo(),
            _ => position.play_unchecked(moves[usize::from(step) % moves.len()]),
        }
        if position.outcome().is_none() {
            look(&position);
        }
    }
}

fn variants() -> impl Strategy<Value = Variant> {
    prop::sample::select(vec!["tablut", "copenhagen", "brandubh"])
        .prop_map(|id| id.parse().unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1732), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_path_updates_to_the_integers_of_a_full_refresh(
        variant in variants(),
        seed: u64,
        largest in prop::sample::select(vec![40, 400, i16::MAX]),
        steps in prop::collection::vec(any::<u16>(), 200),
    ) {
        let random = random_net(&variant, seed, largest);
        for net in [&random].into_iter().chain(Net::built_in(&variant)) {
            let mut paths: Vec<_> = levels().into_iter().map(|level| Accumulators::new(net, level)).collect();
            walk(&variant, &steps, |position| {
                let expected = full_refresh(net, position);
                paths.iter_mut().for_each(|path| assert_eq!(path.evaluate(position), expected));
            });
        }
    }

    #[test]
    fn a_mirror_image_has_the_same_inputs(variant in variants(), steps in prop::collection::vec(any::<u16>(), 60)) {
        let (inputs, last) = (Inputs::new(variant.layout().size()), variant.layout().size() - 1);
        walk(&variant, &steps, |position| {
            let seen_through = |mirror: fn(Square, u8) -> Square| {
                let mut board = position.board().cleared();
                position.board().pieces().for_each(|(square, piece)| board.set(mirror(square, last), Some(piece)));
                let lines = Lines::new(&board, board.king().unwrap());
                let by_view = inputs.views(&lines).map(|view| {
                    let mut active = Vec::new();
                    inputs.for_each(&lines, position.to_move(), view, |input| active.push(input));
                    active.sort_unstable();
                    active
                });
                by_view.collect::<std::collections::BTreeSet<_>>()
            };
            let plain = seen_through(|square, _| square);
            assert_eq!(seen_through(|square, last| Square::new(last - square.file(), square.rank())), plain);
            assert_eq!(seen_through(|square, _| Square::new(square.rank(), square.file())), plain);
        });
    }

    #[test]
    fn a_file_with_any_byte_changed_or_cut_short_is_refused(at: prop::sample::Index, by in 1..=u8::MAX) {
        let mut bytes = Net::built_in(&Variant::tablut()).unwrap().to_bytes();
        let at = at.index(bytes.len());
        assert!(Net::read(&bytes[..at]).is_err());
        bytes[at] ^= by;
        assert!(Net::read(&bytes).is_err());
    }
}

#[test]
fn every_shipped_net_is_small_and_of_its_game_and_writes_back_as_it_was() {
    for (id, bytes) in SHIPPED {
        let (variant, bytes): (Variant, _) = (id.parse().unwrap(), bytes.unwrap());
        let net = Net::built_in(&variant).unwrap();
        assert!(Net::is_shipped_for(&variant) && net.variant() == &variant);
        assert!(bytes.len() <= 300_000 && net.to_bytes() == bytes);
    }
    for (id, lender) in super::BORROWED {
        let variant: Variant = id.parse().unwrap();
        let net = Net::built_in(&variant).unwrap();
        assert_eq!((Net::shipped_for(&variant), net.variant().id()), (Some(lender), lender));
        assert_eq!(net.variant().layout().size(), variant.layout().size());
        let fetched = [std::sync::Arc::new(net.clone())];
        assert!(Net::chosen_for(&variant, &fetched).is_some() && !Net::is_shipped_for(&variant));
    }
    let mut rules = *Variant::tablut().rules();
    rules.ring = false;
    assert!(
        Net::built_in(&Variant::new("No ring", Variant::tablut().layout().clone(), rules).unwrap())
            .is_none()
    );
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let good = Net::built_in(&Variant::tablut()).unwrap().to_bytes();
    let resealed = |at: usize, patch: &[u8]| {
        let mut bytes = good[..good.len() - 4].to_vec();
        bytes[at..at + patch.len()].copy_from_slice(patch);
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    };
    for (bytes, cause) in [
        (b"<!doctype html>".to_vec(), NetError::NotANet),
        (good[..1000].to_vec(), NetError::Damaged),
        (good.repeat(2), NetError::TooLarge),
        (resealed(8, &[2]), NetError::Version(2)),
        (resealed(10, b"chess "), NetError::Variant("chess".to_owned())),
        (resealed(10, b"alea-evangelii"), NetError::Variant("alea-evangelii".to_owned())),
        (resealed(10, b"brandubh"), NetError::Shape),
        (resealed(36, &[0xff, 0x7f]), NetError::Shape),
    ] {
        assert_eq!(Net::read(&bytes).unwrap_err(), cause);
    }
}
