use tafl_rules::{Position, Square};

/// The pieces of the side to move that the other side could take if it were its turn.
pub fn threatened(position: &Position) -> Vec<Square> {
    let mut squares = Vec::new();
    if let (Some(passed), None) = (crate::passed(position), position.outcome()) {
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
