use bevy_egui::egui::Ui;
use tablut_save::{Motion, Quality, Settings, Speed, TextSize, Theme};

use tafl_rules::Variant;

use crate::{
    action::Action,
    dialog::Dialog,
    preferences::Preferences,
    ui::{
        Facts,
        widgets::{self, Weight, heading, setting},
    },
};

const ON_OFF: [(bool, &str); 2] = [(false, "Off"), (true, "On")];

pub fn show(ui: &mut Ui, facts: &Facts) -> Option<Action> {
    let (current, quality) = (&facts.preferences.0, facts.quality);
    let mut new = current.clone();
    heading(ui, "Look");
    setting(
        ui,
        "Theme",
        &mut new.theme,
        &[(Theme::Hide, "Reindeer hide"), (Theme::Birka, "Birka glass")],
    );
    points(ui, facts.game.present().variant(), &mut new);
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

    heading(ui, "Play");
    setting(
        ui,
        "Hard’s time a move",
        &mut new.thinking_ms,
        &[(300, "0.3 s"), (1000, "1 s"), (3000, "3 s"), (10_000, "10 s")],
    );
    setting(ui, "Mark threats", &mut new.mark_threats, &ON_OFF);
    confirmation(ui, &mut new);
    setting(
        ui,
        "Two players sit",
        &mut new.face_to_face,
        &[(false, "Side by side"), (true, "Opposite")],
    );

    heading(ui, "Sound and motion");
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
        &[(Motion::System, "Automatic"), (Motion::Full, "Full"), (Motion::Reduced, "Reduced")],
    );

    let row = widgets::row(ui);
    let keys = widgets::button(ui, row, "Keyboard shortcuts", Weight::Plain)
        .then_some(Action::Open(Dialog::Keys));
    keys.or((new != *current).then_some(Action::ChangeSettings(new)))
}

fn confirmation(ui: &mut Ui, settings: &mut Settings) {
    let mut chosen =
        (settings.confirm_moves, settings.trust_small_squares && !settings.confirm_moves);
    let options = [((false, true), "Off"), ((false, false), "Tiny squares"), ((true, false), "On")];
    setting(ui, "Confirm moves", &mut chosen, &options);
    (settings.confirm_moves, settings.trust_small_squares) = chosen;
}

/// Shown only for a board that can be drawn both ways.
pub fn points(ui: &mut Ui, variant: &Variant, settings: &mut Settings) {
    if Preferences::offers_points(variant) {
        setting(
            ui,
            "Pieces stand on",
            &mut settings.on_points,
            &[(false, "Squares"), (true, "Points")],
        );
    }
}
