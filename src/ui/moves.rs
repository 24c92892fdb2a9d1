//! The move list: a table where there is room, and otherwise one line.

use bevy_egui::egui::{Align, Align2, Rect, ScrollArea, Ui, scroll_area::ScrollSource, vec2};
use tafl_coach::Fault;
use tafl_rules::Ply;

use super::{
    Facts,
    icons::Icon,
    theme,
    widgets::{self, Weight},
};
use crate::{
    action::Action,
    layout::{TOUCH, columns, cut_right},
};

const NUMBER_WIDTH: f32 = 40.0;
const CELL_WIDTH: f32 = 84.0;

/// A move, and what a review has found wrong with it.
type Entry<'a> = (Ply<'a>, Option<Fault>);

pub fn show(ui: &mut Ui, facts: &Facts, mut area: Rect) -> Option<Action> {
    let (game, reviewed) = (facts.game, facts.study.reviewer.shown(facts.game));
    let faults = (1..).map(|ply| Some(reviewed?.slip_at(ply)?.fault));
    let plies: Vec<_> = game.present().history().zip(faults).collect();
    let shown = game.shown().plies();
    ui.painter().rect_filled(area, theme::ROUNDING, theme::WELL);

    let is_table = area.height() >= 2.5 * TOUCH;
    let [back, forward] = if is_table {
        area.max.y -= TOUCH;
        theme::seam(
            ui.painter(),
            &[area.left_bottom() + vec2(8.0, 0.0), area.right_bottom() - vec2(8.0, 0.0)],
        );
        crate::layout::halves(area.with_min_y(area.bottom()).with_max_y(area.bottom() + TOUCH))
    } else {
        let forward = cut_right(&mut area, TOUCH, 0.0);
        area.min.x += TOUCH;
        [forward.translate(vec2(-area.width() - TOUCH, 0.0)), forward]
    };
    let list = &mut widgets::within(ui, area, "moves");
    let picked = match (plies.is_empty(), is_table) {
        (true, _) => {
            widgets::fitted(
                list,
                area,
                Align2::CENTER_CENTER,
                "No moves yet",
                theme::prose(17.0),
                theme::MUTED.gamma_multiply(0.8),
            );
            None
        }
        (false, true) => table(list, &plies, shown),
        (false, false) => strip(list, &plies, shown),
    };
    let back = widgets::icon_button(ui, back, Icon::Back, "Previous move", None, shown > 0);
    let forward =
        widgets::icon_button(ui, forward, Icon::Forward, "Next move", None, shown < plies.len());
    picked
        .map(Action::Show)
        .or(back.then_some(Action::Browse(-1)))
        .or(forward.then_some(Action::Browse(1)))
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
                Align2::CENTER_CENTER,
                &(index + 1).to_string(),
                theme::small(12.0),
                theme::MUTED,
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

/// Answers with the number of plies to show, if it was tapped.
fn cell(
    ui: &Ui,
    rect: Rect,
    ply: usize,
    number: &str,
    (played, fault): Entry,
    shown: usize,
) -> Option<usize> {
    let current = ply + 1 == shown;
    let text = &format!("{number}{played}{}", fault.map_or("", Fault::sign));
    let response =
        widgets::control(ui, rect, &format!("Move {}: {text}", ply + 1), true, Some(current));
    let ink = widgets::face(
        ui,
        &response,
        rect.shrink2(vec2(1.0, 5.0)),
        if current { Weight::Plain } else { Weight::Quiet },
    );
    let ink = fault.map_or(if current { theme::GOLD } else { ink }, theme::of_fault);
    widgets::fitted(ui, rect.shrink(4.0), Align2::CENTER_CENTER, text, theme::small(13.5), ink);
    response.clicked().then_some(ply + 1)
}

fn has_changed(ui: &Ui, now: (usize, usize, usize)) -> bool {
    ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(ui.id()), now)) != now
}
