//! A board with a heading above it, and the last move and a comment below.

use tablut_save::{SavedGame, Shape};
use tablut_text::{t, terms};
use tafl_rules::Position;

use crate::{
    board::{self, GRID, INK},
    escaped,
};

const MARGIN: f32 = 30.0;
/// Below this a comment is cut short. The whole of it stays in the `desc` element.
const MOST_LINES: usize = 24;
/// For text of size 1, with room for a wide font.
const LETTER_WIDTH: f32 = 0.56;

#[derive(Clone, Debug)]
pub struct Diagram {
    pub position: Position,
    pub shapes: Vec<Shape>,
    pub heading: String,
    /// The last move, and who is to move or how the game has ended.
    pub status: String,
    pub comment: String,
}

/// A game's name, or else the players and the event of an imported one.
pub fn heading(saved: &SavedGame) -> Option<String> {
    let players = saved.players().map(|(attackers, defenders)| t!("players", attackers, defenders));
    let event = saved.event().filter(|_| saved.imported);
    let from_tags = Some(tablut_text::list(players.into_iter().chain(event)));
    [saved.name.clone(), from_tags].into_iter().flatten().find(|text| !text.is_empty())
}

impl Diagram {
    /// The position at a node, with what has been drawn and written there.
    pub fn of(saved: &SavedGame, node: usize) -> Self {
        let position = saved.position_at(node);
        let played = saved.as_played();
        let declared = played.result().filter(|_| played.current_node() == node);
        let state = match declared.or(position.outcome().map(Into::into)) {
            Some(result) => terms::ending(result, position.variant()),
            None => t!("diagram-to-move", side = position.to_move()),
        };
        let status = match saved.tree().written_moves().get(node).filter(|_| node > 0) {
            Some(written) => t!("diagram-after", move = written.numbered(true), state),
            None => state,
        };
        Self {
            heading: heading(saved).unwrap_or_else(|| terms::variant(position.variant())),
            shapes: saved.shapes(node).to_vec(),
            comment: saved.comments.get(&node).cloned().unwrap_or_default(),
            status,
            position,
        }
    }

    pub fn svg(&self) -> String {
        let mut y = 8.0;
        let heading = paragraph(&self.heading, 19.0, &mut y);
        let (top, board) = (y + 14.0, board::draw(&self.position, &self.shapes));
        y = top + GRID + 26.0;
        let below = paragraph(&self.status, 15.0, &mut y) + &paragraph(&self.comment, 14.0, &mut y);
        let (width, height) = (GRID + 2.0 * MARGIN, (y + 16.0).ceil());
        let [title, description] = [&self.heading, &self.comment].map(|text| escaped(text));
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
             role=\"img\" font-family=\"Inter, sans-serif\" fill=\"{INK}\">\n<title>{title}</title>\n<desc>{description}</desc>\n\
             <rect width=\"{width}\" height=\"{height}\" fill=\"white\"/>\n{heading}\
             <g transform=\"translate({MARGIN} {top:.0})\">\n{board}</g>\n{below}</svg>\n"
        )
    }
}

/// SVG does not wrap text, so each line is an element. `y` moves to the last line's base.
fn paragraph(text: &str, size: f32, y: &mut f32) -> String {
    let words = text.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
    let options = textwrap::Options::new((GRID / size / LETTER_WIDTH) as usize)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    let mut lines = textwrap::wrap(&words, options);
    if lines.len() > MOST_LINES {
        lines.splice(MOST_LINES - 1.., ["…".into()]);
    }
    let line = |line: &std::borrow::Cow<str>| {
        *y += (1.4 * size).round();
        format!("<text x=\"{MARGIN}\" y=\"{y}\" font-size=\"{size}\">{}</text>\n", escaped(line))
    };
    lines.iter().filter(|line| !line.is_empty()).map(line).collect()
}
