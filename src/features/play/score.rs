//! The sum behind a score.

use crate::shell::prelude::*;

pub fn draw(mut modals: Modals, session: Res<Session>) {
    modals.show(Modal::new(label!("rules-score"), 380.0), |ui, _| {
        text::scores(&session, true).iter().for_each(|line| widgets::prose(ui, line));
        widgets::note(ui, &t!("rules-score-text"));
    });
}
