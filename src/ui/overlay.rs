//! Text on and around the board: coordinates, remarks, and the status for a player opposite.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Align2, Color32, CursorIcon, Painter, epaint::TextShape},
};
use tafl_rules::Square;

use super::theme;
use crate::{
    board::{Grid, Hand},
    layout::Layout,
    narration::{ShownRemark, Tone},
    play::GameInHand,
    view::{Kit, Lens},
    words,
};

const INK: Color32 = Color32::from_rgb(0x3e, 0x22, 0x0e);
const FADE_SECONDS: f32 = 0.25;

pub(super) fn draw(
    mut contexts: EguiContexts,
    lens: Lens,
    (layout, grid, kit): (Res<Layout>, Res<Grid>, Res<Kit>),
    (game, hand, remark): (Res<GameInHand>, Res<Hand>, Res<ShownRemark>),
) -> Result {
    let context = contexts.ctx_mut()?;
    let mut painter =
        context.layer_painter(egui::LayerId::background()).with_clip_rect(layout.stage);
    let project = |point: Vec2| Some(layout.in_panels(lens.project(point.extend(0.0))?));
    let Some(square_width) =
        project(Vec2::ZERO).zip(project(Vec2::X)).map(|(from, to)| from.distance(to))
    else {
        return Ok(());
    };
    coordinates(&painter, &grid, kit.mat.lettering(), square_width, &project);
    if let Some(rect) = layout.far_status {
        far_status(&painter, rect, &game);
    }
    if let Some((shown, at)) =
        remark.remark.as_ref().and_then(|shown| Some((shown, project(grid.centre(shown.square))?)))
    {
        painter.set_opacity((remark.seconds_left / FADE_SECONDS).min(1.0));
        bubble(&painter, layout.board, at, square_width, &shown.text, shown.tone);
    }
    let inviting = |square| {
        game.may_pick_up(square)
            || hand.held.is_some_and(|held| game.playable().destinations(held).contains(square))
    };
    if hand.drag.is_some() {
        context.set_cursor_icon(CursorIcon::Grabbing);
    } else if hand.hover.is_some_and(inviting) {
        context.set_cursor_icon(CursorIcon::PointingHand);
    }
    Ok(())
}

/// Letters and numbers stay upright, on the sides of the board that are lowest and leftmost.
fn coordinates(
    painter: &Painter,
    grid: &Grid,
    out: f32,
    square_width: f32,
    project: &impl Fn(Vec2) -> Option<egui::Pos2>,
) {
    let font = theme::title((7.0 + 0.17 * square_width).clamp(10.0, 19.0).round());
    for across in [Vec2::Y, Vec2::X] {
        let lower_left = |side: Vec2| project(side * out).map_or(0.0, |at| at.y - 0.5 * at.x);
        let side = if lower_left(across) > lower_left(-across) { across } else { -across };
        for square in (0..grid.size()).map(|line| Square::new(line, line)) {
            let label = if across == Vec2::Y {
                square.file_letter().to_string()
            } else {
                (square.rank() + 1).to_string()
            };
            if let Some(at) = project(grid.centre(square) * across.yx() + side * out) {
                painter.text(at, Align2::CENTER_CENTER, label, font.clone(), INK);
            }
        }
    }
}

fn bubble(
    painter: &Painter,
    bounds: egui::Rect,
    at: egui::Pos2,
    square_width: f32,
    text: &str,
    tone: Tone,
) {
    let (font, fill) = match tone {
        Tone::Refusal => (theme::small(13.5), theme::PANEL),
        Tone::Call => (theme::title(22.0), theme::MADDER),
    };
    let galley = painter.layout_no_wrap(text.to_owned(), font, theme::TEXT);
    let size = galley.size() + egui::vec2(26.0, 12.0);
    // Above the square, where no finger hides it, unless it would leave the stage there.
    let rise = egui::vec2(0.0, 0.75 * square_width + size.y / 2.0);
    let mut centre =
        if (at - rise).y - size.y / 2.0 >= bounds.top() { at - rise } else { at + rise };
    centre.x =
        centre.x.min(bounds.right() - size.x / 2.0 - 4.0).max(bounds.left() + size.x / 2.0 + 4.0);
    let rect = egui::Rect::from_center_size(centre, size);
    painter.add(
        egui::Shadow { offset: [0, 2], blur: 10, spread: 0, color: Color32::from_black_alpha(110) }
            .as_shape(rect, size.y / 2.0),
    );
    painter.rect(
        rect,
        size.y / 2.0,
        fill,
        egui::Stroke::new(1.0, theme::GOLD),
        egui::StrokeKind::Inside,
    );
    painter.galley(centre - galley.size() / 2.0, galley, theme::TEXT);
}

fn far_status(painter: &Painter, rect: egui::Rect, game: &GameInHand) {
    let text = match (game.outcome(), game.present().call()) {
        (Some(outcome), _) => words::verdict(game, outcome).to_owned(),
        (None, Some(call)) => format!("{} {}", words::call(call), words::whose_turn(game)),
        (None, None) => words::whose_turn(game),
    };
    let galley = painter.layout_no_wrap(text, theme::title(21.0), theme::TEXT);
    painter.add(
        TextShape::new(rect.center() + galley.size() / 2.0, galley, theme::TEXT).with_angle(PI),
    );
}
