//! The moves of a record, with their comments and variations.

use std::collections::{BTreeMap, HashMap};

use super::{
    Problem, Record, RecordError,
    claims::{self, Claim, Event},
    text::Source,
};
use crate::{
    Game, IllegalMove, NotationError, Side,
    notation::scanner::{Branch, Scanner, WrittenMove, is_separator},
    tree::Tree,
};

pub(super) fn read(record: &mut Record, source: &Source, body: &str) -> Result<(), RecordError> {
    let (game, mut tree) = (&record.game, Tree::new());
    game.nodes().iter().for_each(|&(parent, mv)| _ = tree.add(parent, mv));
    let start = game.position().rewound_to(0);
    let mut reader = Reader {
        tree,
        claims: Vec::new(),
        comments: &mut record.comments,
        first: start.to_move(),
        node: game.current_node(),
        has_resigned: game.resigned().is_some(),
        resigned: game.resigned(),
        lines: HashMap::from([(Vec::new(), vec![game.current_node()])]),
        address: Vec::new(),
        turn: Vec::new(),
        numbered: None,
        moves_read: 0,
    };
    let read = reader.read(source, body);
    // Reading stopped at its own error, so any false claim comes earlier in the text.
    if let Some((claim, problem)) = claims::first_false(&reader.claims, &reader.tree, start.clone())
    {
        return Err(RecordError { number: Some(claim.number), ..source.error(claim.at, problem) });
    }
    read?;
    let end = reader.end_of(&[]);
    record.game = Game::from_checked(start, reader.tree, end).expect("a line ends at a node");
    let resigned = reader.resigned.map_or(Ok(()), |side| record.game.resign(side));
    resigned.map_err(|_| source.error("", Problem::LateResignation))
}

pub(super) fn annotate(comments: &mut BTreeMap<usize, String>, node: usize, text: &str) {
    let text = text.trim();
    if !text.is_empty() {
        let comment = comments.entry(node).or_default();
        *comment += if comment.is_empty() { "" } else { "\n" };
        *comment += text;
    }
}

struct Reader<'a> {
    tree: Tree,
    claims: Vec<Claim<'a>>,
    comments: &'a mut BTreeMap<usize, String>,
    first: Side,
    /// The end of the line being read, and whether a resignation has ended it.
    node: usize,
    has_resigned: bool,
    /// The side that resigned in the main line.
    resigned: Option<Side>,
    /// For each address, the node before its first turn and then the node after each move.
    lines: HashMap<Vec<Branch>, Vec<usize>>,
    /// The line being read. The main line has no branches.
    address: Vec<Branch>,
    /// The moves since the last number or comment, which the next comment is about.
    turn: Vec<usize>,
    /// The main line's last number, and the plies played before it.
    numbered: Option<(usize, usize)>,
    moves_read: usize,
}

impl<'a> Reader<'a> {
    fn read(&mut self, source: &Source, body: &'a str) -> Result<(), RecordError> {
        let mut scanner = Scanner::new(body);
        loop {
            scanner.skip_separators();
            let at = scanner.rest;
            if at.is_empty() {
                return Ok(());
            }
            if let Some((inside, after)) = source.bracket(at)? {
                self.comment(inside).map_err(|problem| source.error(at, problem))?;
                scanner.rest = after;
            } else if let Err(problem) = self.step(&mut scanner) {
                return Err(RecordError {
                    number: Some(self.plies() + 1),
                    ..source.error(at, problem)
                });
            }
        }
    }

    fn plies(&self) -> usize {
        self.tree.plies(self.node)
    }

    fn end_of(&self, address: &[Branch]) -> usize {
        self.lines[address].last().copied().unwrap_or_default()
    }

    fn step(&mut self, scanner: &mut Scanner<'a>) -> Result<(), Problem> {
        let (plies, at) = (self.plies(), scanner.rest);
        if let Some(address) = scanner.variation_address() {
            scanner.skip_separators();
            self.enter(address, scanner.dots())
        } else if let Some(number) =
            scanner.move_number(|number| number == plies / 2 + 1 || number == plies + 1)
        {
            self.enter(Vec::new(), false)?;
            self.check_number(number)
        } else if scanner.resignation() {
            self.resign(at)
        } else if let Some(written) = scanner.written_move() {
            self.play(written, at)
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
        let plies = self.plies();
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
        self.node = self.end_of(&address);
        self.has_resigned = address.is_empty() && self.resigned.is_some();
        self.address = address;
        Ok(())
    }

    fn resign(&mut self, at: &'a str) -> Result<(), Problem> {
        if std::mem::replace(&mut self.has_resigned, true) {
            return Err(Problem::LateResignation);
        }
        let plies = self.plies();
        if self.address.is_empty() {
            self.resigned = Some(if plies.is_multiple_of(2) { self.first } else { !self.first });
        }
        self.claims.push(Claim {
            node: self.node,
            event: Event::Resignation,
            at,
            number: plies + 1,
        });
        Ok(())
    }

    fn play(&mut self, written: WrittenMove, at: &'a str) -> Result<(), Problem> {
        self.moves_read += 1;
        if self.moves_read > Record::MAX_MOVES {
            return Err(Problem::TooManyMoves);
        }
        if self.has_resigned {
            return Err(Problem::Illegal(written.mv, IllegalMove::GameOver));
        }
        self.node = self.tree.add(self.node, written.mv);
        let (node, number) = (self.node, self.plies());
        self.claims.push(Claim { node, event: Event::Move(written), at, number });
        self.turn.push(node);
        self.lines.entry(self.address.clone()).or_default().push(node);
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
            _ => ((self.node, inside.trim().trim_matches('|')), (0, "")),
        };
        for (node, text) in [first, second] {
            annotate(self.comments, node, text);
        }
        self.turn.clear();
        Ok(())
    }
}
