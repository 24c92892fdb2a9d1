use bevy_egui::egui::{Align2, Rect, Stroke, Ui, vec2};
use tablut_save::{Progress, Solved};
use tafl_coach::{Puzzle, Theme, number};
use tafl_rules::Side;

use crate::{
    action::Action,
    dialog::{Dialog, LearnPage},
    layout::{GAP, TOUCH, columns},
    study::{Filter, Learn, Task},
    ui::{
        theme,
        widgets::{self, Weight, setting},
    },
    words,
};

pub fn show(ui: &mut Ui, progress: &Progress, filter: Filter) -> Option<Action> {
    let puzzles: Vec<_> = filter.puzzles().collect();
    let (row, next) = (widgets::row(ui), filter.unsolved(0, progress));
    let is_pressed =
        widgets::button_if(ui, row, "Next unsolved puzzle", Weight::Main, next.is_some());
    let mut chosen = next.filter(|_| is_pressed);
    let changed = filters(ui, filter);

    let solved =
        puzzles.iter().filter(|(_, puzzle)| progress.puzzles.contains_key(&puzzle.id)).count();
    let tally = match puzzles.len() {
        0 if Puzzle::all().is_empty() => "The puzzles have yet to arrive.".to_owned(),
        0 => "No puzzle is of this kind.".to_owned(),
        all if solved == 0 => format!("{all} puzzles, the easiest first."),
        all => {
            format!(
                "{solved} of {all} solved. A hollow dot marks one that took a hint or a second try."
            )
        }
    };
    widgets::paragraph(ui, &tally, theme::small(12.5), theme::MUTED);
    ui.spacing_mut().item_spacing.y = GAP / 2.0;
    let across = ((ui.available_width() / (TOUCH + GAP)) as usize).max(1);
    for group in puzzles.chunk_by(|one, other| one.1.win_in == other.1.win_in) {
        widgets::heading(ui, &format!("Win in {}", number(group[0].1.win_in as usize)));
        for row in group.chunks(across) {
            let rect = widgets::row(ui);
            for (rect, &(index, puzzle)) in columns(rect, across, GAP / 2.0).zip(row) {
                if ui.is_rect_visible(rect.expand(TOUCH)) && cell(ui, rect, index, puzzle, progress)
                {
                    chosen = Some(Task::Puzzle { index, filter });
                }
            }
        }
    }
    let page =
        (changed != filter).then_some(Action::Open(Dialog::Learn(LearnPage::Puzzles(changed))));
    chosen.map(|task| Action::Learn(Learn::Begin(task))).or(page)
}

fn filters(ui: &mut Ui, mut filter: Filter) -> Filter {
    let side = |side| (Some(side), words::side(side));
    setting(
        ui,
        "Play as",
        &mut filter.side,
        &[(None, "Both"), side(Side::Defenders), side(Side::Attackers)],
    );
    let lengths = [
        (None, "Any"),
        (Some(1), "1"),
        (Some(2), "2"),
        (Some(3), "3"),
        (Some(4), "4"),
        (Some(5), "5"),
    ];
    setting(ui, "Win in", &mut filter.win_in, &lengths);

    let themes: Vec<_> = [None].into_iter().chain(Theme::ALL.map(Some)).collect();
    let at = themes.iter().position(|&theme| theme == filter.theme).unwrap_or(0);
    let [before, after] =
        [themes.len() - 1, 1].map(|step| Some(themes[(at + step) % themes.len()]));
    let row = widgets::labelled_row(ui, "Theme");
    ui.painter().rect_filled(row, theme::ROUNDING, theme::WELL);
    widgets::line(
        ui,
        row,
        Align2::CENTER_CENTER,
        filter.theme.map_or("Any", Theme::name),
        theme::small(13.5),
        theme::TEXT,
    );
    let turned =
        widgets::stepper(ui, row, [("The theme before", before), ("The theme after", after)]);
    Filter { theme: turned.unwrap_or(filter.theme), ..filter }
}

fn cell(ui: &Ui, rect: Rect, index: usize, puzzle: &Puzzle, progress: &Progress) -> bool {
    let solved = progress.puzzles.get(&puzzle.id);
    let name = format!("Puzzle {}{}", index + 1, if solved.is_some() { ", solved" } else { "" });
    let response = widgets::control(ui, rect, &name, true, None);
    let ink = widgets::face(
        ui,
        &response,
        rect,
        if solved.is_some() { Weight::Quiet } else { Weight::Plain },
    );
    let ink = if solved.is_some() { theme::MOSS } else { ink };
    widgets::fitted(
        ui,
        rect,
        Align2::CENTER_CENTER,
        &(index + 1).to_string(),
        theme::small(13.5),
        ink,
    );
    let dot = rect.center_bottom() - vec2(0.0, 7.0);
    match solved {
        Some(Solved::Clean) => _ = ui.painter().circle_filled(dot, 3.2, ink),
        Some(Solved::Helped) => _ = ui.painter().circle_stroke(dot, 2.6, Stroke::new(1.2, ink)),
        None => {}
    }
    response.clicked()
}
