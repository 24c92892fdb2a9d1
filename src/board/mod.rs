//! Squares, the throne, pieces and markers as entities, kept in step with the session, and all that
//! picks, animates and draws them.
//!
//! They live in board space: a square is 1 wide, the origin is the board's centre and z is up.

mod animation;
mod annotations;
mod backdrop;
mod callout;
mod highlights;
mod input;
mod markers;
mod overlay;
mod pen;
mod pieces;
mod portraits;
mod selection;
mod sound;
mod squares;
mod view;
mod visual;

pub use animation::Falling;
pub use annotations::Annotations;
use bevy::prelude::*;
pub use callout::{Callout, ShownCallout};
pub use highlights::Marker;
pub use input::Gesture;
pub use pen::{Pen, describe_shape, shape_color};
pub use pieces::{BoardPiece, Captured};
pub use portraits::Portraits;
pub use selection::Selection;
pub use squares::{Grid, Throne, Tile};
pub use view::{
    AutoQuality, BoardCamera, BoardMaterial, COMFORTABLE_SIZE, CameraMove, CastShadow, Orbit,
    Portrait,
};
pub use visual::{MarkerColor, Pose, Visual};

use crate::frame::Step;

pub(super) fn plugin(app: &mut App) {
    let follow = (squares::follow_variant, pieces::follow_position, markers::update);
    app.init_resource::<Grid>()
        .init_resource::<Selection>()
        .add_systems(Update, follow.chain().in_set(Step::Board))
        .add_plugins((annotations::plugin, input::plugin, animation::plugin, view::plugin))
        .add_plugins((
            backdrop::plugin,
            callout::plugin,
            overlay::plugin,
            pen::plugin,
            portraits::plugin,
            sound::plugin,
        ));
}
