//! The 3D view.

use std::time::Duration;

use bevy::{
    input::{
        ButtonState::{Pressed, Released},
        touch::TouchPhase::{Ended, Moved, Started},
    },
    prelude::*,
    time::TimeUpdateStrategy,
};
use tablut::{
    board::{BoardPiece, CameraMove, CastShadow, Portrait},
    storage::Preferences,
};
use tablut_save::{Quality, Theme, View};

use super::driver::{Driver, Setup, named};

fn in_3d() -> Setup {
    Setup::two_players().with(|settings| settings.view = View::ThreeD)
}

fn board_width(game: &mut Driver) -> f32 {
    game.at("a5").distance(game.at("i5"))
}

#[test]
fn a_tap_on_the_crown_picks_the_king_and_not_what_is_behind_him() {
    for theme in [Theme::Hide, Theme::Birka] {
        let mut game = in_3d().with(|settings| settings.theme = theme).start();
        let crown = game.above("e5", 1.1);
        assert!(crown.distance(game.at("e6")) < crown.distance(game.at("e5")));
        game.tap_at(crown);
        game.frames(1);
        assert_eq!(game.see().held, Some(named("e5")));
    }
}

#[test]
fn a_switch_in_mid_move_keeps_the_same_entities_moving() {
    let mut game = Setup::two_players().start();
    let board_pieces = |game: &mut Driver| {
        let mut entities: Vec<_> = game
            .app
            .world_mut()
            .query_filtered::<Entity, With<BoardPiece>>()
            .iter(game.app.world())
            .collect();
        entities.sort();
        entities
    };
    let before = board_pieces(&mut game);
    game.tap("e3-a3");
    game.press("View: 3D");
    game.until("the 3D board", |game| game.all::<Portrait>().is_empty());
    assert!(
        game.piece("a3").1.lift > 0.0
            && game.all::<Portrait>().is_empty()
            && game.all::<CastShadow>().len() == 25
    );
    game.tap("d1-d2");
    game.press("View: 2D");
    game.settle();
    assert!(game.all::<CastShadow>().is_empty() && game.all::<Portrait>().len() == 25);
    assert_eq!((board_pieces(&mut game), game.moves().as_str()), (before, "e3-a3 d1-d2"));
}

#[test]
fn nothing_is_made_for_3d_until_it_is_chosen_and_then_progress_shows() {
    let mut game = Setup::two_players().start();
    game.settle();
    assert_eq!(game.resource::<Assets<Mesh>>().len(), 2, "the table and a square");
    game.preferences().view = View::ThreeD;
    game.frames(1);
    assert!(game.shows("Setting up the 3D board") && !game.all::<Portrait>().is_empty());
    game.settle();
    assert!(!game.shows("Setting up the 3D board") && game.all::<Portrait>().is_empty());
}

#[test]
fn a_pinch_zooms_within_limits_and_makes_no_move() {
    let mut game = in_3d().start();
    let usual = board_width(&mut game);
    // One finger lands on a piece, and slides to a square that it could move to.
    let [piece, left, other, right] = ["e3", "a3", "f3", "i3"].map(|square| game.at(square));
    for (id, phase, at) in [
        (1, Started, piece),
        (2, Started, other),
        (1, Moved, left),
        (2, Moved, right),
        (1, Ended, left),
        (2, Ended, right),
    ] {
        game.finger(id, phase, at);
    }
    game.settle();
    let zoom = board_width(&mut game) / usual;
    assert!((1.5..2.0).contains(&zoom) && game.moves().is_empty(), "{zoom}");
    game.press("Reset camera");
    game.settle();
    assert_eq!(board_width(&mut game), usual);
}

#[test]
fn the_mouse_orbits_within_limits_and_the_board_stays_in_frame() {
    let mut game = in_3d().start();
    game.tap("e3");
    let (start, before) = (game.at("b3"), game.at("a1"));
    for pull in [Vec2::new(130.0, -900.0), Vec2::new(400.0, 900.0)] {
        game.mouse(Pressed, start);
        game.mouse(Released, start + pull);
        game.settle();
        let layout = game.resource::<tablut::ui::Layout>();
        let stage = layout.in_window(layout.board);
        assert!(game.see().squares.values().all(|&at| stage.contains(at.into())));
        assert!(game.at("a1").distance(before) > 50.0 && game.above("e5", 1.0).y < game.at("e5").y);
        game.press("Reset camera");
        game.settle();
    }
    assert_eq!(game.moves(), "");
}

#[test]
fn quality_steps_down_on_a_slow_device_unless_it_is_pinned() {
    for (frame_ms, pinned, expected) in [
        (16, None, Quality::High),
        (90, None, Quality::Low),
        (90, Some(Quality::High), Quality::High),
    ] {
        let mut game = in_3d().with(|settings| settings.quality = pinned).start();
        game.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(frame_ms)));
        for _ in 0..2 {
            let before = game.see().quality;
            for _ in 0..15 {
                game.app.world_mut().write_message(CameraMove::Twist(0.1));
                game.frames(1);
            }
            assert_eq!(game.see().quality, before, "it changed in mid-movement");
            game.settle();
        }
        assert_eq!(game.see().quality, expected);
        let world = game.app.world_mut();
        let mut shadows = world.query_filtered::<&InheritedVisibility, With<CastShadow>>();
        let shown = shadows.iter(world).filter(|it| it.get()).count();
        assert_eq!(shown, if expected == Quality::Low { 0 } else { 25 });
    }
}

#[test]
fn a_render_error_in_3d_falls_back_to_2d_with_a_message() {
    use bevy::render::error_handler::{
        ErrorType, RenderError, RenderErrorHandler, RenderErrorPolicy,
    };
    let mut game = in_3d().start();
    let error = RenderError { ty: ErrorType::Validation, description: String::new(), source: None };
    let policy =
        game.resource::<RenderErrorHandler>().0(&error, game.app.world_mut(), &mut World::new());
    game.settle();
    game.tap("e3-a3");
    assert!(matches!(policy, RenderErrorPolicy::Ignore) && game.shows("3D cannot start"));
    assert_eq!((game.resource::<Preferences>().view, game.moves().as_str()), (View::TwoD, "e3-a3"));
}

#[test]
fn a_slip_on_the_crown_does_not_move_the_king() {
    let mut game = in_3d().from("/9/7t1/9/9/4K4/9/9/9/9/", tafl_rules::Side::Defenders).start();
    let crown = game.above("e5", 1.1);
    game.mouse(Pressed, crown);
    game.mouse(Released, crown + Vec2::X * 12.0);
    game.settle();
    assert_eq!((game.moves().as_str(), game.see().held), ("", Some(named("e5"))));
}

#[test]
fn the_enemy_king_does_not_shield_the_lit_square_behind_him() {
    let mut game = in_3d().from("/9/1T7/9/9/9/3tKt3/9/9/4t4/", tafl_rules::Side::Attackers).start();
    let crown = game.above("e6", 1.1);
    game.tap("e9");
    game.tap_at(crown);
    game.settle();
    assert_eq!(game.moves(), "e9-e7xKe6");
}
