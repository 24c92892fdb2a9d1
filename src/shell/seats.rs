//! A card for each side: who plays it, its clock, and a tray of the pieces that it has taken.

use tablut_session::Seat;
use tafl_rules::{Piece, Side};

use super::{SeatCard, prelude::*};
use crate::board::{Captured, Falling};

pub(super) fn plugin(app: &mut App) {
    let is_game = |screen: Res<State<Screen>>, session: Res<Session>| {
        screen.0.has_board() && session.is_game()
    };
    let draw = draw.run_if(is_game).after(UiStep::Header).before(UiStep::Screen);
    app.add_systems(EguiPrimaryContextPass, draw);
}

const MEDALLION: f32 = 18.0;
const TRAY_PIECE: f32 = 19.0;
/// A narrower card has its clock under the name, and a smaller medallion.
const WIDE: f32 = 260.0;

fn draw(
    mut canvas: Canvas,
    (session, slots): (Res<Session>, Res<Slots>),
    (portraits, mut redraw): (Res<Portraits>, ResMut<Redraw>),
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
        let own = of_session(&session, side, rect.width() >= WIDE);
        let seat = slots.seats.as_ref().map_or(&own, |seats| &seats[side]);
        card(&ui, rect, seat, *portraits, side, &taken);
        if let Some(left) = seat.time_left.filter(|&left| seat.is_clock_running && left > 0) {
            redraw.request_after(clocks::until_tick(left));
        }
    }
}

fn of_session(session: &Session, side: Side, is_wide: bool) -> SeatCard {
    let (name, detail) = match (session.seat(side), session.on_board().tag(&side.to_string())) {
        (Seat::Engine(step), _) => {
            // A narrow card has no room for both, and its medallion shows the side.
            let level = terms::step(step);
            (t!("seat-computer"), if is_wide { t!("seat-level", side, level) } else { level })
        }
        _ if session.only_player().is_some() => (t!("seat-you"), terms::side(side)),
        (_, Some(player)) => (player.to_owned(), terms::side(side)),
        _ => {
            (terms::side(side), t!("seat-pieces-left", count = session.shown().board().count(side)))
        }
    };
    SeatCard {
        name,
        detail,
        is_to_move: session.result().is_none() && session.present().to_move() == side,
        is_connected: None,
        time_left: session.on_board().clock.map(|clock| clock.left_ms[side]),
        is_clock_running: session.side_on_clock() == Some(side),
    }
}

fn card(ui: &Ui, rect: Rect, seat: &SeatCard, portraits: Portraits, side: Side, taken: &[Piece]) {
    let fill = if seat.is_to_move { theme::RAISED } else { theme::WELL };
    ui.painter().rect_filled(rect, theme::ROUNDING, fill);
    if seat.is_to_move {
        widgets::outline(ui, rect);
    }
    let is_tight = rect.width() < WIDE && seat.time_left.is_some();
    let radius = if is_tight { 13.0 } else { MEDALLION };
    let medallion = pos2(rect.left() + radius + 6.0, rect.center().y);
    let emblem = if side == Side::Defenders { Piece::King } else { Piece::Attacker };
    portraits.medallion(ui.painter(), emblem, medallion, radius);
    if let Some(is_connected) = seat.is_connected {
        connection(ui, medallion + Vec2::splat(0.75 * radius), is_connected, fill);
    }

    let mut rest = rect.shrink(6.0).with_min_x(medallion.x + radius + 7.0);
    if let Some(left) = seat.time_left.filter(|_| !is_tight) {
        clock(
            ui,
            cut_right(&mut rest, 92.0, GAP).translate(vec2(-6.0, 0.0)),
            seat,
            side,
            left,
            25.0,
        );
    }
    if taken.is_empty() && !is_tight {
        rest.min.y += 7.0;
    }
    widgets::line(ui, cut_top(&mut rest, 18.0, 0.0), LEFT, &seat.name, theme::title(17.0));
    let Some(left) = seat.time_left.filter(|_| is_tight) else {
        widgets::line(
            ui,
            cut_top(&mut rest, 14.0, 1.0),
            LEFT,
            &seat.detail,
            theme::small(11.0).muted(),
        );
        return tray(ui, rest, portraits, taken);
    };
    widgets::line(
        ui,
        cut_top(&mut rest, 13.0, 1.0),
        LEFT,
        &seat.detail,
        theme::small(10.5).muted(),
    );
    clock(ui, cut_right(&mut rest, 54.0, 2.0), seat, side, left, 17.0);
    tray(ui, rest, portraits, taken);
}

/// A full dot or an empty ring, so that colour is not all that tells them apart.
fn connection(ui: &Ui, centre: bevy_egui::egui::Pos2, is_connected: bool, behind: Color32) {
    ui.painter().circle_filled(centre, 6.5, behind);
    let text = if is_connected {
        ui.painter().circle_filled(centre, 4.5, theme::SUCCESS);
        t!("seat-connected")
    } else {
        ui.painter().circle_stroke(centre, 3.7, Stroke::new(1.5, theme::ALERT));
        t!("seat-away")
    };
    widgets::describe(ui, Rect::from_center_size(centre, Vec2::splat(12.0)), &text);
}

fn clock(ui: &Ui, rect: Rect, seat: &SeatCard, side: Side, left: tafl_online::Millis, size: f32) {
    let color = match seat.is_clock_running {
        _ if left < clocks::SHORT => theme::ALERT,
        true => theme::GOLD,
        false => theme::MUTED,
    };
    let time = clocks::time_left(left);
    widgets::fitted(ui, rect, RIGHT, &time, theme::small(size).color(color));
    widgets::describe(ui, rect, &t!("clock-spoken", side, time));
}

fn tray(ui: &Ui, rect: Rect, portraits: Portraits, taken: &[Piece]) {
    const COUNT_WIDTH: f32 = 18.0;
    if taken.is_empty() {
        return;
    }
    let (room, gaps) = (rect.width() - COUNT_WIDTH - TRAY_PIECE, taken.len() as f32 - 1.0);
    let pitch = (room / gaps.max(1.0)).clamp(0.0, 0.68 * TRAY_PIECE);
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
