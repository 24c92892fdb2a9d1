use crate::{Move, Position};

impl Position {
    /// The number of move sequences of exactly `depth` plies. A game that ends sooner counts 0.
    pub fn perft(&self, depth: u32) -> u64 {
        count(&mut self.clone(), depth, &mut Vec::new())
    }
}

/// `moves` is one stack shared by every level, to avoid an allocation for each position.
fn count(position: &mut Position, depth: u32, moves: &mut Vec<Move>) -> u64 {
    match depth {
        0 => return 1,
        1 => return position.legal_moves().count() as u64,
        _ => {}
    }
    let start = moves.len();
    position.legal_moves().for_each(|mv| moves.push(mv));
    let mut total = 0;
    for index in start..moves.len() {
        position.play_unchecked(moves[index]);
        total += count(position, depth - 1, moves);
        position.undo();
    }
    moves.truncate(start);
    total
}
