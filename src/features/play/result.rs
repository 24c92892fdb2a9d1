//! How the game ended, and what to do next.

use tafl_rules::Outcome;

use super::{new_game, screen::GameScreen};
use crate::shell::prelude::*;

/// Returns whether the player closed it, since on many screens it covers the move list.
pub fn draw(ui: &Ui, screen: &mut GameScreen, outcome: Outcome) -> bool {
    let card = screen.layout.result;
    ui.painter().rect(
        card,
        theme::ROUNDING,
        theme::WELL,
        Stroke::new(1.0, theme::BORDER),
        StrokeKind::Inside,
    );
    let usual = [
        SlotButton(label!("swap-sides"), Callback::system(swap_sides)),
        SlotButton(label!("rematch"), Callback::system(rematch)),
    ];
    let [plain, primary] = screen.slots.result_buttons.as_ref().unwrap_or(&usual);
    let buttons: Vec<_> = screen.slots.result_extra.iter().chain([plain, primary]).collect();

    let mut text = card.shrink2(vec2(12.0, GAP));
    let (cells, cover): (Vec<_>, _) = if text.height() > 3.0 * TOUCH {
        let row = cut_bottom(&mut text, TOUCH, 2.0).translate(vec2(0.0, -2.0));
        (columns(row, buttons.len(), GAP).collect(), text)
    } else if card.width() >= TWO_COLUMNS {
        let mut half = cut_right(&mut text, card.width() / 2.0, GAP);
        (columns(cut_bottom(&mut half, TOUCH, 2.0), buttons.len(), GAP).collect(), half)
    } else {
        // There is no room for the extra button.
        let mut column = cut_right(&mut text, 96.0, GAP);
        let [upper, lower] = [(); 2].map(|()| cut_top(&mut column, TOUCH, 6.0));
        (vec![lower, upper], text)
    };
    draw_text(ui, text, &screen.session, outcome);
    for (&rect, button) in cells.iter().zip(&buttons[buttons.len() - cells.len()..]) {
        let style = if button.0 == primary.0 { ButtonStyle::Primary } else { ButtonStyle::Plain };
        button.draw(ui, rect, style, &mut screen.commands);
    }

    let response = widgets::control(ui, cover, &label!("result-dismiss"), true, None);
    let cross = Rect::from_center_size(cover.right_top() + vec2(-10.0, 12.0), vec2(28.0, 28.0));
    let color = widgets::background(ui, &response, cross, ButtonStyle::Quiet);
    Icon::Close.paint(ui.painter(), cross.center(), color.gamma_multiply(0.6));
    response.clicked()
}

fn draw_text(ui: &Ui, mut rest: Rect, session: &Session, outcome: Outcome) {
    let fits = |line: &String| {
        widgets::measure(ui, line, &theme::small(11.0), f32::INFINITY).x <= rest.width()
    };
    let with_sums = text::scores(session, true).iter().all(fits);
    let scores = text::scores(session, with_sums);
    rest.min.y += ((rest.height() - 52.0 - 18.0 * scores.len() as f32) / 2.0).max(0.0);
    let verdict = cut_top(&mut rest, 29.0, 0.0).with_max_x(rest.right() - 26.0);
    widgets::title(
        ui,
        verdict,
        &text::verdict(session, outcome),
        theme::title(26.0).color(theme::GOLD),
    );
    widgets::line(
        ui,
        cut_top(&mut rest, 23.0, 0.0),
        LEFT,
        &text::ending(session, outcome),
        theme::prose(17.5),
    );
    for score in scores {
        widgets::line(ui, cut_top(&mut rest, 18.0, 0.0), LEFT, &score, theme::small(12.5).muted());
    }
}

fn rematch(
    session: Res<Session>,
    mut preferences: ResMut<Preferences>,
    mut requests: ResMut<Requests>,
) {
    new_game::start(session.rematch(session.matchup()), &mut preferences, &mut requests);
}

fn swap_sides(
    session: Res<Session>,
    mut preferences: ResMut<Preferences>,
    mut requests: ResMut<Requests>,
) {
    // Two people stay where they sit, so the board turns round between them.
    if session.only_player().is_none() {
        preferences.turn_board(2);
    }
    new_game::start(session.rematch(session.matchup().swapped()), &mut preferences, &mut requests);
}
