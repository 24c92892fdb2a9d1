//! A card for each side: who plays it, and a tray of the pieces that it has taken.

use bevy_egui::egui::{Align2, Rect, Ui, pos2, vec2};
use tafl_rules::{Piece, Side};

use super::{Facts, theme, widgets};
use crate::{
    layout::{cut_top, halves},
    words,
};

const MEDALLION: f32 = 18.0;
const TRAY_PIECE: f32 = 19.0;

/// `still_falling` are taken pieces that have not left the board yet.
pub fn show(ui: &Ui, facts: &Facts, still_falling: &[Piece]) {
    if facts.layout.seats.is_positive() {
        for (rect, side) in
            halves(facts.layout.seats).into_iter().zip([Side::Defenders, Side::Attackers])
        {
            let mut taken: Vec<_> = facts.game.shown().taken_by(side).collect();
            let on_their_way = still_falling.iter().filter(|piece| piece.side() != side).count();
            taken.truncate(taken.len().saturating_sub(on_their_way));
            seat(ui, facts, rect, side, &taken);
        }
    }
}

fn seat(ui: &Ui, facts: &Facts, rect: Rect, side: Side, taken: &[Piece]) {
    let (game, painter) = (facts.game, ui.painter());
    let to_move = game.outcome().is_none() && game.present().to_move() == side;
    painter.rect_filled(rect, theme::ROUNDING, if to_move { theme::RAISED } else { theme::WELL });
    if to_move {
        widgets::outline(ui, rect);
    }
    let medallion = pos2(rect.left() + MEDALLION + 6.0, rect.center().y);
    let emblem = if side == Side::Defenders { Piece::King } else { Piece::Attacker };
    facts.portraits.medallion(painter, emblem, medallion, MEDALLION);

    let mut rest = rect.with_min_x(medallion.x + MEDALLION + 7.0).with_max_x(rect.right() - 6.0);
    rest = rest.shrink2(vec2(0.0, 6.0));
    let (name, detail) = match game.matchup().computer {
        Some(computer) if computer == side => {
            ("Computer", format!("{} · {}", words::side(side), game.matchup().level.name()))
        }
        Some(_) => ("You", words::side(side).to_owned()),
        None => match words::library::tag(game.on_board(), &side.to_string()) {
            Some(player) => (player, words::side(side).to_owned()),
            None => (words::side(side), format!("{} left", game.shown().board().count(side))),
        },
    };
    if taken.is_empty() {
        rest.min.y += 7.0;
    }
    widgets::line(
        ui,
        cut_top(&mut rest, 18.0, 0.0),
        Align2::LEFT_CENTER,
        name,
        theme::title(17.0),
        theme::TEXT,
    );
    widgets::line(
        ui,
        cut_top(&mut rest, 14.0, 1.0),
        Align2::LEFT_CENTER,
        &detail,
        theme::small(11.0),
        theme::MUTED,
    );
    if !taken.is_empty() {
        tray(ui, facts, rest, taken);
    }
}

fn tray(ui: &Ui, facts: &Facts, rect: Rect, taken: &[Piece]) {
    const COUNT_WIDTH: f32 = 18.0;
    let room = rect.width() - COUNT_WIDTH - TRAY_PIECE;
    let pitch = (room / (taken.len() as f32 - 1.0).max(1.0)).min(0.68 * TRAY_PIECE);
    let tray = rect.with_max_x(rect.left() + TRAY_PIECE + pitch * (taken.len() as f32 - 1.0));
    let count = taken.len().to_string();
    widgets::line(
        ui,
        rect.with_min_x(tray.right() + 4.0),
        Align2::LEFT_CENTER,
        &count,
        theme::small(11.0),
        theme::TEXT,
    );
    ui.painter().rect_filled(tray, 5.0, theme::HIDE.gamma_multiply(0.8));
    for (index, &piece) in taken.iter().enumerate() {
        let foot = pos2(tray.left() + TRAY_PIECE / 2.0 + pitch * index as f32, tray.bottom() - 4.5);
        facts.portraits.paint(
            ui.painter(),
            piece,
            foot,
            if piece == Piece::King { 0.7 } else { 0.92 } * TRAY_PIECE,
        );
    }
}
