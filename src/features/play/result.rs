//! How the game ended, and what to do next.

use tafl_rules::GameResult;

use super::{new_game, screen::GameScreen};
use crate::shell::prelude::*;

/// Returns whether the player closed it, since on many screens it covers the move list.
pub fn draw(ui: &Ui, screen: &mut GameScreen, result: GameResult) -> bool {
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
    let cells: Vec<_> = if text.height() > 3.0 * TOUCH {
        let row = cut_bottom(&mut text, TOUCH, 2.0).translate(vec2(0.0, -2.0));
        columns(row, buttons.len(), GAP).collect()
    } else if card.width() >= TWO_COLUMNS {
        let half = cut_right(&mut text, card.width() / 2.0, GAP);
        columns(half.shrink2(vec2(0.0, (half.height() - TOUCH) / 2.0)), buttons.len(), GAP)
            .collect()
    } else {
        // There is no room for the extra button.
        let mut column = cut_right(&mut text, 96.0, GAP);
        let [upper, lower] = [(); 2].map(|()| cut_top(&mut column, TOUCH, 6.0));
        vec![lower, upper]
    };
    text.min.y += ((text.height() - 52.0 - TOUCH) / 2.0).max(0.0);
    let cover = cut_top(&mut text, 52.0, 0.0);
    draw_text(ui, cover, &screen.session, result);
    if score_button(ui, cut_top(&mut text, TOUCH, 0.0), &screen.session) {
        screen.navigator.open(Route::Score);
    }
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

fn draw_text(ui: &Ui, mut rest: Rect, session: &Session, result: GameResult) {
    let verdict = cut_top(&mut rest, 29.0, 0.0).with_max_x(rest.right() - 26.0);
    widgets::title(
        ui,
        verdict,
        &text::verdict(session, result),
        theme::title(26.0).color(theme::GOLD),
    );
    widgets::line(
        ui,
        cut_top(&mut rest, 23.0, 0.0),
        LEFT,
        &text::ending(session, result),
        theme::prose(17.5),
    );
}

fn score_button(ui: &Ui, rect: Rect, session: &Session) -> bool {
    let scores = text::scores(session, false);
    let response =
        widgets::control(ui, rect, &Label::new("result-score", list(&scores)), true, None);
    widgets::background(ui, &response, rect, ButtonStyle::Quiet);
    let (style, mut rest) = (theme::small(if scores.len() > 1 { 13.0 } else { 16.0 }), rect);
    let room = rect.with_max_x(rect.right() - 20.0);
    rest.min.y += (rect.height() - 18.0 * scores.len() as f32) / 2.0;
    let right = scores.iter().map(|score| {
        widgets::fitted(
            ui,
            cut_top(&mut rest, 18.0, 0.0).intersect(room),
            LEFT,
            score,
            style.clone(),
        )
        .right()
    });
    let at = pos2(right.fold(rect.left(), f32::max) + 12.0, rect.center().y);
    Icon::Forward.paint_scaled(ui.painter(), at, theme::MUTED, 0.7);
    response.clicked()
}

pub fn rematch(
    session: Res<Session>,
    mut preferences: ResMut<Preferences>,
    mut requests: ResMut<Requests>,
) {
    let setup =
        GameSetup { is_flipped: session.is_flipped(), ..session.rematch(session.matchup()) };
    new_game::start(setup, &mut preferences, &mut requests);
}

fn swap_sides(
    session: Res<Session>,
    mut preferences: ResMut<Preferences>,
    mut requests: ResMut<Requests>,
) {
    // Two people stay where they sit, so the board turns round between them.
    let is_flipped = session.only_player().is_none() && !session.is_flipped();
    new_game::start(
        GameSetup { is_flipped, ..session.rematch(session.matchup().swapped()) },
        &mut preferences,
        &mut requests,
    );
}
