//! A review: the graph, the verdict on the move shown, and the way to the next mistake.

use bevy_egui::egui::{Rect, Ui};

use super::{TALL, graph, note, spacing};
use crate::{
    action::Action,
    layout::{TOUCH, TWO_COLUMNS, cut_bottom, cut_top, halves},
    study::{self, Learn, Reviewed},
    ui::{
        Facts, moves,
        widgets::{self, Weight},
    },
};

pub fn show(ui: &mut Ui, facts: &Facts, mut desk: Rect, reviewed: &Reviewed) -> Option<Action> {
    let gap = spacing(desk);
    let [plot, verdict, row, list] = if desk.width() >= TWO_COLUMNS {
        let [mut left, mut right] = halves(desk);
        let [row, list] = [&mut left, &mut right].map(|column| cut_bottom(column, TOUCH, gap));
        [right, left, row, list]
    } else if desk.height() >= TALL {
        let [plot, verdict, row] =
            [140.0, 128.0, TOUCH].map(|height| cut_top(&mut desk, height, gap));
        [plot, verdict, row, desk]
    } else {
        let [list, row] = [(); 2].map(|()| cut_bottom(&mut desk, TOUCH, gap));
        let height = (0.48 * desk.height()).max(TOUCH);
        [cut_top(&mut desk, height, gap), desk, row, list]
    };
    let jumped = graph::show(ui, plot, reviewed, facts.game.shown().plies()).map(Action::Show);
    note(ui, verdict, &study::words::review(reviewed, facts.game.shown()));
    jumped.or(buttons(ui, facts, row, reviewed).map(Action::Learn)).or(moves::show(ui, facts, list))
}

fn buttons(ui: &Ui, facts: &Facts, row: Rect, reviewed: &Reviewed) -> Option<Learn> {
    let press =
        |rect, label, weight, wish| widgets::button(ui, rect, label, weight).then_some(wish);
    let ply = facts.game.shown().plies();
    let (mut slips, [left, right]) = (reviewed.own_slips(), halves(row));
    let onward =
        if slips.clone().any(|slip| slip.ply > ply) { "Next mistake" } else { "First mistake" };
    if reviewed.is_running() {
        press(row, "Cancel", Weight::Plain, Learn::CancelReview)
    } else if slips.clone().any(|slip| slip.ply == ply) {
        let others = widgets::button_if(ui, left, onward, Weight::Plain, slips.count() > 1);
        others.then_some(Learn::NextSlip).or(press(
            right,
            "Try again from here",
            Weight::Main,
            Learn::Retry,
        ))
    } else if reviewed.is_cancelled {
        press(row, "Go on with the review", Weight::Main, Learn::Review)
    } else if slips.next().is_some() {
        press(row, onward, Weight::Main, Learn::NextSlip)
    } else {
        press(row, "Show the best lines", Weight::Plain, Learn::Analyse)
    }
}
