//! Whose turn it is, and a line of detail.

use tafl_rules::{Goal, Side};

use super::screen::GameScreen;
use crate::{board::COMFORTABLE_SIZE, shell::prelude::*, ui::FINGERTIP};

pub fn draw(ui: &mut Ui, screen: &GameScreen, area: Rect) {
    let mut rest = area.shrink2(vec2(2.0, 0.0));
    headline(ui, screen, cut_top(&mut rest, 30.0, 0.0).translate(vec2(0.0, 1.0)));
    let (text, color) = detail(screen);
    widgets::paragraph(
        &mut widgets::within(ui, rest, "detail"),
        &text,
        theme::small(12.5).color(color),
    );
}

fn headline(ui: &Ui, screen: &GameScreen, rect: Rect) {
    let session = &*screen.session;
    let count = widgets::line(
        ui,
        rect,
        RIGHT,
        &text::move_number(session.shown()),
        theme::small(12.5).muted(),
    );
    let text = match session.result() {
        _ if session.is_looking_back() => t!("status-looking-back"),
        Some(result) => text::verdict(session, result),
        None => text::whose_turn(session),
    };
    let written =
        widgets::line(ui, rect.with_max_x(count.left() - GAP), LEFT, &text, theme::title(23.0));
    if session.is_opponents_turn() && !session.is_looking_back() {
        thinking_dots(ui, written, screen.preferences.reduced_motion(&screen.device));
    }
}

fn detail(screen: &GameScreen) -> (String, Color32) {
    let session = &*screen.session;
    let aim = match (session.player(), session.present().variant().rules().goal) {
        (Side::Defenders, Goal::Edge) => t!("aim-edge"),
        (Side::Defenders, Goal::Corner) => t!("aim-corner"),
        (Side::Attackers, _) => t!("aim-capture"),
    };
    let size = session.board().size();
    let has_tiny_squares = size > COMFORTABLE_SIZE
        && screen.layout.board.size().min_elem() < FINGERTIP * f32::from(size);
    match (screen.hint.text(true), text::warning(session.shown()), session.result()) {
        (Some(hint), ..) => (hint, theme::HINT),
        (_, Some(warning), _) => (warning, theme::ALERT),
        _ if session.is_looking_back() => (t!("status-return"), theme::MUTED),
        (.., Some(result)) => (text::ending(session, result), theme::MUTED),
        _ if has_tiny_squares && !session.is_begun() => {
            (sentences([aim, t!("status-zoom")]), theme::MUTED)
        }
        _ => (aim, theme::MUTED),
    }
}

fn thinking_dots(ui: &Ui, after: Rect, is_still: bool) {
    let time = if is_still { 0.0 } else { ui.input(|input| input.time) };
    for dot in 0..3_u8 {
        let bounce = (7.0 * time - 0.9 * f64::from(dot)).sin().max(0.0) as f32;
        let at =
            pos2(after.right() + 8.0 + 8.0 * f32::from(dot), after.center().y + 5.0 - 4.0 * bounce);
        ui.painter().circle_filled(at, 2.2, theme::GOLD);
    }
}
