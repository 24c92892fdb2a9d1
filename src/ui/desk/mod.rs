//! The panel of a study. It is at least 192 points high, and has two columns where it is wide.

mod analysis;
mod editor;
mod exercise;
mod graph;
mod review;

use bevy_egui::egui::{Align2, Color32, Rect, ScrollArea, Ui, scroll_area::ScrollSource, vec2};

use super::{Facts, theme, widgets};
use crate::{
    action::Action,
    layout::{GAP, TOUCH, cut_top},
    study::words::{Mood, Note},
};

/// From this height a desk has room for a table of moves.
const TALL: f32 = 440.0;

pub fn show(ui: &mut Ui, facts: &Facts, desk: Rect) -> Option<Action> {
    let (game, study) = (facts.game, facts.study);
    match (study.exercises.get(), study.reviewer.shown(game), game.draft()) {
        (Some(in_hand), ..) => exercise::show(ui, facts, desk, in_hand),
        (_, Some(reviewed), _) => review::show(ui, facts, desk, reviewed),
        (.., Some(draft)) => editor::show(ui, facts, desk, draft),
        _ => analysis::show(ui, facts, desk),
    }
}

/// The gap between rows: a narrow one where the desk is low.
fn spacing(desk: Rect) -> f32 {
    if desk.height() < 5.0 * TOUCH { GAP / 2.0 } else { GAP }
}

fn ink(mood: Mood) -> Color32 {
    match mood {
        Mood::Plain => theme::TEXT,
        Mood::Good => theme::MOSS,
        Mood::Bad => theme::ALERT,
    }
}

/// A heading over its text, in the largest type that fits. What still does not fit scrolls.
fn note(ui: &mut Ui, mut rect: Rect, note: &Note) {
    rect = rect.shrink2(vec2(2.0, 0.0));
    let (height, size) = if rect.height() >= 100.0 { (30.0, 23.0) } else { (20.0, 17.0) };
    let heading = cut_top(&mut rect, height, 0.0);
    widgets::line(
        ui,
        heading,
        Align2::LEFT_CENTER,
        &note.heading,
        theme::title(size),
        ink(note.mood),
    );
    let fits = |font: &_| {
        widgets::elided(ui, &note.text, Clone::clone(font), rect.width(), usize::MAX).size().y
            <= rect.height()
    };
    let font =
        [19.0, 17.0, 15.5].map(theme::prose).into_iter().find(fits).unwrap_or(theme::small(11.5));
    let scroll = ScrollArea::vertical().min_scrolled_height(0.0).scroll_source(ScrollSource::ALL);
    scroll.id_salt(&note.text).show(&mut widgets::within(ui, rect, "note"), |ui| {
        widgets::paragraph(ui, &note.text, font, theme::TEXT);
        if !note.aside.is_empty() {
            widgets::paragraph(ui, &note.aside, theme::small(12.5), theme::MUTED);
        }
    });
}
