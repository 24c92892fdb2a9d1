use tablut::{
    board::{Captured, MarkerColor, Pose, Visual},
    platform::Device,
};
use tablut_art::{Mark, Sound};
use tablut_save::Motion;
use tafl_rules::{Piece, Side::Attackers};

use super::driver::{Driver, Setup};

pub const TRIPLE: &str = "/2t6/2T6/tT1Tt4/9/9/9/6K2/2t6/9/";

fn sparks(game: &mut Driver) -> usize {
    game.count(|visual| matches!(visual, Visual::Spark(_)))
}

#[test]
fn victims_topple_burst_and_only_then_reach_the_tray() {
    let mut game = Setup::two_players().from(TRIPLE, Attackers).start();
    let tray_holds_three = |game: &mut Driver| game.see().texts.contains(&"3 taken".to_owned());
    game.tap("c8-c3");
    assert_eq!(game.all::<Captured>().len(), 3);
    assert_eq!(game.marked(Mark::Circle, MarkerColor::Danger), "a3 c1 c3 c3 c3 e3");
    assert_eq!(game.marked(Mark::Cross, MarkerColor::Danger), "b3 c2 d3");

    game.until("the topple", |game| {
        game.all::<Pose>().iter().filter(|pose| pose.lean.length() > 1.0).count() == 3
    });
    assert!(sparks(&mut game) == 0 && !tray_holds_three(&mut game));
    game.until("the burst", |game| sparks(game) > 0);
    assert!(game.all::<Captured>().is_empty() && tray_holds_three(&mut game));
    game.settle();
    assert_eq!(sparks(&mut game), 0);
    assert_eq!(game.heard(), [Sound::Select, Sound::Move, Sound::Capture, Sound::Tuichu]);
}

#[test]
fn undo_glides_the_mover_back_and_returns_the_victims() {
    let mut game = Setup::two_players().from(TRIPLE, Attackers).start();
    let home = game.piece("c8").0;
    game.tap("c8-c3");
    game.settle();
    game.press("Undo");
    assert!(game.piece("c8").0 != home && game.piece("b3").1.size.x < 1.0);
    game.settle();
    assert_eq!(game.count(|visual| *visual == Visual::Piece(Piece::Defender)), 3);
}

#[test]
fn fast_input_leaves_no_piece_out_of_place() {
    let mut game = Setup::two_players().from(TRIPLE, Attackers).start();
    for pause in [0, 3, 9, 20, 35] {
        game.tap("c8-c3");
        game.frames(pause);
        ["Previous move", "View: 3D", "Next move", "Undo", "View: 2D"]
            .into_iter()
            .for_each(|name| game.press(name));
    }
    game.settle();
    assert_eq!(game.count(|visual| matches!(visual, Visual::Piece(_))), 8);
}

#[test]
fn the_fallen_king_stays_among_his_captors_until_undo() {
    let mut game = Setup::two_players().from("/9/1T7/9/9/9/3tKt3/9/9/4t4/", Attackers).start();
    game.tap("e9-e7");
    game.settle();
    assert_eq!(game.marked(Mark::Circle, MarkerColor::Danger), "d6 e5 e7 f6");
    assert!(game.heard().ends_with(&[Sound::Capture, Sound::Victory]));
    let mut game = game.restart();
    assert_eq!(game.all::<Pose>().iter().filter(|pose| pose.lean.length() > 1.0).count(), 1);
    game.press("Undo");
    game.settle();
    assert_eq!(game.count(|visual| *visual == Visual::Piece(Piece::King)), 1);
}

#[test]
fn a_ring_is_drawn_through_its_attackers() {
    let mut game =
        Setup::two_players().from("/4t4/9/9/3t1t3/2t1K1t2/3tTt3/4t4/9/9/", Attackers).start();
    game.tap("e1-e3");
    game.until("the wave", |game| game.piece("c5").1.lift > 0.1);
    assert_eq!(game.marked(Mark::Circle, MarkerColor::Danger), "c5 d4 d6 e3 e7 f4 f6 g5");
    assert_eq!(game.count(|visual| *visual == Visual::Mark(Mark::Cord, MarkerColor::Danger)), 8);
}

#[test]
fn reduced_motion_follows_the_system_unless_it_is_overruled() {
    for (motion, system, still) in
        [(Motion::System, true, true), (Motion::Full, true, false), (Motion::Reduced, false, true)]
    {
        let mut game = Setup::two_players()
            .from(TRIPLE, Attackers)
            .with(|settings| settings.motion = motion)
            .start();
        game.app.world_mut().resource_mut::<Device>().reduced_motion = system;
        game.tap("c8-c3");
        assert_eq!(
            game.piece("c3").1 == Pose::default() && game.all::<Captured>().is_empty(),
            still,
            "{motion:?}"
        );
        assert_eq!(sparks(&mut game), 0);
    }
}

#[test]
fn a_faster_speed_takes_fewer_frames() {
    let [slow, fast] = [tablut_save::Speed::Slow, tablut_save::Speed::Fast].map(|speed| {
        let mut game = Setup::two_players().with(|settings| settings.speed = speed).start();
        game.tap("e3-a3");
        let start = game.see().frame;
        game.settle();
        game.see().frame - start
    });
    assert!(slow > 2 * fast, "{slow} against {fast}");
}

#[test]
fn a_muted_game_is_silent() {
    let mut game = Setup::two_players().with(|settings| settings.muted = true).start();
    game.tap("e3-a3");
    game.settle();
    assert_eq!(game.heard(), []);
}
