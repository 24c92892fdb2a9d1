//! What the four online pages share.

use super::lists::Polled;
use crate::shell::prelude::*;

#[derive(SystemParam)]
pub struct OnlinePages<'w, 's> {
    pages: Pages<'w, 's>,
    server: Res<'w, ServerUrl>,
}

impl OnlinePages<'_, '_> {
    pub fn show(&mut self, body: impl FnOnce(&mut Ui, &mut Navigator)) {
        let page = Page::new(label!("online"), 560.0);
        if self.server.0.is_none() {
            self.pages.show(page, |ui, _| widgets::prose(ui, &t!("online-no-server")));
            return;
        }
        let tabs = [
            (Route::Online, label!("online-tab-play")),
            (Route::Watch, label!("online-tab-watch")),
            (Route::Ratings, label!("online-tab-ratings")),
            (Route::Profile, label!("online-tab-you")),
        ];
        self.pages.show(page.with_tabs(tabs), body);
    }
}

/// Says so if a list has yet to come, or could not be fetched.
pub fn fetched<'a, T>(ui: &mut Ui, list: &'a Polled<T>) -> Option<&'a T> {
    match (&list.error, &list.answer) {
        (Some(cause), _) => widgets::status_note(ui, &t!("online-failed", cause), true),
        (None, None) => widgets::note(ui, &t!("online-fetching")),
        (None, Some(_)) => {}
    }
    list.answer.as_ref()
}
