//! What a study says, to the eye and to a screen reader alike.

use tafl_coach::{Fault, Lesson, number, percent};
use tafl_engine::{plies_to_end, winning_chance};
use tafl_rules::{Position, Side};

use super::{Exercise, Hint, Reviewed, Study, Task};
use crate::{
    play::GameInHand,
    words::{counted, reason, side, whose_turn},
};

/// A heading and a few sentences.
pub struct Note {
    pub heading: String,
    pub text: String,
    /// In smaller type, where there is room.
    pub aside: String,
    pub mood: Mood,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    Plain,
    Good,
    Bad,
}

fn note(heading: impl Into<String>, text: impl Into<String>, mood: Mood) -> Note {
    Note { heading: heading.into(), text: text.into(), aside: String::new(), mood }
}

/// For the header, during a study.
pub fn title(game: &GameInHand, study: &Study) -> Option<String> {
    Some(match study.exercises.get().map(|exercise| exercise.task) {
        Some(Task::Lesson { index, .. }) => format!("Lesson {}", index + 1),
        Some(Task::Puzzle { index, .. }) => format!("Puzzle {}", index + 1),
        None if study.reviewer.shown(game).is_some() => "Review".to_owned(),
        None if game.is_analysis() => "Analysis".to_owned(),
        None => game.draft().map(|_| "Set up".to_owned())?,
    })
}

/// All that is worth saying aloud. Progress and the engine's first guesses are not.
pub fn spoken(game: &GameInHand, study: &Study) -> String {
    let note = match (study.exercises.get(), study.reviewer.shown(game)) {
        (Some(in_hand), _) => Some(exercise(in_hand, game)),
        (_, Some(reviewed)) if reviewed.is_running() => Some(note("Reviewing", "", Mood::Plain)),
        (_, Some(reviewed)) => Some(review(reviewed, game.shown())),
        _ if game.is_analysis() => Some(note("Analysis", standing(game), Mood::Plain)),
        _ => editor(game),
    };
    let whole = note.map(|Note { heading, text, aside, .. }| {
        format!("{}. {text} {aside}", heading.trim_end_matches(['.', '!'])).trim_end().to_owned()
    });
    let marks = study
        .exercises
        .get()
        .into_iter()
        .filter(|it| it.answer().is_some())
        .flat_map(|it| it.task.step());
    let squares: Vec<_> = marks.flat_map(|step| &step.marks).map(ToString::to_string).collect();
    let marked = (!squares.is_empty()).then(|| format!("Marked: {}.", squares.join(", ")));
    [whole, marked, hint(&study.hint, true)].into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// `offers_more` is for where no button says that a second asking shows the move.
pub fn hint(hint: &Hint, offers_more: bool) -> Option<String> {
    match hint.mv {
        Some(mv) if hint.shows_move() => Some(format!("Hint: play {mv}.")),
        Some(mv) => {
            let more = if offers_more { " Ask again to see where." } else { "" };
            Some(format!("Hint: move the piece on {}.{more}", mv.from))
        }
        None => (hint.askings > 0).then(|| "Looking for a hint…".to_owned()),
    }
}

pub fn exercise(exercise: &Exercise, game: &GameInHand) -> Note {
    let task = task(exercise, game);
    match &exercise.objection {
        Some(objection) => Note { aside: task.text, ..note("Try again", objection, Mood::Bad) },
        None => task,
    }
}

fn task(exercise: &Exercise, game: &GameInHand) -> Note {
    if let (Task::Lesson { index, .. }, Some(step)) = (exercise.task, exercise.task.step()) {
        return match (exercise.is_done(), exercise.task.next_step()) {
            (false, _) => Note {
                aside: army_in_hand(game.player()).to_owned(),
                ..note(&Lesson::all()[index].title, &step.task, Mood::Plain)
            },
            (true, Some(_)) => note("Well done", &step.praise, Mood::Good),
            (true, None) => note("Lesson complete", &step.praise, Mood::Good),
        };
    }
    let Some(puzzle) = exercise.task.puzzle() else { return note("", "", Mood::Plain) };
    if exercise.is_done() {
        let themes: Vec<_> =
            puzzle.themes.iter().map(|theme| theme.name().to_lowercase()).collect();
        let ending = game.outcome().map(reason).unwrap_or_default();
        let aside = format!("Theme: {}.", themes.join(", "));
        return Note { aside, ..note("Solved", ending, Mood::Good) };
    }
    // A wrong move and its answer may be on the board, but they do not count.
    let made = exercise.right_moves;
    let left = (puzzle.win_in as usize).saturating_sub(made);
    if made > 0 {
        let text = format!("Go on. You have {} left.", counted(left, "move"));
        return note("Right so far", if left > 0 { &text } else { "" }, Mood::Good);
    }
    let aim = match puzzle.to_move {
        Side::Defenders => "Get the king to an edge",
        Side::Attackers => "Take the king or close the ring",
    };
    let limit = if left == 1 {
        "with one move".to_owned()
    } else {
        format!("in {} moves, whatever the other side does", number(left))
    };
    note(
        format!("Win in {}", number(left)),
        format!("{} {aim} {limit}.", army_in_hand(puzzle.to_move)),
        Mood::Plain,
    )
}

fn army_in_hand(side: Side) -> &'static str {
    match side {
        Side::Defenders => "You have the king’s side, the pale pieces.",
        Side::Attackers => "You have the attackers, the dark pieces.",
    }
}

pub fn review(reviewed: &Reviewed, shown: &Position) -> Note {
    let (review, ply) = (&reviewed.review, shown.plies());
    let (done, all) = review.progress();
    let played = shown.last_ply().map(|last| last.mv.to_string()).unwrap_or_default();
    if let Some(slip) = reviewed.slip_at(ply).filter(|_| ply + 1 < all || done == all) {
        let whose = if reviewed.player == Some(!slip.side) { " by the computer" } else { "" };
        let text = format!("{} Better was {}, the blue arrow.", slip.reason, slip.better);
        // A review opens at the last move, which is where the summary is looked for.
        let aside = if ply + 1 == all { summary(reviewed).text } else { String::new() };
        let heading = format!("{}{whose}: {played}", slip.fault.name());
        return Note { aside, ..note(heading, text, Mood::Bad) };
    }
    if done < all {
        let state = if reviewed.is_cancelled { "Review cancelled" } else { "Reviewing…" };
        return note(
            state,
            format!("{done} of {all} positions, from the end backwards."),
            Mood::Plain,
        );
    }
    if ply == 0 || ply + 1 == all {
        return summary(reviewed);
    }
    let is_best =
        review.best_line(ply - 1).first() == shown.last_ply().map(|last| last.mv).as_ref();
    let chance = review.chance(ply).map(chances).unwrap_or_default();
    let (heading, mood) =
        if is_best { ("Best move", Mood::Good) } else { ("No mistake", Mood::Plain) };
    note(format!("{heading}: {played}"), chance, mood)
}

fn summary(reviewed: &Reviewed) -> Note {
    let tally = |whose: Side| {
        let kinds = [Fault::Blunder, Fault::Mistake, Fault::MissedWin].map(|fault| {
            let slips = reviewed.own_slips().filter(|slip| slip.side == whose);
            let count = slips.filter(|slip| slip.fault == fault).count();
            (count > 0).then(|| counted(count, &fault.name().to_lowercase()))
        });
        let kinds: Vec<_> = kinds.into_iter().flatten().collect();
        let who = if reviewed.player.is_some() { "You" } else { side(whose) };
        (!kinds.is_empty()).then(|| format!("{who} had {}.", kinds.join(", ")))
    };
    let tallies: Vec<_> =
        [Side::Defenders, Side::Attackers].into_iter().filter_map(tally).collect();
    if tallies.is_empty() {
        let who = if reviewed.player.is_some() { "You" } else { "The two sides" };
        let text = format!("{who} made no clear mistake. Tap the graph to see any move.");
        return note("Review complete", text, Mood::Good);
    }
    let text = format!("{} Step through them, or tap the graph.", tallies.join(" "));
    note("Review complete", text, Mood::Plain)
}

/// From the chance of the king's side.
pub fn chances(defenders: f32) -> String {
    let whole = (100.0 * defenders).round() / 100.0;
    format!("Winning chances: king’s side {}, attackers {}.", percent(whole), percent(1.0 - whole))
}

/// A line's score for the side to move, in a few letters.
pub fn score(position: &Position, score: i32) -> String {
    match plies_to_end(score).map(|plies| (plies + 1) / 2) {
        Some(moves) if score > 0 => format!("Wins in {moves}"),
        Some(moves) => format!("Loses in {}", moves.max(1)),
        None => percent(winning_chance(position.variant(), position.to_move(), score)),
    }
}

/// How the position on the analysis board stands.
pub fn standing(game: &GameInHand) -> String {
    game.shown().outcome().map_or_else(|| whose_turn(game), |outcome| reason(outcome).to_owned())
}

pub fn editor(game: &GameInHand) -> Option<Note> {
    let draft = game.draft()?;
    Some(match draft.position() {
        Err((why, _)) => note("Not valid", why, Mood::Bad),
        Ok(_) => {
            let turn = format!("{} to move", side(draft.to_move));
            note(
                turn,
                "Tap a square to put the chosen piece there, or to take it away.",
                Mood::Plain,
            )
        }
    })
}
