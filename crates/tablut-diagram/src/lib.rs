//! A position as an SVG diagram, and a study as a sheet of diagrams to print.

mod board;
mod diagram;
mod sheet;

pub use diagram::{Diagram, heading};
pub use sheet::sheet;

/// A person's words as the text of an element. XML allows no control characters.
fn escaped(text: &str) -> String {
    let is_forbidden = |it: char| it.is_control() || matches!(it, '\u{fffe}' | '\u{ffff}');
    html_escape::encode_text(&text.replace(is_forbidden, " ")).into_owned()
}
