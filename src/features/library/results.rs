//! The player's results against the computer.

use tablut_save::{Mistakes, Results, Row};
use tafl_rules::Side;

use super::weaknesses;
use crate::shell::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CountedResults>()
        .add_route(Route::Results, draw)
        .add_systems(OnEnter(Route::Results), |mut counted: ResMut<CountedResults>| {
            counted.is_stale = true
        })
        .add_systems(Update, count.in_set(Step::Io));
}

#[derive(Resource, Default)]
pub struct CountedResults {
    pub is_stale: bool,
    results: Option<(Results, Mistakes)>,
    reading: ReadTask<(Results, Mistakes)>,
}

fn count(
    mut counted: ResMut<CountedResults>,
    saver: Res<Saver>,
    mut navigator: ResMut<Navigator>,
    mut redraw: ResMut<Redraw>,
) {
    if std::mem::take(&mut counted.is_stale) {
        counted.reading.start(&saver, |store| async move {
            Ok((Results::load(&store).await?, Mistakes::load(&store).await?))
        });
    }
    match counted.reading.poll(&mut redraw) {
        Some(Ok(results)) => counted.results = Some(results),
        Some(Err(cause)) => navigator.report_error(t!("library-read-failed", cause)),
        None => {}
    }
}

fn draw(
    mut pages: Pages,
    counted: Res<CountedResults>,
    clock: Res<WallClock>,
    mut commands: Commands,
) {
    pages.show(library_page::page(), |ui, _| {
        let Some((results, mistakes)) = &counted.results else {
            return widgets::note(ui, &t!("results-counting"));
        };
        let rows: Vec<_> = results.rows().collect();
        if rows.is_empty() {
            widgets::prose(ui, &t!("results-empty"));
        }
        for group in rows.chunk_by(|one, other| one.variant == other.variant) {
            widgets::heading(
                ui,
                &group[0].variant.map_or_else(|| t!("house-rules"), terms::variant),
            );
            let beaten = Side::ALL.map(|side| results.highest_beaten(group[0].variant, side));
            if beaten != [None; 2] {
                let [attackers, defenders] = beaten.map(|step| {
                    step.map_or_else(|| t!("results-none-beaten"), |it| it.number().to_string())
                });
                let steps = tafl_engine::Step::TOP.number();
                widgets::note(ui, &t!("results-highest", attackers, defenders, steps));
            }
            ui.scope(|ui| table(ui, group));
        }
        if rows.iter().any(|row| row.helped > 0) {
            widgets::note(ui, &t!("results-note"));
        }
        weaknesses::draw(ui, mistakes, &clock, &mut commands);
    });
}

/// A screen reader gets each row as a sentence, and no header.
fn table(ui: &mut Ui, rows: &[&Row]) {
    ui.spacing_mut().item_spacing.y = 2.0;
    let header = [
        t!("result-won"),
        t!("result-drawn"),
        t!("result-lost"),
        t!("results-helped"),
        t!("results-best"),
    ];
    let rect = widgets::row_of_height(ui, 25.0);
    cells(ui, rect, "", header, &theme::small(11.5).muted());
    for &&Row { step, side, wins, draws, losses, helped, best: (best, was_helped), .. } in rows {
        let (rect, level) = (widgets::row_of_height(ui, 30.0), terms::step(step));
        let best = format!("{best}{}", if was_helped { "*" } else { "" });
        widgets::well(ui, rect);
        widgets::describe(
            ui,
            rect,
            &t!("results-row-spoken", level, side, wins, draws, losses, helped, best),
        );
        let figures =
            [wins.to_string(), draws.to_string(), losses.to_string(), helped.to_string(), best];
        cells(ui, rect, &t!("results-row", level, side), figures, &theme::small(13.5));
    }
}

fn cells(ui: &Ui, rect: Rect, name: &str, figures: [String; 5], style: &theme::TextStyle) {
    let (left, right) = rect.shrink2(vec2(GAP, 0.0)).split_left_right_at_fraction(0.39);
    widgets::label(ui, left, LEFT, name, style.clone());
    for (cell, figure) in columns(right, figures.len(), 2.0).zip(figures) {
        widgets::caption(ui, cell, &figure, style.clone());
    }
}
