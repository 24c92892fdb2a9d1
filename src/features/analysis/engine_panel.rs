//! The engine's part of the panel: its switch, how the position stands, and its lines.

use tablut_save::WrittenMove;
use tafl_engine::{Line, plies_to_end, winning_chance};
use tafl_rules::{Move, Position, Side};

use super::lines::{self, Lines, MOST_PLIES};
use crate::shell::prelude::*;

const BUTTON_WIDTH: f32 = 54.0;
const SCORE_WIDTH: f32 = 58.0;

/// It takes a row, and one more for each line. With one row, the best line stands between the buttons.
pub fn draw(
    ui: &Ui,
    mut rest: Rect,
    lines: &mut Lines,
    session: &Session,
    requests: &mut Requests,
    commands: &mut Commands,
) {
    widgets::well(ui, rest);
    let mut top = cut_top(&mut rest, TOUCH, 0.0);
    switch(ui, cut_left(&mut top, BUTTON_WIDTH, 0.0), lines, commands);
    if lines.is_on() {
        let (rect, label) = (cut_right(&mut top, BUTTON_WIDTH, 0.0), label!("engine-longer"));
        let is_offered = lines.can_think_longer();
        let caption = if !is_offered && lines.is_thinking() {
            t!("analysis-thinking")
        } else {
            t!("engine-longer-short")
        };
        if widgets::captioned_button(ui, rect, Icon::Clock, &label, &caption, is_offered) {
            lines.think_longer();
        }
    }
    let found: Vec<_> = lines.reply().into_iter().flat_map(|reply| reply.lines()).collect();
    let count = ((rest.height() + 0.5) / TOUCH) as usize;
    let mut rows: Vec<_> = (0..count).map(|_| cut_top(&mut rest, TOUCH, 0.0)).collect();
    match rows.is_empty() && !found.is_empty() {
        true => rows.push(top),
        false => status(ui, top, lines, session),
    }
    for ((number, rect), line) in (1..).zip(rows).zip(found) {
        if draw_line(ui, rect, number, &line, session.shown()) {
            lines.play_out(line.pv.into_iter().take(MOST_PLIES).collect(), session, requests);
        }
    }
}

fn switch(ui: &Ui, rect: Rect, lines: &Lines, commands: &mut Commands) {
    let (label, caption, color) = match (lines.is_on(), lines.reply()) {
        (false, _) => (label!("engine-switch-on"), t!("engine-off"), theme::MUTED),
        (true, None) => (label!("engine-switch-off"), t!("engine-on"), theme::HINT),
        (true, Some(reply)) => {
            (label!("engine-switch-off"), t!("engine-depth", depth = reply.depth), theme::HINT)
        }
    };
    let response =
        widgets::control(ui, rect, &Label { id: "engine-switch".into(), ..label }, true, None);
    widgets::background(ui, &response, rect, ButtonStyle::Quiet);
    widgets::icon_with_caption(ui, rect, Icon::Chip, &caption, color);
    widgets::describe(ui, rect, &caption);
    if response.clicked() {
        commands.run_system_cached(lines::switch);
    }
}

/// Who is to move, or how the game has ended.
pub fn heading(session: &Session) -> String {
    let shown = session.shown();
    let ending = shown.outcome().map(|outcome| terms::ending(outcome.into(), shown.variant()));
    ending.unwrap_or_else(|| text::whose_turn(session))
}

fn status(ui: &Ui, rect: Rect, lines: &Lines, session: &Session) {
    let mut rest = rect.shrink2(vec2(4.0, 2.0));
    widgets::title(ui, cut_top(&mut rest, 22.0, 0.0), &heading(session), theme::title(18.0));
    let detail = match lines.reply() {
        _ if !lines.is_on() => t!("engine-is-off"),
        _ if let Some(refusal) = text::engine_refusal(session) => refusal,
        _ if session.is_over() => t!("analysis-no-lines-over"),
        Some(reply) => t!("engine-outlook", outlook = outlook(session.shown(), reply.score)),
        None => t!("analysis-thinking"),
    };
    widgets::line(ui, rest, LEFT, &detail, theme::small(12.0).muted());
}

/// Returns whether it was tapped.
fn draw_line(ui: &Ui, rect: Rect, number: usize, line: &Line, position: &Position) -> bool {
    let (score, moves) = (outlook(position, line.score), written(position, &line.pv));
    let label =
        label!("analysis-line", number, move = line.pv.first(), score, moves = moves.join(" "));
    let response = widgets::control(ui, rect, &label.item(number), true, None);
    widgets::background(ui, &response, rect, ButtonStyle::Quiet);
    let mut rest = rect.shrink2(vec2(4.0, 4.0));
    let (side, style) = (t!("engine-side"), theme::small(10.5).muted());
    let width = widgets::measure(ui, &side, &style, f32::INFINITY).x.max(SCORE_WIDTH);
    let mut left = cut_left(&mut rest, width, 4.0);
    widgets::fitted(ui, cut_top(&mut left, 15.0, 0.0), LEFT, &side, style);
    widgets::fitted(ui, left, LEFT, &score, theme::small(14.0).color(theme::TAN));
    // As many whole moves as fit on two rows.
    let style = theme::small(12.5).color(if number == 1 { theme::HINT } else { theme::TEXT });
    let texts = (1..=moves.len()).rev().map(|count| moves[..count].join("\u{a0} "));
    let mut fitting =
        texts.filter(|text| !widgets::elided(ui, text, &style, rest.width(), 2).elided);
    if let Some(text) = fitting.next() {
        widgets::wrapped(ui, rest, LEFT, &text, style.clone(), 2);
    }
    response.clicked()
}

/// As the move list writes them.
fn written(position: &Position, moves: &[Move]) -> Vec<String> {
    let mut end = position.clone();
    let each = moves.iter().take(MOST_PLIES).map_while(|&mv| {
        end.play(mv).ok()?;
        Some(WrittenMove::last_of(&end).numbered(end.plies() == position.plies() + 1))
    });
    each.collect()
}

/// Takes a score for the side to move, and gives it for the king's side in a few letters.
pub fn outlook(position: &Position, score: i32) -> String {
    let score = if position.to_move() == Side::Defenders { score } else { -score };
    match plies_to_end(score).map(|plies| ((plies + 1) / 2).max(1)) {
        Some(moves) if score > 0 => t!("analysis-wins-in", moves),
        Some(moves) => t!("analysis-loses-in", moves),
        None => terms::percent(winning_chance(position.variant(), Side::Defenders, score)),
    }
}
