use bevy_egui::egui::{Ui, Vec2};
use tafl_rules::{Goal, KingStrength, Side, Throne, Variant};

use super::diagram;
use crate::{
    action::Action,
    dialog::Dialog,
    play::Plan,
    transfer::Transfer,
    ui::{
        theme,
        widgets::{self, Weight, setting},
    },
    words,
};

/// Each size of board, by the id of a game that has it.
const SIZES: [(&str, &str); 4] =
    [("brandubh", "7×7"), ("tablut", "9×9"), ("hnefatafl", "11×11"), ("alea-evangelii", "19×19")];
/// The two layouts on 11×11.
const STARTS: [(&str, &str); 2] = [("hnefatafl", "Diamond"), ("tawlbwrdd", "Lewis")];

pub fn show(ui: &mut Ui, plan: &Plan, first: &Variant) -> Option<Action> {
    let current = plan.variant();
    ui.vertical_centered(|ui| {
        let rect = ui.allocate_space(Vec2::splat(104.0)).1;
        diagram::thumbnail(ui, rect, current);
    });
    let has_layout =
        |id: &&str| Variant::by_id(id).is_some_and(|known| known.layout() == current.layout());
    let before =
        SIZES.into_iter().chain(STARTS).map(|(id, _)| id).find(has_layout).unwrap_or_default();
    let (mut layout, mut rules) = (before, *current.rules());
    if STARTS.iter().any(|&(id, _)| id == before) {
        let mut size = STARTS[0].0;
        setting(ui, "Board", &mut size, &SIZES);
        setting(ui, "Layout", &mut layout, &STARTS);
        layout = if size == STARTS[0].0 { layout } else { size };
    } else {
        setting(ui, "Board", &mut layout, &SIZES);
    }
    setting(
        ui,
        "First move",
        &mut rules.first,
        &[Side::Defenders, Side::Attackers].map(|side| (side, words::side(side))),
    );
    setting(
        ui,
        "King escapes to",
        &mut rules.goal,
        &[(Goal::Edge, "An edge"), (Goal::Corner, "A corner")],
    );
    let strengths = [
        (KingStrength::Weak, "Nowhere"),
        (KingStrength::StrongOnThrone, "On throne"),
        (KingStrength::StrongNearThrone, "Near throne"),
        (KingStrength::Strong, "Always"),
    ];
    setting(ui, "King is strong", &mut rules.king, &strengths);
    setting(
        ui,
        "Throne",
        &mut rules.throne,
        &[(Throne::None, "None"), (Throne::Plain, "Plain"), (Throne::Hostile, "Hostile")],
    );
    let help = "A strong king must be surrounded; elsewhere he falls to two. Only he may stop on a throne, and a hostile one helps to capture. All else is as in the game that you started from.";
    widgets::paragraph(ui, help, theme::small(12.5), theme::MUTED);

    let row = widgets::row(ui);
    if widgets::button(ui, row, "Paste an OpenTafl rules string", Weight::Plain) {
        return Some(Action::Transfer(Transfer::Paste));
    }
    if (layout, &rules) == (before, current.rules()) {
        return None;
    }
    // A limit is set for one size of board.
    rules.move_limit = rules.move_limit.filter(|_| layout == before);
    let other = Variant::by_id(layout).filter(|_| layout != before);
    Some(match other.as_ref().unwrap_or(current).with_rules("House rules", rules) {
        Ok(variant) => Action::Open(Dialog::HouseRules(
            Plan::fresh(&variant.or_built_in(), plan.matchup),
            first.clone(),
        )),
        Err(error) => Action::Report(format!("These rules do not suit this layout: {error}.")),
    })
}
