//! Every screen and dialog, reached as a screen reader reaches it. The browser's tests take the same tour.

use std::{collections::HashSet, fs, net::TcpListener};

use bevy::{input::keyboard::Key, prelude::*};
use bevy_egui::{EguiFullOutput, EguiPostUpdateSet, egui::Shape};
use strum::VariantArray;
use tablut::{
    features,
    navigation::{Navigator, Route},
    platform::{FileEvent, ServerUrl},
    storage::PlayerIdentity,
    ui::Announcer,
};

use super::{
    daily::NOON,
    driver::{Driver, Setup},
    server::Server,
};

/// The text that was painted in the last frame.
#[derive(Resource, Default)]
pub struct Painted {
    pub texts: Vec<String>,
    pub elided: Vec<String>,
}

fn record_painted(output: Single<&EguiFullOutput>, mut painted: ResMut<Painted>) {
    let shapes = output.0.iter().flat_map(|output| &output.shapes);
    let galleys = shapes
        .filter_map(|it| if let Shape::Text(text) = &it.shape { Some(&text.galley) } else { None });
    painted.texts = galleys.clone().map(|it| it.text().to_owned()).collect();
    painted.elided = galleys.filter(|it| it.elided).map(|it| it.text().to_owned()).collect();
}

impl Driver {
    pub fn record_painted_text(&mut self) {
        let record = record_painted
            .after(EguiPostUpdateSet::EndPass)
            .before(EguiPostUpdateSet::ProcessOutput);
        self.app.init_resource::<Painted>().add_systems(PostUpdate, record);
    }
}

/// Calls `check` on each route, with whether another was open before.
pub fn tour(mut check: impl FnMut(&mut Driver, Route, bool)) {
    let (mut game, silent_server) =
        (Setup::two_players().start(), TcpListener::bind("127.0.0.1:0").unwrap());
    game.set_clock(NOON);
    game.record_painted_text();
    game.resize(320.0, 568.0);
    game.app.insert_resource(ServerUrl(Some(format!(
        "http://{}",
        silent_server.local_addr().unwrap()
    ))));
    let stops: Vec<Vec<String>> = serde_json::from_str(include_str!("../tour.json")).unwrap();
    let (mut visited, server) = (Vec::new(), Server::start());
    for stop in stops {
        stop[1..].iter().for_each(|step| take_step(&mut game, &server, step));
        game.wait_for(&stop[0], |game| game.see().route == stop[0]);
        let route = game.resource::<Navigator>().current();
        check(&mut game, route, visited.last().is_some_and(|&last| last != route));
        visited.push(route);
    }
    assert_eq!(HashSet::<&Route>::from_iter(&visited), HashSet::from_iter(Route::VARIANTS));
}

fn take_step(game: &mut Driver, server: &Server, step: &str) {
    match step.split_once(' ') {
        Some(("type", text)) => game.enter(text),
        Some(("paste", text)) => game.message(FileEvent::Bytes(text.into())),
        _ if step == "move" => game.make_any_move(),
        _ if step == "server" => server.serve(game),
        _ if step == "opponent" => server.play(&server.take_newest_offer(), 1, "e3-a3"),
        _ if step == "break-storage" => {
            let path =
                game.directory.path().join(tablut_save::CurrentGame::KEY).with_extension("json");
            fs::remove_file(&path).and_then(|()| fs::create_dir(&path)).unwrap();
        }
        _ => game.activate(step),
    }
}

#[test]
fn every_route_is_announced_and_each_of_its_controls_has_an_id() {
    tour(|game, route, is_new| {
        let seen = game.see();
        let named: HashSet<_> = seen.ids.values().collect();
        assert!(seen.controls.keys().all(|name| named.contains(name)), "{route:?}");
        let said: Vec<_> = game.resource::<Announcer>().recent().rev().take(4).collect();
        let is_title = |said: &&str| {
            seen.headings.iter().any(|it| said.split(": ").next() == Some(it) || said == it)
        };
        assert!(
            !is_new || said.iter().any(is_title),
            "{route:?}: {said:?}, not {:?}",
            seen.headings
        );
    });
}

#[test]
fn all_text_on_every_route_comes_from_the_catalogues() {
    tablut_text::with_pseudo_locale(|| {
        tour(|game, route, _| {
            let (seen, name) = (game.see(), game.resource::<PlayerIdentity>().name.to_string());
            let painted = game.resource::<Painted>().texts.clone();
            assert!(painted.len() > 10, "{route:?}");
            let spoken = game.resource::<Announcer>().recent().map(str::to_owned);
            let texts = seen
                .texts
                .into_iter()
                .chain(seen.controls.into_keys())
                .chain(painted)
                .chain(spoken);
            // The system words its own errors.
            let cause = std::io::ErrorKind::IsADirectory.to_string();
            let is_link_or_code = |text: &String| {
                text.starts_with("http://") || (route == Route::TransferCode && text.len() == 14)
            };
            // Each language is listed by its own name.
            let names = tablut_text::Language::ALL.iter().map(|language| language.name);
            let without_names =
                |text| names.clone().fold(text, |text: String, it| text.replace(it, ""));
            let texts = texts.filter(|text| !is_link_or_code(text)).map(without_names);
            // A move or a square has no three letters in a row.
            for text in texts.map(|text| text.replace(&name, "").replace(&cause, "")) {
                let mut words = text.split(|letter: char| !letter.is_ascii_alphabetic());
                let is_notation = |word: &str| {
                    word.len() < 2 || (word.len() == 2 && word.starts_with(['K', 'x']))
                };
                assert!(words.all(is_notation), "{route:?}: {text}");
            }
        })
    });
}

#[test]
fn the_game_runs_with_any_one_feature_left_out() {
    for (feature, _) in features::ALL {
        let mut game = Setup::two_players().start_without(feature);
        game.tap("e3-a3 d1-d2");
        for letter in "?sgdhlanriuo".chars() {
            game.key(KeyCode::F35, Key::Character(letter.to_string().into()));
            game.key(KeyCode::Escape, Key::Escape);
        }
        for id in game.see().ids.into_keys() {
            game.try_activate(&id);
            game.key(KeyCode::Escape, Key::Escape);
        }
        game.key(KeyCode::End, Key::End);
        game.settle_after_thought();
        let (plies, mv) = (game.see().moves.len(), game.see().legal_moves[0]);
        game.enter(&mv.to_string());
        assert_eq!(game.see().moves.len(), plies + 1, "without {feature}");
    }
}

#[test]
fn back_returns_to_the_dialog_before_and_then_to_the_game() {
    let mut game = Setup::two_players().start();
    ["new-game", "new-game-change-variant", "variants-house-rules"]
        .into_iter()
        .for_each(|id| game.activate(id));
    for route in [Route::Variants, Route::NewGame, Route::Game, Route::Game] {
        game.key(KeyCode::Escape, Key::Escape);
        assert_eq!(*game.resource::<State<Route>>().get(), route);
    }
}

#[test]
fn a_typed_move_waits_while_looking_back_and_while_a_question_is_open() {
    let mut game = Setup::two_players().start();
    game.enter("e3-a3");
    game.activate("moves-previous");
    game.enter("d1-d2");
    assert_eq!(game.last_announcement(), "You are looking back. Go to the last move first");
    game.activate("moves-next");
    game.activate("resign");
    game.enter("d1-d2");
    assert_eq!(
        (game.moves().as_str(), game.last_announcement()),
        ("e3-a3", "Go back to the board first")
    );
    game.activate("keep-playing");
    game.enter("d1-d2");
    assert_eq!(game.moves(), "e3-a3 d1-d2");
}
