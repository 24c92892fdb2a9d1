//! The board of a diagram. It is pale and plain, so that it prints well in black and white.

use tablut_save::Shape;
use tafl_rules::{Piece, Position, Square};

/// The side of the grid, whatever the number of squares.
pub const GRID: f32 = 440.0;
pub const INK: &str = "#2b1d12";
const PAPER: &str = "#f6ecd6";
const SPECIAL: &str = "#d9bb85";
const CAMP: &str = "#e8d6ae";
const LAST_MOVE: &str = "#e9d96f";

/// The grid's top left corner is at the origin. The coordinates stand left of it and below it.
pub fn draw(position: &Position, shapes: &[Shape]) -> String {
    let size = position.board().size();
    let cell = GRID / f32::from(size);
    let centre = |it: Square| [f32::from(it.file()) + 0.5, f32::from(size - it.rank()) - 0.5];
    let pieces = position.board().pieces().map(|(square, it)| piece(it, centre(square)));
    let shapes = shapes.iter().map(|it| shape(*it, centre(it.from), centre(it.to)));
    let inside: String = squares(position).into_iter().chain(pieces).chain(shapes).collect();
    let labels: String = (0..size)
        .map(|line| {
            let square = Square::new(line, line);
            let [x, y] = centre(square).map(|it| it * cell);
            let (letter, number, below, y) = (square.file_letter(), line + 1, GRID + 17.0, y + 4.5);
            format!(r#"<text x="{x:.1}" y="{below}">{letter}</text><text x="-13" y="{y:.1}">{number}</text>"#)
        })
        .collect();
    format!(
        "<g transform=\"scale({cell:.4})\" stroke=\"{INK}\" stroke-width=\"0.045\" stroke-linejoin=\"round\">\n{inside}</g>\n\
         <g font-size=\"13\" text-anchor=\"middle\">{labels}</g>\n"
    )
}

/// From here on a square is 1 wide.
fn squares(position: &Position) -> Vec<String> {
    let (variant, size) = (position.variant(), position.board().size());
    let last_move = position.last_ply().map(|ply| [ply.mv.from, ply.mv.to]);
    let mut parts = vec![format!("<rect width=\"{size}\" height=\"{size}\" fill=\"{PAPER}\"/>\n")];
    for square in position.board().squares() {
        let (x, y) = (square.file(), size - 1 - square.rank());
        let is_special = variant.is_throne(square) || variant.is_corner(square);
        let fill = match last_move {
            Some(ends) if ends.contains(&square) => LAST_MOVE,
            _ if is_special => SPECIAL,
            _ if variant.is_camp(square) => CAMP,
            _ => continue,
        };
        let cross = if is_special { "m0 0l1 1m0-1l-1 1" } else { "" };
        parts.push(format!(
            "<path d=\"M{x} {y}h1v1h-1z{cross}\" fill=\"{fill}\" stroke-width=\"0.015\"/>\n"
        ));
    }
    let lines: String = (1..size).map(|at| format!("M{at} 0v{size}M0 {at}h{size}")).collect();
    parts.push(format!("<path d=\"{lines}\" stroke-width=\"0.015\"/>\n"));
    parts
}

/// The sides differ in outline as well as in shade.
fn piece(piece: Piece, [x, y]: [f32; 2]) -> String {
    let body = match piece {
        Piece::Attacker => {
            format!(r#"<rect x="-.32" y="-.32" width=".64" height=".64" rx=".14" fill="{INK}"/>"#)
        }
        Piece::Defender => r#"<circle r=".34" fill="white"/>"#.to_owned(),
        Piece::King => format!(
            r#"<circle r=".43" fill="white"/><path d="M-.21.17l-.05-.31.15.13.11-.22.11.22.15-.13-.05.31z" fill="{INK}"/>"#
        ),
    };
    format!("<g class=\"{}\" transform=\"translate({x} {y})\">{body}</g>\n", piece.name())
}

fn shape(shape: Shape, [x, y]: [f32; 2], [to_x, to_y]: [f32; 2]) -> String {
    let [red, green, blue] = shape.color.rgb();
    let color = format!("#{red:02x}{green:02x}{blue:02x}");
    if shape.is_circle() {
        return format!(
            "<circle class=\"circle\" cx=\"{x}\" cy=\"{y}\" r=\".45\" fill=\"none\" stroke=\"{color}\" stroke-width=\".09\"/>\n"
        );
    }
    let (angle, neck) =
        ((to_y - y).atan2(to_x - x).to_degrees(), (to_x - x).hypot(to_y - y) - 0.35);
    format!(
        "<path class=\"arrow\" transform=\"translate({x} {y}) rotate({angle:.1})\" d=\"M.25-.07H{neck:.2}v-.17l.45.24-.45.24v-.17H.25z\" \
         fill=\"{color}\" stroke=\"none\" opacity=\".85\"/>\n"
    )
}
