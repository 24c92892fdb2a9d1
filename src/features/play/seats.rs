//! A card for each side: who plays it, and a tray of the pieces that it has taken.

use tablut_session::Seat;
use tafl_rules::{Piece, Side};

use crate::{
    board::{Captured, Falling},
    shell::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    let draw =
        draw.run_if(in_state(Screen(Route::Game))).after(UiStep::Header).before(UiStep::Screen);
    app.add_systems(EguiPrimaryContextPass, draw);
}

const MEDALLION: f32 = 18.0;
const TRAY_PIECE: f32 = 19.0;

fn draw(
    mut canvas: Canvas,
    session: Res<Session>,
    portraits: Res<Portraits>,
    falling: Query<&Captured, With<Falling>>,
) {
    let (ui, seats) = (canvas.ui("seats"), canvas.layout.seats);
    if !seats.is_positive() {
        return;
    }
    let mut lower = seats;
    let is_stacked = seats.height() > 2.0 * TOUCH;
    let cards = if is_stacked {
        [cut_top(&mut lower, (seats.height() - GAP) / 2.0, GAP), lower]
    } else {
        halves(seats)
    };
    for (rect, side) in cards.into_iter().zip([Side::Defenders, Side::Attackers]) {
        // A piece appears in the tray once it has left the board.
        let on_board =
            falling.iter().filter(|it| !it.captors.is_empty() && it.piece.side() != side);
        let mut taken: Vec<_> = session.shown().taken_by(side).collect();
        taken.truncate(taken.len().saturating_sub(on_board.count()));
        card(&ui, rect, &session, *portraits, side, &taken);
    }
}

fn card(ui: &Ui, rect: Rect, session: &Session, portraits: Portraits, side: Side, taken: &[Piece]) {
    let to_move = session.result().is_none() && session.present().to_move() == side;
    ui.painter().rect_filled(
        rect,
        theme::ROUNDING,
        if to_move { theme::RAISED } else { theme::WELL },
    );
    if to_move {
        widgets::outline(ui, rect);
    }
    let medallion = pos2(rect.left() + MEDALLION + 6.0, rect.center().y);
    let emblem = if side == Side::Defenders { Piece::King } else { Piece::Attacker };
    portraits.medallion(ui.painter(), emblem, medallion, MEDALLION);

    let (name, detail) = match (session.seat(side), session.on_board().tag(&side.to_string())) {
        (Seat::Engine(level), _) => {
            (t!("seat-computer"), t!("seat-level", side, level = terms::level(level)))
        }
        _ if session.only_player().is_some() => (t!("seat-you"), terms::side(side)),
        (_, Some(player)) => (player.to_owned(), terms::side(side)),
        _ => {
            (terms::side(side), t!("seat-pieces-left", count = session.shown().board().count(side)))
        }
    };
    let mut rest = rect.shrink(6.0).with_min_x(medallion.x + MEDALLION + 7.0);
    if taken.is_empty() {
        rest.min.y += 7.0;
    }
    widgets::line(ui, cut_top(&mut rest, 18.0, 0.0), LEFT, &name, theme::title(17.0));
    widgets::line(ui, cut_top(&mut rest, 14.0, 1.0), LEFT, &detail, theme::small(11.0).muted());
    if !taken.is_empty() {
        tray(ui, rest, portraits, taken);
    }
}

fn tray(ui: &Ui, rect: Rect, portraits: Portraits, taken: &[Piece]) {
    const COUNT_WIDTH: f32 = 18.0;
    let (room, gaps) = (rect.width() - COUNT_WIDTH - TRAY_PIECE, taken.len() as f32 - 1.0);
    let pitch = (room / gaps.max(1.0)).min(0.68 * TRAY_PIECE);
    let tray = rect.with_max_x(rect.left() + TRAY_PIECE + pitch * gaps);
    widgets::fitted(
        ui,
        rect.with_min_x(tray.right() + 4.0),
        LEFT,
        &taken.len().to_string(),
        theme::small(11.0),
    );
    widgets::describe(ui, tray, &t!("seat-taken", count = taken.len()));
    ui.painter().rect_filled(tray, 5.0, theme::TAN.gamma_multiply(0.8));
    for (index, &piece) in taken.iter().enumerate() {
        let foot = pos2(tray.left() + TRAY_PIECE / 2.0 + pitch * index as f32, tray.bottom() - 4.5);
        portraits.paint(
            ui.painter(),
            piece,
            foot,
            if piece == Piece::King { 0.7 } else { 0.92 } * TRAY_PIECE,
        );
    }
}
