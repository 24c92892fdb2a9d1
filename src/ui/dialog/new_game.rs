//! The new-game dialog, and its picker of variants.

use bevy_egui::egui::{Align2, Rect, Ui, Vec2, vec2};
use tafl_rules::Variant;

use super::{diagram, settings};
use crate::{
    action::Action,
    dialog::Dialog,
    layout::{GAP, columns, cut_right, cut_top},
    play::Plan,
    ui::{
        Facts, choices,
        icons::Icon,
        theme,
        widgets::{self, Weight},
    },
    words,
};

const CARD_HEIGHT: f32 = 102.0;
const THUMBNAIL: f32 = 72.0;
const NARROWEST_CARD: f32 = 330.0;

pub fn show(ui: &mut Ui, facts: &Facts, plan: &Plan) -> Option<Action> {
    if facts.game.is_under_way() {
        widgets::paragraph(ui, words::abandon_warning(facts.game), theme::prose(18.0), theme::TEXT);
    }
    let change_variant = !plan.goes_on() && {
        let rect = ui.allocate_space(vec2(ui.available_width(), CARD_HEIGHT)).1;
        card(ui, rect, plan.variant(), "Change the game", None)
    };
    let mut new_settings = facts.preferences.0.clone();
    settings::points(ui, plan.variant(), &mut new_settings);
    let [sides, levels] =
        ["Play as", "Computer’s level"].map(|caption| widgets::labelled_row(ui, caption));
    let matchup =
        choices::sides(ui, sides, plan.matchup).or(choices::levels(ui, levels, plan.matchup));

    let dialog = matchup.map(|matchup| Dialog::NewGame(Plan { matchup, ..plan.clone() }));
    let dialog = dialog.or_else(|| change_variant.then(|| Dialog::Variants(plan.clone())));
    dialog
        .map(Action::Open)
        .or((new_settings != facts.preferences.0).then_some(Action::ChangeSettings(new_settings)))
}

pub fn variants(ui: &mut Ui, plan: &Plan) -> Option<Action> {
    let across = ((ui.available_width() / NARROWEST_CARD) as usize).max(1);
    let mut chosen = None;
    for row in Variant::all().chunks(across) {
        let rect = ui.allocate_space(vec2(ui.available_width(), CARD_HEIGHT)).1;
        for (rect, variant) in columns(rect, across, GAP).zip(row) {
            if card(ui, rect, variant, variant.name(), Some(variant == plan.variant())) {
                chosen = Some(Dialog::NewGame(Plan::fresh(variant, plan.matchup)));
            }
        }
    }
    let row = widgets::row(ui);
    let house = widgets::button(ui, row, "House rules…", Weight::Plain)
        .then(|| Dialog::HouseRules(plan.clone(), plan.variant().clone()));
    chosen.or(house).map(Action::Open)
}

/// A variant's board, name and line. One that is no option among others leads on to the picker.
fn card(ui: &Ui, rect: Rect, variant: &Variant, name: &str, selected: Option<bool>) -> bool {
    let response = widgets::control(ui, rect, name, true, selected);
    widgets::face(ui, &response, rect, Weight::Plain);
    if selected == Some(true) {
        widgets::outline(ui, rect);
    }
    let mut rest = rect.shrink(GAP);
    let picture = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(THUMBNAIL), rest);
    diagram::thumbnail(ui, picture, variant);
    rest.min.x = picture.right() + 12.0;
    if selected.is_none() {
        Icon::Forward.paint(ui.painter(), cut_right(&mut rest, 18.0, 2.0).center(), theme::MUTED);
    }
    let (mut top, size) = (cut_top(&mut rest, 24.0, 1.0), variant.layout().size());
    let label = format!("{size}×{size}");
    let ink = if selected == Some(true) { theme::GOLD } else { theme::TEXT };
    widgets::fitted(
        ui,
        cut_right(&mut top, 52.0, 0.0),
        Align2::RIGHT_CENTER,
        &label,
        theme::small(12.0),
        theme::MUTED,
    );
    widgets::fitted(ui, top, Align2::LEFT_CENTER, variant.name(), theme::title(20.0), ink);
    let summary = widgets::elided(ui, variant.summary(), theme::small(12.5), rest.width(), 3);
    let written = cut_top(&mut rest, summary.size().y, 1.0);
    ui.painter().galley(written.min, summary, theme::MUTED);
    if let Some(balance) = words::balance(variant) {
        widgets::line(ui, rest, Align2::LEFT_TOP, balance, theme::small(12.5), theme::HIDE);
    }
    response.clicked()
}
