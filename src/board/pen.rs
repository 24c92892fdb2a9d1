//! Arrows and circles: drawing them with a pointer, and painting them over the board.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Painter, Pos2};
use tablut_save::{Shape, ShapeColor, TreeEdit};
use tablut_session::Request;
use tablut_text::t;
use tafl_rules::Square;

use super::{input::Gesture, selection::Selection, squares::Grid};
use crate::{
    frame::Step,
    session::{Requests, Session},
    ui::Announcer,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pen>().add_systems(Update, draw.in_set(Step::Decide));
}

#[derive(Resource, Default)]
pub struct Pen {
    /// A pointer on the board draws, and moves no piece.
    pub is_active: bool,
    pub color: ShapeColor,
    /// The shape that is being drawn.
    pub stroke: Option<Shape>,
}

impl Pen {
    /// Draws a shape, or removes it if it is there.
    pub(super) fn toggle(
        &self,
        from: Square,
        to: Square,
        session: &Session,
        announcer: &mut Announcer,
    ) -> Request {
        let shape = Shape { from, to, color: self.color };
        let is_removed = session.on_board().shapes(session.shown_node()).contains(&shape);
        announcer.say(t!("shape-toggled", is_removed, shape = describe_shape(shape)));
        Request::Annotate(TreeEdit::Shape(shape))
    }
}

pub fn describe_shape(shape: Shape) -> String {
    let (Shape { from, to, .. }, color) = (shape, t!("shape-color", color = shape.color.id()));
    if shape.is_circle() {
        t!("shape-circle", color, from)
    } else {
        t!("shape-arrow", color, from, to)
    }
}

pub fn shape_color(color: ShapeColor) -> Color32 {
    let [red, green, blue] = color.rgb();
    Color32::from_rgb(red, green, blue)
}

fn draw(
    mut gestures: MessageReader<Gesture>,
    (mut pen, mut selection): (ResMut<Pen>, ResMut<Selection>),
    (session, grid): (Res<Session>, Res<Grid>),
    (mut requests, mut announcer): (ResMut<Requests>, ResMut<Announcer>),
) {
    pen.is_active &= session.is_analysis();
    if !pen.is_active {
        pen.stroke = None;
        return gestures.clear();
    }
    if selection.held.is_some() {
        selection.clear();
    }
    for &gesture in gestures.read() {
        match (gesture, pen.stroke) {
            (Gesture::Press(from), _) => {
                pen.stroke = Some(Shape { from, to: from, color: pen.color })
            }
            (Gesture::Drag(point), Some(stroke)) => {
                pen.stroke =
                    Some(Shape { to: grid.square_at(point).unwrap_or(stroke.to), ..stroke })
            }
            (
                Gesture::Drop | Gesture::Slip | Gesture::Tap(Some(_)),
                Some(Shape { from, to, .. }),
            ) => {
                let to = if gesture == Gesture::Drop { to } else { from };
                requests.push(pen.toggle(from, to, &session, &mut announcer));
                pen.stroke = None;
            }
            (Gesture::Deselect | Gesture::Tap(None), _) => pen.stroke = None,
            _ => {}
        }
    }
}

/// `project` takes a point of the board to the screen, so a shape lies flat on the 3D board too.
pub(super) fn paint(
    painter: &Painter,
    shape: Shape,
    grid: &Grid,
    square_width: f32,
    project: &impl Fn(Vec2) -> Option<Pos2>,
) {
    const CIRCLE_POINTS: u8 = 40;
    let (from, to) = (grid.centre(shape.from), grid.centre(shape.to));
    let color = shape_color(shape.color).gamma_multiply(0.88);
    if shape.is_circle() {
        let point =
            |at| from + 0.45 * Vec2::from_angle(TAU * f32::from(at) / f32::from(CIRCLE_POINTS));
        let points = (0..CIRCLE_POINTS).map(point).filter_map(project).collect();
        painter.add(egui::Shape::closed_line(points, (0.085 * square_width, color)));
        return;
    }
    let along = (to - from).normalize();
    let (across, tail, neck) = (along.perp(), from + 0.25 * along, to - 0.35 * along);
    let shaft = [tail, neck, neck, tail].into_iter().zip([0.08, 0.08, -0.08, -0.08]);
    let head = [neck + 0.25 * across, to + 0.1 * along, neck - 0.25 * across];
    for corners in [shaft.map(|(at, side)| at + side * across).collect(), head.to_vec()] {
        let points = corners.into_iter().filter_map(project).collect();
        painter.add(egui::Shape::convex_polygon(points, color, egui::Stroke::NONE));
    }
}
