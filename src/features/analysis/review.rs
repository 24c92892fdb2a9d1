//! A game's review, worked out in the background while its analysis is on the board.

use std::sync::Arc;

use tablut_save::{Matchup, SavedGame, Stored};
use tablut_session::Kind;
use tablut_text::Language;
use tafl_coach::{Answer, BadMove, Judgement, Review};
use tafl_rules::{Game, Side};

use crate::shell::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ReviewCompleted>()
        .init_resource::<CurrentReview>()
        .add_systems(Update, start.in_set(Step::Coach))
        .add_systems(Update, (follow_language, follow_tree, search).chain().in_set(Step::Sync))
        .add_systems(Update, annotate.in_set(Step::Annotate));
}

/// With the key of the analysis.
#[derive(Message)]
pub struct ReviewCompleted(pub String, pub Arc<Review>);

#[derive(Resource, Default)]
pub struct CurrentReview(pub(super) Option<GameReview>);

pub struct GameReview {
    pub review: Arc<Review>,
    /// The player's side. Without one, every mistake is the player's own.
    pub player: Option<Side>,
    pub is_cancelled: bool,
    /// The key of the game that is reviewed.
    pub source_key: String,
    /// The nodes of the reviewed line in the analysis, from the start.
    pub line: Vec<usize>,
    pub(super) matchup: Matchup,
    /// The key of the analysis.
    key: String,
    /// The player has put it away, to have more room for the lines and the moves.
    pub(super) is_hidden: bool,
    pub(super) search: Option<SearchTask>,
}

impl CurrentReview {
    pub fn get(&self) -> Option<&GameReview> {
        self.0.as_ref()
    }

    pub fn shown(&self) -> Option<&GameReview> {
        self.get().filter(|it| !it.is_hidden)
    }
}

impl GameReview {
    pub fn is_running(&self) -> bool {
        let (done, all) = self.review.progress();
        done < all && !self.is_cancelled
    }

    pub fn own_bad_moves(&self) -> impl DoubleEndedIterator<Item = &BadMove> + Clone {
        self.review.bad_moves().iter().filter(|bad| self.player.is_none_or(|side| side == bad.side))
    }

    /// The move that cost the player, or else the loser, the most of their chances.
    pub fn worst(&self) -> Option<&BadMove> {
        let cost = |bad: &BadMove| bad.chances[0] - bad.chances[1];
        let side = self.player.or(self.review.loser());
        let moves = self.own_bad_moves().filter(|bad| side.is_none_or(|side| side == bad.side));
        moves.max_by(|one, other| cost(one).total_cmp(&cost(other)))
    }

    /// The plies that the position shown has in common with the game.
    pub fn common_plies(&self, session: &Session) -> usize {
        let pairs = session.shown().played_moves().zip(self.review.end().played_moves());
        pairs.take_while(|(shown, played)| shown == played).count()
    }

    /// The plies shown, unless the position is in a variation.
    pub fn shown_ply(&self, session: &Session) -> Option<usize> {
        Some(session.shown().plies()).filter(|&plies| plies == self.common_plies(session))
    }

    pub fn mark_of(&self, node: usize) -> Option<Judgement> {
        Some(self.review.bad_move_at(self.line.binary_search(&node).ok()?)?.judgement)
    }
}

/// The game as it was played. Where none was, or it has been played on from an open end, the line on the board.
pub(super) fn subject(analysis: &SavedGame) -> Game {
    let played = analysis.as_played();
    let is_played_on =
        played.result().is_none() && analysis.game.line().contains(&played.current_node());
    if analysis.played.is_none() || is_played_on { analysis.game.clone() } else { played }
}

pub(super) fn start(
    mut games: MessageReader<ReviewGame>,
    (session, preferences, clock): (Res<Session>, Res<Preferences>, Res<WallClock>),
    mut current: ResMut<CurrentReview>,
    (mut requests, mut navigator): (ResMut<Requests>, ResMut<Navigator>),
) {
    let Some(ReviewGame(saved)) = games.read().last() else { return };
    // An analysis or an import could be the player's own game played over.
    let could_be_own = saved.analysis || (saved.imported && saved.online_side.is_none());
    if let Some(refusal) = text::engine_refusal(&session).filter(|_| could_be_own) {
        return navigator.report_error(refusal);
    }
    let analysis = saved.to_analysis(clock.get(), rand::random());
    let subject = subject(&analysis);
    if !Kind::of(saved).permissions().analyse || subject.position().plies() == 0 {
        return;
    }
    current.0 = Some(GameReview {
        review: Review::new(&subject, Review::NODES).into(),
        player: saved.own_side(),
        is_cancelled: false,
        matchup: if saved.matchup.computer.is_some() { saved.matchup } else { preferences.matchup },
        source_key: saved.key(),
        key: analysis.key(),
        line: Vec::new(),
        is_hidden: false,
        search: None,
    });
    if analysis.key() == session.on_board().key() {
        navigator.show_board();
        requests.extend(
            session.on_board().node_after(subject.position().played_moves()).map(Request::GoTo),
        );
    } else {
        requests.extend([
            Request::BeginActivity(analysis.into()),
            Request::GoTo(subject.current_node()),
        ]);
    }
}

fn follow_language(mut current: ResMut<CurrentReview>, mut last: Local<Option<Language>>) {
    let language = tablut_text::language();
    if last.replace(language) != Some(language)
        && let Some(game) = &mut current.0
    {
        Arc::make_mut(&mut game.review).explain_again();
    }
}

/// A review lasts as long as its line is on the board. Editing the tree may number the nodes anew.
fn follow_tree(mut current: ResMut<CurrentReview>, session: Res<Session>) {
    let Some(game) = current.0.as_mut().filter(|it| session.is_changed() || it.line.is_empty())
    else {
        return;
    };
    let saved = session.on_board();
    match saved.node_after(game.review.end().played_moves()).filter(|_| saved.key() == game.key) {
        Some(end) => game.line = saved.tree_at(end).line(),
        None => current.0 = None,
    }
}

/// It waits while it is hidden, since the lines have the engine then.
fn search(
    mut current: ResMut<CurrentReview>,
    mut requests: ResMut<Requests>,
    (session, navigator): (Res<Session>, Res<Navigator>),
    mut engine: BackgroundEngine,
    mut completed: MessageWriter<ReviewCompleted>,
) {
    let Some(game) = &mut current.0 else { return };
    if let Some(Answer::Assess(assessments)) = engine.poll(&mut game.search) {
        Arc::make_mut(&mut game.review).take(assessments);
        if !game.is_running() {
            completed.write(ReviewCompleted(game.key.clone(), game.review.clone()));
            // Unless the player is already looking at some other move.
            let is_at_end = !navigator.is_dialog_open()
                && game.shown_ply(&session) == Some(game.review.end().plies());
            requests.extend(
                game.worst().filter(|_| is_at_end).map(|it| Request::GoTo(game.line[it.ply])),
            );
        }
    }
    if game.is_hidden {
        game.search = None;
    } else if game.is_running() && game.search.is_none() {
        game.search = game.review.question().map(|question| engine.start(question));
    }
}

fn annotate(
    current: Res<CurrentReview>,
    session: Res<Session>,
    mut annotations: ResMut<Annotations>,
) {
    if let Some(bad) = current.shown().and_then(|it| it.review.bad_move_at(it.shown_ply(&session)?))
    {
        (annotations.arrow, annotations.is_last_move_bad) = (Some(bad.better), true);
    }
}
