//! The dialog for choosing a variant.

use tafl_rules::{Piece, Variant};

use super::new_game::Proposal;
use crate::shell::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_route(Route::Variants, draw);
}

pub const CARD_HEIGHT: f32 = 102.0;
const NARROWEST_CARD: f32 = 330.0;
const THUMBNAIL: f32 = 72.0;

fn draw(mut modals: Modals, mut proposal: ResMut<Proposal>) {
    let modal =
        Modal::new(label!("variants-title"), 760.0).with_footer(Footer::Close(label!("back")));
    modals.show(modal, |ui, navigator| {
        let across = ((ui.available_width() / NARROWEST_CARD) as usize).max(1);
        for row in Variant::all().chunks(across) {
            for (rect, variant) in
                columns(widgets::row_of_height(ui, CARD_HEIGHT), across, GAP).zip(row)
            {
                let label = Label::new("variant", terms::variant(variant)).item(variant.id());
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
    let picture = LEFT.align_size_within_rect(Vec2::splat(THUMBNAIL), rest);
    thumbnail(ui, picture, variant);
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
        widgets::wrapped(ui, rest, Align2::LEFT_TOP, &summary, theme::small(12.5).muted(), 3);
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

/// A whole board at its start.
pub fn thumbnail(ui: &Ui, rect: Rect, variant: &Variant) {
    let (painter, board, inner) = (ui.painter(), variant.layout(), rect.shrink(3.0));
    let cell = inner.width() / f32::from(board.size());
    painter.rect_filled(rect, 5.0, theme::TAN);
    for square in board.squares() {
        let centre = inner.left_bottom()
            + vec2(f32::from(square.file()) + 0.5, -f32::from(square.rank()) - 0.5) * cell;
        let own = Rect::from_center_size(centre, Vec2::splat(cell));
        if variant.is_throne(square) || variant.is_corner(square) {
            painter.rect_filled(own, 0.0, theme::DANGER);
        }
        match board.piece_at(square) {
            Some(Piece::Attacker) => painter.rect_filled(own.shrink(0.1 * cell), 1.0, theme::WELL),
            Some(Piece::Defender) => painter.circle_filled(centre, 0.44 * cell, Color32::WHITE),
            Some(Piece::King) => painter.circle_filled(centre, 0.44 * cell, Color32::GOLD),
            None => painter.circle_filled(centre, 0.6, theme::BORDER),
        };
    }
}
