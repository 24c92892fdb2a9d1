//! The analysis board: how the position stands, the best lines, and the variations.

use std::sync::Arc;

use bevy_egui::egui::{Align2, Galley, Rect, Ui, vec2};
use tafl_engine::{Line, winning_chance};
use tafl_rules::{Move, Side};

use super::{TALL, spacing};
use crate::{
    action::Action,
    layout::{GAP, TOUCH, TWO_COLUMNS, columns, cut_bottom, cut_right, cut_top, halves},
    play::GameInHand,
    study::{self, LINES},
    ui::{
        Facts, moves, status, theme,
        widgets::{self, Weight},
    },
};

const STACKED: f32 = LINES as f32 * TOUCH;
const CHIP: f32 = 76.0;

pub fn show(ui: &mut Ui, facts: &Facts, mut desk: Rect) -> Option<Action> {
    let gap = spacing(desk);
    let [status, best, forks, list] = if desk.width() >= TWO_COLUMNS {
        let [left, mut right] = halves(desk);
        let [list, forks] = [(); 2].map(|()| cut_bottom(&mut right, TOUCH, gap));
        [right, left, forks, list]
    } else if desk.height() >= TALL {
        let [status, best, forks] =
            [76.0, STACKED, TOUCH].map(|height| cut_top(&mut desk, height, gap));
        [status, best, forks, desk]
    } else {
        let [list, forks] = [(); 2].map(|()| cut_bottom(&mut desk, TOUCH, gap));
        let height = if desk.height() >= STACKED + TOUCH + gap { STACKED } else { TOUCH };
        let best = cut_bottom(&mut desk, height, gap);
        [desk, best, forks, list]
    };
    let chosen = standing(ui, facts, status).or(lines(ui, facts, best));
    chosen.or(variations(ui, facts, forks)).or(moves::show(ui, facts, list))
}

/// A tap on it opens the position's comment, if it has one.
fn standing(ui: &Ui, facts: &Facts, rect: Rect) -> Option<Action> {
    let (game, mut rest) = (facts.game, rect.shrink2(vec2(2.0, 0.0)));
    let mut top = cut_top(&mut rest, 22.0, 2.0);
    let chance = facts.study.lines.reply.as_ref().map(|reply| {
        let score =
            if game.shown().to_move() == Side::Defenders { reply.score } else { -reply.score };
        winning_chance(game.shown().variant(), Side::Defenders, score)
    });
    if let Some(chance) = chance {
        let bar = cut_right(&mut top, 0.3 * rect.width(), GAP).shrink2(vec2(0.0, 6.0));
        ui.painter().rect_filled(bar, 3.0, theme::RAISED);
        ui.painter().rect_filled(
            bar.with_max_x(bar.left() + chance * bar.width()),
            3.0,
            theme::TEXT,
        );
    }
    widgets::line(
        ui,
        top,
        Align2::LEFT_CENTER,
        &study::words::standing(game),
        theme::title(20.0),
        theme::TEXT,
    );
    let detail = chance.map(study::words::chances).unwrap_or_default();
    let Some(comment) = game.comment() else {
        widgets::line(
            ui,
            cut_top(&mut rest, 18.0, 0.0),
            Align2::LEFT_CENTER,
            &detail,
            theme::small(12.5),
            theme::MUTED,
        );
        return None;
    };
    let rows = ((rest.height() / 15.0) as usize).max(1);
    status::comment_teaser(ui, rect, rest, rows, comment)
}

/// One under another where there is room, and else side by side. A tap makes a line's first move.
fn lines(ui: &Ui, facts: &Facts, area: Rect) -> Option<Action> {
    ui.painter().rect_filled(area, theme::ROUNDING, theme::WELL);
    let Some(reply) = &facts.study.lines.reply else {
        let text = match facts.game {
            game if game.own().is_at_stake() => "No lines until your Daily is over",
            game if game.is_over() => "Step back to try another move",
            _ => "Thinking…",
        };
        widgets::fitted(ui, area, Align2::CENTER_CENTER, text, theme::prose(17.0), theme::MUTED);
        return None;
    };
    let (is_stacked, mut rest) = (area.height() >= STACKED, area);
    let cells: Vec<_> = match is_stacked {
        true => (0..LINES).map(|_| cut_top(&mut rest, area.height() / LINES as f32, 0.0)).collect(),
        false => columns(area, LINES, 0.0).collect(),
    };
    (1..).zip(cells).zip(reply.lines()).fold(
        None,
        |chosen, ((number, rect), Line { score, pv, .. })| {
            let (first, score) = (*pv.first()?, study::words::score(facts.game.shown(), score));
            let response =
                widgets::control(ui, rect, &format!("Line {number}: {first}, {score}"), true, None);
            widgets::face(ui, &response, rect, Weight::Quiet);
            let (inner, ink) =
                (rect.shrink2(vec2(8.0, 4.0)), if number == 1 { theme::SKY } else { theme::TEXT });
            if is_stacked {
                let (left, right) = inner.split_left_right_at_x(inner.left() + 74.0);
                let (head, tail) = right.split_left_right_at_x(right.left() + 58.0);
                let onward = whole_moves(ui, &pv[1..], tail.width());
                widgets::fitted(
                    ui,
                    left,
                    Align2::LEFT_CENTER,
                    &score,
                    theme::small(13.0),
                    theme::HIDE,
                );
                widgets::fitted(
                    ui,
                    head,
                    Align2::LEFT_CENTER,
                    &first.to_string(),
                    theme::small(14.5),
                    ink,
                );
                ui.painter().galley(
                    tail.left_center() - vec2(0.0, onward.size().y / 2.0),
                    onward,
                    theme::MUTED,
                );
            } else {
                widgets::fitted(
                    ui,
                    inner,
                    Align2::CENTER_TOP,
                    &first.to_string(),
                    theme::small(14.5),
                    ink,
                );
                widgets::fitted(
                    ui,
                    inner,
                    Align2::CENTER_BOTTOM,
                    &score,
                    theme::small(12.0),
                    theme::HIDE,
                );
            }
            chosen.or(response.clicked().then_some(Action::Explore(first)))
        },
    )
}

/// As many as fit on one line.
fn whole_moves(ui: &Ui, moves: &[Move], width: f32) -> Arc<Galley> {
    let mut words: Vec<_> = moves.iter().take(8).map(ToString::to_string).collect();
    loop {
        let galley = widgets::elided(ui, &words.join("  "), theme::small(12.0), f32::INFINITY, 1);
        if galley.size().x <= width || words.pop().is_none() {
            return galley;
        }
    }
}

/// The moves that have been tried at the nearest fork: here, or else further back on this line.
fn variations(ui: &Ui, facts: &Facts, row: Rect) -> Option<Action> {
    let chosen = match fork(facts.game) {
        Some((ply, current, children)) => {
            let room = ((row.width() / CHIP) as usize).clamp(1, children.len());
            let at = children.iter().position(|&(node, _)| Some(node) == current).unwrap_or(0);
            // With the current one in the middle, its neighbours lead on to all the others.
            let first = at.saturating_sub(room / 2).min(children.len() - room);
            let labels: Vec<_> = (children.iter().skip(first).take(room))
                .map(|(node, mv)| (Some(*node), format!("{}. {mv}", ply / 2 + 1)))
                .collect();
            let options: Vec<_> =
                labels.iter().map(|(node, label)| (*node, label.as_str())).collect();
            widgets::segments(ui, row, "Variation", Some(current), &options).flatten()
        }
        None => {
            let text =
                "Each line has the chances of the side to move. Tap one, or move for either side.";
            let galley = widgets::elided(ui, text, theme::small(12.0), row.width() - 4.0, 2);
            ui.painter().galley(
                row.left_center() + vec2(2.0, -galley.size().y / 2.0),
                galley,
                theme::MUTED,
            );
            None
        }
    };
    chosen.map(Action::GoTo)
}

/// Its ply, the node that the line in hand takes from it, and every node that follows it.
fn fork(game: &GameInHand) -> Option<(usize, Option<usize>, Vec<(usize, Move)>)> {
    let line = game.tree().line();
    (0..=game.shown().plies()).rev().find_map(|ply| {
        let (children, next) =
            (game.tree().children(line[ply]).collect::<Vec<_>>(), line.get(ply + 1).copied());
        (children.len() > usize::from(next.is_some())).then_some((ply, next, children))
    })
}
