//! The moves of a record, with their comments and variations.

use std::collections::HashMap;

use super::{Problem, Record, RecordError, text::Source};
use crate::{
    NotationError, Piece, Side, Square,
    notation::scanner::{Branch, Scanner, WrittenMove, is_separator},
};

pub(super) fn read(record: &mut Record, source: &Source, body: &str) -> Result<(), RecordError> {
    let main_line = vec![record.game.current_node()];
    let mut reader = Reader {
        resigned: record.game.resigned(),
        record,
        lines: HashMap::from([(Vec::new(), main_line)]),
        address: Vec::new(),
        turn: Vec::new(),
        numbered: None,
        moves_read: 0,
    };
    let mut scanner = Scanner::new(body);
    loop {
        scanner.skip_separators();
        let at = scanner.rest;
        if at.is_empty() {
            return reader.finish().map_err(|problem| source.error(at, problem));
        }
        if let Some((inside, after)) = source.bracket(at)? {
            reader.comment(inside).map_err(|problem| source.error(at, problem))?;
            scanner.rest = after;
        } else if let Err(problem) = reader.step(&mut scanner) {
            let number = Some(reader.record.game.position().plies() + 1);
            return Err(RecordError { number, ..source.error(at, problem) });
        }
    }
}

pub(super) fn annotate(record: &mut Record, node: usize, text: &str) {
    let text = text.trim();
    if !text.is_empty() {
        let comment = record.comments.entry(node).or_default();
        *comment += if comment.is_empty() { "" } else { "\n" };
        *comment += text;
    }
}

struct Reader<'a> {
    record: &'a mut Record,
    /// For each address, the node before its first turn and then the node after each move.
    lines: HashMap<Vec<Branch>, Vec<usize>>,
    /// The line being read. The main line has no branches.
    address: Vec<Branch>,
    /// The moves since the last number or comment, which the next comment is about.
    turn: Vec<usize>,
    /// Kept apart until the end, since going into a variation takes a resignation back.
    resigned: Option<Side>,
    /// The main line's last number, and the plies played before it.
    numbered: Option<(usize, usize)>,
    moves_read: usize,
}

impl Reader<'_> {
    fn step(&mut self, scanner: &mut Scanner) -> Result<(), Problem> {
        let plies = self.record.game.position().plies();
        if let Some(address) = scanner.variation_address() {
            scanner.skip_separators();
            self.enter(address, scanner.dots())
        } else if let Some(number) =
            scanner.move_number(|number| number == plies / 2 + 1 || number == plies + 1)
        {
            self.enter(Vec::new(), false)?;
            self.check_number(number)
        } else if scanner.resignation() {
            let side = self.record.game.position().to_move();
            self.record.game.resign(side).or(Err(Problem::LateResignation))?;
            self.resigned = self.resigned.or(self.address.is_empty().then_some(side));
            Ok(())
        } else if let Some(written) = scanner.written_move() {
            self.play(written)
        } else if scanner.dots() {
            Ok(())
        } else {
            let word = scanner.rest.split(is_separator).next().unwrap_or_default();
            let jumps =
                word.contains(['^', '=']) && word.ends_with(|last: char| last.is_ascii_digit());
            Err(if jumps { Problem::Jump } else { NotationError::not_a_move(word).into() })
        }
    }

    /// Numbers may start anywhere, and count turns or single moves, but they must keep step.
    fn check_number(&mut self, number: usize) -> Result<(), Problem> {
        let plies = self.record.game.position().plies();
        let in_step = |(last, then): (usize, usize)| {
            let moves = plies - then;
            number
                .checked_sub(last)
                .is_some_and(|rise| (moves / 2..=moves.div_ceil(2)).contains(&rise))
        };
        self.numbered
            .replace((number, plies))
            .is_none_or(in_step)
            .then_some(())
            .ok_or(Problem::Misnumbered(number))
    }

    /// Goes to the end of a line, which begins here if it is new.
    fn enter(&mut self, address: Vec<Branch>, skips_first_move: bool) -> Result<(), Problem> {
        if address.len() > Record::MAX_NESTING {
            return Err(Problem::TooDeep);
        }
        self.turn.clear();
        if address == self.address {
            return Ok(());
        }
        if let Some((branch, parent)) =
            address.split_last().filter(|_| !self.lines.contains_key(&address))
        {
            let first = branch.turn.checked_sub(1).and_then(|turns| turns.checked_mul(2));
            let shared = usize::from(branch.second || skips_first_move);
            let nodes = self
                .lines
                .get(parent)
                .zip(first)
                .and_then(|(line, first)| line.get(first..=first + shared));
            let nodes = nodes.ok_or(Problem::NoSuchBranch)?.to_vec();
            self.lines.insert(address.clone(), nodes);
        }
        let end = self.lines[&address].last().copied().unwrap_or_default();
        self.address = address;
        self.record.game.go_to(end).or(Err(Problem::NoSuchBranch))?;
        let resigned = self
            .resigned
            .filter(|_| self.address.is_empty() && self.record.game.outcome().is_none());
        resigned
            .map_or(Ok(()), |side| self.record.game.resign(side))
            .or(Err(Problem::LateResignation))
    }

    fn play(&mut self, WrittenMove { mv, by_king, captures }: WrittenMove) -> Result<(), Problem> {
        self.moves_read += 1;
        if self.moves_read > Record::MAX_MOVES {
            return Err(Problem::TooManyMoves);
        }
        let game = &mut self.record.game;
        game.play(mv).map_err(|rule| Problem::Illegal(mv, rule))?;
        let ply = game.position().last_ply().expect("a move has just been played");
        let untaken = |square: &Square| ply.captures.iter().all(|real| real.square != *square);
        let false_claim = (by_king && ply.piece != Piece::King)
            .then_some(Problem::NotTheKing(mv))
            .or(captures.into_iter().find(untaken).map(|square| Problem::FalseCapture(mv, square)));
        if let Some(problem) = false_claim {
            game.undo();
            return Err(problem);
        }
        self.turn.push(game.current_node());
        self.lines.entry(self.address.clone()).or_default().push(game.current_node());
        Ok(())
    }

    /// `[first|second]` is about the last two moves, and a comment of one part about the last.
    fn comment(&mut self, inside: &str) -> Result<(), Problem> {
        let is_tag = |name: &str| {
            ["rules", "variant", "position", "result", "event", "date"]
                .iter()
                .any(|tag| name.eq_ignore_ascii_case(tag))
        };
        if !inside.contains('|')
            && inside
                .split_once(':')
                .is_some_and(|(name, value)| is_tag(name) && !value.starts_with(' '))
        {
            return Err(Problem::SecondGame);
        }
        let (first, second) = match (&self.turn[..], inside.split_once('|')) {
            (&[.., earlier, last], Some((first, second))) => ((earlier, first), (last, second)),
            // A turn of one move may still have both halves written, one of them empty.
            _ => ((self.record.game.current_node(), inside.trim().trim_matches('|')), (0, "")),
        };
        for (node, text) in [first, second] {
            annotate(self.record, node, text);
        }
        self.turn.clear();
        Ok(())
    }

    fn finish(mut self) -> Result<(), Problem> {
        self.enter(Vec::new(), false)
    }
}
