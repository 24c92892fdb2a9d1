//! Winning chances through a game. The pale share is the king's side's, as his pieces are pale.

use bevy_egui::egui::{Mesh, Pos2, Sense, Shape};
use tafl_coach::Judgement;

use super::review::GameReview;
use crate::shell::prelude::*;

const PALE: Color32 = Color32::from_rgb(0xd9, 0xc8, 0xa6);
/// A finger that lands this near to a mistake means that mistake.
const SNAP: f32 = 12.0;

pub fn judgement_color(judgement: Judgement) -> Color32 {
    match judgement {
        Judgement::Inaccuracy => Color32::from_rgb(0xe8, 0xd8, 0x5a),
        Judgement::Mistake => Color32::from_rgb(0xf0, 0x9a, 0x3e),
        Judgement::Blunder => Color32::from_rgb(0xf0, 0x55, 0x48),
        Judgement::MissedWin => Color32::from_rgb(0xc0, 0x84, 0xf0),
    }
}

/// Returns the plies to show, while it is tapped or dragged along.
pub fn draw(ui: &Ui, rect: Rect, game: &GameReview, shown: usize) -> Option<usize> {
    let (review, painter) = (&game.review, ui.painter());
    let (plies, inner) = (review.end().plies(), rect.shrink2(vec2(7.0, 5.0)));
    let x = |ply: usize| inner.left() + inner.width() * ply as f32 / plies as f32;
    let point = |ply| Some(pos2(x(ply), inner.bottom() - inner.height() * review.chance(ply)?));
    let points: Vec<_> = (0..=plies).filter_map(point).collect();

    painter.rect_filled(rect, theme::ROUNDING, theme::WELL);
    let unknown = inner.with_max_x(points.first().map_or(inner.right(), |first| first.x));
    painter.rect_filled(unknown, 0.0, theme::RAISED);
    painter.add(area_under(&points, inner.bottom()));
    painter.add(Shape::line(points, Stroke::new(1.2, PALE)));
    theme::dashed_line(painter, &[inner.left_center(), inner.right_center()]);
    painter.vline(x(shown), inner.y_range(), Stroke::new(2.0, theme::GOLD));
    for bad in review.bad_moves() {
        let radius = if game.player == Some(!bad.side) { 2.8 } else { 4.5 };
        if let Some(at) = point(bad.ply) {
            painter.circle(
                at,
                radius,
                judgement_color(bad.judgement),
                Stroke::new(1.2, theme::WELL),
            );
        }
    }

    let response =
        widgets::control(ui, rect, &label!("review-graph"), true, None).interact(Sense::drag());
    widgets::focus_ring(ui, &response, rect, theme::GOLD);
    let at =
        response.interact_pointer_pos().filter(|_| response.clicked() || response.dragged())?.x;
    let distance = |&ply: &usize| (x(ply) - at).abs();
    let nearest = |plies: &mut dyn Iterator<Item = usize>| {
        plies.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    };
    let bad = nearest(&mut game.own_bad_moves().map(|bad| bad.ply));
    bad.filter(|ply| response.clicked() && distance(ply) <= SNAP)
        .or_else(|| nearest(&mut (0..=plies)))
}

fn area_under(points: &[Pos2], floor: f32) -> Mesh {
    let mut mesh = Mesh::default();
    for (index, &point) in (0..).step_by(2).zip(points) {
        mesh.colored_vertex(point, PALE);
        mesh.colored_vertex(pos2(point.x, floor), PALE);
        if index > 0 {
            mesh.add_triangle(index - 2, index - 1, index);
            mesh.add_triangle(index - 1, index, index + 1);
        }
    }
    mesh
}
