//! The list of puzzles, and its filter.

use tablut_save::{Progress, Solved};
use tafl_coach::{Puzzle, Theme};
use tafl_rules::{Side, Variant};

use super::{
    commands::LearnCommand,
    exercise::CurrentExercise,
    task::{Filter, Task},
};
use crate::shell::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Filter>()
        .add_route(Route::Puzzles, draw)
        .add_systems(OnEnter(Route::Puzzles), reset_filter);
}

/// The filter stays while a puzzle that it chose is under way.
fn reset_filter(current: Res<CurrentExercise>, session: Res<Session>, mut filter: ResMut<Filter>) {
    if current.0.as_ref().is_none_or(|exercise| exercise.is_done()) {
        *filter = Filter::of_game(session.shown().variant());
    }
}

fn draw(
    mut pages: Pages,
    progress: Res<LearningProgress>,
    mut filter: ResMut<Filter>,
    mut commands: MessageWriter<LearnCommand>,
) {
    pages.show(super::page(), |ui, _| {
        let (row, next) = (widgets::row(ui), filter.unsolved(0, &progress));
        if widgets::styled_button(
            ui,
            row,
            label!("puzzles-next-unsolved"),
            ButtonStyle::Primary,
            next.is_some(),
        ) {
            commands.write_batch(next.map(LearnCommand::Begin));
        }
        let count = Puzzle::all().iter().filter(|puzzle| progress.is_failed(&puzzle.id)).count();
        let [daily, retry] = halves(widgets::row(ui));
        commands.write_batch(
            widgets::button(ui, daily, label!("puzzle-of-the-day"))
                .then_some(LearnCommand::PuzzleOfTheDay),
        );
        if widgets::styled_button(
            ui,
            retry,
            label!("puzzles-retry", count),
            ButtonStyle::Plain,
            count > 0,
        ) {
            commands.write(LearnCommand::RetryFailed);
        }
        choose_filter(ui, &mut filter);
        let puzzles: Vec<_> = filter.puzzles().collect();
        let solved =
            puzzles.iter().filter(|(_, puzzle)| progress.puzzles.contains_key(&puzzle.id)).count();
        widgets::note(
            ui,
            &match puzzles.len() {
                0 if Puzzle::all().is_empty() => t!("puzzles-loading"),
                0 => t!("puzzles-none"),
                all if solved == 0 => t!("puzzles-count", all),
                all => t!("puzzles-solved", solved, all),
            },
        );
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        let across = ((ui.available_width() / (TOUCH + GAP)) as usize).max(1);
        for group in puzzles.chunk_by(|one, other| one.1.win_in == other.1.win_in) {
            widgets::heading(ui, &t!("puzzle-win-in", count = group[0].1.win_in));
            for row in group.chunks(across) {
                for (rect, &(index, puzzle)) in
                    columns(widgets::row(ui), across, GAP / 2.0).zip(row)
                {
                    // Focus scrolls a row into view, which brings in the next.
                    if ui.is_rect_visible(rect.expand(2.0 * TOUCH))
                        && cell(ui, rect, Puzzle::number(index), puzzle, &progress)
                    {
                        commands
                            .write(LearnCommand::Begin(Task::Puzzle { index, filter: *filter }));
                    }
                }
            }
        }
    });
}

fn choose_filter(ui: &mut Ui, filter: &mut Filter) {
    let named =
        |id| Label::new(id, terms::variant(&Variant::by_id(id).unwrap_or_else(Variant::tablut)));
    let games: Vec<_> = (0..).zip(Puzzle::GAMES.map(named)).collect();
    let game = filter.game;
    widgets::setting(ui, label!("puzzles-game"), &mut filter.game, &games);
    if filter.game != game {
        // The games do not have the same lengths and themes.
        *filter = Filter { game: filter.game, side: filter.side, ..default() };
    }
    let of_game = Filter { game: filter.game, ..default() }.puzzles().map(|(_, puzzle)| puzzle);
    let longest = of_game.clone().map(|puzzle| puzzle.win_in).max().unwrap_or(1);
    let is_shown = |theme: &Theme| of_game.clone().any(|puzzle| puzzle.themes.contains(theme));

    let side = |side| (Some(side), terms::side_label(side));
    let sides =
        [(None, label!("puzzles-both-sides")), side(Side::Defenders), side(Side::Attackers)];
    widgets::setting(ui, label!("play-as"), &mut filter.side, &sides);
    let lengths = (1..=longest).map(|moves| (Some(moves), Label::new(moves, moves.to_string())));
    let lengths: Vec<_> = [(None, label!("puzzles-any"))].into_iter().chain(lengths).collect();
    widgets::setting(ui, label!("puzzles-length"), &mut filter.win_in, &lengths);

    let themes: Vec<_> =
        [None].into_iter().chain(Theme::ALL.into_iter().filter(is_shown).map(Some)).collect();
    let at = themes.iter().position(|&theme| theme == filter.theme).unwrap_or(0);
    let [before, after] =
        [themes.len() - 1, 1].map(|step| Some(themes[(at + step) % themes.len()]));
    let row = widgets::labelled_row(ui, &t!("puzzles-theme"));
    widgets::well(ui, row);
    widgets::line(
        ui,
        row,
        CENTER,
        &filter.theme.map_or_else(|| t!("puzzles-any"), Theme::name),
        theme::small(13.5),
    );
    let steps = [(label!("puzzles-theme-before"), before), (label!("puzzles-theme-after"), after)];
    filter.theme = widgets::stepper(ui, row, steps).unwrap_or(filter.theme);
}

fn cell(ui: &Ui, rect: Rect, number: usize, puzzle: &Puzzle, progress: &Progress) -> bool {
    let (state, style, color) = match progress.puzzles.get(&puzzle.id) {
        _ if progress.is_failed(&puzzle.id) => ("failed", ButtonStyle::Plain, theme::ALERT),
        Some(Solved::Clean) => ("clean", ButtonStyle::Quiet, theme::SUCCESS),
        Some(Solved::Helped) => ("retried", ButtonStyle::Quiet, theme::SUCCESS),
        None => ("new", ButtonStyle::Plain, theme::TEXT),
    };
    let response =
        widgets::control(ui, rect, &label!("puzzle-entry", number, state).item(number), true, None);
    widgets::background(ui, &response, rect, style);
    widgets::fitted(ui, rect, CENTER, &number.to_string(), theme::small(13.5).color(color));
    let dot = rect.center_bottom() - vec2(0.0, 8.0);
    match state {
        "failed" => Icon::Close.paint_scaled(ui.painter(), dot, color, 0.45),
        "clean" => _ = ui.painter().circle_filled(dot, 3.2, color),
        "retried" => _ = ui.painter().circle_stroke(dot, 2.6, Stroke::new(1.2, color)),
        _ => {}
    }
    response.clicked()
}
