//! Whose turn it is, a move to confirm, or how the game ended.

use bevy_egui::egui::{Align2, Rect, Stroke, StrokeKind, Ui, pos2, vec2};
use tafl_rules::{Move, Outcome};

use super::{
    Facts,
    icons::Icon,
    theme,
    widgets::{self, Weight},
};
use crate::{
    action::Action,
    dialog::{DailyPage, Dialog},
    input::Gesture,
    layout::{GAP, TOUCH, columns, cut_bottom, cut_right, cut_top, halves},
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
    size > 9 && facts.layout.board.size().min_elem() < 0.75 * TOUCH * f32::from(size)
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

/// A tap on its text sets `put_away`, since on a small screen it covers the move list.
pub fn result(ui: &Ui, facts: &Facts, outcome: Outcome, put_away: &mut bool) -> Option<Action> {
    let (game, card) = (facts.game, facts.layout.result);
    ui.painter().rect(
        card,
        theme::ROUNDING,
        theme::WELL,
        Stroke::new(1.0, theme::THREAD),
        StrokeKind::Inside,
    );
    let mut text = card.shrink2(vec2(12.0, GAP));
    let tall = text.height() > 3.0 * TOUCH;
    let (first, second, third) = if tall {
        let row = cut_bottom(&mut text, TOUCH, 2.0).translate(vec2(0.0, -2.0));
        let cells: Vec<_> = columns(row, if game.is_reviewable() { 3 } else { 2 }, GAP).collect();
        (cells[cells.len() - 1], cells[cells.len() - 2], game.is_reviewable().then_some(cells[0]))
    } else {
        // The toolbar has the review as well.
        let mut column = cut_right(&mut text, 96.0, GAP);
        (cut_top(&mut column, TOUCH, 6.0), cut_top(&mut column, TOUCH, 6.0), None)
    };

    let cover = widgets::control(ui, text, "Put the result away", true, None);
    let ink = widgets::face(
        ui,
        &cover,
        Rect::from_min_size(text.right_top() - vec2(24.0, 2.0), vec2(28.0, 28.0)),
        Weight::Quiet,
    );
    Icon::Close.paint(ui.painter(), text.right_top() + vec2(-10.0, 12.0), ink.gamma_multiply(0.6));
    *put_away |= cover.clicked();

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
