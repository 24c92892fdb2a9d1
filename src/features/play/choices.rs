use bevy_egui::egui::Sense;
use tablut_save::Matchup;
use tafl_engine::{Level, Step};
use tafl_rules::Side;

use crate::shell::prelude::*;

/// Draws the buttons for the side and for the level. Returns a new choice.
pub fn draw(ui: &Ui, [sides, levels]: [Rect; 2], matchup: Matchup) -> Option<Matchup> {
    let against = |side: Side| (Some(!side), terms::side_label(side));
    let options =
        [against(Side::Defenders), against(Side::Attackers), (None, label!("two-players"))];
    let computer =
        widgets::segments(ui, sides, &label!("new-game-side"), Some(matchup.computer), &options);

    let options = Level::ALL.map(|level| (Step::from(level), terms::level_label(level)));
    let step = widgets::segments(
        ui,
        levels,
        &label!("new-game-level"),
        matchup.computer.and(Some(matchup.step)),
        &options,
    );
    computer
        .map(|computer| Matchup { computer, ..matchup })
        .or(step.map(|step| Matchup { step, ..matchup }))
}

/// Every step of the ladder as a rising bar, between buttons for the one below and the one above.
/// Returns a new choice.
pub fn draw_ladder(ui: &Ui, row: Rect, current: Step) -> Option<Step> {
    widgets::well(ui, row);
    let mut bars = row.shrink2(vec2(TOUCH, 5.0));
    // A short cut for a pointer. Keys and screen readers have the two buttons.
    let slider = ui.interact(
        row.shrink2(vec2(TOUCH, 0.0)),
        ui.id().with("ladder"),
        Sense::CLICK | Sense::DRAG,
    );
    let pointed = slider.interact_pointer_pos().and_then(|at| {
        let share = (at.x - bars.left()) / bars.width();
        Step::all().nth((share * f32::from(Step::TOP.number())) as usize).or(Some(Step::TOP))
    });
    let text = t!("ladder-step", number = current.number(), steps = Step::TOP.number());
    widgets::line(ui, cut_top(&mut bars, 17.0, 1.0), CENTER, &text, theme::small(13.5));
    for (cell, step) in columns(bars, Step::TOP.number().into(), 2.0).zip(Step::all()) {
        let share = f32::from(step.number()) / f32::from(Step::TOP.number());
        let bar = cell.with_min_y(cell.bottom() - (0.2 + 0.8 * share) * cell.height());
        ui.painter().rect_filled(
            bar,
            1.0,
            if step <= current { theme::GOLD } else { theme::RAISED },
        );
    }
    let steps =
        [(label!("ladder-below"), current.below()), (label!("ladder-above"), current.above())];
    widgets::stepper(ui, row, steps).or(pointed)
}
