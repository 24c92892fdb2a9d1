//! The back stack.

use bevy::{ecs::system::ScheduleSystem, platform::collections::HashSet, prelude::*};
use bevy_egui::EguiPrimaryContextPass;

use super::route::{Route, Screen};
use crate::{
    frame::{Redraw, Step},
    platform::FileEvent,
    ui::{Announcer, Notices, UiStep, theme},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Navigator>()
        .add_systems(Update, (show_reports, update_states).chain().in_set(Step::Navigate))
        .add_systems(PostUpdate, request_redraw.after(bevy_egui::EguiPostUpdateSet::EndPass));
}

#[derive(Resource)]
pub struct Navigator {
    /// [`Route::Game`], then any pages and at most one activity, and then any dialogs.
    stack: Vec<Route>,
    /// The feature that draws the activity keeps this up to date.
    pub activity_address: String,
    /// The routes that some plugin draws.
    pub(super) registered: HashSet<Route>,
    /// Shown in the open dialog or page.
    pub(super) report: Option<Report>,
    new_reports: Vec<Report>,
    /// Enter was pressed in the open dialog.
    pub(super) is_accepted: bool,
}

pub(super) struct Report {
    pub(super) text: String,
    pub(super) is_error: bool,
}

impl Report {
    pub(super) fn style(&self) -> theme::TextStyle {
        theme::small(13.0).color(if self.is_error { theme::ALERT } else { theme::SUCCESS })
    }
}

impl Default for Navigator {
    fn default() -> Self {
        Self {
            stack: vec![Route::Game],
            activity_address: String::new(),
            registered: default(),
            report: None,
            new_reports: Vec::new(),
            is_accepted: false,
        }
    }
}

impl Navigator {
    pub fn current(&self) -> Route {
        self.stack.last().copied().unwrap_or_default()
    }

    pub fn screen(&self) -> Route {
        self.stack.iter().copied().rfind(|route| !route.is_dialog()).unwrap_or_default()
    }

    /// The screen that has the board, whether or not something covers it.
    pub fn board_screen(&self) -> Route {
        self.stack[self.board_index()]
    }

    pub fn is_activity_at(&self, address: &str) -> bool {
        self.board_screen().is_activity() && address == self.activity_address
    }

    pub fn is_dialog_open(&self) -> bool {
        self.current().is_dialog()
    }

    pub fn is_board_covered(&self) -> bool {
        !self.current().has_board()
    }

    pub fn stack(&self) -> &[Route] {
        &self.stack
    }

    pub fn contains(&self, route: Route) -> bool {
        self.stack.contains(&route)
    }

    /// Opens a page or a dialog. If it or another of its tabs is open over the board already, this
    /// goes back to there. A route that no plugin draws is ignored.
    pub fn open(&mut self, route: Route) {
        if !self.registered.contains(&route) {
            return;
        }
        if !route.is_dialog() {
            self.close_dialogs();
        }
        let is_same = |other: Route| other == route || other.is_tab_beside(route);
        let found = (self.board_index() + 1..self.stack.len()).find(|&at| is_same(self.stack[at]));
        self.pop_to(found.unwrap_or(self.stack.len()));
        self.stack.push(route);
    }

    pub fn back(&mut self) {
        self.pop_to((self.stack.len() - 1).max(1));
    }

    pub fn close_dialogs(&mut self) {
        if self.is_dialog_open() {
            self.pop_to(self.stack.iter().filter(|route| !route.is_dialog()).count());
        }
    }

    /// Closes all that covers the board.
    pub fn show_board(&mut self) {
        self.pop_to(self.board_index() + 1);
    }

    /// Goes back to the player's own game, which ends any activity.
    pub fn show_game(&mut self) {
        self.pop_to(1);
    }

    /// The session calls this, since the kind of game decides the screen. A new activity goes over the
    /// page that it was opened from, or takes the place of the activity before it.
    pub fn set_activity(&mut self, activity: Option<Route>) {
        match (activity, self.board_index()) {
            (None, 0) => {}
            (None, at) => {
                self.stack.remove(at);
                // The page over the activity stays, in place of another of its tabs under it.
                if self.stack.get(at).is_some_and(|it| it.is_tab_beside(self.stack[at - 1])) {
                    self.stack.remove(at - 1);
                }
            }
            (Some(activity), 0) => {
                self.close_dialogs();
                self.stack.push(activity);
            }
            (Some(activity), at) => self.stack[at] = activity,
        }
    }

    fn board_index(&self) -> usize {
        self.stack.iter().rposition(|route| route.has_board()).unwrap_or(0)
    }

    /// Says what went wrong: in the open dialog or page, or else in a notice.
    pub fn report_error(&mut self, text: String) {
        self.new_reports.push(Report { text, is_error: true });
    }

    pub fn report_success(&mut self, text: String) {
        self.new_reports.push(Report { text, is_error: false });
    }

    pub fn clear_report(&mut self) {
        self.report = None;
    }

    fn pop_to(&mut self, length: usize) {
        self.stack.truncate(length);
        (self.report, self.is_accepted) = (None, false);
    }
}

pub trait AddRoute {
    /// Registers the system that draws a screen or a dialog.
    fn add_route<M>(
        &mut self,
        route: Route,
        draw: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self;
}

impl AddRoute for App {
    fn add_route<M>(
        &mut self,
        route: Route,
        draw: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        self.world_mut().resource_mut::<Navigator>().registered.insert(route);
        let draw = match route.is_dialog() {
            true => draw.run_if(in_state(route)).in_set(UiStep::Dialog),
            false => draw.run_if(in_state(Screen(route))).in_set(UiStep::Screen),
        };
        self.add_systems(EguiPrimaryContextPass, draw)
    }
}

fn show_reports(
    mut files: MessageReader<FileEvent>,
    mut navigator: ResMut<Navigator>,
    mut notices: ResMut<Notices>,
    mut announcer: ResMut<Announcer>,
) {
    for event in files.read() {
        match event.clone() {
            FileEvent::Error(text) => navigator.report_error(text),
            FileEvent::Success(text) => navigator.report_success(text),
            FileEvent::Bytes(_) => {}
        }
    }
    for report in std::mem::take(&mut navigator.new_reports) {
        if navigator.is_board_covered() {
            announcer.say(report.text.clone());
            navigator.report = Some(report);
        } else if report.is_error {
            notices.push_front(report.text);
        } else {
            notices.push_news(report.text);
        }
    }
}

/// Runs the transitions here and not in the next frame, so that a screen is never drawn for
/// another kind of game than its own.
fn update_states(world: &mut World) {
    let navigator = world.resource::<Navigator>();
    let (route, screen) = (navigator.current(), Screen(navigator.screen()));
    if set_next(world, route) | set_next(world, screen) {
        world.run_schedule(StateTransition);
        world.resource_mut::<Redraw>().request();
    }
}

/// Returns whether it differs from the current state.
fn set_next<S: bevy::state::state::FreelyMutableState>(world: &mut World, state: S) -> bool {
    let differs = *world.resource::<State<S>>().get() != state;
    if differs {
        world.resource_mut::<NextState<S>>().set(state);
    }
    differs
}

fn request_redraw(navigator: Res<Navigator>, route: Res<State<Route>>, mut redraw: ResMut<Redraw>) {
    if navigator.current() != *route.get() || !navigator.new_reports.is_empty() {
        redraw.request();
    }
}
