//! What a record says happened at each node, checked against the rules.

use super::Problem;
use crate::{IllegalMove, Piece, Position, Square, notation::scanner::WrittenMove, tree::Tree};

pub(super) struct Claim<'a> {
    pub(super) node: usize,
    /// `None` is a resignation.
    pub(super) written: Option<&'a WrittenMove>,
    /// Its token's place in the transcript.
    pub(super) index: usize,
    /// The move's place in the game, counted from 1.
    pub(super) number: usize,
}

/// Of the claims that are false, the one that stands first in the text.
pub(super) fn first_false<'c, 'a>(
    claims: &'c [Claim<'a>],
    tree: &Tree,
    start: Position,
) -> Option<(&'c Claim<'a>, Problem)> {
    let mut by_node = vec![Vec::new(); tree.nodes.len() + 1];
    for claim in claims {
        by_node[claim.node].push(claim);
    }
    let mut found = Vec::new();
    tree.walk(start, |node, position, played| {
        let problem = |&claim: &&'c Claim<'a>| Some((claim, claim.problem(position, played)?));
        found.extend(by_node[node].iter().find_map(problem));
    });
    found.into_iter().min_by_key(|(claim, _)| claim.index)
}

impl Claim<'_> {
    fn problem(&self, position: &Position, played: Result<(), IllegalMove>) -> Option<Problem> {
        let Some(&WrittenMove { mv, by_king, ref captures, side }) = self.written else {
            return played.ok().and(position.outcome()).map(|_| Problem::LateResignation);
        };
        if let Err(rule) = played {
            let ended = position.outcome().map(|outcome| Problem::AfterEnd(mv, outcome));
            return ended.or(Some(Problem::Illegal(mv, rule)));
        }
        let ply = position.last_ply()?;
        let untaken = |square: &&Square| ply.captures.iter().all(|real| real.square != **square);
        (by_king && ply.piece != Piece::King)
            .then_some(Problem::NotTheKing(mv))
            .or(side.filter(|&side| side != ply.piece.side()).map(|it| Problem::OutOfTurn(mv, it)))
            .or(captures.iter().find(untaken).map(|&square| Problem::FalseCapture(mv, square)))
    }
}
