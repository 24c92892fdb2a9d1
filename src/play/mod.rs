//! The game in hand, and the requests that are the only way to change it.

mod in_hand;

use bevy::prelude::*;
use tablut_save::Matchup;
use tafl_rules::Move;

use crate::frame::{Awake, Step};
pub use in_hand::GameInHand;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Request>()
        .add_message::<Happened>()
        .add_systems(Update, apply_requests.in_set(Step::Play));
}

#[derive(Message, Clone, Copy, Debug)]
pub enum Request {
    /// A person's move.
    Move(Move),
    /// The computer's move, for the game as it stood at this revision.
    Reply {
        mv: Move,
        revision: u64,
    },
    Undo,
    Resign,
    NewGame(Matchup),
    /// Shows the position after this many plies, and changes nothing in the game.
    Show(usize),
}

/// What a granted request did.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happened {
    Moved,
    TookBack,
    Resigned,
    Started,
    SteppedForward,
    Browsed,
}

fn apply_requests(
    mut requests: MessageReader<Request>,
    mut game: ResMut<GameInHand>,
    mut happenings: MessageWriter<Happened>,
    mut awake: ResMut<Awake>,
) {
    for &request in requests.read() {
        happenings.write_batch(game.apply(request));
        awake.stay();
    }
}
