//! OpenTafl's engine protocol, from both ends.

mod clock;
mod engine;
mod host;
mod lines;

pub use engine::serve;
pub use host::ExternalEngine;

/// A rules string cannot say all that our rules can. A match passes the whole of them in this
/// environment variable, which other engines ignore.
const EXACT_RULES: &str = "TAFL_RULES";

/// A line's command and the rest of it.
fn split(line: &str) -> (&str, &str) {
    let line = line.trim_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}');
    line.split_once(char::is_whitespace)
        .map_or((line, ""), |(command, rest)| (command, rest.trim()))
}
