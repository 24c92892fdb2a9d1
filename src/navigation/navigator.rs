//! The back stack.

use bevy::{ecs::system::ScheduleSystem, platform::collections::HashSet, prelude::*};
use bevy_egui::EguiPrimaryContextPass;

use super::route::{Route, Screen};
use crate::{
    frame::{Redraw, Step},
    platform::FileEvent,
    ui::{Announcer, Notices, UiStep},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Navigator>()
        .add_systems(Update, (show_reports, update_states).chain().in_set(Step::Navigate))
        .add_systems(PostUpdate, request_redraw.after(bevy_egui::EguiPostUpdateSet::EndPass));
}

#[derive(Resource)]
pub struct Navigator {
    /// [`Route::Game`], then perhaps a study's screen, and then any dialogs.
    stack: Vec<Route>,
    /// The routes that some plugin draws.
    registered: HashSet<Route>,
    /// Shown in the open dialog.
    pub(super) report: Option<Report>,
    new_reports: Vec<Report>,
    /// Enter was pressed in the open dialog.
    pub(super) is_accepted: bool,
}

pub(super) struct Report {
    pub(super) text: String,
    pub(super) is_error: bool,
}

impl Default for Navigator {
    fn default() -> Self {
        Self {
            stack: vec![Route::Game],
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

    pub fn is_dialog_open(&self) -> bool {
        self.current().is_dialog()
    }

    pub fn contains(&self, route: Route) -> bool {
        self.stack.contains(&route)
    }

    /// Opens a dialog, or goes back to it if it is on the stack. One that no plugin draws is ignored.
    pub fn open(&mut self, dialog: Route) {
        if self.registered.contains(&dialog) {
            self.pop_to(
                self.stack.iter().position(|&route| route == dialog).unwrap_or(self.stack.len()),
            );
            self.stack.push(dialog);
        }
    }

    /// Opens a dialog in place of the one that is open.
    pub fn replace(&mut self, dialog: Route) {
        if self.is_dialog_open() {
            self.back();
        }
        self.open(dialog);
    }

    /// Closes the open dialog, or else leaves the study.
    pub fn back(&mut self) {
        self.pop_to((self.stack.len() - 1).max(1));
    }

    pub fn close_dialogs(&mut self) {
        self.pop_to(self.stack.iter().filter(|route| !route.is_dialog()).count());
    }

    /// The session calls this, since the kind of game decides the screen.
    pub fn set_screen(&mut self, screen: Route) {
        self.stack.retain(|route| route.is_dialog());
        self.stack.splice(..0, [Route::Game, screen]);
        self.stack.dedup();
    }

    /// Says what went wrong: in the open dialog, or else in a notice.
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
        if navigator.is_dialog_open() {
            announcer.say(report.text.clone());
            navigator.report = Some(report);
        } else {
            notices.push_front(report.text);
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
