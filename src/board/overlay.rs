//! What egui paints on and around the board: coordinates, drawings, callouts, and the status for a player opposite.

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
    annotations::Annotations,
    callout::ShownCallout,
    pen::{self, Pen},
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
    (annotations, pen): (Res<Annotations>, Res<Pen>),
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
    coordinates(&painter, layout.board, &grid, assets.mat.lettering(), square_width, &project);
    for &shape in annotations.shapes.iter().chain(&pen.stroke) {
        pen::paint(&painter, shape, &grid, square_width, &project);
    }
    if let Some(rect) = layout.far_status {
        far_status(&painter, rect, &session);
    }
    if let Some((shown, at)) = callout
        .callout
        .as_ref()
        .and_then(|shown| Some((shown, project(grid.centre(shown.square))?)))
    {
        painter.set_opacity((callout.seconds_left / FADE_SECONDS).min(1.0));
        let exits = session
            .shown()
            .roads()
            .filter(|_| callout.is_call)
            .filter_map(|it| project(grid.centre(it)));
        let roads: Vec<_> = exits
            .map(|exit| egui::Rect::from_two_pos(at, exit).expand(0.5 * square_width))
            .collect();
        bubble(&painter, layout.board, (at, square_width), &roads, &shown.text, callout.is_call);
    }
    let inviting = |square| {
        session.may_select(square)
            || selection
                .held
                .is_some_and(|held| session.playable().destinations(held).contains(square))
    };
    if pen.is_active && selection.hover.is_some() {
        context.set_cursor_icon(CursorIcon::Crosshair);
    } else if selection.drag.is_some() {
        context.set_cursor_icon(CursorIcon::Grabbing);
    } else if selection.hover.is_some_and(inviting) {
        context.set_cursor_icon(CursorIcon::PointingHand);
    }
    Ok(())
}

/// Letters and numbers stay upright, on the sides of the board that are lowest and leftmost. Where
/// that side is out of view, they stand at the edge of the view.
fn coordinates(
    painter: &Painter,
    bounds: egui::Rect,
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
            let at = |distance: f32| project(grid.centre(square) * across.yx() + side * distance);
            let is_seen = |distance: f32| {
                at(distance).is_some_and(|at| bounds.shrink(font.size / 2.0).contains(at))
            };
            // In tenths of a square, inwards from the border.
            let Some(steps) =
                (0..20 * u16::from(grid.size())).find(|&it| is_seen(out - 0.1 * f32::from(it)))
            else {
                continue;
            };
            let Some(at) = at(out - 0.1 * f32::from(steps)) else { continue };
            if steps > 3 {
                painter.circle_filled(at, 0.62 * font.size, theme::TAN.gamma_multiply(0.9));
            }
            painter.text(at, Align2::CENTER_CENTER, label, font.clone(), COORDINATE_COLOR);
        }
    }
}

fn bubble(
    painter: &Painter,
    bounds: egui::Rect,
    (at, square_width): (egui::Pos2, f32),
    keep_clear: &[egui::Rect],
    text: &str,
    is_call: bool,
) {
    let (font, fill) = match is_call {
        false => (theme::small(13.5).font, theme::PANEL),
        true => (theme::title(22.0).font, theme::DANGER),
    };
    let galley = painter.layout_no_wrap(text.to_owned(), font, theme::TEXT);
    let size = galley.size() + egui::vec2(26.0, 12.0);
    let rect = place_bubble(size, bounds, at, square_width, keep_clear);
    let centre = rect.center();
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
    let text = match (session.result(), session.present().call()) {
        (Some(result), _) => text::verdict(session, result),
        (None, Some(call)) => sentences([terms::call(call), text::whose_turn(session)]),
        (None, None) => text::whose_turn(session),
    };
    let galley = painter.layout_no_wrap(text, theme::title(21.0).font, theme::TEXT);
    painter.add(
        TextShape::new(rect.center() + galley.size() / 2.0, galley, theme::TEXT).with_angle(PI),
    );
}

/// Above the square, where no finger hides it, unless it would leave the bounds or cover a road there.
fn place_bubble(
    size: egui::Vec2,
    bounds: egui::Rect,
    at: egui::Pos2,
    square_width: f32,
    keep_clear: &[egui::Rect],
) -> egui::Rect {
    let (reach, room) = (
        egui::Vec2::splat(0.6 * square_width) + size / 2.0,
        bounds.shrink2(size / 2.0 + egui::vec2(4.0, 0.0)),
    );
    let ways = [
        (0.0, -1.0),
        (0.0, 1.0),
        (1.0, -1.0),
        (-1.0, -1.0),
        (1.0, 1.0),
        (-1.0, 1.0),
        (1.0, 0.0),
        (-1.0, 0.0),
    ];
    let places = ways.map(|(x, y)| {
        egui::Rect::from_center_size(
            (at + reach * egui::vec2(x, y)).min(room.max).max(room.min),
            size,
        )
    });
    let own = egui::Rect::from_center_size(at, egui::Vec2::splat(square_width));
    let is_clear =
        |place: &egui::Rect| !keep_clear.iter().chain([&own]).any(|other| other.intersects(*place));
    places.into_iter().find(is_clear).unwrap_or(places[0])
}

#[test]
fn a_call_covers_none_of_the_kings_roads_from_any_square() {
    let (bounds, size) = (
        egui::Rect::from_min_size(egui::Pos2::ZERO, egui::Vec2::splat(390.0)),
        egui::vec2(100.0, 40.0),
    );
    for (file, rank) in (1..8_u8).flat_map(|file| (1..8_u8).map(move |rank| (file, rank))) {
        let at = egui::pos2(51.0 + 36.0 * f32::from(file), 51.0 + 36.0 * f32::from(rank));
        let roads = [egui::vec2(800.0, 36.0), egui::vec2(36.0, 800.0)]
            .map(|it| egui::Rect::from_center_size(at, it));
        let place = place_bubble(size, bounds, at, 36.0, &roads);
        assert!(
            bounds.contains_rect(place) && !roads.iter().any(|road| road.intersects(place)),
            "{at}"
        );
    }
}
