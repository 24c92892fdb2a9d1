use crate::shell::prelude::*;

pub fn draw(mut modals: Modals, shortcuts: Res<Shortcuts>) {
    modals.show(Modal::new(label!("shortcuts-title"), 400.0), |ui, _| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for [keys, meaning] in shortcuts.help() {
            let (left, right) = widgets::row_of_height(ui, 27.0).split_left_right_at_fraction(0.38);
            widgets::line(ui, left, LEFT, &keys, theme::small(13.5).color(theme::GOLD));
            widgets::line(ui, right, LEFT, &meaning, theme::prose(17.0));
        }
    });
}
