use tablut_save::Settings;
use tafl_rules::Variant;

use super::prelude::*;

/// The setting for where pieces stand. It shows only for a board that can be drawn both ways.
pub fn points_setting(ui: &mut Ui, variant: &Variant, settings: &mut Settings) {
    if Preferences::offers_points(variant) {
        let options =
            [(false, label!("settings-points-squares")), (true, label!("settings-points-points"))];
        widgets::setting(ui, label!("settings-points"), &mut settings.on_points, &options);
    }
}
