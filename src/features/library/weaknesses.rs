//! What keeps costing the player games, and the puzzles that train it.

use tablut_save::{Mistakes, Weakness};
use tafl_coach::{Cause, Theme};
use tafl_rules::Side;

use crate::shell::{PlayStudy, StartPuzzles, prelude::*};

const SHOWN: usize = 3;

pub fn draw(ui: &mut Ui, mistakes: &Mistakes, clock: &WallClock, commands: &mut Commands) {
    widgets::heading(ui, &t!("mistakes-heading"));
    if mistakes.weaknesses.is_empty() {
        widgets::note(ui, &t!("mistakes-none"));
    }
    for (number, &Weakness { cause, games }) in (1..).zip(mistakes.weaknesses.iter().take(SHOWN)) {
        let (mut row, (name, puzzles)) = (widgets::row(ui), describe(cause));
        let button = cut_right(&mut row, 84.0, GAP);
        widgets::line(ui, cut_top(&mut row, 24.0, 0.0), LEFT, &name, theme::prose(18.0));
        let count = t!("mistakes-count", games, all = mistakes.lost_games);
        widgets::line(ui, row, LEFT, &count, theme::small(12.5).muted());
        let label = label!("mistakes-puzzles-on", cause = name).item(number);
        let response = widgets::control(ui, button, &label, true, None);
        widgets::background(ui, &response, button, ButtonStyle::Plain);
        widgets::fitted(ui, button, CENTER, &t!("mistakes-puzzles"), theme::small(14.5));
        if response.clicked() {
            commands.write_message(puzzles);
        }
    }
    if mistakes.can_be_replayed()
        && widgets::wide_button(ui, label!("mistakes-replay"), ButtonStyle::Plain)
    {
        commands.write_message(PlayStudy(mistakes.study(clock.get())));
    }
}

/// To see a threat in time, one practises making it.
fn describe(cause: Cause) -> (String, StartPuzzles) {
    let (name, side, theme) = match cause {
        Cause::MissedWin => (t!("mistakes-missed-win"), None, None),
        Cause::RoadLeftOpen => {
            (t!("mistakes-road-left-open"), Some(Side::Defenders), Some(Theme::Tuichu))
        }
        Cause::RoadMissed => {
            (t!("mistakes-road-missed"), Some(Side::Defenders), Some(Theme::Escape))
        }
        Cause::KingExposed => {
            (t!("mistakes-king-exposed"), Some(Side::Attackers), Some(Theme::KingHunt))
        }
        Cause::SoldierLost => (t!("mistakes-soldier-lost"), None, Some(Theme::Capture)),
        Cause::CaptureMissed => (t!("mistakes-capture-missed"), None, Some(Theme::Capture)),
        Cause::Positional => (t!("mistakes-positional"), None, Some(Theme::QuietMove)),
    };
    (name, StartPuzzles(side, theme))
}
