//! Reads a text in any format, and finds the game that it does not name.

use super::{
    Problem, Record, RecordError, ending, formats,
    replay::{Failure, replay},
    transcript::Transcript,
};
use crate::{Declaration, Game, Position, Reason, Repetition, Side, Variant};

/// Reads one game, in any of the formats that tafl sites and programs write.
///
/// ```
/// use tafl_rules::{Game, Reader, Reading, Variant};
///
/// let reader = Reader::new(Game::new(Variant::tablut()));
/// let Reading::Assumed(record) = reader.read("1. f4-f5 e4-e1 2. f5-f1xe1 timeout") else { panic!() };
/// assert_eq!(record.game.position().variant().id(), "brandubh");
/// assert_eq!(record.game.result().unwrap().to_string(), "the attackers win (timeout)");
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reader {
    /// Gives whatever a text leaves out: a bare list plays on from it, and a bare position takes its rules.
    pub fallback: Game,
    /// Whether the built-in games are tried on a text that names none and does not fit the fallback.
    pub tries_other_games: bool,
    /// Whether play goes on when a position stands for the third time, as some sites have it.
    pub ignores_repetition: bool,
}

/// What a [`Reader`] made of a text.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Reading {
    /// The game that the text names.
    Whole(Record),
    /// The text names no game, and this is the one that it was taken for.
    Assumed(Record),
    /// The text names no game, and fits each of these.
    Ambiguous(Vec<Record>),
    /// The moves before an error, and the error.
    Partial(Record, RecordError),
    /// Not one move could be read.
    Refused(RecordError),
}

impl Reader {
    /// A reader that tries the other games, and plays by all their rules.
    pub fn new(fallback: Game) -> Self {
        Self { fallback, tries_other_games: true, ignores_repetition: false }
    }

    /// Reads one game. [`Record::split`] takes a file of many apart.
    pub fn read(&self, text: &str) -> Reading {
        let (format, transcript) = formats::transcribe(text);
        let mut reading = transcript.map_or_else(Reading::Refused, |it| self.find_game(&it));
        if let Reading::Partial(_, error) | Reading::Refused(error) = &mut reading {
            error.read_as = error.read_as.take().or(format.map(|name| (name.to_owned(), None)));
        }
        reading
    }

    fn find_game(&self, transcript: &Transcript) -> Reading {
        let is_named = transcript.variant.is_some();
        let expected = match &transcript.variant {
            Some(variant) => Game::new(variant.clone()),
            None => self.fallback.clone(),
        };
        let (mut likely, mut others) = (vec![expected], Vec::new());
        if !is_named && self.tries_other_games {
            let tablut = Variant::tablut();
            let layout = tablut.layout().clone();
            let attackers_first = Position::from_setup(tablut.clone(), layout, Side::Attackers);
            likely.push(Game::new(tablut));
            likely.extend(
                attackers_first.ok().filter(|_| transcript.board.is_none()).map(Game::from),
            );
            others.extend(Variant::all()[1..].iter().cloned().map(Game::new));
            // Of the games on its board it is by far the most played.
            others.sort_by_key(|game| game.position().variant().id() != "copenhagen");
        }
        let mut failures = Vec::new();
        for start in &likely {
            match self.attempt(transcript, start) {
                Ok(record) if is_named => return Reading::Whole(record),
                Ok(record) => return Reading::Assumed(record),
                // People play on past these endings, which does not make theirs another game.
                Err(failure) if failure.follows([Reason::Ring, Reason::Repetition]) => {
                    return self.up_to(failure, transcript, start);
                }
                Err(failure) => failures.push((failure, start)),
            }
        }
        let mut fitting = Vec::new();
        for start in &others {
            match self.attempt(transcript, start) {
                Ok(record) => fitting.push(record),
                // A slip in a game of Tablut is told in Tablut's terms.
                Err(_)
                    if likely.iter().any(|it| it.position().hash() == start.position().hash()) => {}
                Err(failure) => failures.push((failure, start)),
            }
        }
        if fitting.len() > 1 {
            return Reading::Ambiguous(fitting);
        }
        fitting.pop().map(Reading::Assumed).unwrap_or_else(|| {
            let furthest = failures.into_iter().rev().max_by_key(|(failure, _)| failure.index);
            let (failure, start) = furthest.expect("one game is always tried");
            self.up_to(failure, transcript, start)
        })
    }

    fn attempt(&self, transcript: &Transcript, start: &Game) -> Result<Record, Failure> {
        let start = self.set_up(transcript, start).map_err(|error| Failure { index: 0, error })?;
        let mut record = replay(&start, &transcript.tokens)?;
        record.tags.clone_from(&transcript.tags);
        // For programs that know only of `Outcome`, which cannot say these endings.
        if record.game.declared().is_some_and(|it| !matches!(it, Declaration::Resignation(_))) {
            record.tags.push(("result".to_owned(), formats::result_tag(&record.game).to_owned()));
        }
        Ok(record)
    }

    fn up_to(&self, failure: Failure, transcript: &Transcript, start: &Game) -> Reading {
        let (Failure { index, mut error }, position) = (failure, start.position());
        let name = position.variant().name();
        if transcript.variant.is_none() {
            let first =
                Some(position.to_move()).filter(|&it| it != position.variant().rules().first);
            error.read_as = Some((name.to_owned(), first));
        }
        let fallback = self.fallback.position();
        if (position.variant(), position.hash()) == (fallback.variant(), fallback.hash()) {
            error.read_as = None;
        }
        let start = self.set_up(transcript, start).ok();
        match start.and_then(|start| replay(&start, &transcript.tokens[..index]).ok()) {
            Some(mut record) if record.game.nodes().len() > self.fallback.nodes().len() => {
                let is_of_the_end =
                    |name: &str| [ending::TERMINATION, ending::TIME_REMAINING].contains(&name);
                record
                    .tags
                    .extend(transcript.tags.iter().filter(|it| !is_of_the_end(&it.0)).cloned());
                Reading::Partial(record, error)
            }
            _ => Reading::Refused(error),
        }
    }

    /// The game before the text's first move.
    fn set_up(&self, transcript: &Transcript, usual: &Game) -> Result<Game, RecordError> {
        let game = match &transcript.board {
            None => usual.clone(),
            Some((line, board)) => {
                let to_move = transcript.to_move.unwrap_or(usual.position().to_move());
                Position::from_setup(usual.position().variant().clone(), board.clone(), to_move)
                    .map_err(|error| Problem::from(error).at(*line))?
                    .into()
            }
        };
        match self.ignores_repetition {
            true => without_repetition(&game).map_err(Problem::unplaced),
            false => Ok(game),
        }
    }
}

impl Failure {
    fn follows(&self, endings: [Reason; 2]) -> bool {
        matches!(*self.error.problem, Problem::AfterEnd(_, it) if endings.contains(&it.reason))
    }
}

fn without_repetition(game: &Game) -> Result<Game, Problem> {
    let (start, variant) = (game.position().rewound_to(0), game.position().variant());
    let mut rules = *variant.rules();
    rules.repetition = Repetition::Allowed;
    let relaxed = variant.with_rules(variant.name(), rules)?;
    let mut position = Position::from_setup(relaxed, start.board().clone(), start.to_move())?;
    game.position().played_moves().for_each(|mv| position.play_unchecked(mv));
    let mut relaxed = Game::from(position);
    game.declared().map_or(Ok(()), |it| relaxed.declare(it)).or(Err(Problem::LateResignation))?;
    Ok(relaxed)
}
