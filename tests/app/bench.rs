//! `./build.sh bench`. It prints visuals and asserts nothing about time.

use std::{fs, rc::Rc, time::Instant};

use bevy::tasks::block_on;
use tablut::{frame::Redraw, storage::Saver};
use tablut_save::{Results, SavedGame, Stored, View};
use tablut_session::GameSetup;
use tafl_rules::{Side, Variant};

use super::{
    driver::{Driver, Setup, TWO_PLAYERS},
    effects::TRIPLE,
    endurance::{GAMES, census, lively_game, play_game},
};

const ROUNDS: usize = 30;

fn milliseconds<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let made = work();
    (start.elapsed().as_secs_f64() * 1000.0, made)
}

fn timed_frame(game: &mut Driver) -> f64 {
    milliseconds(|| game.frames(1)).0
}

#[test]
#[ignore = "a benchmark"]
fn frame() {
    println!(
        "\n| View | Frames | Count | Median ms | 99th percentile ms | Longest ms |\n|---|---|---|---|---|---|"
    );
    for view in [View::TwoD, View::ThreeD] {
        let mut game = Setup::two_players()
            .from(TRIPLE, Side::Attackers)
            .with(|settings| settings.view = view)
            .start();
        let (mut still, mut capture) = (Vec::new(), Vec::new());
        for _ in 0..ROUNDS {
            still.extend((0..60).map(|_| timed_frame(&mut game)));
            for square in ["c8", "c3"] {
                let point = game.at(square);
                game.tap_at(point);
                capture.push(timed_frame(&mut game));
            }
            while !game.resource::<Redraw>().is_settled() {
                capture.push(timed_frame(&mut game));
            }
            assert_eq!(game.game().present().taken_by(Side::Attackers).count(), 3);
            game.press("Undo");
            game.settle();
        }
        for (name, mut times) in [("still board", still), ("triple capture", capture)] {
            times.sort_by(f64::total_cmp);
            let [median, high, longest] =
                [0.5, 0.99, 1.0].map(|share| times[((times.len() - 1) as f64 * share) as usize]);
            println!(
                "| {view:?} | {name} | {} | {median:.2} | {high:.2} | {longest:.2} |",
                times.len()
            );
        }
    }
}

#[test]
#[ignore = "a benchmark"]
fn library() {
    println!(
        "\n| Games | Start ms | A move, saved, ms | First page ms | Results ms |\n|---|---|---|---|---|"
    );
    for count in [0, 10_000] {
        let directory = Setup::two_players().start().directory;
        for seed in 0..count {
            let game = lively_game(&Variant::tablut(), seed).into();
            let saved = SavedGame {
                game,
                ..GameSetup::new(&Variant::tablut(), TWO_PLAYERS).begin(chrono::Utc::now())
            };
            let path = directory.path().join(format!("{}.json", saved.key()));
            fs::write(path, saved.encode().unwrap()).unwrap();
        }
        let rounds: Vec<_> = (0..5).map(|_| time_library(Rc::clone(&directory))).collect();
        let [start, save, page, results] = [0, 1, 2, 3].map(|part| {
            let mut times: Vec<_> = rounds.iter().map(|round| round[part]).collect();
            times.sort_by(f64::total_cmp);
            times[times.len() / 2]
        });
        println!("| {count} | {start:.0} | {save:.1} | {page:.1} | {results:.0} |");
    }
}

fn time_library(directory: Rc<tempfile::TempDir>) -> [f64; 4] {
    let (start, mut game) = milliseconds(|| Driver::open(directory));
    let mv = game.see().legal_moves[0].to_string();
    let (save, folder) = milliseconds(|| {
        game.tap(&mv);
        block_on(game.resource::<Saver>().storage.caught_up()).unwrap()
    });
    [
        start,
        save,
        milliseconds(|| game.library()).0,
        milliseconds(|| block_on(Results::load(&folder))).0,
    ]
}

#[test]
#[ignore = "a benchmark"]
#[cfg(target_os = "linux")]
fn memory() {
    println!(
        "\n| Games | Entities, pictures, meshes, materials | Resident memory |\n|---|---|---|"
    );
    let mut game = Setup::two_players().start();
    game.hurry();
    for number in 1..=2 * GAMES {
        play_game(&mut game, number);
        if number % 50 == 0 {
            let status = fs::read_to_string("/proc/self/status").unwrap();
            let resident = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
            println!("| {number} | {:?} | {} |", census(&mut game), resident.trim());
        }
    }
}
