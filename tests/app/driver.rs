use std::{path::Path, rc::Rc, sync::Arc, time::Duration};

use bevy::{
    audio::AudioPlugin,
    ecs::system::RunSystemOnce,
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
        mouse::MouseButtonInput,
        touch::TouchPhase,
    },
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings, sync_world::SyncWorldPlugin},
    tasks::block_on,
    time::TimeUpdateStrategy,
    window::{WindowEvent, WindowFocused},
    winit::WinitPlugin,
};
use tablut_art::Sound;
use tablut_save::{Folder, InHand, Matchup, SavedGame, Settings, Shelf, Stored};
use tafl_engine::Level;
use tafl_rules::{Game, Piece, Position, Side, Square, Variant};
use tempfile::TempDir;

use crate::{
    board::{Figure, Grid, Pose, Token},
    clock::Now,
    daily::{Dailies, Server},
    frame::Awake,
    platform,
    play::{GameInHand, Plan},
    probe::{Probe, Snapshot},
    saving::Saver,
    sound::Play,
    view::Lens,
};

pub const TWO_PLAYERS: Matchup = Matchup { computer: None, level: Level::Easy };
/// A minute of frames is far longer than anything takes.
const MOST_FRAMES: usize = 3_600;

/// What is on the disk before the game starts.
pub struct Setup {
    pub settings: Settings,
    pub game: Option<Game>,
}

impl Setup {
    pub fn first_visit() -> Self {
        Self { settings: Settings::default(), game: None }
    }

    pub fn two_players() -> Self {
        Self::first_visit().with(|settings| settings.matchup = TWO_PLAYERS)
    }

    pub fn with(mut self, change: impl FnOnce(&mut Settings)) -> Self {
        change(&mut self.settings);
        self
    }

    pub fn from(mut self, board: &str, to_move: Side) -> Self {
        let start = Position::from_setup(Variant::tablut(), board.parse().unwrap(), to_move);
        self.game = Some(start.unwrap().into());
        self
    }

    pub fn start(self) -> Driver {
        let directory = TempDir::new().unwrap();
        let folder = Folder(directory.path().to_owned());
        folder.write(Settings::KEY, &self.settings.encode().unwrap()).unwrap();
        if let Some(game) = self.game {
            let saved = SavedGame {
                game,
                ..Plan::fresh(&self.settings.variant, self.settings.matchup)
                    .begin(chrono::Utc::now())
            };
            folder.write(&saved.key(), &saved.encode().unwrap()).unwrap();
            folder
                .write(
                    InHand::KEY,
                    &InHand { game: Some(saved.key()), free: None }.encode().unwrap(),
                )
                .unwrap();
        }
        Driver::open(Rc::new(directory))
    }
}

pub struct Driver {
    pub app: App,
    pub directory: Rc<TempDir>,
    window: Entity,
}

#[derive(Resource, Default)]
struct Heard(Vec<Sound>);

impl Driver {
    pub fn open(directory: Rc<TempDir>) -> Self {
        Self::open_at(directory.clone(), directory.path())
    }

    pub fn open_at(directory: Rc<TempDir>, path: &Path) -> Self {
        let mut app = App::new();
        let no_gpu = WgpuSettings { backends: None, ..default() };
        let plugins = crate::engine_plugins()
            .set(RenderPlugin { render_creation: no_gpu.into(), ..default() });
        app.add_plugins(
            plugins.disable::<WinitPlugin>().disable::<LogPlugin>().disable::<AudioPlugin>(),
        );
        // Bevy leaves this out when there is no GPU, yet removing a light needs it.
        app.add_plugins(SyncWorldPlugin);
        crate::add_game(&mut app, platform::open(path.to_owned()));
        let listen = |mut plays: MessageReader<Play>, mut heard: ResMut<Heard>| {
            heard.0.extend(plays.read().map(|play| play.sound));
        };
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / 60))
            .init_resource::<Heard>()
            .add_systems(Last, listen);
        app.finish();
        app.cleanup();
        let window =
            app.world_mut().query_filtered::<Entity, With<Window>>().single(app.world()).unwrap();
        let mut driver = Self { app, directory, window };
        driver.frames(2);
        // The first snapshot turns on the tree of controls that later ones read.
        driver.see();
        driver.wait_for("the Dailies", |driver| driver.resource::<Dailies>().attempts.is_some());
        driver
    }

    /// Quits, and starts again on the same folder, with the same clock and server.
    pub fn restart(self) -> Self {
        let (now, server) = (self.resource::<Now>().clone(), self.resource::<Server>().clone());
        let Self { app, directory, .. } = self;
        drop(app);
        let mut driver = Self::open(directory);
        driver.app.insert_resource(now).insert_resource(server);
        driver
    }

    /// Stops the wall clock at a moment such as `2026-12-03T12:00:00Z`.
    pub fn set_clock(&mut self, moment: &str) {
        let moment = moment.parse().unwrap();
        self.app.insert_resource(Now(Arc::new(move || moment)));
    }

    /// Runs until something that is done on another thread has had its effect.
    pub fn wait_for(&mut self, what: &str, mut done: impl FnMut(&mut Self) -> bool) {
        self.until(what, |driver| {
            std::thread::sleep(Duration::from_millis(2));
            done(driver)
        });
        self.frames(4);
    }

    pub fn wait_to_show(&mut self, text: &str) {
        self.wait_for(text, |driver| driver.shows(text));
    }

    pub fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.app.update());
    }

    pub fn until(&mut self, what: &str, mut done: impl FnMut(&mut Self) -> bool) {
        for _ in 0..MOST_FRAMES {
            self.app.update();
            if done(self) {
                return;
            }
            if self.game().is_computers_turn() {
                std::thread::sleep(Duration::from_millis(10));
            }
        }
        panic!("gave up waiting for {what}");
    }

    /// Runs until the app would sleep, and checks that the entities then match the position.
    pub fn settle(&mut self) {
        self.frames(1);
        self.until("the app to settle", |driver| driver.resource::<Awake>().is_settled());
        let tokens = self.checked_tokens();
        let hand = *self.resource::<crate::board::Hand>();
        for (square, _) in tokens.into_iter().filter(|&(square, _)| hand.held != Some(square)) {
            let at_rest = (self.resource::<Grid>().centre(square), Pose::default());
            assert_eq!(self.piece(&square.to_string()), at_rest, "{square}");
        }
    }

    /// The pieces that are entities, which must be those of the position.
    pub fn checked_tokens(&mut self) -> Vec<(Square, Piece)> {
        let mut tokens: Vec<_> =
            self.all::<Token>().iter().map(|token| (token.square, token.piece)).collect();
        tokens.sort_by_key(|&(square, _)| square);
        assert_eq!(tokens, self.game().board().pieces().collect::<Vec<_>>());
        tokens
    }

    /// As [`Self::settle`], with time for the engine to think.
    pub fn settle_after_thought(&mut self) {
        self.frames(1);
        self.wait_for("the engine", |driver| driver.resource::<Awake>().is_settled());
        self.settle();
    }

    pub fn resource<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn game(&self) -> &GameInHand {
        self.resource()
    }

    pub fn moves(&self) -> String {
        written(self.game().present())
    }

    pub fn all<C: Component + Clone>(&mut self) -> Vec<C> {
        self.app.world_mut().query::<&C>().iter(self.app.world()).cloned().collect()
    }

    pub fn count(&mut self, wanted: impl Fn(&Figure) -> bool) -> usize {
        self.all::<Figure>().into_iter().filter(wanted).count()
    }

    /// Where the piece that belongs on a square is to be seen.
    pub fn piece(&mut self, square: &str) -> (Vec2, Pose) {
        let mut pieces = self.app.world_mut().query::<(&Token, &Transform, &Pose)>();
        let found = pieces.iter(self.app.world()).find(|(token, ..)| token.square == named(square));
        found.map(|(_, transform, pose)| (transform.translation.xy(), *pose)).unwrap()
    }

    /// The squares that carry such a mark, in order.
    pub fn marked(&mut self, mark: tablut_art::Mark, dye: crate::board::Dye) -> String {
        let marks = self.all::<crate::board::Stitching>().into_iter();
        let mut squares: Vec<_> =
            marks.filter(|it| (it.mark, it.dye) == (mark, dye)).map(|it| it.square).collect();
        squares.sort();
        squares.iter().map(Square::to_string).collect::<Vec<_>>().join(" ")
    }

    pub fn see(&mut self) -> Snapshot {
        self.app.world_mut().run_system_once(|mut probe: Probe| probe.snapshot()).unwrap()
    }

    pub fn shows(&mut self, text: &str) -> bool {
        self.see().texts.iter().any(|shown| shown.contains(text))
    }

    pub fn heard(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.app.world_mut().resource_mut::<Heard>().0)
    }

    /// The point of the window at this height over a square.
    pub fn above(&mut self, square: &str, height: f32) -> Vec2 {
        let point = self.resource::<Grid>().centre(named(square)).extend(height);
        self.app
            .world_mut()
            .run_system_once(move |lens: Lens| lens.project(point).unwrap())
            .unwrap()
    }

    pub fn at(&mut self, square: &str) -> Vec2 {
        self.above(square, 0.0)
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        let window = self.window;
        self.app.world_mut().get_mut::<Window>(window).unwrap().resolution.set(width, height);
        self.app.world_mut().write_message(bevy::window::WindowResized { window, width, height });
        self.settle();
    }

    pub fn focus(&mut self) {
        self.app.world_mut().write_message(WindowFocused { window: self.window, focused: true });
    }

    /// Each frame then takes the longest step that animations allow.
    pub fn hurry(&mut self) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(100)));
    }

    /// The moves of each game in the library, once every write is done.
    pub fn library(&self) -> Vec<String> {
        let folder = block_on(self.resource::<Saver>().storage.caught_up()).unwrap();
        let games = block_on(Shelf::load(&folder, 0)).unwrap().games.into_iter();
        let mut moves: Vec<_> =
            games.map(|(_, saved)| written(saved.unwrap().game.position())).collect();
        // Games begun under a stopped clock have no order of their own.
        moves.sort();
        moves
    }

    pub fn send(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    pub fn finger(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        self.send(TouchInput { phase, position, window: self.window, force: None, id });
    }

    /// A touch that begins and ends before the next frame.
    pub fn tap_at(&mut self, point: Vec2) {
        self.finger(0, TouchPhase::Started, point);
        self.finger(0, TouchPhase::Ended, point);
    }

    /// Taps each square, all within one frame, and runs just long enough for the taps to be heard.
    pub fn tap(&mut self, squares: &str) {
        let points: Vec<_> = squares.split([' ', '-']).map(|square| self.at(square)).collect();
        points.iter().for_each(|&point| self.tap_at(point));
        self.frames(points.len());
    }

    pub fn control(&mut self, name: &str) -> Vec2 {
        let controls = self.see().controls;
        let [left, top, width, height] =
            *controls.get(name).unwrap_or_else(|| panic!("no {name} in {controls:?}"));
        Vec2::new(left + width / 2.0, top + height / 2.0)
    }

    pub fn press(&mut self, name: &str) {
        let point = self.control(name);
        self.tap_at(point);
        self.frames(5);
    }

    pub fn mouse_to(&mut self, position: Vec2) {
        self.send(CursorMoved { window: self.window, position, delta: None });
    }

    pub fn mouse(&mut self, state: ButtonState, position: Vec2) {
        self.mouse_to(position);
        self.send(MouseButtonInput { button: MouseButton::Left, state, window: self.window });
        self.frames(1);
    }

    pub fn key(&mut self, key_code: KeyCode, logical_key: Key) {
        self.strike(key_code, logical_key);
        self.frames(4);
    }

    /// Presses and releases a key before the next frame.
    pub fn strike(&mut self, key_code: KeyCode, logical_key: Key) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            let logical_key = logical_key.clone();
            let text =
                if let Key::Character(text) = &logical_key { Some(text.clone()) } else { None };
            let input = KeyboardInput {
                key_code,
                logical_key,
                state,
                text,
                repeat: false,
                window: self.window,
            };
            self.app.world_mut().write_message(input.clone());
            self.send(input);
        }
    }
}

fn written(position: &Position) -> String {
    position.history().map(|ply| ply.to_string()).collect::<Vec<_>>().join(" ")
}

pub fn named(square: &str) -> Square {
    square.parse().unwrap()
}
