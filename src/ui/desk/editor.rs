//! The position editor: the piece to put down, the side to move, and whether it all makes sense.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use tafl_coach::Draft;
use tafl_rules::{Piece, Side};

use super::{note, spacing};
use crate::{
    action::Action,
    dialog::Dialog,
    layout::{TOUCH, TWO_COLUMNS, columns, cut_bottom, cut_top, halves},
    play::Plan,
    study::{self, Learn},
    ui::{
        Facts,
        icons::Icon,
        theme,
        widgets::{self, Weight},
    },
};

const TALLEST: f32 = 340.0;

pub fn show(ui: &mut Ui, facts: &Facts, desk: Rect, draft: &Draft) -> Option<Action> {
    let (gap, mut rest) = (spacing(desk), desk.with_max_y(desk.top() + desk.height().min(TALLEST)));
    let [brushes, turn] = if desk.width() >= TWO_COLUMNS {
        halves(cut_top(&mut rest, 1.3 * TOUCH, gap))
    } else {
        let height = if desk.height() >= 6.0 * TOUCH { 1.4 * TOUCH } else { TOUCH };
        [height, TOUCH].map(|height| cut_top(&mut rest, height, gap))
    };
    let [left, right] = halves(cut_bottom(&mut rest, TOUCH, gap));
    note(ui, rest, &study::words::editor(facts.game)?);

    let brush =
        palette(ui, facts, brushes, draft.brush).map(|brush| Draft { brush, ..draft.clone() });
    let sides = [(Side::Defenders, "King’s side moves"), (Side::Attackers, "Attackers move")];
    let to_move = widgets::segments(ui, turn, "Turn", Some(draft.to_move), &sides);
    let changed = brush.or(to_move.map(|to_move| Draft { to_move, ..draft.clone() }));

    let position = draft.position().ok();
    let play = widgets::button_if(ui, left, "Play from here", Weight::Plain, position.is_some());
    let analyse = widgets::button_if(ui, right, "Analyse", Weight::Main, position.is_some());
    let plan =
        position.filter(|_| play).map(|start| Plan::from_here(start, facts.preferences.matchup));
    (changed.map(|draft| Action::Edit(draft.into())))
        .or(plan.map(|plan| Action::Open(Dialog::NewGame(plan))))
        .or(analyse.then_some(Action::Learn(Learn::Analyse)))
}

fn palette(ui: &Ui, facts: &Facts, row: Rect, current: Option<Piece>) -> Option<Option<Piece>> {
    let brushes = [
        (Some(Piece::King), "King"),
        (Some(Piece::Defender), "Defender"),
        (Some(Piece::Attacker), "Attacker"),
        (None, "Remove"),
    ];
    ui.painter().rect_filled(row, theme::ROUNDING, theme::WELL);
    columns(row, brushes.len(), 0.0).zip(brushes).fold(None, |chosen, (rect, (brush, name))| {
        let is_current = brush == current;
        let response =
            widgets::control(ui, rect, &format!("Piece: {name}"), true, Some(is_current));
        let ink = widgets::face(
            ui,
            &response,
            rect.shrink(2.0),
            if is_current { Weight::Plain } else { Weight::Quiet },
        );
        if is_current {
            widgets::outline(ui, rect.shrink(2.0));
        }
        let has_caption = rect.height() > 1.2 * TOUCH;
        let centre = rect.center() - vec2(0.0, if has_caption { 7.0 } else { 0.0 });
        match brush {
            Some(piece) => facts.portraits.medallion(ui.painter(), piece, centre, 16.0),
            None => Icon::Close.paint(ui.painter(), centre, ink),
        }
        if has_caption {
            widgets::fitted(
                ui,
                rect.shrink(5.0),
                Align2::CENTER_BOTTOM,
                name,
                theme::small(11.0),
                theme::MUTED,
            );
        }
        chosen.or(response.clicked().then_some(brush))
    })
}
