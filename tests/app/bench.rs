//! `./build.sh bench`. It prints figures and asserts nothing about time.

use std::time::Instant;

use tablut_save::View;
use tafl_rules::Side;

use super::{
    driver::{Driver, Setup},
    effects::TRIPLE,
};
use crate::frame::Awake;

const ROUNDS: usize = 30;

fn timed_frame(game: &mut Driver) -> f64 {
    let start = Instant::now();
    game.frames(1);
    start.elapsed().as_secs_f64() * 1000.0
}

#[test]
#[ignore = "a benchmark"]
fn frame_time() {
    println!(
        "\n| View | Frames | Count | Median ms | 99th percentile ms | Longest ms |\n|---|---|---|---|---|---|"
    );
    for view in [View::Flat, View::Solid] {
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
            while !game.resource::<Awake>().is_settled() {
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
