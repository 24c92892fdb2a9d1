//! Plays a transcript's moves, with their comments and variations. Every format ends here.

use std::collections::{BTreeMap, HashMap};

use super::{
    Problem, Record, RecordError,
    claims::{self, Claim},
    ending,
    transcript::{Line, Statement, Token},
};
use crate::{
    Declaration, Game, IllegalMove, NotationError, Side,
    notation::scanner::{Branch, WrittenMove},
    tree::Tree,
};

pub(super) struct Failure {
    /// The place of the token that failed. The tokens before it make a game.
    pub(super) index: usize,
    pub(super) error: RecordError,
}

/// The game after `tokens`, which play on from `start`.
pub(super) fn replay(start: &Game, tokens: &[(Line, Token)]) -> Result<Record, Failure> {
    let fail = |index: usize, number, problem: Problem| Failure {
        index,
        error: RecordError { number, ..problem.at(tokens[index].0) },
    };
    let first = start.position().rewound_to(0);
    let mut replay = Replay {
        tree: Tree::of(start.nodes()),
        claims: Vec::new(),
        comments: BTreeMap::new(),
        first: first.to_move(),
        node: start.current_node(),
        has_ended: start.declared().is_some(),
        declared: start.declared(),
        statements: Vec::new(),
        stands_after: None,
        lines: HashMap::from([(Vec::new(), vec![start.current_node()])]),
        address: Vec::new(),
        turn: Vec::new(),
        numbered: None,
        moves_read: 0,
    };
    let stopped = reading_order(tokens).into_iter().find_map(|index| {
        let problem = replay.step(index, &tokens[index].1).err()?;
        let is_at_move = !matches!(problem, Problem::Unclosed(_) | Problem::SecondGame);
        Some(fail(index, is_at_move.then(|| replay.plies() + 1), problem))
    });
    let false_claim = claims::first_false(&replay.claims, &replay.tree, first.clone())
        .map(|(claim, problem)| fail(claim.index, Some(claim.number), problem));
    if let Some(failure) = false_claim.into_iter().chain(stopped).min_by_key(|it| it.index) {
        return Err(failure);
    }
    let end = replay.end_of(&[]);
    let mut game = Game::from_checked(first, replay.tree, end).expect("a line ends at a node");
    if let Some(ending) = replay.declared {
        game.declare(ending).expect("its claim has been checked");
    }
    if let Some((index, plies)) = replay.stands_after {
        let node = game.line().get(plies).copied().filter(|&node| game.go_to(node).is_ok());
        node.ok_or_else(|| fail(index, None, Problem::NoSuchPly))?;
    }
    ending::declare(&mut game, &replay.statements)
        .map_err(|(index, problem)| fail(index, None, problem))?;
    Ok(Record { game, tags: Vec::new(), comments: replay.comments })
}

/// Within a variation, OpenTafl names the move before a branch. An address that ends a turn then
/// replaces the first move of the next. Our own release named the move that is replaced, and there
/// such an address always went with `.....`, so the two cannot be confused.
fn replaces_next_turn(address: &[Branch], skips_first: bool) -> bool {
    matches!(address, [_, .., last] if last.second && !skips_first)
}

/// A variation may be written before the move that it replaces. It is read after that move, which so
/// stays the first choice in its position.
fn reading_order(tokens: &[(Line, Token)]) -> Vec<usize> {
    let (mut delays, mut delay) = (HashMap::<&[Branch], usize>::new(), 0);
    let mut order = Vec::new();
    for (index, (_, token)) in tokens.iter().enumerate() {
        match token {
            Token::Variation { address, skips_first } => {
                let parent = delays.get(&address[..address.len() - 1]).copied().unwrap_or_default();
                let own = parent + usize::from(replaces_next_turn(address, *skips_first));
                delay = *delays.entry(address).or_insert(own);
            }
            Token::Number { .. } => delay = 0,
            _ => {}
        }
        order.push((delay, index));
    }
    order.sort();
    order.into_iter().map(|(_, index)| index).collect()
}

struct Replay<'a> {
    tree: Tree,
    claims: Vec<Claim<'a>>,
    comments: BTreeMap<usize, String>,
    first: Side,
    /// The end of the line being read, and whether somebody has lost there.
    node: usize,
    has_ended: bool,
    /// The ending that stands among the moves of the main line.
    declared: Option<Declaration>,
    /// These two hold their tokens' places.
    statements: Vec<(usize, Statement)>,
    stands_after: Option<(usize, usize)>,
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

impl<'a> Replay<'a> {
    fn plies(&self) -> usize {
        self.tree.plies(self.node)
    }

    fn to_move(&self) -> Side {
        if self.plies().is_multiple_of(2) { self.first } else { !self.first }
    }

    fn end_of(&self, address: &[Branch]) -> usize {
        self.lines[address].last().copied().unwrap_or_default()
    }

    fn step(&mut self, index: usize, token: &'a Token) -> Result<(), Problem> {
        match token {
            &Token::Number { number, is_marked } => return self.number(number, is_marked),
            Token::Variation { address, skips_first } => return self.enter(address, *skips_first),
            Token::Move(written) => return self.play(written, index),
            Token::Resign => return self.resign(index),
            Token::Invalid(problem) => return Err(problem.clone()),
            Token::Comment(inside) => self.comment(inside),
            Token::StartComment(text) => self.annotate(0, text),
            &Token::StandsAfter(plies) => self.stands_after = Some((index, plies)),
            &Token::End(statement) => {
                self.has_ended |= matches!(statement, Statement::Loss(..));
                self.statements.push((index, statement));
            }
        }
        Ok(())
    }

    /// Numbers may start anywhere, and count turns or single moves, but they must keep step.
    fn number(&mut self, number: usize, is_marked: bool) -> Result<(), Problem> {
        if !is_marked && ![self.plies() / 2 + 1, self.plies() + 1].contains(&number) {
            return Err(NotationError::not_a_move(&number.to_string()).into());
        }
        self.enter(&[], false)?;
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
    fn enter(&mut self, address: &[Branch], skips_first: bool) -> Result<(), Problem> {
        if address.len() > Record::MAX_NESTING {
            return Err(Problem::TooDeep);
        }
        self.turn.clear();
        if address == self.address {
            return Ok(());
        }
        if let Some((branch, parent)) =
            address.split_last().filter(|_| !self.lines.contains_key(address))
        {
            let (turns, shared) = match replaces_next_turn(address, skips_first) {
                true => (Some(branch.turn), 0),
                false => (branch.turn.checked_sub(1), usize::from(branch.second || skips_first)),
            };
            let nodes = self
                .lines
                .get(parent)
                .zip(turns.and_then(|turns| turns.checked_mul(2)))
                .and_then(|(line, first)| line.get(first..=first + shared));
            let nodes = nodes.ok_or(Problem::NoSuchBranch)?.to_vec();
            self.lines.insert(address.to_vec(), nodes);
        }
        self.node = self.end_of(address);
        self.has_ended = address.is_empty() && self.declared.is_some();
        self.address = address.to_vec();
        Ok(())
    }

    fn resign(&mut self, index: usize) -> Result<(), Problem> {
        if std::mem::replace(&mut self.has_ended, true) {
            return Err(Problem::LateResignation);
        }
        if self.address.is_empty() {
            self.declared = Some(Declaration::Resignation(self.to_move()));
        }
        self.claims.push(Claim { node: self.node, written: None, index, number: self.plies() + 1 });
        Ok(())
    }

    fn play(&mut self, written: &'a WrittenMove, index: usize) -> Result<(), Problem> {
        self.moves_read += 1;
        if self.moves_read > Record::MAX_MOVES {
            return Err(Problem::TooManyMoves);
        }
        if self.has_ended {
            return Err(Problem::Illegal(written.mv, IllegalMove::GameOver));
        }
        self.node = self.tree.add(self.node, written.mv);
        let (node, number) = (self.node, self.plies());
        self.claims.push(Claim { node, written: Some(written), index, number });
        self.turn.push(node);
        self.lines.entry(self.address.clone()).or_default().push(node);
        Ok(())
    }

    /// `[first|second]` is about the last two moves, and a comment of one part about the last.
    fn comment(&mut self, inside: &str) {
        let (first, second) = match (&self.turn[..], inside.split_once('|')) {
            (&[.., earlier, last], Some((first, second))) => ((earlier, first), (last, second)),
            // A turn of one move may still have both halves written, one of them empty.
            _ => ((self.node, inside.trim().trim_matches('|')), (0, "")),
        };
        for (node, text) in [first, second] {
            self.annotate(node, text);
        }
        self.turn.clear();
    }

    fn annotate(&mut self, node: usize, text: &str) {
        let text = text.trim();
        if !text.is_empty() {
            let comment = self.comments.entry(node).or_default();
            *comment += if comment.is_empty() { "" } else { "\n" };
            *comment += text;
        }
    }
}
