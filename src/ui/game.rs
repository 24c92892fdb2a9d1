use bevy_egui::egui;

use super::{Facts, choices, moves, offer, result, status};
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
    // Once a game has begun, New game has the choices and the moves have their room.
    let choices = layout.choices.filter(|_| !game.is_begun() && game.own().daily.is_none());
    let [status, list] = match (ending, choices) {
        (None, None) => layout.without_choices(),
        _ => [layout.status, layout.moves],
    };
    match ending {
        Some(outcome) => actions.extend(result::show(ui, facts, outcome, result_put_away)),
        None if is_confirming => {}
        None => actions.extend(status::turn(ui, facts, status)),
    }
    if let Some([sides, levels]) = choices {
        let matchup = game.matchup();
        let chosen = choices::sides(ui, sides, matchup).or(choices::levels(ui, levels, matchup));
        actions.extend(chosen.map(|matchup| Action::NewGame(game.rematch(matchup))));
    }
    if !facts.study.learnt.offered && !game.is_begun() {
        actions.extend(offer::show(ui, list));
    } else if ending.is_none() || !layout.result.intersects(list) {
        actions.extend(moves::show(ui, facts, list));
    }
    actions
}
