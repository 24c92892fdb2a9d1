//! Whose turn it is, or a move to confirm.

use bevy_egui::egui::{Align2, Rect, Ui, pos2, vec2};
use tafl_rules::Move;

use super::{
    Facts,
    icons::Icon,
    theme,
    widgets::{self, Weight},
};
use crate::{
    action::Action,
    dialog::Dialog,
    input::Gesture,
    layout::{FINGERTIP, GAP, TOUCH, cut_right, cut_top, halves},
    study::{self, Learn},
    words,
};

pub fn turn(ui: &mut Ui, facts: &Facts, mut area: Rect) -> Option<Action> {
    let game = facts.game;
    let is_asked = !game.is_over() && !game.on_board().is_at_stake() && {
        let rect = cut_right(&mut area, TOUCH, GAP / 2.0).shrink2(vec2(0.0, 5.0));
        let is_offered = facts.study.has_more_hints(game);
        widgets::icon_button(ui, rect, Icon::Lamp, "Hint", Some("Hint"), is_offered)
    };
    standing(ui, facts, area).or(is_asked.then_some(Action::Learn(Learn::Hint)))
}

fn standing(ui: &mut Ui, facts: &Facts, area: Rect) -> Option<Action> {
    let (game, mut rest) = (facts.game, area.shrink2(vec2(2.0, 0.0)));
    let top = cut_top(&mut rest, 30.0, 0.0).translate(vec2(0.0, 1.0));
    let count = words::move_count(game.shown());
    let count =
        widgets::line(ui, top, Align2::RIGHT_CENTER, &count, theme::small(12.5), theme::MUTED);
    let ending = game.outcome().filter(|_| !game.is_looking_back());
    let headline = match ending {
        Some(outcome) => words::verdict(game, outcome).to_owned(),
        None if game.is_looking_back() => "Looking back".to_owned(),
        None => words::whose_turn(game),
    };
    let room = top.with_max_x(count.left() - GAP);
    let headline =
        widgets::line(ui, room, Align2::LEFT_CENTER, &headline, theme::title(23.0), theme::TEXT);
    if game.is_computers_turn() && !game.is_looking_back() {
        thinking_dots(ui, headline, facts.reduced_motion);
    }
    let hint = study::words::hint(&facts.study.hint, true);
    if let Some(comment) = game.comment().filter(|_| hint.is_none()) {
        let warning = words::warning(game.shown()).unwrap_or_default();
        return comment_teaser(ui, area, rest, 2, &format!("{warning} {comment}"));
    }
    let (detail, ink) = match words::warning(game.shown()) {
        _ if let Some(hint) = hint => (hint, theme::SKY),
        Some(warning) => (warning, theme::ALERT),
        None if game.is_looking_back() => {
            ("Tap the board to return to the game.".to_owned(), theme::MUTED)
        }
        None if !game.is_begun() && has_tiny_squares(facts) => {
            (format!("{} Pinch or scroll to zoom.", words::aim(game)), theme::MUTED)
        }
        None => (
            ending.map_or(words::aim(game), |outcome| words::ending(game, outcome)).to_owned(),
            theme::MUTED,
        ),
    };
    widgets::paragraph(&mut widgets::within(ui, rest, "detail"), &detail, theme::small(12.5), ink);
    None
}

fn has_tiny_squares(facts: &Facts) -> bool {
    let size = facts.game.board().size();
    // A flat board of 9×9 or less does not zoom.
    size > 9 && facts.layout.board.size().min_elem() < FINGERTIP * f32::from(size)
}

/// The start of a comment. A tap anywhere on `whole` opens the rest.
pub fn comment_teaser(
    ui: &Ui,
    whole: Rect,
    rect: Rect,
    rows: usize,
    comment: &str,
) -> Option<Action> {
    let start: String = comment.split_whitespace().take(40).collect::<Vec<_>>().join(" ");
    ui.painter().galley(
        rect.min,
        widgets::elided(ui, &start, theme::small(12.5), rect.width(), rows),
        theme::HIDE,
    );
    widgets::control(ui, whole, "Read the comment", true, None)
        .clicked()
        .then_some(Action::Open(Dialog::Comment))
}

fn thinking_dots(ui: &Ui, after: Rect, still: bool) {
    let time = if still { 0.0 } else { ui.input(|input| input.time) };
    for dot in 0..3_u8 {
        let bounce = (7.0 * time - 0.9 * f64::from(dot)).sin().max(0.0) as f32;
        let at =
            pos2(after.right() + 8.0 + 8.0 * f32::from(dot), after.center().y + 5.0 - 4.0 * bounce);
        ui.painter().circle_filled(at, 2.2, theme::GOLD);
    }
}

pub fn confirmation(ui: &Ui, area: Rect, mv: Move) -> Option<Gesture> {
    let [cancel, confirm] = halves(area.shrink2(vec2(0.0, (area.height() - TOUCH) / 2.0)));
    let cancelled = widgets::button(ui, cancel, "Put back", Weight::Plain);
    let confirmed = widgets::button(ui, confirm, &format!("Play {mv}"), Weight::Main);
    cancelled.then_some(Gesture::LetGo).or(confirmed.then_some(Gesture::Confirm))
}
