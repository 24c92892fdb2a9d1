//! Where the board and each part of the panels go. The board's rectangle is decided here and not
//! by egui, so that input knows at once whether a tap is the board's.

use bevy::prelude::Resource;
use bevy_egui::egui::{Align2, Pos2, Rect, pos2, vec2};

use super::rects::{cut_bottom, cut_top, halves};

pub const LEFT: Align2 = Align2::LEFT_CENTER;
pub const CENTER: Align2 = Align2::CENTER_CENTER;
pub const RIGHT: Align2 = Align2::RIGHT_CENTER;

/// No control is smaller than this, either way.
pub const TOUCH: f32 = 44.0;
/// A finger cannot be sure of a square narrower than this, about 6 mm on a phone.
pub const FINGERTIP: f32 = 0.75 * TOUCH;
pub const GAP: f32 = 8.0;
const PADDING: f32 = 12.0;
const SEATS: f32 = 62.0;
const STATUS: f32 = 62.0;
const TOOLBAR: f32 = 52.0;
pub const TOOL_WIDTH: f32 = 64.0;
const NAV_BAR: f32 = 54.0;
const CHOICES: f32 = 2.0 * TOUCH + GAP;
/// The least that an activity needs, and the most that it takes from a portrait screen.
const SIDE_PANEL: [f32; 2] = [192.0, 340.0];
/// Of a portrait screen's height.
const TALL_SHARE: f32 = 0.32;
const FAR_STATUS: f32 = 36.0;
/// Text grows only as long as the screen stays this wide and this high.
const SMALLEST_SCREEN: f32 = 320.0;
const PANEL_WIDTHS: [f32; 2] = [296.0, 372.0];
/// From this width a portrait screen has room for two columns.
pub const TWO_COLUMNS: f32 = 620.0;

/// What stands beside the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Panels {
    Game,
    /// The seats have clocks or names, so they are shown even where the board has to shrink for them.
    GameWithSeats,
    Activity,
    /// An activity with more to show.
    TallActivity,
}

/// Rectangles in egui's points.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Layout {
    /// Window points for each of egui's.
    pub zoom: f32,
    /// The screen without notches and rounded corners.
    pub safe: Rect,
    /// The buttons of the navigation bar, and its background.
    pub nav: Rect,
    pub nav_panel: Rect,
    /// The safe area without the navigation bar.
    pub page: Rect,
    /// All that the panels leave free.
    pub stage: Rect,
    /// The part of the stage that the board must fit in.
    pub board: Rect,
    pub panels: Vec<Rect>,
    pub header: Rect,
    pub seats: Rect,
    pub status: Rect,
    /// Covers the status and whatever lies next to it, once the game has ended.
    pub result: Rect,
    /// The buttons for side and level before a game, where there is room. The new-game dialog always has them.
    pub choices: Option<[Rect; 2]>,
    pub moves: Rect,
    /// `None` where the tools are in the header.
    pub toolbar: Option<Rect>,
    /// In an activity, this takes the place of everything between the header and the toolbar.
    pub side_panel: Option<Rect>,
    /// Upside down, for a player on the far side.
    pub far_status: Option<Rect>,
}

impl Default for Layout {
    fn default() -> Self {
        Self::new(bevy::math::Vec2::new(800.0, 600.0), [0.0; 4], 1.0, Panels::Game)
    }
}

impl Layout {
    /// Takes the window's size and its safe area's insets, in the window's points.
    pub fn new(window: bevy::math::Vec2, insets: [f32; 4], zoom: f32, panels: Panels) -> Self {
        let (is_activity, needs_seats) = (
            matches!(panels, Panels::Activity | Panels::TallActivity),
            panels == Panels::GameWithSeats,
        );
        // Text grows only as far as the panels still fit.
        let zoom = zoom.min((window.min_element() / SMALLEST_SCREEN).max(0.25));
        let screen =
            Rect::from_min_size(Pos2::ZERO, vec2(window.x.max(1.0), window.y.max(1.0)) / zoom);
        let [top, right, bottom, left] = insets.map(|inset| inset / zoom);
        let safe =
            Rect { min: screen.min + vec2(left, top), max: screen.max - vec2(right, bottom) };
        let is_landscape = safe.width() > 1.12 * safe.height();
        let (nav_panel, screen) = if is_landscape {
            screen.split_left_right_at_x(
                safe.left() + if safe.width() < 900.0 { NAV_BAR } else { 76.0 },
            )
        } else {
            let (above, bar) = screen.split_top_bottom_at_y(safe.bottom() - NAV_BAR);
            (bar, above)
        };
        let mut layout = Self {
            nav: nav_panel.intersect(safe),
            nav_panel,
            page: screen.intersect(safe),
            zoom,
            safe,
            stage: screen,
            board: safe,
            panels: Vec::new(),
            header: Rect::ZERO,
            seats: Rect::ZERO,
            status: Rect::ZERO,
            result: Rect::ZERO,
            choices: None,
            moves: Rect::ZERO,
            toolbar: None,
            side_panel: is_activity.then_some(Rect::ZERO),
            far_status: None,
        };
        if is_landscape {
            layout.landscape(screen, needs_seats)
        } else if is_activity {
            layout.portrait_activity(screen, panels)
        } else {
            layout.portrait(screen, needs_seats)
        }
        layout.board = layout.stage.intersect(safe);
        layout
    }

    pub fn add_far_status(&mut self) {
        self.far_status = Some(cut_top(&mut self.board, FAR_STATUS, 0.0));
    }

    fn landscape(&mut self, screen: Rect, needs_seats: bool) {
        let width = (self.page.width() - self.page.height())
            .max(0.34 * self.page.width())
            .clamp(PANEL_WIDTHS[0], PANEL_WIDTHS[1]);
        let (stage, panel) = screen.split_left_right_at_x(self.page.right() - width);
        (self.stage, self.panels) = (stage, vec![panel]);
        let mut column = panel.intersect(self.page).shrink2(vec2(PADDING, GAP));
        self.header = cut_top(&mut column, TOUCH, GAP);
        self.toolbar = Some(cut_bottom(&mut column, TOOLBAR, GAP / 2.0));
        let spare = column.height() - STATUS - TOUCH - 2.0 * GAP;
        if needs_seats || (self.side_panel.is_none() && spare >= SEATS) {
            // One above the other, where that leaves room for the choices and some moves.
            let is_tall = spare >= 2.0 * SEATS + CHOICES + 4.0 * TOUCH;
            self.seats = cut_top(&mut column, if is_tall { 2.0 * SEATS + GAP } else { SEATS }, GAP);
        }
        self.one_column(column);
    }

    fn portrait(&mut self, screen: Rect, needs_seats: bool) {
        let mut rest = self.page.shrink2(vec2(PADDING, GAP));
        let two_columns = rest.width() >= TWO_COLUMNS;
        let least = STATUS + TOUCH + GAP;
        if two_columns {
            [self.header, self.seats] = halves(cut_top(&mut rest, SEATS, 0.0));
            self.header = self.header.shrink2(vec2(0.0, (SEATS - TOUCH) / 2.0));
        } else {
            self.header = cut_top(&mut rest, TOUCH, 0.0);
            if needs_seats || rest.height() - least - SEATS >= self.page.width() + 2.0 * GAP {
                rest.min.y += GAP / 2.0;
                self.seats = cut_top(&mut rest, SEATS, 0.0);
            }
        }
        let (top, stage) = screen.split_top_bottom_at_y(rest.top() + GAP);
        let spare = rest.height() - self.page.width() - 2.0 * GAP;
        let roomy = !two_columns && spare >= least + CHOICES + GAP - PADDING;
        let below =
            rest.with_min_y(rest.bottom() - least - if roomy { CHOICES + GAP } else { 0.0 });
        let (stage, bottom) = stage.split_top_bottom_at_y(below.top() - GAP);
        (self.stage, self.panels) = (stage, vec![top, bottom]);
        if two_columns { self.two_columns(below) } else { self.one_column(below) }
    }

    fn portrait_activity(&mut self, screen: Rect, panels: Panels) {
        let mut rest = self.page.shrink2(vec2(PADDING, GAP));
        self.header = cut_top(&mut rest, TOUCH, 0.0);
        let (top, stage) = screen.split_top_bottom_at_y(rest.top() + GAP);
        let spare = rest.height() - self.page.width() - 2.0 * GAP;
        let share = if panels == Panels::TallActivity { TALL_SHARE } else { 0.0 };
        let height = spare.max(share * self.page.height()).clamp(SIDE_PANEL[0], SIDE_PANEL[1]);
        let below = rest.with_min_y(rest.bottom() - height);
        let (stage, bottom) = stage.split_top_bottom_at_y(below.top() - GAP);
        (self.stage, self.panels) = (stage, vec![top, bottom]);
        self.one_column(below);
    }

    fn one_column(&mut self, mut column: Rect) {
        if let Some(side_panel) = &mut self.side_panel {
            *side_panel = column;
            return;
        }
        self.status = cut_top(&mut column, STATUS, GAP);
        if column.height() >= CHOICES + GAP + TOUCH - 0.5 {
            self.choices = Some([(); 2].map(|()| cut_top(&mut column, TOUCH, GAP)));
        }
        self.moves = column;
        self.result = self.status.union(self.choices.map_or(self.moves, |[_, level]| level));
    }

    fn two_columns(&mut self, mut area: Rect) {
        self.result = area;
        let [status, beside] = halves(cut_top(&mut area, STATUS, GAP));
        (self.status, self.choices, self.toolbar) = (status, Some(halves(area)), Some(beside));
        // Before the first move there are only two tools.
        self.moves = beside
            .with_max_x(beside.right() - 2.0 * TOOL_WIDTH - GAP)
            .shrink2(vec2(0.0, (STATUS - TOUCH) / 2.0));
    }

    /// The moves, grown into the room of the choices.
    pub fn moves_without_choices(&self) -> Rect {
        match self.choices {
            Some([left, right]) if left.top() == right.top() => left.union(right),
            Some([upper, _]) => self.moves.union(upper),
            None => self.moves,
        }
    }

    /// The same rectangle in the window's points.
    pub fn in_window(&self, rect: Rect) -> bevy::math::Rect {
        let rect = rect * self.zoom;
        bevy::math::Rect::new(rect.min.x, rect.min.y, rect.max.x, rect.max.y)
    }

    /// A point of the window in egui's points.
    pub fn in_panels(&self, point: bevy::math::Vec2) -> Pos2 {
        pos2(point.x, point.y) / self.zoom
    }
}
