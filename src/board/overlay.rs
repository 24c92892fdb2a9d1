//! Text on and around the board: coordinates, callouts, and the status for a player opposite.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Align2, Color32, CursorIcon, Painter, epaint::TextShape},
};
use tablut_session::text;
use tablut_text::{sentences, terms};
use tafl_rules::Square;

use super::{
    callout::ShownCallout,
    selection::Selection,
    squares::Grid,
    view::{BoardAssets, BoardCamera},
};
use crate::{
    session::Session,
    ui::{Layout, UiStep, theme},
};

const COORDINATE_COLOR: Color32 = Color32::from_rgb(0x3e, 0x22, 0x0e);
const FADE_SECONDS: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(UiStep::Board));
}

fn draw(
    mut contexts: EguiContexts,
    camera: BoardCamera,
    (layout, grid, assets): (Res<Layout>, Res<Grid>, Res<BoardAssets>),
    (session, selection, callout): (Res<Session>, Res<Selection>, Res<ShownCallout>),
) -> Result {
    let context = contexts.ctx_mut()?;
    let mut painter =
        context.layer_painter(egui::LayerId::background()).with_clip_rect(layout.stage);
    let project = |point: Vec2| Some(layout.in_panels(camera.project(point.extend(0.0))?));
    let Some(square_width) =
        project(Vec2::ZERO).zip(project(Vec2::X)).map(|(from, to)| from.distance(to))
    else {
        return Ok(());
    };
    coordinates(&painter, &grid, assets.mat.lettering(), square_width, &project);
    if let Some(rect) = layout.far_status {
        far_status(&painter, rect, &session);
    }
    if let Some((shown, at)) = callout
        .callout
        .as_ref()
        .and_then(|shown| Some((shown, project(grid.centre(shown.square))?)))
    {
        painter.set_opacity((callout.seconds_left / FADE_SECONDS).min(1.0));
        bubble(&painter, layout.board, at, square_width, &shown.text, callout.is_call);
    }
    let inviting = |square| {
        session.may_select(square)
            || selection
                .held
                .is_some_and(|held| session.playable().destinations(held).contains(square))
    };
    if selection.drag.is_some() {
        context.set_cursor_icon(CursorIcon::Grabbing);
    } else if selection.hover.is_some_and(inviting) {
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
    let font = theme::title((7.0 + 0.17 * square_width).clamp(10.0, 19.0).round()).font;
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
                painter.text(at, Align2::CENTER_CENTER, label, font.clone(), COORDINATE_COLOR);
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
    is_call: bool,
) {
    let (font, fill) = match is_call {
        false => (theme::small(13.5).font, theme::PANEL),
        true => (theme::title(22.0).font, theme::DANGER),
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

fn far_status(painter: &Painter, rect: egui::Rect, session: &Session) {
    let text = match (session.outcome(), session.present().call()) {
        (Some(outcome), _) => text::verdict(session, outcome),
        (None, Some(call)) => sentences([terms::call(call), text::whose_turn(session)]),
        (None, None) => text::whose_turn(session),
    };
    let galley = painter.layout_no_wrap(text, theme::title(21.0).font, theme::TEXT);
    painter.add(
        TextShape::new(rect.center() + galley.size() / 2.0, galley, theme::TEXT).with_angle(PI),
    );
}
