//! The move list: a table where there is room, and otherwise one line.

use bevy_egui::egui::{Align, ScrollArea, scroll_area::ScrollSource};
use tafl_coach::{Judgement, Review};
use tafl_rules::Ply;

use super::prelude::*;

/// A lower list is one line.
pub const TABLE_FROM: f32 = 2.5 * TOUCH;
const NUMBER_WIDTH: f32 = 40.0;
const CELL_WIDTH: f32 = 84.0;

/// A move, and what a review has found wrong with it.
type Entry<'a> = (Ply<'a>, Option<Judgement>);

/// `review` marks the bad moves.
pub fn draw(
    ui: &mut Ui,
    mut area: Rect,
    session: &Session,
    review: Option<&Review>,
    requests: &mut Requests,
) {
    let judgements = (1..).map(|ply| Some(review?.bad_move_at(ply)?.judgement));
    let plies: Vec<_> = session.present().history().zip(judgements).collect();
    let shown = session.shown().plies();
    widgets::well(ui, area);

    let is_table = area.height() >= TABLE_FROM;
    let [back, forward] = if is_table {
        area.max.y -= TOUCH;
        theme::dashed_line(
            ui.painter(),
            &[area.left_bottom() + vec2(8.0, 0.0), area.right_bottom() - vec2(8.0, 0.0)],
        );
        halves(area.with_min_y(area.bottom()).with_max_y(area.bottom() + TOUCH))
    } else {
        let forward = cut_right(&mut area, TOUCH, 0.0);
        area.min.x += TOUCH;
        [forward.translate(vec2(-area.width() - TOUCH, 0.0)), forward]
    };
    let list = &mut widgets::within(ui, area, "moves");
    let picked = match (plies.is_empty(), is_table) {
        (true, _) => {
            widgets::line(
                list,
                area,
                CENTER,
                &t!("moves-none"),
                theme::prose(17.0).color(theme::MUTED.gamma_multiply(0.8)),
            );
            None
        }
        (false, true) => table(list, &plies, shown),
        (false, false) => strip(list, &plies, shown),
    };
    requests.extend(picked.map(Request::Show));
    if widgets::icon_button(ui, back, Icon::Back, label!("moves-previous"), shown > 0) {
        requests.push(Request::Step(-1));
    }
    if widgets::icon_button(ui, forward, Icon::Forward, label!("moves-next"), shown < plies.len()) {
        requests.push(Request::Step(1));
    }
}

pub fn judgement_color(judgement: Judgement) -> Color32 {
    match judgement {
        Judgement::Mistake => Color32::from_rgb(0xf0, 0x9a, 0x3e),
        Judgement::Blunder => Color32::from_rgb(0xf0, 0x55, 0x48),
        Judgement::MissedWin => Color32::from_rgb(0xc0, 0x84, 0xf0),
    }
}

fn table(ui: &mut Ui, plies: &[Entry], shown: usize) -> Option<usize> {
    let rows = plies.len().div_ceil(2);
    let scroll = ScrollArea::vertical()
        .auto_shrink(false)
        .scroll_source(ScrollSource::ALL)
        .min_scrolled_height(0.0);
    let area = scroll.show(ui, |ui| {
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
            let (number, cells) = row(index).split_left_right_at_x(all.left() + NUMBER_WIDTH);
            widgets::fitted(
                ui,
                number,
                CENTER,
                &(index + 1).to_string(),
                theme::small(12.0).muted(),
            );
            for (rect, ply) in columns(cells, 2, 0.0).zip(2 * index..plies.len()) {
                picked = picked.or(cell(ui, rect, ply, "", plies[ply], shown));
            }
        }
        picked
    });
    area.inner
}

/// The moves up to the one shown, and after it where there is room.
fn strip(ui: &Ui, plies: &[Entry], shown: usize) -> Option<usize> {
    let area = ui.max_rect();
    let count = ((area.width() / CELL_WIDTH) as usize).max(1);
    let cells = columns(area, count, 0.0).zip(shown.saturating_sub(count)..plies.len());
    cells.fold(None, |picked, (rect, ply)| {
        let number = if ply % 2 == 0 { format!("{}. ", ply / 2 + 1) } else { String::new() };
        picked.or(cell(ui, rect, ply, &number, plies[ply], shown))
    })
}

/// Returns the number of plies to show, if it was tapped.
fn cell(
    ui: &Ui,
    rect: Rect,
    ply: usize,
    number: &str,
    (played, judgement): Entry,
    shown: usize,
) -> Option<usize> {
    let current = ply + 1 == shown;
    let text = &format!("{number}{played}{}", judgement.map_or("", Judgement::sign));
    let response = widgets::control(
        ui,
        rect,
        &label!("moves-entry", ply = ply + 1, move = text).item(ply + 1),
        true,
        Some(current),
    );
    let color = widgets::background(
        ui,
        &response,
        rect.shrink2(vec2(1.0, 5.0)),
        if current { ButtonStyle::Plain } else { ButtonStyle::Quiet },
    );
    let color = judgement.map_or(if current { theme::GOLD } else { color }, judgement_color);
    widgets::fitted(
        ui,
        rect.shrink(4.0),
        Align2::CENTER_CENTER,
        text,
        theme::small(13.5).color(color),
    );
    response.clicked().then_some(ply + 1)
}

fn has_changed(ui: &Ui, now: (usize, usize, usize)) -> bool {
    ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(ui.id()), now)) != now
}
