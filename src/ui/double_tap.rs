//! Keeps the second tap of a double tap from hitting whatever has replaced the control that the first hit.

use bevy::prelude::*;
use bevy_egui::{EguiContext, egui};

use crate::{frame::Redraw, platform::DoubleTapGuard};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastTap>()
        .add_systems(Last, update.before(crate::frame::request_next_frame));
}

/// Of the game's time, in which a stalled frame counts for little.
const SECONDS: f32 = 0.35;
/// In egui's points.
const REACH: f32 = 24.0;

/// A control that has just been tapped.
#[derive(Resource, Default)]
pub struct LastTap(Option<(egui::Id, egui::Pos2, f32)>);

impl LastTap {
    /// Whether a tap here, now, would be the second of a double tap.
    pub fn is_near(&self, point: egui::Pos2) -> bool {
        self.0.is_some_and(|(_, at, _)| at.distance(point) <= REACH)
    }

    /// A second tap on the same control goes through, so that one can step quickly through moves.
    pub fn blocks(&self, context: &egui::Context, point: egui::Pos2) -> bool {
        let control = self.0.and_then(|(id, ..)| context.read_response(id));
        let top = context.layer_id_at(point).unwrap_or(egui::LayerId::background());
        self.is_near(point)
            && !control.is_some_and(|it| it.rect.contains(point) && it.layer_id == top)
    }
}

fn update(
    mut egui: Single<&mut EguiContext>,
    time: Res<Time>,
    (mut last, mut guard): (ResMut<LastTap>, ResMut<DoubleTapGuard>),
    mut redraw: ResMut<Redraw>,
) {
    let context = egui.get_mut();
    let at = context
        .input(|input| input.pointer.interact_pos().filter(|_| input.pointer.any_released()));
    let tapped =
        context.interaction_snapshot(|it| it.clicked).zip(at).map(|(id, at)| (id, at, SECONDS));
    let earlier = last.0.map(|(id, at, seconds)| (id, at, seconds - time.delta_secs()));
    last.0 = tapped.or(earlier).filter(|&(.., seconds)| seconds > 0.0);
    guard.set_if_neq(DoubleTapGuard(last.0.is_some()));
    if last.0.is_some() {
        redraw.request();
    }
}
