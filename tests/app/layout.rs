use bevy::prelude::*;
use tablut::{features::learn::Task, platform::Device, ui::Layout};
use tablut_save::{TextSize, View};

use super::{
    driver::{Driver, Setup},
    learning::{begin, puzzle},
};

/// Desktops, then tablets and phones both ways up.
const SCREENS: [(f32, f32); 12] = [
    (1920.0, 1080.0),
    (2560.0, 700.0),
    (700.0, 700.0),
    (1024.0, 768.0),
    (768.0, 1024.0),
    (390.0, 844.0),
    (844.0, 390.0),
    (375.0, 667.0),
    (667.0, 375.0),
    (320.0, 568.0),
    (568.0, 320.0),
    (412.0, 760.0),
];

fn check_screen(game: &mut Driver, label: &str) {
    let layout = game.resource::<Layout>().clone();
    let (safe, board) =
        (layout.in_window(layout.safe).inflate(0.6), layout.in_window(layout.board));
    let seen = game.see();
    let controls = seen.controls.iter().filter(|(name, _)| !name.starts_with("Move "));
    let rects: Vec<_> =
        controls.map(|(name, &[x, y, w, h])| (name, Rect::new(x, y, x + w, y + h))).collect();
    for (index, &(name, rect)) in rects.iter().enumerate() {
        assert!(rect.size().min_element() >= 43.9, "{label}: {name} is {}", rect.size());
        assert!(
            safe.contains(rect.min) && safe.contains(rect.max),
            "{label}: {name} is off the screen"
        );
        let others = rects[..index].iter().map(|&(_, other)| other).chain([board]);
        assert!(
            others.into_iter().all(|other| other.intersect(rect.inflate(-0.6)).is_empty()),
            "{label}: {name} overlaps"
        );
    }
    assert!(
        seen.squares.values().all(|&at| board.contains(at.into())),
        "{label}: the board is cut off"
    );
    assert!(
        board.size().min_element() >= 0.5 * safe.size().min_element(),
        "{label}: the board is small"
    );
}

#[test]
fn every_screen_holds_the_whole_board_and_controls_of_44_points() {
    let mut game = Setup::two_players().with(|it| it.trust_small_squares = true).start();
    game.tap("e3-a3 d1-d2 e4-b4 d2-d1 e5-e3 d1-d2");
    for (view, text_size, last_taps) in [
        (View::TwoD, TextSize::Normal, "e3"),
        (View::ThreeD, TextSize::Largest, "a1"),
        (View::TwoD, TextSize::Normal, "i3"),
    ] {
        game.tap(last_taps);
        let mut preferences = game.preferences();
        (preferences.view, preferences.text_size) = (view, text_size);
        for (width, height) in SCREENS {
            game.resize(width, height);
            check_screen(&mut game, &format!("{width}×{height}, {view:?}, {text_size:?}"));
        }
    }
    assert!(game.shows("The king has escaped."));
}

#[test]
fn every_screen_holds_every_kind_of_activity() {
    let mut game = super::review::lost_game();
    let steps: [(&str, fn(&mut Driver)); 5] = [
        ("review", |game| {
            game.press("Review this game");
            game.wait_to_show("Review complete");
        }),
        ("analysis", |game| {
            game.press_all(["Put the review away", "Previous move"]);
            game.tap("i6-i9");
        }),
        ("editor", |game| game.press("Set up a position")),
        ("lesson", |game| begin(game, Task::lesson(0))),
        ("puzzle", |game| begin(game, puzzle(|puzzle| puzzle.win_in == 2).0)),
    ];
    for (name, step) in steps {
        step(&mut game);
        game.settle_after_thought();
        for (width, height) in SCREENS {
            game.resize(width, height);
            check_screen(&mut game, &format!("{width}×{height}, {name}"));
        }
    }
}

#[test]
fn notches_are_kept_clear() {
    let mut game = Setup::two_players().start();
    for (safe_area, width, height) in
        [([47.0, 0.0, 34.0, 0.0], 390.0, 844.0), ([0.0, 47.0, 21.0, 47.0], 844.0, 390.0)]
    {
        game.app.world_mut().resource_mut::<Device>().safe_area = safe_area;
        game.resize(width, height);
        assert_eq!(game.resource::<Layout>().safe.min.to_vec2().max_elem(), 47.0);
        check_screen(&mut game, &format!("{width}×{height}"));
    }
}

#[test]
fn a_player_opposite_gets_a_status_line_clear_of_the_board() {
    let mut game = Setup::two_players().with(|settings| settings.face_to_face = true).start();
    game.resize(768.0, 1024.0);
    let layout = game.resource::<Layout>().clone();
    assert!(layout.far_status.is_some_and(|rect| rect.bottom() <= layout.board.top()));
    game.press("Side: King’s side");
    assert_eq!(game.resource::<Layout>().far_status, None);
}
