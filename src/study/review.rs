//! A game's review, worked out in the background while its copy lies on the analysis board.

use bevy::prelude::*;
use tablut_save::{Matchup, SavedGame, Stored};
use tafl_coach::{Answer, Review, Slip};
use tafl_rules::Side;

use super::Learn;
use crate::{
    action::Action,
    clock::Now,
    narration::{Remark, Tone},
    play::{GameInHand, Plan, Request},
    preferences::Preferences,
    thinking::{Mind, Thought},
};

#[derive(Message)]
pub struct ReviewGame(pub SavedGame);

#[derive(Resource, Default)]
pub struct Reviewer(Option<Reviewed>);

pub struct Reviewed {
    pub review: Review,
    /// The side that played the computer. Without one, every mistake is the player's own.
    pub player: Option<Side>,
    pub is_cancelled: bool,
    matchup: Matchup,
    /// Of the copy on the analysis board, and of its node at which the game ended.
    key: String,
    end: usize,
    subject: Subject,
    /// The engine's lines are shown in place of the review.
    is_put_away: bool,
    thought: Option<Thought>,
}

#[derive(Clone, Copy)]
enum Subject {
    Finished,
    Unfinished,
    Analysis,
}

impl Reviewer {
    pub fn get(&self) -> Option<&Reviewed> {
        self.0.as_ref()
    }

    /// The review, unless the player has turned from it to the lines or to a variation.
    pub fn shown(&self, game: &GameInHand) -> Option<&Reviewed> {
        self.get().filter(|it| !it.is_put_away && it.end == game.tree().current_node())
    }
}

impl Reviewed {
    pub fn is_running(&self) -> bool {
        let (done, all) = self.review.progress();
        done < all && !self.is_cancelled
    }

    pub fn own_slips(&self) -> impl DoubleEndedIterator<Item = &Slip> + Clone {
        self.review.slips().iter().filter(|slip| self.player.is_none_or(|side| side == slip.side))
    }

    /// What is wrong with the move that led to the position after so many plies.
    pub fn slip_at(&self, ply: usize) -> Option<&Slip> {
        self.review.slips().iter().find(|slip| slip.ply == ply)
    }

    /// Whether the line in hand has taken the place of the one that was reviewed. A variation on
    /// a game does not, since the game is still as it was played.
    fn is_outdated(&self, game: &GameInHand) -> bool {
        let tree = game.tree();
        tree.current_node() != self.end
            && match self.subject {
                Subject::Finished => false,
                Subject::Unfinished => tree.line().contains(&self.end),
                Subject::Analysis => true,
            }
    }

    /// Puts the game's own line on the board.
    fn show(&mut self, ply: usize, game: &GameInHand) -> [Request; 2] {
        self.is_put_away = false;
        let is_on_line = game.tree().current_node() == self.end;
        [if is_on_line { Request::Show(ply) } else { Request::EndAt(self.end) }, Request::Show(ply)]
    }

    /// The plies that the position shown has in common with the game.
    fn parting(&self, game: &GameInHand) -> usize {
        let pairs = game.shown().history().zip(self.review.end().history());
        pairs.take_while(|(shown, played)| shown.mv == played.mv).count()
    }
}

pub(super) fn obey(
    (mut wishes, mut games): (MessageReader<Learn>, MessageReader<ReviewGame>),
    mut reviewer: ResMut<Reviewer>,
    (game, preferences, now): (Res<GameInHand>, Res<Preferences>, Res<Now>),
    (mut requests, mut actions): (MessageWriter<Request>, MessageWriter<Action>),
    mut remarks: MessageWriter<Remark>,
) {
    let mut wanted = games.read().last().map(|game| game.0.clone());
    for &wish in wishes.read() {
        let ply = game.shown().plies();
        let Some(reviewed) = reviewer.0.as_mut().filter(|it| !it.is_outdated(&game)) else {
            let is_asked = wish == Learn::Review && (game.is_reviewable() || game.is_analysis());
            wanted = wanted.or_else(|| is_asked.then(|| game.on_board().clone()));
            continue;
        };
        let mut plies = reviewed.own_slips().map(|slip| slip.ply);
        let target = match wish {
            Learn::NextSlip => plies.clone().find(|&other| other > ply).or(plies.next()),
            Learn::PreviousSlip => plies.clone().rfind(|&other| other < ply).or(plies.next_back()),
            Learn::Review => Some(reviewed.parting(&game)),
            _ => None,
        };
        drop(plies);
        requests.write_batch(target.into_iter().flat_map(|ply| reviewed.show(ply, &game)));
        match wish {
            Learn::Review => reviewed.is_cancelled = false,
            Learn::CancelReview => (reviewed.is_cancelled, reviewed.thought) = (true, None),
            Learn::Analyse => reviewed.is_put_away = true,
            Learn::Retry if reviewed.parting(&game) == ply => {
                let retry = reviewed.own_slips().find(|slip| slip.ply == ply).map(|slip| Plan {
                    matchup: Matchup { computer: Some(!slip.side), ..reviewed.matchup },
                    start: reviewed.review.end().rewound_to(ply - 1).into(),
                });
                // A game under way is left only after asking.
                match retry.zip(game.shown().last_ply()) {
                    Some((plan, _)) if game.is_under_way() => {
                        _ = actions.write(Action::NewGame(plan))
                    }
                    Some((plan, slip)) => {
                        requests.write(Request::NewGame(plan));
                        let text = format!("Find a better move than {}", slip.mv);
                        remarks.write(Remark { square: slip.mv.from, text, tone: Tone::Refusal });
                    }
                    None => {}
                }
            }
            _ => {}
        }
    }
    // The Daily that counts could be played over on the analysis board.
    let is_help =
        |saved: &SavedGame| saved.is_at_stake() || (saved.analysis && game.own().is_at_stake());
    let Some(saved) = wanted.filter(|saved| !is_help(saved) && saved.game.position().plies() > 0)
    else {
        return;
    };
    let copy = saved.to_analysis(now.get(), rand::random());
    reviewer.0 = Some(Reviewed {
        review: Review::new(saved.game.position().clone(), Review::NODES),
        player: saved.matchup.computer.map(|computer| !computer),
        is_cancelled: false,
        matchup: if saved.matchup.computer.is_some() { saved.matchup } else { preferences.matchup },
        key: copy.key(),
        end: copy.game.current_node(),
        subject: match saved.game.outcome() {
            _ if saved.analysis => Subject::Analysis,
            Some(_) => Subject::Finished,
            None => Subject::Unfinished,
        },
        is_put_away: false,
        thought: None,
    });
    requests.write(Request::Study(copy.into()));
}

pub(super) fn run(mut reviewer: ResMut<Reviewer>, mut mind: Mind) {
    if let Some(reviewed) = &mut reviewer.0
        && let Some(Answer::Assess(assessments)) = mind.poll(&mut reviewed.thought)
    {
        reviewed.review.take(assessments);
    }
}

/// A review lasts as long as its copy is on the board.
pub(super) fn follow(mut reviewer: ResMut<Reviewer>, game: Res<GameInHand>, mut mind: Mind) {
    if game.is_changed() {
        reviewer.0.take_if(|reviewed| reviewed.key != game.on_board().key());
    }
    // It waits while the engine is wanted for the best lines.
    let is_shown = reviewer.shown(&game).is_some();
    let Some(reviewed) = &mut reviewer.0 else { return };
    if !is_shown {
        reviewed.thought = None;
    } else if reviewed.is_running() && reviewed.thought.is_none() {
        reviewed.thought = reviewed.review.question().map(|question| mind.ask(question));
    }
}
