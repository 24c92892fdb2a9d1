use std::{path::Path, rc::Rc, sync::Arc, time::Duration};

use bevy::{
    ecs::system::RunSystemOnce,
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings, sync_world::SyncWorldPlugin},
    tasks::block_on,
    time::TimeUpdateStrategy,
    window::WindowFocused,
    winit::WinitPlugin,
};
use tablut::{
    board::{BoardCamera, BoardPiece, Grid, Pose, Visual},
    clock::WallClock,
    features::daily::Dailies,
    frame::Redraw,
    platform,
    platform::{PlaySound, ServerUrl},
    probe::{Probe, Snapshot},
    session::{Requests, Session},
    storage::{Preferences, Saver},
    ui::Announcer,
};
use tablut_art::Sound;
use tablut_save::{CurrentGame, Folder, LibraryPage, Matchup, SavedGame, Settings, Stored};
use tablut_session::{GameSetup, Request};
use tafl_engine::Level;
use tafl_rules::{Game, Piece, Position, Side, Square, Variant};
use tempfile::TempDir;

pub const TWO_PLAYERS: Matchup =
    Matchup { computer: None, step: tafl_engine::Step::of_level(Level::Easy) };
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
        Driver::open(self.write())
    }

    pub fn start_without(self, feature: &str) -> Driver {
        let directory = self.write();
        Driver::launch(directory.clone(), directory.path(), Some(feature))
    }

    fn write(self) -> Rc<TempDir> {
        let directory = TempDir::new().unwrap();
        let folder = Folder(directory.path().to_owned());
        folder.write(Settings::KEY, &self.settings.encode().unwrap()).unwrap();
        if let Some(game) = self.game {
            let saved = SavedGame {
                game,
                ..GameSetup::new(&self.settings.variant, self.settings.matchup)
                    .begin(chrono::Utc::now())
            };
            folder.write(&saved.key(), &saved.encode().unwrap()).unwrap();
            folder
                .write(
                    CurrentGame::KEY,
                    &CurrentGame { game: Some(saved.key()), free: None }.encode().unwrap(),
                )
                .unwrap();
        }
        Rc::new(directory)
    }
}

pub struct Driver {
    pub app: App,
    pub directory: Rc<TempDir>,
    pub window: Entity,
}

#[derive(Resource, Default)]
struct Heard(Vec<Sound>);

impl Driver {
    pub fn open(directory: Rc<TempDir>) -> Self {
        Self::open_at(directory.clone(), directory.path())
    }

    pub fn open_at(directory: Rc<TempDir>, path: &Path) -> Self {
        let mut driver = Self::launch(directory, path, None);
        driver.wait_for("the Dailies", |driver| driver.resource::<Dailies>().attempts.is_some());
        driver
    }

    fn launch(directory: Rc<TempDir>, path: &Path, left_out: Option<&str>) -> Self {
        tablut_text::isolate_language();
        let mut app = App::new();
        let no_gpu = WgpuSettings { backends: None, ..default() };
        let plugins = platform::bevy_plugins()
            .set(RenderPlugin { render_creation: no_gpu.into(), ..default() });
        app.add_plugins(plugins.disable::<WinitPlugin>().disable::<LogPlugin>());
        // Bevy leaves this out when there is no GPU, yet removing a mesh needs it.
        app.add_plugins(SyncWorldPlugin);
        tablut::add_core(&mut app, platform::native::open(path.to_owned()));
        for (_, plugin) in
            tablut::features::ALL.into_iter().filter(|(name, _)| Some(*name) != left_out)
        {
            plugin(&mut app);
        }
        let listen = |mut plays: MessageReader<PlaySound>, mut heard: ResMut<Heard>| {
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
        driver.frames(1);
        driver
    }

    /// Quits, and starts again on the same folder, with the same clock and server.
    pub fn restart(self) -> Self {
        let (now, server) =
            (self.resource::<WallClock>().clone(), self.resource::<ServerUrl>().clone());
        let Self { app, directory, .. } = self;
        drop(app);
        let mut driver = Self::open(directory);
        driver.app.insert_resource(now).insert_resource(server);
        driver
    }

    /// Stops the wall clock at a moment such as `2026-12-03T12:00:00Z`.
    pub fn set_clock(&mut self, moment: &str) {
        let moment = moment.parse().unwrap();
        self.app.insert_resource(WallClock(Arc::new(move || moment)));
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
            if self.game().is_opponents_turn() {
                std::thread::sleep(Duration::from_millis(10));
            }
        }
        panic!("gave up waiting for {what}");
    }

    /// Runs until the app would sleep, and checks that the entities then match the position.
    pub fn settle(&mut self) {
        self.frames(1);
        self.until("the app to settle", |driver| driver.resource::<Redraw>().is_settled());
        let board_pieces = self.checked_pieces();
        let selection = *self.resource::<tablut::board::Selection>();
        for (square, _) in
            board_pieces.into_iter().filter(|&(square, _)| selection.held != Some(square))
        {
            let at_rest = (self.resource::<Grid>().centre(square), Pose::default());
            assert_eq!(self.piece(&square.to_string()), at_rest, "{square}");
        }
    }

    /// The pieces that are entities, which must be those of the position.
    pub fn checked_pieces(&mut self) -> Vec<(Square, Piece)> {
        let mut board_pieces: Vec<_> =
            self.all::<BoardPiece>().iter().map(|placed| (placed.square, placed.piece)).collect();
        board_pieces.sort_by_key(|&(square, _)| square);
        assert_eq!(board_pieces, self.game().board().pieces().collect::<Vec<_>>());
        board_pieces
    }

    /// As [`Self::settle`], with time for the engine to think.
    pub fn settle_after_thought(&mut self) {
        self.frames(1);
        self.wait_for("the engine", |driver| driver.resource::<Redraw>().is_settled());
        self.settle();
    }

    pub fn resource<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn game(&self) -> &Session {
        self.resource()
    }

    pub fn is_analysis(&self) -> bool {
        self.game().kind() == tablut_session::Kind::Analysis
    }

    pub fn preferences(&mut self) -> Mut<'_, Preferences> {
        self.app.world_mut().resource_mut()
    }

    pub fn message(&mut self, message: impl Message) {
        self.app.world_mut().write_message(message);
    }

    pub fn request(&mut self, request: Request) {
        self.app.world_mut().resource_mut::<Requests>().push(request);
    }

    pub fn last_announcement(&self) -> &str {
        self.resource::<Announcer>().recent().last().unwrap_or_default()
    }

    pub fn moves(&self) -> String {
        written(self.game().present())
    }

    pub fn all<C: Component + Clone>(&mut self) -> Vec<C> {
        self.app.world_mut().query::<&C>().iter(self.app.world()).cloned().collect()
    }

    pub fn count(&mut self, wanted: impl Fn(&Visual) -> bool) -> usize {
        self.all::<Visual>().into_iter().filter(wanted).count()
    }

    /// Where the piece that belongs on a square is to be seen.
    pub fn piece(&mut self, square: &str) -> (Vec2, Pose) {
        let mut pieces = self.app.world_mut().query::<(&BoardPiece, &Transform, &Pose)>();
        let found =
            pieces.iter(self.app.world()).find(|(placed, ..)| placed.square == named(square));
        found.map(|(_, transform, pose)| (transform.translation.xy(), *pose)).unwrap()
    }

    /// The squares that carry such a mark, in order.
    pub fn marked(&mut self, mark: tablut_art::Mark, color: tablut::board::MarkerColor) -> String {
        let marks = self.all::<tablut::board::Marker>().into_iter();
        let mut squares: Vec<_> =
            marks.filter(|it| (it.mark, it.color) == (mark, color)).map(|it| it.square).collect();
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
            .run_system_once(move |camera: BoardCamera| camera.project(point).unwrap())
            .unwrap()
    }

    pub fn at(&mut self, square: &str) -> Vec2 {
        self.above(square, 0.0)
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        self.set_size(width, height);
        self.settle();
    }

    pub fn set_size(&mut self, width: f32, height: f32) {
        let window = self.window;
        self.app.world_mut().get_mut::<Window>(window).unwrap().resolution.set(width, height);
        self.app.world_mut().write_message(bevy::window::WindowResized { window, width, height });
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
        let games = block_on(LibraryPage::load(&folder, 0)).unwrap().games.into_iter();
        let mut moves: Vec<_> =
            games.map(|(_, saved)| written(saved.unwrap().game.position())).collect();
        // Games begun under a stopped clock have no order of their own.
        moves.sort();
        moves
    }
}

fn written(position: &Position) -> String {
    position.history().map(|ply| ply.to_string()).collect::<Vec<_>>().join(" ")
}

pub fn named(square: &str) -> Square {
    square.parse().unwrap()
}
