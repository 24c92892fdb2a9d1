use tablut_save::Matchup;
use tafl_engine::Level;
use tafl_rules::Side;

use crate::shell::prelude::*;

/// Draws the buttons for the side and for the level. Returns a new choice.
pub fn draw(ui: &Ui, [sides, levels]: [Rect; 2], matchup: Matchup) -> Option<Matchup> {
    let against = |side: Side| (Some(!side), terms::side_label(side));
    let options =
        [against(Side::Defenders), against(Side::Attackers), (None, label!("two-players"))];
    let computer =
        widgets::segments(ui, sides, &label!("new-game-side"), Some(matchup.computer), &options);

    let options = Level::ALL.map(|level| (level, terms::level_label(level)));
    let level = widgets::segments(
        ui,
        levels,
        &label!("new-game-level"),
        matchup.computer.and(Some(matchup.level)),
        &options,
    );
    computer
        .map(|computer| Matchup { computer, ..matchup })
        .or(level.map(|level| Matchup { level, ..matchup }))
}
