use bevy_egui::egui::Ui;
use tafl_coach::Draft;
use tafl_rules::Position;

use super::{Facts, icons::Icon, widgets};
use crate::{
    action::Action,
    dialog::{DailyPage, Dialog, GamesPage, LearnPage},
    layout::columns,
    play::{Mode, Plan},
    study::{Learn, Task},
};

/// An icon, a name for screen readers, a caption, and what it asks for unless it is disabled.
type Tool = (Icon, &'static str, &'static str, Option<Action>);

pub fn show(ui: &Ui, facts: &Facts) -> Option<Action> {
    let back = (Icon::Back, "Back to my game", "My game", Some(Action::Learn(Learn::Leave)));
    let mut tools = match facts.game.mode() {
        Mode::Play => of_game(facts),
        Mode::Exercise { .. } => {
            vec![back, (Icon::Undo, "Restart", "Restart", Some(Action::Learn(Learn::Restart)))]
        }
        Mode::Analysis { .. } => [vec![back], of_analysis(facts)].concat(),
        Mode::Editor(draft) => [vec![back], of_editor(draft)].concat(),
    };
    if matches!(facts.game.mode(), Mode::Play | Mode::Exercise { .. }) {
        tools.push((Icon::Book, "Learn", "Learn", open(Dialog::Learn(page(facts)))));
    }
    tools.push((Icon::Sliders, "Settings", "Settings", open(Dialog::Settings)));
    let cells = columns(facts.layout.toolbar, tools.len(), 0.0).zip(tools);
    cells.fold(None, |chosen, (rect, (icon, name, caption, action))| {
        let is_pressed =
            widgets::icon_button(ui, rect, icon, name, Some(caption), action.is_some());
        chosen.or(action.filter(|_| is_pressed))
    })
}

fn open(dialog: Dialog) -> Option<Action> {
    Some(Action::Open(dialog))
}

fn page(facts: &Facts) -> LearnPage {
    match facts.study.exercises.get().map(|exercise| exercise.task) {
        Some(Task::Puzzle { filter, .. }) => LearnPage::Puzzles(filter),
        // The lessons are Tablut's.
        _ if facts.game.shown().variant().id() != "tablut" => LearnPage::Rules,
        _ => LearnPage::Lessons,
    }
}

fn of_game(facts: &Facts) -> Vec<Tool> {
    let game = facts.game;
    vec![
        (Icon::Undo, "Undo", "Undo", game.can_undo().then_some(Action::Undo)),
        match game.is_reviewable() {
            true => (Icon::Graph, "Review this game", "Review", Some(Action::Learn(Learn::Review))),
            false => {
                (Icon::Flag, "Resign", "Resign", open(Dialog::Resign).filter(|_| !game.is_over()))
            }
        },
        (Icon::Plus, "New game", "New", open(Dialog::NewGame(game.rematch(game.matchup())))),
        (Icon::Sun, "Daily game", "Daily", Some(Action::ShowDaily(DailyPage::Play))),
        (Icon::Folder, "Games", "Games", open(Dialog::Games(GamesPage::Library))),
    ]
}

fn of_analysis(facts: &Facts) -> Vec<Tool> {
    let (game, shown) = (facts.game, facts.game.shown());
    let may_review = facts.study.reviewer.get().is_some()
        || (game.present().plies() > 0 && !game.own().is_at_stake());
    let review = may_review.then_some(Action::Learn(Learn::Review));
    let plan = (!game.is_over()).then(|| Plan::from_here(shown.clone(), facts.preferences.matchup));
    vec![
        match facts.study.reviewer.shown(game) {
            Some(_) => (
                Icon::Lens,
                "Analyse this position",
                "Analyse",
                Some(Action::Learn(Learn::Analyse)),
            ),
            None => (Icon::Graph, "Review this game", "Review", review),
        },
        (Icon::Pencil, "Set up a position", "Set up", Some(Action::Edit(Draft::of(shown).into()))),
        (Icon::Plus, "Play from here", "Play", plan.map(Dialog::NewGame).and_then(open)),
        (Icon::Folder, "Games", "Games", open(Dialog::Games(GamesPage::Library))),
    ]
}

fn of_editor(draft: &Draft) -> Vec<Tool> {
    let start = Draft { brush: draft.brush, ..Draft::of(&Position::new(draft.variant.clone())) };
    let empty = Draft { board: draft.board.cleared(), ..draft.clone() };
    vec![
        (Icon::Undo, "Start position", "Reset", Some(Action::Edit(start.into()))),
        (Icon::Bin, "Clear the board", "Clear", Some(Action::Edit(empty.into()))),
    ]
}
