//! The engine's best lines in the position shown.

use tablut_save::Stored;
use tafl_engine::Reply;

use super::{explorer::Explorer, review::CurrentReview};
use crate::shell::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lines>().add_systems(Update, search.in_set(Step::Annotate));
}

pub const LINES: usize = 3;
/// A quick answer first, and then better ones. After the last the engine stops.
const MILLIS: [u64; 3] = [120, 600, 2400];

#[derive(Resource, Default)]
pub struct Lines {
    pub reply: Option<Reply>,
    /// The game's key, and the hash and the plies of the position that they are about.
    about: Option<(String, u64, usize)>,
    searches: usize,
    search: Option<SearchTask>,
}

fn search(
    mut lines: ResMut<Lines>,
    (session, navigator, review): (Res<Session>, Res<Navigator>, Res<CurrentReview>),
    explorer: Res<Explorer>,
    mut annotations: ResMut<Annotations>,
    mut engine: BackgroundEngine,
) {
    let is_wanted = navigator.screen() == Route::Analysis
        && !session.is_over()
        && session.own_permissions().analyse
        && !explorer.is_shown(&session)
        && review.shown(&session).is_none();
    let (lines, about) = (
        &mut *lines,
        is_wanted
            .then(|| (session.on_board().key(), session.shown().hash(), session.shown().plies())),
    );
    if lines.about != about {
        *lines = Lines { about, ..default() };
    }
    lines.reply = engine.poll_reply(&mut lines.search).or(lines.reply.take());
    if let Some(&millis) =
        MILLIS.get(lines.searches).filter(|_| is_wanted && lines.search.is_none())
    {
        lines.searches += 1;
        lines.search = Some(engine.start_lines(session.shown(), LINES, millis));
    }
    if let Some(reply) = &lines.reply {
        annotations.arrow = Some(reply.best);
    }
}
