//! What the buttons and keys of a review do.

use tablut_save::Matchup;

use super::review::{CurrentReview, GameReview, subject};
use crate::{board::Callout, shell::prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ReviewCommand>()
        .add_systems(Update, run_commands.before(super::review::start).in_set(Step::Coach));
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
            if command == ReviewCommand::Show && (session.is_reviewable() || session.is_analysis())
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
