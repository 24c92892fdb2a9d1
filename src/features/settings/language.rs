//! Choosing the language, and loading it.

use tablut_text::{Catalogue, Language};

use crate::{
    platform::{self, AssetTask, SystemLanguage},
    shell::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Languages>()
        .add_route(Route::Language, draw)
        .add_systems(Update, load.in_set(Step::Io));
}

#[derive(Resource, Default)]
struct Languages {
    /// The setting that has been acted on.
    asked: Option<Option<Language>>,
    task: Option<AssetTask>,
}

fn chosen(preferences: &Preferences) -> Option<Language> {
    preferences.language.as_deref().and_then(Language::find)
}

fn load(
    mut languages: ResMut<Languages>,
    (preferences, system): (Res<Preferences>, Res<SystemLanguage>),
    (mut navigator, mut redraw): (ResMut<Navigator>, ResMut<Redraw>),
) {
    let chosen = chosen(&preferences);
    let wanted = chosen.unwrap_or(system.0);
    let select = |source: &str| {
        if tablut_text::language() != wanted {
            Catalogue::new(wanted, source).select();
        }
        platform::show_language(wanted.tag, chosen.is_some());
    };
    if languages.asked.replace(chosen) != Some(chosen) {
        languages.task =
            wanted.path().filter(|_| tablut_text::language() != wanted).map(AssetTask::start);
        if languages.task.is_none() {
            select("");
        }
        redraw.request();
    }
    let Some(file) = languages.task.as_mut().and_then(AssetTask::poll) else { return };
    match file {
        Some(bytes) => select(&String::from_utf8_lossy(&bytes)),
        None => navigator.report_error(t!("settings-language-failed")),
    }
    languages.task = None;
    redraw.request();
}

pub fn row(ui: &mut Ui, navigator: &mut Navigator) {
    let (group, name) = (label!("settings-language"), label!("language-name"));
    let rect = widgets::labelled_row(ui, &group.text);
    let label = Label { id: group.id.clone(), ..widgets::option_label(&group, &name) };
    let response = widgets::control(ui, rect, &label, true, None);
    let color = widgets::background(ui, &response, rect, ButtonStyle::Plain);
    widgets::fitted(ui, rect, CENTER, &name.text, theme::small(14.5));
    Icon::Speech.paint(ui.painter(), rect.left_center() + vec2(TOUCH / 2.0, 0.0), color);
    if response.clicked() {
        navigator.open(Route::Language);
    }
}

fn draw(
    mut modals: Modals,
    mut preferences: ResMut<Preferences>,
    mut languages: ResMut<Languages>,
) {
    let mut options: Vec<_> =
        Language::ALL.iter().map(|it| (Some(*it), Label::new(it.tag, it.name))).collect();
    options.sort_by(|one, other| one.1.text.cmp(&other.1.text));
    let (current, group) = (chosen(&preferences), label!("settings-language"));
    modals.show(
        Modal::new(Label { id: "language".into(), ..group.clone() }, 420.0),
        |ui, navigator| {
            let system = [(None, label!("settings-language-system"))];
            for row in [&system[..]].into_iter().chain(options.chunks(2)) {
                for (rect, (language, name)) in columns(widgets::row(ui), row.len(), GAP).zip(row) {
                    let is_current = *language == current;
                    let label = widgets::option_label(&group, name);
                    let response = widgets::control(ui, rect, &label, true, Some(is_current));
                    widgets::background(ui, &response, rect, ButtonStyle::Plain);
                    widgets::fitted(ui, rect.shrink(4.0), CENTER, &name.text, theme::small(14.5));
                    if is_current {
                        widgets::outline(ui, rect);
                    }
                    if response.clicked() {
                        // Choosing it again tries again.
                        (preferences.language, languages.asked) =
                            (language.map(|it| it.tag.to_owned()), None);
                        navigator.clear_report();
                    }
                }
            }
            widgets::note(ui, &t!("settings-language-note"));
        },
    );
}
