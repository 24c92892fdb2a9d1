//! The buttons for side and level. Each answers with the matchup that was asked for.

use bevy_egui::egui::{Rect, Ui};
use tablut_save::Matchup;
use tafl_engine::Level;
use tafl_rules::Side;

use super::widgets;
use crate::words;

pub fn sides(ui: &Ui, rect: Rect, matchup: Matchup) -> Option<Matchup> {
    let against = |side: Side| (Some(!side), words::side(side));
    let options = [against(Side::Defenders), against(Side::Attackers), (None, "Two players")];
    let computer = widgets::segments(ui, rect, "Side", Some(matchup.computer), &options)?;
    Some(Matchup { computer, ..matchup })
}

pub fn levels(ui: &Ui, rect: Rect, matchup: Matchup) -> Option<Matchup> {
    let current = matchup.computer.map(|_| matchup.level);
    let level = widgets::segments(
        ui,
        rect,
        "Level",
        current,
        &Level::ALL.map(|level| (level, level.name())),
    )?;
    Some(Matchup { level, ..matchup })
}
