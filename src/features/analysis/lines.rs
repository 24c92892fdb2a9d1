//! The engine's best lines in the position shown.

use tablut_save::Stored;
use tablut_session::GameEvent;
use tafl_engine::Reply;
use tafl_rules::Move;

use super::{explorer::Explorer, review::CurrentReview};
use crate::{board::Pen, shell::prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lines>()
        .add_systems(Update, play_line.in_set(Step::Coach))
        .add_systems(Update, (hold_back, search).chain().in_set(Step::Annotate));
}

pub const LINES: usize = 3;
/// Of a line that is shown or played out.
pub const MOST_PLIES: usize = 12;
/// A quick answer first, and then better ones. Each after the third has to be asked for.
const MILLIS: [u64; 6] = [120, 600, 2400, 10_000, 30_000, 90_000];
const UNASKED: usize = 3;
const SECONDS_FOR_A_MOVE: f32 = 0.8;

#[derive(Resource, Default)]
pub struct Lines {
    /// The player's choice, which holds from one analysis to the next.
    is_switched_off: bool,
    /// The lines would give away the answer of a position that somebody has set.
    is_held_back: bool,
    current: Searches,
    playback: Option<Playback>,
}

/// Those of one position.
#[derive(Default)]
struct Searches {
    /// The game's key, and the hash and the plies of the position.
    about: Option<(String, u64, usize)>,
    reply: Option<Reply>,
    begun: usize,
    extra: usize,
    search: Option<SearchTask>,
}

/// A line that is being played out.
struct Playback {
    /// The plies that should be shown now, and at the end.
    plies: std::ops::Range<usize>,
    seconds: f32,
}

impl Lines {
    pub fn is_on(&self) -> bool {
        !self.is_switched_off && !self.is_held_back
    }

    pub fn reply(&self) -> Option<&Reply> {
        self.current.reply.as_ref()
    }

    pub fn can_think_longer(&self) -> bool {
        let Searches { reply, search, extra, .. } = &self.current;
        let is_at_longer = *extra > 0 && search.is_some();
        reply.is_some() && !is_at_longer && UNASKED + extra < MILLIS.len()
    }

    pub fn is_thinking(&self) -> bool {
        self.current.search.is_some()
    }

    pub fn think_longer(&mut self) {
        self.current.extra += 1;
    }

    /// Adds a line to the tree, and steps through it.
    pub fn play_out(&mut self, moves: Vec<Move>, session: &Session, requests: &mut Requests) {
        let now = session.shown().plies();
        self.playback = Some(Playback { plies: now + 1..now + moves.len(), seconds: 0.0 });
        requests.push(Request::AddLine(moves));
    }
}

pub fn switch(mut lines: ResMut<Lines>, session: Res<Session>) {
    if session.is_analysis() {
        (lines.is_switched_off, lines.is_held_back) = (lines.is_on(), false);
    }
}

fn hold_back(
    mut events: MessageReader<SessionEvent>,
    session: Res<Session>,
    mut lines: ResMut<Lines>,
) {
    if events.read().any(|event| event.0 == GameEvent::ActivityBegan) {
        let is_set_up = session.on_board().played.is_none() && !session.shown().began_as_usual();
        (lines.is_held_back, lines.playback) = (is_set_up || session.chapter().is_some(), None);
    }
}

/// It stops as soon as the player looks at another position, or begins to write or draw on this one.
fn play_line(
    mut lines: ResMut<Lines>,
    (session, time): (Res<Session>, Res<Time>),
    (navigator, pen): (Res<Navigator>, Res<Pen>),
    (mut requests, mut redraw): (ResMut<Requests>, ResMut<Redraw>),
) {
    let Some(playback) = lines.playback.as_mut().filter(|_| requests.is_empty()) else { return };
    if playback.plies.is_empty()
        || navigator.is_board_covered()
        || pen.is_active
        || session.shown().plies() != playback.plies.start
    {
        lines.playback = None;
        return;
    }
    redraw.request();
    playback.seconds += time.delta_secs();
    if playback.seconds >= SECONDS_FOR_A_MOVE {
        (playback.plies.start, playback.seconds) = (playback.plies.start + 1, 0.0);
        requests.push(Request::Step(1));
    }
}

fn search(
    mut lines: ResMut<Lines>,
    (session, navigator, review): (Res<Session>, Res<Navigator>, Res<CurrentReview>),
    explorer: Res<Explorer>,
    mut annotations: ResMut<Annotations>,
    mut engine: BackgroundEngine,
) {
    // The engine answers one question at a time, and a review comes first.
    let is_wanted = navigator.screen() == Route::Analysis
        && lines.is_on()
        && lines.playback.is_none()
        && !session.is_over()
        && session.own_permissions().analyse
        && review.shown().map_or(!explorer.is_shown(&session), |it| !it.is_running());
    let shown = session.shown();
    let about = is_wanted.then(|| (session.on_board().key(), shown.hash(), shown.plies()));
    let current = &mut lines.current;
    if current.about != about {
        *current = Searches { about, ..default() };
    }
    current.reply = engine.poll_reply(&mut current.search).or(current.reply.take());
    let is_due = current.search.is_none() && current.begun < UNASKED + current.extra;
    if let Some(&millis) = MILLIS.get(current.begun).filter(|_| is_wanted && is_due) {
        current.begun += 1;
        current.search = Some(engine.start_lines(shown, LINES, millis));
    }
    // A review's better move has the arrow, and a person's drawings need none.
    if let Some(reply) = &current.reply
        && review.shown().is_none()
        && session.on_board().shapes(session.shown_node()).is_empty()
    {
        annotations.arrow = Some(reply.best);
    }
}
