//! The home page. Other features fill it with cards.

use crate::shell::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let place = Place {
        order: 0,
        route: Route::Home,
        icon: Icon::Home,
        label: || label!("home"),
        callback: Callback::open(Route::Home),
    };
    app.add_route(Route::Home, draw).add_place(place);
}

/// From this width the cards stand two abreast, and are taller.
const TWO_ABREAST: f32 = 600.0;
const SPACING: f32 = 12.0;

fn draw(mut pages: Pages, mut slots: ResMut<Slots>, mut commands: Commands) {
    slots.cards.sort_by_key(|card| card.order);
    pages.show(Page::new(label!("page-title"), 900.0), |ui, _| {
        ui.spacing_mut().item_spacing.y = SPACING;
        let rows = slots.cards.len().div_ceil(2) as f32;
        let filling = ((ui.clip_rect().height() - 2.0 * GAP) / rows - SPACING).clamp(132.0, 190.0);
        let (across, height) =
            if ui.available_width() >= TWO_ABREAST { (2, filling) } else { (1, 100.0) };
        // With an odd number, the first card has a row to itself.
        for (row, cards) in slots.cards.rchunks(across).rev().enumerate() {
            let cells = columns(widgets::row_of_height(ui, height), cards.len(), SPACING);
            for (column, (rect, card)) in cells.zip(cards).enumerate() {
                if draw_card(ui, rect, card, row + column == 0) {
                    card.callback.run(&mut commands);
                }
            }
        }
    });
}

fn draw_card(ui: &Ui, rect: Rect, card: &Card, is_first: bool) -> bool {
    let name =
        Label::new(&card.title.id, t!("home-card", title = card.title.text, detail = card.detail));
    let response = widgets::control(ui, rect, &name, true, None);
    widgets::background(ui, &response, rect, ButtonStyle::Plain);
    if is_first {
        widgets::outline(ui, rect);
    }
    let mut rest = rect.shrink(SPACING);
    let side = rest.height().min(0.36 * rest.width());
    let picture =
        Rect::from_center_size(cut_left(&mut rest, side, SPACING).center(), Vec2::splat(side));
    match &card.picture {
        CardPicture::Position(position) => {
            thumbnail(ui, picture, position.variant(), position.board())
        }
        CardPicture::Icon(icon) => {
            ui.painter().rect_filled(picture, 5.0, theme::TAN);
            theme::dashed_rect(ui.painter(), picture.shrink(6.0));
            icon.paint_scaled(ui.painter(), picture.center(), theme::DANGER, side / 40.0);
        }
    }
    let (style, size) =
        (theme::small(13.0).muted(), if rect.height() > 120.0 { 25.0 } else { 21.0 });
    let height = size + 6.0 + widgets::measure(ui, &card.detail, &style, rest.width()).y;
    rest.min.y += ((rest.height() - height) / 2.0).max(0.0);
    let color = if is_first { theme::GOLD } else { theme::TEXT };
    widgets::fitted(
        ui,
        cut_top(&mut rest, size + 6.0, 0.0),
        LEFT,
        &card.title.text,
        theme::title(size).color(color),
    );
    widgets::wrapped(ui, rest, Align2::LEFT_TOP, &card.detail, style, 3);
    response.clicked()
}
