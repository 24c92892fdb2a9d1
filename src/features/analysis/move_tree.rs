//! The move list of an analysis: the main line in two columns, with comments and variations under their moves.

use bevy_egui::egui::Align;
use tablut_save::{Glyph, Passage, SavedGame, WrittenMove};
use tafl_coach::Judgement;

use super::{graph::judgement_color, review::GameReview};
use crate::shell::prelude::*;

const INDENT: f32 = 12.0;
/// Deeper variations are indented no further.
const MOST_INDENTS: usize = 5;

/// The tree as it is shown, for one revision of the session.
#[derive(Default)]
pub struct Outline {
    revision: Option<(u64, tablut_text::Language)>,
    passages: Vec<Passage>,
    written: Vec<WrittenMove>,
    main_line: Vec<usize>,
    /// How the game that was played ended.
    ending: Option<String>,
}

impl Outline {
    pub fn update(&mut self, session: &Session) {
        let (revision, saved) =
            (Some((session.revision(), tablut_text::language())), session.on_board());
        if self.revision != revision {
            let tree = saved.tree();
            let result = saved.played.and_then(|_| saved.as_played().result());
            *self = Self {
                revision,
                passages: tree.passages(),
                written: tree.written_moves(),
                main_line: tree.line_from(0).collect(),
                ending: result.map(|it| terms::ending(it, session.shown().variant())),
            };
        }
    }
}

pub struct MoveTree<'a> {
    pub outline: &'a Outline,
    pub session: &'a Session,
    pub review: Option<&'a GameReview>,
}

impl MoveTree<'_> {
    /// Returns the node that was tapped.
    pub fn draw(&self, ui: &mut Ui, mut area: Rect) -> Option<usize> {
        let (saved, shown) = (self.session.on_board(), self.session.shown_node());
        players(ui, &mut area, saved);
        let list = &mut widgets::within(ui, area, "moves");
        if self.outline.passages.is_empty() {
            move_list::say_empty(list, area.shrink(GAP), &t!("analysis-help"));
            return None;
        }
        let scrolled = move_list::scroll_area().show(list, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let state =
                (shown, self.outline.written.len(), (area.width() * area.height()) as usize);
            let (mut target, mut tapped) = (ui.cursor().with_max_y(ui.cursor().top()), None);
            for passage in &self.outline.passages {
                match *passage {
                    Passage::Comment { depth, node } => {
                        let rect = text_row(
                            ui,
                            depth,
                            &saved.comments[&node],
                            theme::prose(16.0).color(theme::TAN),
                        );
                        target = if node == shown { target.union(rect) } else { target };
                    }
                    Passage::Moves { depth, ref nodes } => {
                        for (node, rect) in self.place_moves(ui, depth, nodes) {
                            target = if node == shown { rect } else { target };
                            let number = (depth > 0).then_some(node == nodes[0]);
                            if ui.is_rect_visible(rect)
                                && self.draw_move(ui, rect, node, number, shown)
                            {
                                tapped = Some(node);
                            }
                        }
                    }
                }
            }
            self.outline
                .ending
                .iter()
                .for_each(|text| _ = text_row(ui, 0, text, theme::title(17.0)));
            if move_list::has_changed(ui, state) {
                let is_tall = target.height() > ui.clip_rect().height();
                ui.scroll_to_rect(target, Some(if is_tall { Align::Min } else { Align::Center }));
            }
            tapped
        });
        scrolled.inner
    }

    /// The moves of the current line up to the one shown, and after it where there is room.
    pub fn draw_strip(&self, ui: &Ui, area: Rect) -> Option<usize> {
        let (line, cells) = (self.session.tree().line(), move_list::cells(area));
        let nodes = line[1..].iter().skip(self.session.shown().plies().saturating_sub(cells.len()));
        let shown = self.session.shown_node();
        cells.into_iter().zip(nodes).fold(None, |tapped, (rect, &node)| {
            tapped.or(self.draw_move(ui, rect, node, Some(false), shown).then_some(node))
        })
    }

    /// Takes rows for a passage, and returns the place of each move.
    fn place_moves(&self, ui: &mut Ui, depth: usize, nodes: &[usize]) -> Vec<(usize, Rect)> {
        let (mut placed, mut rest) = (Vec::new(), nodes);
        while let Some(&first) = rest.first() {
            let (row, ply) = (widgets::row(ui), self.outline.written[first].ply);
            let row = indented(ui, row.with_max_x(row.right() - 4.0), depth);
            let cells = match depth {
                0 => move_list::turn_row(ui, row, ply.div_ceil(2)).skip(1 - ply % 2).collect(),
                _ => move_list::cells(row),
            };
            let (taken, later) = rest.split_at(cells.len().min(rest.len()));
            placed.extend(taken.iter().copied().zip(cells));
            rest = later;
        }
        placed
    }

    /// With a `number`, the move has its turn's number, and that says whether it begins a passage.
    fn draw_move(
        &self,
        ui: &Ui,
        rect: Rect,
        node: usize,
        number: Option<bool>,
        shown: usize,
    ) -> bool {
        let (written, glyph) = (&self.outline.written[node], self.session.on_board().glyph(node));
        let mark = self.review.and_then(|it| it.mark_of(node)).filter(|_| glyph.is_none());
        let text = number.map_or(written.text.clone(), |is_first| written.numbered(is_first));
        let text = &(text + mark.map_or("", Judgement::sign));
        let is_main = self.outline.main_line.get(written.ply) == Some(&node);
        let label = match is_main {
            true => label!("moves-entry", ply = written.ply, move = text).item(written.ply),
            false => label!("analysis-variation", move = text).item(node),
        };
        let color = glyph.map(glyph_color).or(mark.map(judgement_color));
        let color = color.or((!is_main && node != shown).then_some(theme::MUTED));
        move_list::move_button(ui, rect, (label, text), color, node == shown)
    }
}

pub fn glyph_color(glyph: Glyph) -> Color32 {
    match glyph {
        Glyph::Brilliant | Glyph::Good => theme::SUCCESS,
        Glyph::Interesting => theme::HINT,
        Glyph::Dubious => judgement_color(Judgement::Inaccuracy),
        Glyph::Mistake => judgement_color(Judgement::Mistake),
        Glyph::Blunder => judgement_color(Judgement::Blunder),
    }
}

/// The players, the event and the date of an imported game.
pub fn introduction(saved: &SavedGame) -> [Option<String>; 2] {
    let players =
        saved.players().map(|(attackers, defenders)| t!("analysis-players", attackers, defenders));
    let details = ["site", "date"].into_iter().filter_map(|name| saved.tag(name).map(String::from));
    let details = saved.event().into_iter().chain(details);
    [players, Some(list(details)).filter(|text| saved.imported && !text.is_empty())]
}

/// They stay in view above the list.
fn players(ui: &Ui, area: &mut Rect, saved: &SavedGame) {
    let top = area.top();
    let rows = [(22.0, theme::title(16.0)), (17.0, theme::small(11.5).muted())];
    for (text, (height, style)) in introduction(saved).into_iter().zip(rows) {
        if let Some(text) = text {
            widgets::line(
                ui,
                cut_top(area, height, 0.0).shrink2(vec2(10.0, 0.0)),
                LEFT,
                &text,
                style,
            );
        }
    }
    if area.top() > top {
        let rule = cut_top(area, 4.0, 0.0).shrink2(vec2(GAP, 0.0));
        theme::dashed_line(ui.painter(), &[rule.left_center(), rule.right_center()]);
    }
}

fn text_row(ui: &mut Ui, depth: usize, text: &str, style: theme::TextStyle) -> Rect {
    let margin = vec2(10.0, 3.0);
    let width = ui.available_width() - indent(depth) - 2.0 * margin.x;
    let height = widgets::measure(ui, text, &style, width).y + 2.0 * margin.y;
    let row = widgets::row_of_height(ui, height);
    if ui.is_rect_visible(row) {
        let inside = indented(ui, row, depth).shrink2(margin);
        widgets::wrapped(ui, inside, Align2::LEFT_TOP, text, style, usize::MAX);
        widgets::describe(ui, inside, text);
    }
    row
}

fn indent(depth: usize) -> f32 {
    INDENT * depth.min(MOST_INDENTS) as f32
}

/// Draws a rule for each level of a variation, and returns the room beside them.
fn indented(ui: &Ui, row: Rect, depth: usize) -> Rect {
    for level in 1..=depth.min(MOST_INDENTS) {
        let x = row.left() + indent(level) - 2.0;
        ui.painter().vline(x, row.y_range(), Stroke::new(1.5, theme::BORDER));
    }
    row.with_min_x(row.left() + indent(depth))
}
