//! A game's review, worked out in the background while its analysis is on the board.

use std::sync::Arc;

use tablut_save::{Matchup, SavedGame, Stored};
use tablut_session::Kind;
use tafl_coach::{Answer, BadMove, Judgement, Review};
use tafl_rules::{Game, Side};

use crate::{board::Callout, shell::prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ReviewCommand>()
        .add_message::<ReviewCompleted>()
        .init_resource::<CurrentReview>()
        .add_systems(Update, (run_commands, start).chain().in_set(Step::Coach))
        .add_systems(Update, (follow_tree, search).chain().in_set(Step::Sync))
        .add_systems(Update, annotate.in_set(Step::Annotate));
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewCommand {
    /// Reviews the game on the board, or returns to its review.
    Show,
    Cancel,
    NextMistake,
    PreviousMistake,
    /// Plays on against the computer, from where the game could still be saved.
    Retry,
}

/// With the key of the analysis.
#[derive(Message)]
pub struct ReviewCompleted(pub String, pub Arc<Review>);

#[derive(Resource, Default)]
pub struct CurrentReview(Option<GameReview>);

pub struct GameReview {
    pub review: Arc<Review>,
    /// The player's side. Without one, every mistake is the player's own.
    pub player: Option<Side>,
    pub is_cancelled: bool,
    /// The key of the game that is reviewed.
    pub source_key: String,
    /// The nodes of the reviewed line in the analysis, from the start.
    pub line: Vec<usize>,
    matchup: Matchup,
    /// The key of the analysis.
    key: String,
    /// The player has put it away, to have more room for the lines and the moves.
    is_hidden: bool,
    search: Option<SearchTask>,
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
fn subject(analysis: &SavedGame) -> Game {
    let played = analysis.as_played();
    let is_played_on =
        played.result().is_none() && analysis.game.line().contains(&played.current_node());
    if analysis.played.is_none() || is_played_on { analysis.game.clone() } else { played }
}

fn run_commands(
    (mut messages, mut analyses): (MessageReader<ReviewCommand>, MessageReader<StartAnalysis>),
    mut current: ResMut<CurrentReview>,
    session: Res<Session>,
    mut requests: ResMut<Requests>,
    saver: Res<Saver>,
    mut commands: Commands,
) {
    if analyses.read().count() > 0 {
        current.0.iter_mut().for_each(|review| review.is_hidden = true);
    }
    for &command in messages.read() {
        let is_wanted = |it: &&mut GameReview| {
            !it.is_hidden || it.line.last() == Some(&subject(session.on_board()).current_node())
        };
        let Some(review) = current.0.as_mut().filter(is_wanted) else {
            if command == ReviewCommand::Show
                && (session.is_reviewable() || session.permissions().branch)
            {
                commands.write_message(ReviewGame(session.on_board().clone()));
            }
            continue;
        };
        let ply = review.common_plies(&session);
        let plies: Vec<_> = review.own_bad_moves().map(|bad| bad.ply).collect();
        let target = match command {
            ReviewCommand::NextMistake => {
                plies.iter().find(|&&other| other > ply).or(plies.first()).copied()
            }
            ReviewCommand::PreviousMistake => {
                plies.iter().rfind(|&&other| other < ply).or(plies.last()).copied()
            }
            ReviewCommand::Show => {
                review.is_cancelled = false;
                Some(ply)
            }
            ReviewCommand::Cancel => {
                (review.is_cancelled, review.search) = (true, None);
                None
            }
            ReviewCommand::Retry => {
                retry(review, &saver, &session, &mut requests, &mut commands);
                None
            }
        };
        if let Some(&node) = target.and_then(|ply| review.line.get(ply)) {
            review.is_hidden = false;
            requests.push(Request::GoTo(node));
        }
    }
}

fn retry(
    game: &GameReview,
    saver: &Saver,
    session: &Session,
    requests: &mut Requests,
    commands: &mut Commands,
) {
    let Some(bad) = game.own_bad_moves().find(|bad| Some(bad.ply) == game.shown_ply(session))
    else {
        return;
    };
    let (end, before) = (game.review.end(), game.review.last_chance(bad) - 1);
    let setup = GameSetup::at(
        end.rewound_to(before),
        Matchup { computer: Some(!bad.side), ..game.matchup },
    );
    // A game under way stays in the library, unless it could not be saved.
    if session.is_under_way() && saver.has_failed() {
        commands.write_message(ProposeGame(setup));
    } else if let Some(played) = end.played_moves().nth(before) {
        requests.push(Request::NewGame(setup));
        let text = t!("review-retry-prompt", move = played);
        commands.write_message(Callout { square: played.from, text });
    }
}

fn start(
    mut games: MessageReader<ReviewGame>,
    (session, preferences, clock): (Res<Session>, Res<Preferences>, Res<WallClock>),
    mut current: ResMut<CurrentReview>,
    (mut requests, mut navigator): (ResMut<Requests>, ResMut<Navigator>),
) {
    let Some(ReviewGame(saved)) = games.read().last() else { return };
    // An analysis could be the player's own game played over.
    let is_allowed = Kind::of(saved).permissions().analyse
        && (!saved.analysis || session.own_permissions().analyse);
    let analysis = saved.to_analysis(clock.get(), rand::random());
    let subject = subject(&analysis);
    if !is_allowed || subject.position().plies() == 0 {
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
