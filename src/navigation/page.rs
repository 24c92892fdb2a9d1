//! The frame of a page: a way back, a title, tabs, and a body that scrolls.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Color32, Rect, ScrollArea, Shadow, Ui, scroll_area::ScrollSource, vec2};
use tablut_text::{Label, label};

use super::{Navigator, Route, Screen, modal::scroll_by_keys};
use crate::ui::{
    Announcer, Canvas, GAP, Icon, LEFT, TOUCH, cut_bottom, cut_left, cut_right, cut_top, theme,
    widgets,
};

const MARGIN: f32 = 12.0;
/// On a smaller screen the page has all of it.
const SHEET_FROM: f32 = 600.0;
/// A lower page has its tabs in the title's row, if they fit.
const LOW: f32 = 460.0;

pub struct Page {
    pub title: Label,
    pub width: f32,
    pub tabs: Vec<(Route, Label)>,
    /// A button, and a sentence before it, that stay in view under the body.
    pub footer: Option<(String, Label)>,
}

impl Page {
    pub fn new(title: Label, width: f32) -> Self {
        Self { title, width, tabs: Vec::new(), footer: None }
    }

    pub fn with_tabs(self, tabs: impl Into<Vec<(Route, Label)>>) -> Self {
        Self { tabs: tabs.into(), ..self }
    }
}

/// What a system needs in order to draw a page.
#[derive(SystemParam)]
pub struct Pages<'w, 's> {
    canvas: Canvas<'w, 's>,
    announcer: ResMut<'w, Announcer>,
    screen: Res<'w, State<Screen>>,
    pub navigator: ResMut<'w, Navigator>,
}

impl Pages<'_, '_> {
    pub fn route(&self) -> Route {
        self.screen.0
    }

    /// Returns whether the footer's button was pressed.
    pub fn show(&mut self, mut page: Page, body: impl FnOnce(&mut Ui, &mut Navigator)) -> bool {
        page.tabs.retain(|(tab, _)| self.navigator.registered.contains(tab));
        // Each place has its own ids, so that a double tap on Back goes back once.
        let route = self.route();
        let mut ui = self.canvas.ui(route.place().unwrap_or_default());
        let (area, navigator) = (self.canvas.layout.page, &mut *self.navigator);
        let is_on_top = !navigator.is_dialog_open();
        let tab = page
            .tabs
            .iter()
            .find(|(tab, _)| *tab == route)
            .map(|(_, tab)| widgets::option_label(&page.title, tab).text);
        if is_on_top {
            self.announcer.say_on_appearing(tab.unwrap_or(page.title.text.clone()));
        }
        let mut rest = paint_sheet(&ui, area, page.width);
        head(&ui, &mut rest, &page, route, navigator);

        let mut is_pressed = false;
        let footer =
            page.footer.map(|footer| (cut_bottom(&mut rest, TOUCH + 2.0 * GAP, 0.0), footer));
        if let Some((text, style)) =
            navigator.report.as_ref().filter(|_| is_on_top).map(|it| (it.text.clone(), it.style()))
        {
            let height = widgets::measure(&ui, &text, &style, rest.width()).y + 2.0 * GAP;
            let rect = cut_bottom(&mut rest, height, 0.0).shrink2(vec2(0.0, GAP));
            widgets::paragraph(&mut widgets::within(&mut ui, rect, "report"), &text, style);
        }
        let mut inner = widgets::within(&mut ui, rest, "body");
        // The scroll bar goes in the margin, clear of the controls.
        inner.spacing_mut().scroll.bar_outer_margin = -0.9 * MARGIN;
        let scroll =
            ScrollArea::vertical().id_salt(route).auto_shrink(false).min_scrolled_height(0.0);
        scroll.scroll_source(ScrollSource::ALL).show(&mut inner, |ui| {
            if is_on_top {
                scroll_by_keys(ui);
            }
            body(ui, navigator);
            ui.add_space(GAP);
        });
        if let Some((rect, (text, label))) = footer {
            let mut row = rect.shrink2(vec2(0.0, GAP));
            let button = if text.is_empty() { row } else { cut_right(&mut row, 96.0, GAP) };
            widgets::describe(
                &ui,
                widgets::wrapped(&ui, row, LEFT, &text, theme::small(13.0), 2),
                &text,
            );
            is_pressed = widgets::button(&ui, button, label);
        }
        is_pressed
    }
}

/// Where there is room, the page is a stitched sheet on the table. Returns the room inside it.
fn paint_sheet(ui: &Ui, area: Rect, width: f32) -> Rect {
    const TABLE: f32 = 16.0;
    const HEM: f32 = 26.0;
    if area.size().min_elem() < SHEET_FROM {
        ui.painter().rect_filled(ui.max_rect(), 0, theme::PANEL);
        return area
            .shrink2(vec2(((area.width() - width) / 2.0).max(MARGIN), 0.0))
            .with_min_y(area.top() + GAP);
    }
    let sheet = area.shrink2(vec2(((area.width() - width) / 2.0 - HEM).max(TABLE), TABLE));
    ui.painter().add(
        Shadow { offset: [0, 4], blur: 24, spread: 0, color: Color32::from_black_alpha(170) }
            .as_shape(sheet, 14),
    );
    ui.painter().rect_filled(sheet, 14, theme::PANEL);
    theme::dashed_rect(ui.painter(), sheet.shrink(7.0));
    sheet.shrink2(vec2(HEM, 16.0))
}

fn head(ui: &Ui, rest: &mut Rect, page: &Page, route: Route, navigator: &mut Navigator) {
    let mut row = cut_top(rest, TOUCH, GAP / 2.0);
    if widgets::icon_button(ui, cut_left(&mut row, TOUCH, 0.0), Icon::Back, label!("back"), true) {
        navigator.back();
    }
    let beside = 68.0 * page.tabs.len() as f32;
    let tabs = (!page.tabs.is_empty()).then(|| {
        match rest.height() < LOW && row.width() >= beside + 90.0 {
            true => cut_right(&mut row, beside, GAP),
            false => cut_top(rest, TOUCH, GAP / 2.0),
        }
    });
    rest.min.y += GAP;
    widgets::title(ui, row, &page.title.text, theme::title(30.0).color(theme::GOLD));
    if let Some(tab) =
        tabs.and_then(|rect| widgets::segments(ui, rect, &label!("tabs"), Some(route), &page.tabs))
    {
        navigator.open(tab);
    }
}
