//! A game's review, worked out in the background while its copy is on the analysis board.

use std::sync::Arc;

use tablut_save::{Matchup, Stored};
use tablut_session::Kind;
use tafl_coach::{Answer, BadMove, Review};
use tafl_rules::Side;

use crate::{board::Callout, shell::prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ReviewCommand>()
        .init_resource::<CurrentReview>()
        .add_systems(Update, (run_commands, start).chain().in_set(Step::Coach))
        .add_systems(Update, search.in_set(Step::Sync))
        .add_systems(Update, annotate.in_set(Step::Annotate));
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewCommand {
    /// Reviews the game on the board, or returns to its review.
    Show,
    Cancel,
    NextMistake,
    PreviousMistake,
    /// Plays on against the computer from before the mistake that is shown.
    Retry,
}

#[derive(Resource, Default)]
pub struct CurrentReview(Option<GameReview>);

pub struct GameReview {
    pub review: Arc<Review>,
    /// The side that played the computer. Without one, every mistake is the player's own.
    pub player: Option<Side>,
    pub is_cancelled: bool,
    /// The key of the game that is reviewed.
    pub source_key: String,
    matchup: Matchup,
    /// The key of the copy on the analysis board.
    key: String,
    /// The node at which the game ended.
    end: usize,
    subject: Subject,
    /// The engine's lines are shown in place of the review.
    is_hidden: bool,
    search: Option<SearchTask>,
}

#[derive(Clone, Copy)]
enum Subject {
    Finished,
    Unfinished,
    Analysis,
}

impl CurrentReview {
    pub fn get(&self) -> Option<&GameReview> {
        self.0.as_ref()
    }

    /// The review, unless the player has turned from it to the lines or to a variation.
    pub fn shown(&self, session: &Session) -> Option<&GameReview> {
        self.get().filter(|it| !it.is_hidden && it.end == session.tree().current_node())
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

    /// The player's move that cost them the most of their chances.
    pub fn worst(&self) -> Option<&BadMove> {
        let cost = |bad: &BadMove| {
            let change = self
                .review
                .chance(bad.ply - 1)
                .zip(self.review.chance(bad.ply))
                .map_or(0.0, |(before, after)| before - after);
            if bad.side == Side::Defenders { change } else { -change }
        };
        self.own_bad_moves().max_by(|one, other| cost(one).total_cmp(&cost(other)))
    }

    /// Whether the current line has taken the place of the one that was reviewed. A variation on
    /// a game does not, since the game is still as it was played.
    fn is_outdated(&self, session: &Session) -> bool {
        let tree = session.tree();
        tree.current_node() != self.end
            && match self.subject {
                Subject::Finished => false,
                Subject::Unfinished => tree.line().contains(&self.end),
                Subject::Analysis => true,
            }
    }

    /// The plies that the position shown has in common with the game.
    fn common_plies(&self, session: &Session) -> usize {
        let pairs = session.shown().history().zip(self.review.end().history());
        pairs.take_while(|(shown, played)| shown.mv == played.mv).count()
    }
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
        let Some(review) = current.0.as_mut().filter(|it| !it.is_outdated(&session)) else {
            if command == ReviewCommand::Show
                && (session.is_reviewable() || session.permissions().branch)
            {
                commands.write_message(ReviewGame(session.on_board().clone()));
            }
            continue;
        };
        let (ply, plies) = (
            session.shown().plies(),
            review.own_bad_moves().map(|bad| bad.ply).collect::<Vec<_>>(),
        );
        let target = match command {
            ReviewCommand::NextMistake => {
                plies.iter().find(|&&other| other > ply).or(plies.first()).copied()
            }
            ReviewCommand::PreviousMistake => {
                plies.iter().rfind(|&&other| other < ply).or(plies.last()).copied()
            }
            ReviewCommand::Show => {
                review.is_cancelled = false;
                Some(review.common_plies(&session))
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
        if let Some(ply) = target {
            review.is_hidden = false;
            requests.extend(
                (session.tree().current_node() != review.end).then_some(Request::EndAt(review.end)),
            );
            requests.push(Request::Show(ply));
        }
    }
}

fn retry(
    review: &GameReview,
    saver: &Saver,
    session: &Session,
    requests: &mut Requests,
    commands: &mut Commands,
) {
    let ply = session.shown().plies();
    let Some(bad) =
        review.own_bad_moves().find(|bad| bad.ply == ply && review.common_plies(session) == ply)
    else {
        return;
    };
    let matchup = Matchup { computer: Some(!bad.side), ..review.matchup };
    let setup = GameSetup::at(review.review.end().rewound_to(ply - 1), matchup);
    // A game under way stays in the library, unless it could not be saved.
    if session.is_under_way() && saver.has_failed() {
        commands.write_message(ProposeGame(setup));
    } else {
        requests.push(Request::NewGame(setup));
        commands.write_message(Callout {
            square: bad.played.from,
            text: t!("review-retry-prompt", move = bad.played),
        });
    }
}

fn start(
    mut games: MessageReader<ReviewGame>,
    (session, preferences, clock): (Res<Session>, Res<Preferences>, Res<WallClock>),
    mut current: ResMut<CurrentReview>,
    mut requests: ResMut<Requests>,
) {
    let Some(ReviewGame(saved)) = games.read().last() else { return };
    // An analysis could be the player's own game played over.
    let is_allowed = Kind::of(saved).permissions().analyse
        && (!saved.analysis || session.own_permissions().analyse);
    if !is_allowed || saved.game.position().plies() == 0 {
        return;
    }
    let copy = saved.to_analysis(clock.get(), rand::random());
    current.0 = Some(GameReview {
        review: Review::new(saved.game.position().clone(), Review::NODES).into(),
        player: saved.matchup.computer.map(|computer| !computer),
        is_cancelled: false,
        matchup: if saved.matchup.computer.is_some() { saved.matchup } else { preferences.matchup },
        source_key: saved.key(),
        key: copy.key(),
        end: copy.game.current_node(),
        subject: match saved.game.result() {
            _ if saved.analysis => Subject::Analysis,
            Some(_) => Subject::Finished,
            None => Subject::Unfinished,
        },
        is_hidden: false,
        search: None,
    });
    requests.push(Request::BeginActivity(copy.into()));
}

/// A review lasts as long as its copy is on the board. It waits while the best lines are shown.
fn search(
    mut current: ResMut<CurrentReview>,
    mut requests: ResMut<Requests>,
    session: Res<Session>,
    mut engine: BackgroundEngine,
) {
    if session.is_changed() {
        current.0.take_if(|review| review.key != session.on_board().key());
    }
    let is_shown = current.shown(&session).is_some();
    let Some(review) = &mut current.0 else { return };
    if let Some(Answer::Assess(assessments)) = engine.poll(&mut review.search) {
        Arc::make_mut(&mut review.review).take(assessments);
        // Unless the player is already looking at some other move.
        let is_at_end = is_shown && session.shown().plies() == review.review.end().plies();
        requests.extend(
            review
                .worst()
                .filter(|_| is_at_end && !review.is_running())
                .map(|it| Request::Show(it.ply)),
        );
    }
    if !is_shown {
        review.search = None;
    } else if review.is_running() && review.search.is_none() {
        review.search = review.review.question().map(|question| engine.start(question));
    }
}

fn annotate(
    current: Res<CurrentReview>,
    session: Res<Session>,
    mut annotations: ResMut<Annotations>,
) {
    if let Some(bad) =
        current.shown(&session).and_then(|it| it.review.bad_move_at(session.shown().plies()))
    {
        (annotations.arrow, annotations.is_last_move_bad) = (Some(bad.better), true);
    }
}
