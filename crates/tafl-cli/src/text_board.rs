//! The board, drawn for a terminal.

use tafl_rules::{Game, Piece, Square};

pub fn draw(game: &Game) -> String {
    let position = game.position();
    let board = position.board();
    let files = 0..board.size();
    let mut lines = Vec::new();
    for rank in files.clone().rev() {
        let cells = files.clone().map(|file| {
            let square = Square::new(file, rank);
            let empty =
                if position.variant().is_throne(square) || position.variant().is_corner(square) {
                    '+'
                } else if position.variant().is_camp(square) {
                    '#'
                } else {
                    '.'
                };
            format!(" {}", board.piece_at(square).map_or(empty, Piece::letter))
        });
        lines.push(format!("{:>2}{}", rank + 1, String::from_iter(cells)));
    }
    let letters = files.map(|file| format!(" {}", Square::new(file, 0).file_letter()));
    lines.push(format!("  {}", String::from_iter(letters)));
    lines.push(match (game.result(), position.call()) {
        (Some(outcome), _) => format!("Game over: {outcome}."),
        (None, Some(call)) => format!("The {} move: {call}!", position.to_move()),
        (None, None) => format!("The {} move.", position.to_move()),
    });
    lines.join("\n")
}
