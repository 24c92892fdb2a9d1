//! The dialog for choosing a variant.

use tafl_rules::Variant;

use super::new_game::Proposal;
use crate::shell::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_route(Route::Variants, draw);
}

pub const CARD_HEIGHT: f32 = 102.0;
const NARROWEST_CARD: f32 = 330.0;
const THUMBNAIL: f32 = 72.0;

fn draw(mut modals: Modals, mut proposal: ResMut<Proposal>, preferences: Res<Preferences>) {
    let modal =
        Modal::new(label!("variants-title"), 760.0).with_footer(Footer::Close(label!("back")));
    modals.show(modal, |ui, navigator| {
        let across = ((ui.available_width() / NARROWEST_CARD) as usize).max(1);
        let variants: Vec<_> =
            Variant::all().iter().chain(&preferences.house_rules).cloned().collect();
        for row in variants.chunks(across) {
            for (rect, variant) in
                columns(widgets::row_of_height(ui, CARD_HEIGHT), across, GAP).zip(row)
            {
                let label = Label::new("variant", terms::variant(variant))
                    .item(if Variant::all().contains(variant) { variant.id() } else { "house" });
                if card(ui, rect, variant, &label, Some(variant == proposal.variant())) {
                    proposal.0 = GameSetup::new(variant, proposal.matchup);
                    navigator.back();
                }
            }
        }
        if widgets::wide_button(ui, label!("variants-house-rules"), ButtonStyle::Plain) {
            navigator.open(Route::HouseRules);
        }
    });
}

/// A variant's board, name and summary. With no `selected`, it is a button that leads onward.
pub fn card(ui: &Ui, rect: Rect, variant: &Variant, label: &Label, selected: Option<bool>) -> bool {
    let response = widgets::control(ui, rect, label, true, selected);
    widgets::background(ui, &response, rect, ButtonStyle::Plain);
    let mut rest = rect.shrink(GAP);
    let picture = LEFT.align_size_within_rect(Vec2::splat(THUMBNAIL.min(0.2 * rect.width())), rest);
    thumbnail(ui, picture, variant, variant.layout());
    rest.min.x = picture.right() + 12.0;
    match selected {
        Some(true) => widgets::outline(ui, rect),
        Some(false) => {}
        None => Icon::Forward.paint(
            ui.painter(),
            cut_right(&mut rest, 18.0, 2.0).center(),
            theme::MUTED,
        ),
    }
    let (name, summary) = (terms::variant(variant), terms::variant_summary(variant));
    let (mut top, size) =
        (cut_top(&mut rest, 24.0, 1.0), t!("board-size", size = variant.layout().size()));
    widgets::fitted(ui, cut_right(&mut top, 52.0, 0.0), RIGHT, &size, theme::small(12.0).muted());
    let color = if selected == Some(true) { theme::GOLD } else { theme::TEXT };
    widgets::fitted(ui, top, LEFT, &name, theme::title(20.0).color(color));
    let written =
        widgets::wrapped(ui, rest, Align2::LEFT_TOP, &summary, theme::small(12.5).muted(), 4);
    widgets::describe(ui, written, &t!("variant-spoken", name, size, summary));
    if let Some(balance) = balance(variant) {
        widgets::line(
            ui,
            rest.with_min_y(written.bottom() + 1.0),
            Align2::LEFT_TOP,
            &balance,
            theme::small(12.5).color(theme::TAN),
        );
    }
    response.clicked()
}

fn balance(variant: &Variant) -> Option<String> {
    match variant.id() {
        "tablut-1811" | "alea-evangelii" => Some(t!("balance-king-wins")),
        "hnefatafl" | "fetlar" | "brandubh" | "sea-battle" => Some(t!("balance-favours-king")),
        _ => None,
    }
}
