//! What every screen with a board has: the panels, a title, its tools, and the controls of the view.

use tablut_save::View;

use super::prelude::*;
use crate::board::{CameraMove, Orbit};

pub(super) fn plugin(app: &mut App) {
    let has_board = |screen: Res<State<Screen>>| screen.0.has_board();
    app.add_shortcut('v', || t!("shortcut-view"), Callback::system(switch_view))
        .add_shortcut(
            't',
            || t!("turn-board"),
            Callback::system(|mut it: ResMut<Preferences>| it.turn_board(1)),
        )
        .add_route(Route::BoardMenu, draw_menu)
        .add_systems(EguiPrimaryContextPass, draw.run_if(has_board).in_set(UiStep::Header))
        .add_systems(
            EguiPrimaryContextPass,
            draw_toolbar.run_if(has_board).in_set(UiStep::Toolbar),
        );
}

const NARROWEST_TITLE: f32 = 76.0;

fn switch_view(mut preferences: ResMut<Preferences>) {
    preferences.view = if preferences.view == View::TwoD { View::ThreeD } else { View::TwoD };
}

/// The controls that are in the header where they fit, and otherwise in a menu.
#[derive(SystemParam)]
struct BoardControls<'w> {
    preferences: ResMut<'w, Preferences>,
    orbit: Res<'w, Orbit>,
    camera: MessageWriter<'w, CameraMove>,
}

#[derive(Clone, Copy)]
enum Control {
    Rules,
    ResetCamera,
    Turn,
}

impl BoardControls<'_> {
    fn buttons(&self) -> Vec<(Control, Icon, Label)> {
        let reset = self
            .orbit
            .is_moved(self.preferences.view)
            .then(|| (Control::ResetCamera, Icon::Recentre, label!("reset-camera")));
        let always = [
            (Control::Rules, Icon::Question, label!("rules-open")),
            (Control::Turn, Icon::Turn, label!("turn-board")),
        ];
        reset.into_iter().chain(always).collect()
    }

    fn press(&mut self, control: Control, navigator: &mut Navigator) {
        navigator.close_dialogs();
        match control {
            Control::Rules => navigator.open(Route::Rules),
            Control::ResetCamera => _ = self.camera.write(CameraMove::Reset),
            Control::Turn => self.preferences.turn_board(1),
        }
    }

    fn view_switch(&mut self, ui: &Ui, rect: Rect, navigator: &mut Navigator) {
        let views = [(View::TwoD, label!("view-2d")), (View::ThreeD, label!("view-3d"))];
        if let Some(view) =
            widgets::segments(ui, rect, &label!("view"), Some(self.preferences.view), &views)
        {
            self.preferences.view = view;
            navigator.close_dialogs();
        }
    }
}

fn draw(
    mut canvas: Canvas,
    (session, slots): (Res<Session>, Res<Slots>),
    mut controls: BoardControls,
    mut navigator: ResMut<Navigator>,
    mut announcer: ResMut<Announcer>,
    mut commands: Commands,
) {
    let (ui, mut rest) = (canvas.ui("header"), canvas.layout.header);
    theme::paint_panels(ui.painter(), &canvas.layout);
    if session.is_activity() {
        let is_over_game = navigator.stack().get(1).is_some_and(|route| route.is_activity());
        let label = if is_over_game { label!("back-to-game") } else { label!("back") };
        if widgets::icon_button(&ui, cut_left(&mut rest, TOUCH, 0.0), Icon::Back, label, true) {
            navigator.back();
        }
    }
    let tools = if canvas.layout.toolbar.is_some() { 0.0 } else { slots.tools.len() as f32 };
    let buttons = controls.buttons();
    let inline_width = TOUCH * (buttons.len() + 2) as f32;
    // With room for one more, so that a moved camera does not send them all to the menu.
    let is_inline = rest.width() - 5.0 * TOUCH - 56.0 * tools >= NARROWEST_TITLE;
    let mut end = cut_right(&mut rest, if is_inline { inline_width } else { TOUCH }, 0.0);
    let tools_width = (rest.width() - 1.1 * NARROWEST_TITLE).clamp(TOUCH * tools, 56.0 * tools);
    let toolbar = cut_right(&mut rest, tools_width, 0.0);

    let title = slots.title.clone().unwrap_or_else(|| text::game_name(session.on_board()));
    match rest.width() < TOUCH {
        true => widgets::unseen_title(&ui, rest, &title),
        false => widgets::title(&ui, rest, &title, theme::title(30.0).color(theme::GOLD)),
    }
    if !navigator.is_dialog_open() {
        announcer.say_on_appearing(title);
    }
    if tools > 0.0 {
        slots.draw_tools(&ui, toolbar, &mut commands);
    }
    if !is_inline {
        if widgets::icon_button(&ui, end, Icon::More, label!("board-menu"), true) {
            navigator.open(Route::BoardMenu);
        }
        return;
    }
    controls.view_switch(&ui, cut_right(&mut end, 2.0 * TOUCH, 0.0), &mut navigator);
    for (rect, (control, icon, label)) in columns(end, buttons.len(), 0.0).zip(buttons) {
        if widgets::icon_button(&ui, rect, icon, label, true) {
            controls.press(control, &mut navigator);
        }
    }
}

fn draw_toolbar(mut canvas: Canvas, slots: Res<Slots>, mut commands: Commands) {
    if let Some(bar) = canvas.layout.toolbar {
        // Beside the status it leaves room on its left, which an offer may take.
        let is_beside =
            bar.top() < canvas.layout.status.bottom() && canvas.layout.side_panel.is_none();
        let width = if is_beside {
            (TOOL_WIDTH * slots.tools.len() as f32).min(bar.width())
        } else {
            bar.width()
        };
        slots.draw_tools(&canvas.ui("toolbar"), bar.with_min_x(bar.right() - width), &mut commands);
    }
}

fn draw_menu(mut modals: Modals, mut controls: BoardControls) {
    modals.show(Modal::new(label!("board-menu-title"), 300.0), |ui, navigator| {
        let row = widgets::row(ui);
        controls.view_switch(ui, row, navigator);
        for (control, _, label) in controls.buttons() {
            if widgets::wide_button(ui, label, ButtonStyle::Plain) {
                controls.press(control, navigator);
            }
        }
    });
}
