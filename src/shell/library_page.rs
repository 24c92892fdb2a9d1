//! What the pages under Library share, though two features draw them.

use tablut_save::link;
use tafl_rules::Position;

use super::prelude::*;
use crate::platform;

const ENTRY_HEIGHT: f32 = 68.0;

pub fn page() -> Page {
    Page::new(label!("library"), 680.0).with_tabs([
        (Route::Library, label!("library-tab")),
        (Route::Studies, label!("studies-tab")),
        (Route::Share, label!("share-tab")),
        (Route::Results, label!("results-tab")),
        (Route::Backup, label!("backup-tab")),
    ])
}

/// A row of a list of games, studies or chapters.
pub struct Entry<'a> {
    pub label: Label,
    pub title: &'a str,
    pub details: &'a str,
    pub position: Option<&'a Position>,
    pub is_enabled: bool,
    pub is_open: bool,
}

impl Entry<'_> {
    /// Returns whether it was pressed, and whether each of the buttons at its end was.
    pub fn draw<const N: usize>(
        self,
        ui: &mut Ui,
        buttons: [Option<(Icon, Label)>; N],
    ) -> (bool, [bool; N]) {
        let mut rect = widgets::row_of_height(ui, ENTRY_HEIGHT);
        widgets::well(ui, rect);
        if self.is_open {
            widgets::outline(ui, rect);
        }
        let mut end = cut_right(&mut rect, TOUCH * buttons.iter().flatten().count() as f32, 0.0);
        let response = widgets::control(ui, rect, &self.label, self.is_enabled, Some(self.is_open));
        let color = widgets::background(ui, &response, rect, ButtonStyle::Quiet);
        let mut text = rect.shrink(6.0);
        if let Some(position) = self.position {
            let picture = cut_left(&mut text, ENTRY_HEIGHT - 12.0, 10.0);
            thumbnail(ui, picture, position.variant(), position.board());
        }
        let style = theme::small(12.0).muted();
        let height = widgets::measure(ui, self.details, &style, text.width()).y;
        text.min.y += ((text.height() - 23.0 - height) / 2.0).max(0.0);
        let title = theme::title(17.0).color(if self.is_open { theme::GOLD } else { color });
        widgets::fitted(ui, cut_top(&mut text, 23.0, 0.0), LEFT, self.title, title);
        widgets::wrapped(ui, text, Align2::LEFT_TOP, self.details, style, 2);
        let pressed = buttons.map(|button| {
            button.is_some_and(|(icon, label)| {
                widgets::icon_button(ui, cut_left(&mut end, TOUCH, 0.0), icon, label, true)
            })
        });
        (response.clicked(), pressed)
    }
}

/// A link has to lead to a web build.
pub fn has_links(server: &ServerUrl) -> bool {
    IS_WEB || server.0.is_some()
}

/// The request that copies a link, or a sentence on why it is too long.
pub fn copy_link(server: &ServerUrl, fragment: &str) -> Result<FileRequest, String> {
    let link = platform::link_to(server.0.as_deref().unwrap_or_default(), fragment);
    match link.len() {
        length if length > link::LONGEST => Err(t!("link-too-long", length, most = link::LONGEST)),
        _ => Ok(FileRequest::Copy(link)),
    }
}
