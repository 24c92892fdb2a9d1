//! The move list: a table where there is room, and otherwise one line.

use bevy_egui::egui::{Align, ScrollArea, scroll_area::ScrollSource};
use tafl_rules::Ply;

use super::prelude::*;

/// A lower list is one line.
pub const TABLE_FROM: f32 = 2.5 * TOUCH;
const NUMBER_WIDTH: f32 = 40.0;
const CELL_WIDTH: f32 = 84.0;

pub fn draw(ui: &mut Ui, mut area: Rect, session: &Session, requests: &mut Requests) {
    let plies: Vec<_> = session.present().history().collect();
    let shown = session.shown().plies();
    widgets::well(ui, area);

    let is_table = area.height() >= TABLE_FROM;
    let [back, forward] = if is_table {
        halves(footer(ui, &mut area))
    } else {
        let forward = cut_right(&mut area, TOUCH, 0.0);
        area.min.x += TOUCH;
        [forward.translate(vec2(-area.width() - TOUCH, 0.0)), forward]
    };
    let list = &mut widgets::within(ui, area, "moves");
    let picked = match (plies.is_empty(), is_table) {
        (true, _) => {
            say_empty(list, area, &t!("moves-none"));
            None
        }
        (false, true) => table(list, &plies, shown),
        (false, false) => strip(list, &plies, shown),
    };
    requests.extend(picked.map(Request::Show));
    step_buttons(ui, [back, forward], session, requests);
}

/// Cuts a row for buttons from the foot of a list.
pub fn footer(ui: &Ui, area: &mut Rect) -> Rect {
    let row = cut_bottom(area, TOUCH, 0.0);
    let inset = vec2(8.0, 0.0);
    theme::dashed_line(ui.painter(), &[row.left_top() + inset, row.right_top() - inset]);
    row
}

pub fn say_empty(ui: &Ui, area: Rect, text: &str) {
    let style = theme::prose(17.0).color(theme::MUTED.gamma_multiply(0.8));
    widgets::line(ui, area, CENTER, text, style);
}

pub fn step_buttons(
    ui: &Ui,
    [back, forward]: [Rect; 2],
    session: &Session,
    requests: &mut Requests,
) {
    let (shown, all) = (session.shown().plies(), session.present().plies());
    if widgets::icon_button(ui, back, Icon::Back, label!("moves-previous"), shown > 0) {
        requests.push(Request::Step(-1));
    }
    if widgets::icon_button(ui, forward, Icon::Forward, label!("moves-next"), shown < all) {
        requests.push(Request::Step(1));
    }
}

pub fn scroll_area() -> ScrollArea {
    let area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    area.scroll_source(ScrollSource::ALL)
}

/// Writes a turn's number, and returns the places of its two moves.
pub fn turn_row(ui: &Ui, row: Rect, number: usize) -> impl Iterator<Item = Rect> + use<> {
    let (left, cells) = row.split_left_right_at_x(row.left() + NUMBER_WIDTH);
    widgets::fitted(ui, left, CENTER, &number.to_string(), theme::small(12.0).muted());
    columns(cells, 2, 0.0)
}

/// The places of as many moves as fit on a line.
pub fn cells(row: Rect) -> Vec<Rect> {
    columns(row, ((row.width() / CELL_WIDTH) as usize).max(1), 0.0).collect()
}

/// A move that can be tapped. The one that is shown is gold, unless it has a colour of its own.
pub fn move_button(
    ui: &Ui,
    rect: Rect,
    (label, text): (Label, &str),
    color: Option<Color32>,
    is_shown: bool,
) -> bool {
    let response = widgets::control(ui, rect, &label, true, Some(is_shown));
    let style = if is_shown { ButtonStyle::Plain } else { ButtonStyle::Quiet };
    let usual = widgets::background(ui, &response, rect.shrink2(vec2(1.0, 5.0)), style);
    let color = color.unwrap_or(if is_shown { theme::GOLD } else { usual });
    widgets::fitted(ui, rect.shrink(4.0), CENTER, text, theme::small(13.5).color(color));
    response.clicked()
}

fn table(ui: &mut Ui, plies: &[Ply], shown: usize) -> Option<usize> {
    let rows = plies.len().div_ceil(2);
    let area = scroll_area().show(ui, |ui| {
        let (_, all) = ui.allocate_space(vec2(ui.available_width(), TOUCH * rows as f32));
        let row = |index: usize| {
            Rect::from_min_size(
                all.min + vec2(0.0, TOUCH * index as f32),
                vec2(all.width() - 4.0, TOUCH),
            )
        };
        if has_changed(ui, (shown, plies.len(), ui.clip_rect().height() as usize)) {
            ui.scroll_to_rect(row(shown.saturating_sub(1) / 2), Some(Align::Center));
        }
        let mut picked = None;
        for index in (0..rows).filter(|&index| ui.is_rect_visible(row(index))) {
            for (rect, ply) in turn_row(ui, row(index), index + 1).zip(2 * index..plies.len()) {
                picked = picked.or(cell(ui, rect, ply, "", plies[ply], shown));
            }
        }
        picked
    });
    area.inner
}

/// The moves up to the one shown, and after it where there is room.
fn strip(ui: &Ui, plies: &[Ply], shown: usize) -> Option<usize> {
    let cells = cells(ui.max_rect());
    let cells = cells.iter().copied().zip(shown.saturating_sub(cells.len())..plies.len());
    cells.fold(None, |picked, (rect, ply)| {
        let number = if ply % 2 == 0 { format!("{}. ", ply / 2 + 1) } else { String::new() };
        picked.or(cell(ui, rect, ply, &number, plies[ply], shown))
    })
}

/// Returns the number of plies to show, if it was tapped.
fn cell(ui: &Ui, rect: Rect, ply: usize, number: &str, played: Ply, shown: usize) -> Option<usize> {
    let text = &format!("{number}{played}");
    let label = label!("moves-entry", ply = ply + 1, move = text).item(ply + 1);
    move_button(ui, rect, (label, text), None, ply + 1 == shown).then_some(ply + 1)
}

/// Whether a list has to scroll to the move shown.
pub fn has_changed(ui: &Ui, now: (usize, usize, usize)) -> bool {
    ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(ui.id()), now)) != now
}
