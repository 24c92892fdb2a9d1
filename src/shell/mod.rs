//! What surrounds the board on every screen, and the parts of screens that several features use.
//! Features reach each other only through the layers below them, mostly by routes and `messages`.

mod api;
mod callback;
pub mod clocks;
mod confirmation;
mod header;
mod hint;
mod layout;
pub mod library_page;
mod messages;
pub mod move_list;
mod nav_bar;
mod points;
pub mod prelude;
mod seats;
mod shortcuts;
pub mod side_panel;
mod slots;
mod thumbnail;
pub mod variant_card;

pub use api::{ApiCall, ApiResponse};
use bevy::prelude::*;
pub use callback::Callback;
pub use hint::{Hint, request_hint};
pub use messages::{
    PlayStudy, Proposal, ProposeGame, ProposeVariant, ReviewGame, ShowStudy, StartAnalysis,
    StartPuzzles, TokenReplaced,
};
pub use nav_bar::{AddPlace, Place};
pub use points::points_setting;
pub use shortcuts::{AddShortcut, Shortcuts};
pub use side_panel::{Note, SidePanel, Tone};
pub use slots::{AddTools, Card, CardPicture, SeatCard, SlotButton, Slots, Tool};
pub use thumbnail::thumbnail;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        slots::plugin,
        shortcuts::plugin,
        messages::plugin,
        layout::plugin,
        header::plugin,
    ))
    .add_plugins((nav_bar::plugin, confirmation::plugin, hint::plugin, seats::plugin));
}
