use bevy::prelude::*;
use tablut_save::Shape;
use tafl_rules::{Move, Square};

use crate::frame::Step;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Annotations>()
        .add_systems(Update, clear.after(Step::Sync).before(Step::Annotate));
}

/// What features want drawn on the board. They fill it anew each frame, in [`Step::Annotate`].
#[derive(Resource, Clone, Default, PartialEq)]
pub struct Annotations {
    /// The king's open roads would give the answer away, or the position is still being set up.
    pub hides_roads: bool,
    /// Where a piece should go.
    pub squares: Vec<Square>,
    pub piece: Option<Square>,
    pub arrow: Option<Move>,
    pub is_last_move_bad: bool,
    pub endangered: Vec<Square>,
    /// What a person has drawn.
    pub shapes: Vec<Shape>,
}

fn clear(mut annotations: ResMut<Annotations>) {
    *annotations = default();
}
