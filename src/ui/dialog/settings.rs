use bevy_egui::egui::{Align2, Ui};
use tablut_save::{Motion, Quality, Settings, Speed, TextSize, Theme};

use crate::{
    action::{Action, Dialog},
    ui::{
        theme,
        widgets::{self, Weight},
    },
};

/// From this width a setting's name goes beside its options, and not above them.
const SIDE_BY_SIDE: f32 = 420.0;
const ON_OFF: [(bool, &str); 2] = [(false, "Off"), (true, "On")];

pub fn show(ui: &mut Ui, current: &Settings, quality: Quality) -> Option<Action> {
    let mut new = current.clone();
    setting(
        ui,
        "Theme",
        &mut new.theme,
        &[(Theme::Hide, "Reindeer hide"), (Theme::Birka, "Birka glass")],
    );
    setting(ui, "Sound", &mut new.muted, &[(true, "Muted"), (false, "On")]);
    setting(ui, "Volume", &mut new.volume, &[(25, "25%"), (50, "50%"), (75, "75%"), (100, "100%")]);
    setting(
        ui,
        "Animation speed",
        &mut new.speed,
        &[(Speed::Slow, "Slow"), (Speed::Normal, "Normal"), (Speed::Fast, "Fast")],
    );
    setting(
        ui,
        "Motion",
        &mut new.motion,
        &[(Motion::System, "As system"), (Motion::Full, "Full"), (Motion::Reduced, "Reduced")],
    );
    setting(ui, "Confirm moves", &mut new.confirm_moves, &ON_OFF);
    setting(
        ui,
        "Two players sit",
        &mut new.face_to_face,
        &[(false, "Side by side"), (true, "Opposite")],
    );
    let sizes =
        [(TextSize::Normal, "Normal"), (TextSize::Large, "Large"), (TextSize::Largest, "Largest")];
    setting(ui, "Text size", &mut new.text_size, &sizes);
    let automatic = match quality {
        Quality::Medium if current.quality.is_none() => "Auto (med.)",
        Quality::Low if current.quality.is_none() => "Auto (low)",
        _ => "Auto",
    };
    let qualities = [
        (None, automatic),
        (Some(Quality::Low), "Low"),
        (Some(Quality::Medium), "Medium"),
        (Some(Quality::High), "High"),
    ];
    setting(ui, "3D quality", &mut new.quality, &qualities);

    let row = widgets::row(ui);
    let keys = widgets::button(ui, row, "Keyboard shortcuts", Weight::Plain)
        .then_some(Action::Open(Dialog::Keys));
    keys.or((new != *current).then_some(Action::ChangeSettings(new)))
}

fn setting<T: Copy + PartialEq>(ui: &mut Ui, name: &str, value: &mut T, options: &[(T, &str)]) {
    let rect = if ui.available_width() >= SIDE_BY_SIDE {
        let (label, rest) = widgets::row(ui).split_left_right_at_fraction(0.3);
        widgets::line(ui, label, Align2::LEFT_CENTER, name, theme::prose(18.0), theme::TEXT);
        rest
    } else {
        widgets::paragraph(ui, name, theme::small(12.5), theme::MUTED);
        ui.add_space(-4.0);
        widgets::row(ui)
    };
    *value = widgets::segments(ui, rect, name, Some(*value), options).unwrap_or(*value);
}
