use tafl_rules::{Position, Square};

/// The pieces of the side to move that the other side could take if it were its turn.
pub fn threatened(position: &Position) -> Vec<Square> {
    let (variant, board) = (position.variant().clone(), position.board().clone());
    let passed = Position::from_setup(variant, board, !position.to_move());
    let mut squares = Vec::new();
    if let (Ok(passed), None) = (passed, position.outcome()) {
        passed.for_each_capture(|mv, _| {
            let taken = crate::after(&passed, mv);
            squares
                .extend(taken.last_ply().iter().flat_map(|ply| ply.captures).map(|it| it.square));
        });
    }
    squares.sort();
    squares.dedup();
    squares
}
