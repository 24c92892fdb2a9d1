//! A study as a page to print: a diagram of each chapter, and then the moves on a page of their own.

use tablut_save::{Chapter, Passage, SavedGame, Study};
use tablut_text::t;

use crate::{Diagram, escaped};

const STYLE: &str = "body{font:11pt/1.4 Inter,sans-serif;color:#2b1d12;max-width:180mm;margin:auto}\
    h1{font-size:18pt;margin:0}h2{font-size:12pt;margin:1em 0 .2em;break-after:avoid}\
    figure{display:inline-block;vertical-align:top;width:50%;margin:0;break-inside:avoid}\
    svg{width:100%;height:auto}#answers{break-before:page}p{margin:.15em 0;overflow-wrap:anywhere}span{white-space:nowrap}";
/// Deeper variations are indented no further.
const MOST_INDENTS: usize = 6;

/// A whole HTML document.
pub fn sheet(study: &Study) -> String {
    let (mut figures, mut answers) = (String::new(), String::new());
    for (index, chapter) in study.chapters.iter().enumerate() {
        let heading = t!("sheet-heading", number = index + 1, title = study.chapter_title(index));
        if !chapter.game.game.nodes().is_empty() {
            answers += &format!("<h2>{}</h2>\n{}", escaped(&heading), moves(&chapter.game));
        }
        figures += &format!("<figure>{}</figure>", Diagram { heading, ..diagram(chapter) }.svg());
    }
    if !answers.is_empty() {
        let heading = escaped(&t!("sheet-answers"));
        answers = format!("<section id=\"answers\">\n<h1>{heading}</h1>\n{answers}</section>\n");
    }
    let title = escaped(&study.title());
    format!(
        "<!doctype html>\n<html><head><meta charset=\"utf-8\"/><title>{title}</title><style>{STYLE}</style></head>\n\
         <body><h1>{title}</h1>\n{figures}\n{answers}</body></html>\n"
    )
}

fn diagram(chapter: &Chapter) -> Diagram {
    let start = Diagram::of(&chapter.game, 0);
    Diagram { status: chapter.task().unwrap_or(start.status), ..start }
}

fn moves(saved: &SavedGame) -> String {
    let (tree, mut html) = (saved.tree(), String::new());
    let written = tree.written_moves();
    for passage in tree.passages() {
        let (depth, tag, text) = match passage {
            // It stands under the diagram.
            Passage::Comment { node: 0, .. } => continue,
            Passage::Comment { depth, node } => (depth, "i", escaped(&saved.comments[&node])),
            Passage::Moves { depth, nodes } => {
                let moves = nodes.iter().map(|&node| written[node].numbered(node == nodes[0]));
                let moves = moves.map(|text| format!("<span>{}</span>", escaped(&text)));
                (depth, if depth == 0 { "b" } else { "small" }, moves.collect::<Vec<_>>().join(" "))
            }
        };
        let indent = depth.min(MOST_INDENTS);
        html += &format!("<p style=\"margin-left:{indent}em\"><{tag}>{text}</{tag}></p>\n");
    }
    html
}
