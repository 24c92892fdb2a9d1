//! `./build.sh bench start`: how soon the window shows the board, turn about with the released build.

use std::{
    env,
    thread::sleep,
    time::{Duration, Instant},
};

use x11rb::{
    connection::Connection,
    protocol::xproto::{ConnectionExt, ImageFormat},
};

use crate::desktop::{Desktop, PATIENCE};

const ROUNDS: usize = 7;

/// The mat is the only light thing that takes up a quarter of a row through the middle of the window.
fn shows_board(screen: &impl Connection) -> bool {
    let (root, width, y) = (screen.setup().roots[0].root, 1180, 430);
    let row = screen.get_image(ImageFormat::Z_PIXMAP, root, 0, y, width, 1, !0).unwrap();
    let row = row.reply().unwrap().data;
    let is_light = |[_blue, green, red, _]: &&[u8; 4]| *red > 150 && *green > 110;
    row.as_chunks().0.iter().filter(is_light).count() > usize::from(width / 4)
}

/// The seconds until the board is on the screen, and until a first move has been made on it.
fn measure(program: &str) -> [f64; 2] {
    let desktop = Desktop::start();
    let (screen, _) = x11rb::connect(Some(&desktop.display)).unwrap();
    let start = Instant::now();
    let _game = desktop.launch_program(program);
    while !shows_board(&screen) {
        assert!(start.elapsed() < PATIENCE, "{program} shows no board");
        sleep(Duration::from_millis(10));
    }
    let shown = start.elapsed();
    let seen = desktop.until("the squares", |seen| seen["squares"]["e3"].is_array());
    desktop.click(&seen["squares"]["e3"]);
    desktop.click(&seen["squares"]["b3"]);
    desktop.until("the move", |seen| seen["moves"][0] == "e3-b3");
    [shown, start.elapsed()].map(|time| time.as_secs_f64())
}

#[test]
#[ignore = "a benchmark"]
fn start() {
    let released = env::var("TABLUT_RELEASED_PROGRAM").expect("./build.sh bench start sets it");
    let programs = [released.as_str(), env!("CARGO_BIN_EXE_tablut")];
    let rounds = [(); ROUNDS].map(|()| programs.map(measure));
    println!("| Build | Board shown, s | First move made, s |");
    for (build, name) in ["Released", "This build"].into_iter().enumerate() {
        let [shown, moved] = [0, 1].map(|column| {
            let mut times = rounds.map(|round| round[build][column]);
            times.sort_by(f64::total_cmp);
            times[ROUNDS / 2]
        });
        println!("| {name} | {shown:.2} | {moved:.2} |");
    }
}
