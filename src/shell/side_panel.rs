//! The panel of an activity. It is at least 192 points high, and has two columns where it is wide.

use super::prelude::*;

/// What a system needs in order to draw an activity's screen.
#[derive(SystemParam)]
pub struct SidePanel<'w, 's> {
    canvas: Canvas<'w, 's>,
    selection: Res<'w, Selection>,
    pub announcer: ResMut<'w, Announcer>,
}

impl SidePanel<'_, '_> {
    /// `None` while a move that waits to be confirmed has the panel.
    pub fn open(&mut self) -> Option<(Ui, Rect)> {
        let rect = self.canvas.layout.side_panel.filter(|_| self.selection.pending.is_none())?;
        Some((self.canvas.ui("side-panel"), rect))
    }
}

/// From this height the panel has room for a table of moves.
pub const TALL: f32 = 440.0;

/// The gap between rows: a narrow one where the panel is low.
pub fn spacing(panel: Rect) -> f32 {
    if panel.height() < 5.0 * TOUCH { GAP / 2.0 } else { GAP }
}

/// The part of the panel for an exercise, in which the buttons stay near the text.
pub fn for_task(panel: Rect) -> Rect {
    let size = panel.size().min(vec2(560.0, 340.0));
    Align2::CENTER_TOP.align_size_within_rect(size, panel)
}

/// A heading and a few sentences.
pub struct Note {
    pub heading: String,
    pub text: String,
    /// In smaller type, where there is room.
    pub aside: String,
    pub tone: Tone,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
}

impl Note {
    pub fn new(heading: String, text: String, tone: Tone) -> Self {
        Self { heading, text, aside: String::new(), tone }
    }

    pub fn spoken(&self) -> String {
        let heading = spoken::sentence(self.heading.clone());
        sentences([heading, self.text.clone(), self.aside.clone()])
    }

    /// In the largest type that fits. What still does not fit scrolls.
    pub fn draw(&self, ui: &mut Ui, mut rect: Rect) {
        rect = rect.shrink2(vec2(2.0, 0.0));
        let (height, size) = if rect.height() >= 100.0 { (30.0, 23.0) } else { (20.0, 17.0) };
        let color = match self.tone {
            Tone::Plain => theme::TEXT,
            Tone::Good => theme::SUCCESS,
            Tone::Bad => theme::ALERT,
        };
        widgets::title(
            ui,
            cut_top(&mut rect, height, 0.0),
            &self.heading,
            theme::title(size).color(color),
        );
        let height = |text: &str, style: &_| widgets::measure(ui, text, style, rect.width()).y;
        let aside = if self.aside.is_empty() {
            0.0
        } else {
            GAP + height(&self.aside, &theme::small(12.5))
        };
        let fitting = |sizes: &[f32], below: f32| {
            let mut styles = sizes.iter().copied().map(theme::prose);
            styles.find(|style| height(&self.text, style) + below <= rect.height())
        };
        // The aside goes out of view before the text gets too small.
        let style = fitting(&[19.0, 17.0, 15.5, 14.0], aside).or_else(|| fitting(&[14.0], 0.0));
        let style = style.unwrap_or(theme::small(11.5));
        move_list::scroll_area().id_salt(&self.text).show(
            &mut widgets::within(ui, rect, "note"),
            |ui| {
                widgets::paragraph(ui, &self.text, style);
                if !self.aside.is_empty() {
                    widgets::note(ui, &self.aside);
                }
            },
        );
    }
}
