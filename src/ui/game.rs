use bevy_egui::egui;

use super::{Facts, choices, moves, offer, status};
use crate::action::Action;

/// The status or the result, and whatever of the choices and the moves that leaves uncovered.
pub fn show(
    ui: &mut egui::Ui,
    facts: &Facts,
    is_confirming: bool,
    result_put_away: &mut bool,
) -> Vec<Action> {
    let (game, layout, mut actions) = (facts.game, facts.layout, Vec::new());
    let ending = game.outcome().filter(|_| !game.is_looking_back() && !*result_put_away);
    let covered = |rect: egui::Rect| ending.is_some() && layout.result.intersects(rect);
    match ending {
        Some(outcome) => actions.extend(status::result(ui, facts, outcome, result_put_away)),
        None if is_confirming => {}
        None => actions.extend(status::turn(ui, facts)),
    }
    if let Some([sides, levels]) = layout.choices {
        let matchup = game.matchup();
        let side = (!covered(sides)).then(|| choices::sides(ui, sides, matchup)).flatten();
        let level = (!covered(levels)).then(|| choices::levels(ui, levels, matchup)).flatten();
        actions.extend(side.or(level).map(|matchup| Action::NewGame(game.rematch(matchup))));
    }
    if !facts.study.learnt.offered && !game.is_begun() {
        actions.extend(offer::show(ui, layout.moves));
    } else if !covered(layout.moves) {
        actions.extend(moves::show(ui, facts, layout.moves));
    }
    actions
}
