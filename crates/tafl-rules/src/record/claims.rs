//! What a record says happened at each node, checked against the rules.

use super::Problem;
use crate::{IllegalMove, Piece, Position, Square, notation::scanner::WrittenMove, tree::Tree};

pub(super) struct Claim<'a> {
    pub(super) node: usize,
    pub(super) event: Event,
    /// The text from the claim on, which places an error.
    pub(super) at: &'a str,
    /// The move's place in the game, counted from 1.
    pub(super) number: usize,
}

pub(super) enum Event {
    Move(WrittenMove),
    Resignation,
}

/// Of claims in the order of the text, the first that is false.
pub(super) fn first_false<'c, 'a>(
    claims: &'c [Claim<'a>],
    tree: &Tree,
    start: Position,
) -> Option<(&'c Claim<'a>, Problem)> {
    let mut by_node = vec![Vec::new(); tree.nodes.len() + 1];
    for (index, claim) in claims.iter().enumerate() {
        by_node[claim.node].push(index);
    }
    let mut found = Vec::new();
    tree.walk(start, |node, played| {
        let problem = |&index: &usize| Some((index, claims[index].event.problem(played)?));
        found.extend(by_node[node].iter().find_map(problem));
    });
    let (index, problem) = found.into_iter().min_by_key(|&(index, _)| index)?;
    Some((&claims[index], problem))
}

impl Event {
    fn problem(&self, played: Result<&Position, IllegalMove>) -> Option<Problem> {
        let &Self::Move(WrittenMove { mv, by_king, ref captures }) = self else {
            return played.ok()?.outcome().map(|_| Problem::LateResignation);
        };
        let ply = match played {
            Ok(position) => position.last_ply()?,
            Err(rule) => return Some(Problem::Illegal(mv, rule)),
        };
        let untaken = |square: &&Square| ply.captures.iter().all(|real| real.square != **square);
        (by_king && ply.piece != Piece::King)
            .then_some(Problem::NotTheKing(mv))
            .or(captures.iter().find(untaken).map(|&square| Problem::FalseCapture(mv, square)))
    }
}
