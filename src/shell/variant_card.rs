//! A variant as a card to choose.

use tafl_rules::Variant;

use super::prelude::*;

pub const HEIGHT: f32 = 102.0;
const NARROWEST: f32 = 330.0;
const THUMBNAIL: f32 = 72.0;

/// As many cards to a row as fit. Returns the place of the one that was pressed.
pub fn grid(ui: &mut Ui, variants: &[Variant], selected: Option<&Variant>) -> Option<usize> {
    let (across, mut pressed) = (((ui.available_width() / NARROWEST) as usize).max(1), None);
    for (first, row) in (0..).step_by(across).zip(variants.chunks(across)) {
        let cells = columns(widgets::row_of_height(ui, HEIGHT), across, GAP);
        for (index, (rect, variant)) in (first..).zip(cells.zip(row)) {
            let label = Label::new("variant", terms::variant(variant)).item(variant.id());
            if card(ui, rect, variant, &label, Some(Some(variant) == selected)) {
                pressed = Some(index);
            }
        }
    }
    pressed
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
        "brandubh" | "sea-battle" | "tablut-2026" => Some(t!("balance-favours-king")),
        "ashton" => Some(t!("balance-favours-attackers")),
        _ => None,
    }
}
