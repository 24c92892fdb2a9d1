use tablut_save::{Motion, Quality, Settings, Speed, TextSize};
use tafl_rules::Variant;

use super::{
    language,
    themes::{self, Preview},
};
use crate::{
    board::AutoQuality,
    shell::prelude::*,
    ui::widgets::{heading, setting},
};

pub fn draw(
    mut pages: Pages,
    mut previews: Local<Option<[Preview; 2]>>,
    session: Res<Session>,
    auto_quality: Res<AutoQuality>,
    mut preferences: ResMut<Preferences>,
) {
    let mut settings = preferences.0.clone();
    let stepped_down = settings.quality.is_none().then(|| auto_quality.quality(&preferences));
    pages.show(Page::new(label!("settings"), 620.0), |ui, navigator| {
        language::row(ui, navigator);
        heading(ui, &t!("settings-look"));
        themes::choose(ui, &mut settings.theme, &mut previews);
        look(ui, &mut settings, session.present().variant(), stepped_down);
        play(ui, &mut settings);
        sound_and_motion(ui, &mut settings);
        if widgets::wide_button(ui, label!("shortcuts-open"), ButtonStyle::Plain) {
            navigator.open(Route::Shortcuts);
        }
    });
    preferences.set_if_neq(Preferences(settings));
}

fn look(ui: &mut Ui, settings: &mut Settings, variant: &Variant, stepped_down: Option<Quality>) {
    points_setting(ui, variant, settings);
    let sizes = [
        (TextSize::Normal, label!("settings-text-normal")),
        (TextSize::Large, label!("settings-text-large")),
        (TextSize::Largest, label!("settings-text-largest")),
    ];
    setting(ui, label!("settings-text-size"), &mut settings.text_size, &sizes);
    let quality = match stepped_down {
        Some(Quality::Medium) => "medium",
        Some(Quality::Low) => "low",
        _ => "high",
    };
    let qualities = [
        (None, label!("settings-quality-auto", quality)),
        (Some(Quality::Low), label!("settings-quality-low")),
        (Some(Quality::Medium), label!("settings-quality-medium")),
        (Some(Quality::High), label!("settings-quality-high")),
    ];
    setting(ui, label!("settings-quality"), &mut settings.quality, &qualities);
}

fn play(ui: &mut Ui, settings: &mut Settings) {
    heading(ui, &t!("settings-play"));
    let time =
        |ms: u16| (ms, label!("settings-seconds", seconds = f64::from(ms) / 1000.0).item(ms));
    setting(
        ui,
        label!("settings-thinking-time"),
        &mut settings.thinking_ms,
        &[300, 1000, 3000, 10_000].map(time),
    );
    let switch = [(false, label!("option-off")), (true, label!("option-on"))];
    setting(ui, label!("settings-threats"), &mut settings.mark_threats, &switch);

    let mut chosen =
        (settings.confirm_moves, settings.trust_small_squares && !settings.confirm_moves);
    let options = [
        ((false, true), label!("option-off")),
        ((false, false), label!("settings-confirm-tiny")),
        ((true, false), label!("option-on")),
    ];
    setting(ui, label!("settings-confirm"), &mut chosen, &options);
    (settings.confirm_moves, settings.trust_small_squares) = chosen;

    let seatings =
        [(false, label!("settings-seating-beside")), (true, label!("settings-seating-opposite"))];
    setting(ui, label!("settings-seating"), &mut settings.face_to_face, &seatings);
}

fn sound_and_motion(ui: &mut Ui, settings: &mut Settings) {
    heading(ui, &t!("settings-sound-and-motion"));
    let switch = [(true, label!("settings-sound-muted")), (false, label!("option-on"))];
    setting(ui, label!("settings-sound"), &mut settings.muted, &switch);
    let volumes = [25, 50, 75, 100].map(|number| (number, label!("percent", number).item(number)));
    setting(ui, label!("settings-volume"), &mut settings.volume, &volumes);
    let speeds = [
        (Speed::Slow, label!("settings-speed-slow")),
        (Speed::Normal, label!("settings-speed-normal")),
        (Speed::Fast, label!("settings-speed-fast")),
    ];
    setting(ui, label!("settings-speed"), &mut settings.speed, &speeds);
    let motions = [
        (Motion::System, label!("settings-motion-system")),
        (Motion::Full, label!("settings-motion-full")),
        (Motion::Reduced, label!("settings-motion-reduced")),
    ];
    setting(ui, label!("settings-motion"), &mut settings.motion, &motions);
}
