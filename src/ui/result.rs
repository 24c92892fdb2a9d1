//! How the game ended, and what to do next.

use bevy_egui::egui::{Align2, Rect, Stroke, StrokeKind, Ui, vec2};
use tafl_rules::Outcome;

use super::{
    Facts,
    icons::Icon,
    theme,
    widgets::{self, Weight},
};
use crate::{
    action::Action,
    dialog::{DailyPage, Dialog},
    layout::{GAP, TOUCH, TWO_COLUMNS, columns, cut_bottom, cut_right, cut_top},
    study::Learn,
    words,
};

/// Its cross sets `put_away`, since on many screens it covers the move list.
pub fn show(ui: &Ui, facts: &Facts, outcome: Outcome, put_away: &mut bool) -> Option<Action> {
    let (game, card) = (facts.game, facts.layout.result);
    ui.painter().rect(
        card,
        theme::ROUNDING,
        theme::WELL,
        Stroke::new(1.0, theme::THREAD),
        StrokeKind::Inside,
    );
    let mut text = card.shrink2(vec2(12.0, GAP));
    let count = if game.is_reviewable() { 3 } else { 2 };
    let in_a_row = |row| {
        let cells: Vec<_> = columns(row, count, GAP).collect();
        (cells[count - 1], cells[count - 2], (count == 3).then_some(cells[0]))
    };
    let ((first, second, third), cover) = if text.height() > 3.0 * TOUCH {
        (in_a_row(cut_bottom(&mut text, TOUCH, 2.0).translate(vec2(0.0, -2.0))), text)
    } else if card.width() >= TWO_COLUMNS {
        let mut half = cut_right(&mut text, card.width() / 2.0, GAP);
        (in_a_row(cut_bottom(&mut half, TOUCH, 2.0)), half)
    } else {
        // The toolbar has the review as well.
        let mut column = cut_right(&mut text, 96.0, GAP);
        ((cut_top(&mut column, TOUCH, 6.0), cut_top(&mut column, TOUCH, 6.0), None), text)
    };

    let response = widgets::control(ui, cover, "Put the result away", true, None);
    let cross = Rect::from_center_size(cover.right_top() + vec2(-10.0, 12.0), vec2(28.0, 28.0));
    let ink = widgets::face(ui, &response, cross, Weight::Quiet);
    Icon::Close.paint(ui.painter(), cross.center(), ink.gamma_multiply(0.6));
    *put_away |= response.clicked();

    let fits = |line: &String| widgets::width(ui, line, theme::small(11.0)) <= text.width();
    let scores = Some(words::scores(game, true)).filter(|lines| lines.iter().all(fits));
    let scores = scores.unwrap_or_else(|| words::scores(game, false));
    text.min.y += ((text.height() - 52.0 - 18.0 * scores.len() as f32) / 2.0).max(0.0);
    let verdict = cut_top(&mut text, 29.0, 0.0);
    widgets::line(
        ui,
        verdict.with_max_x(verdict.right() - 26.0),
        Align2::LEFT_CENTER,
        words::verdict(game, outcome),
        theme::title(26.0),
        theme::GOLD,
    );
    let mut write = |height, words: &str, font, ink| {
        widgets::line(ui, cut_top(&mut text, height, 0.0), Align2::LEFT_CENTER, words, font, ink);
    };
    write(23.0, words::ending(game, outcome), theme::prose(17.5), theme::TEXT);
    scores.iter().for_each(|score| write(18.0, score, theme::small(12.5), theme::MUTED));

    if third.is_some_and(|rect| widgets::button(ui, rect, "Review", Weight::Plain)) {
        return Some(Action::Learn(Learn::Review));
    }
    if let Some(tag) = game.on_board().daily {
        let result = widgets::button(
            ui,
            first,
            if tag.counted { "Your result" } else { "The Daily" },
            Weight::Main,
        );
        let again = widgets::button(ui, second, "Practise", Weight::Plain);
        return result
            .then_some(Action::Open(Dialog::Daily(DailyPage::Play, tag.daily)))
            .or(again.then_some(Action::PlayDaily(tag.daily)));
    }
    let matchup = game.matchup();
    let rematch = widgets::button(ui, first, "Rematch", Weight::Main);
    let swap = widgets::button(ui, second, "Swap sides", Weight::Plain);
    rematch.then_some(Action::NewGame(game.rematch(matchup))).or(swap.then_some(Action::SwapSides))
}
