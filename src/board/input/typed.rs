//! A move or a square that was typed into the page's Move field.

use bevy::prelude::*;
use tablut_session::{Request, spoken};
use tablut_text::t;
use tafl_rules::Move;

use crate::{
    board::Pen,
    frame::Step,
    navigation::Navigator,
    platform::TypedText,
    session::{Requests, Session},
    ui::Announcer,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, read.in_set(Step::Input));
}

/// Enough to recognise what was typed.
const QUOTED_LETTERS: usize = 40;

fn read(
    mut typed: MessageReader<TypedText>,
    session: Res<Session>,
    (navigator, pen): (Res<Navigator>, Res<Pen>),
    mut requests: ResMut<Requests>,
    mut announcer: ResMut<Announcer>,
) {
    for text in typed.read().map(|typed| typed.0.trim()) {
        let square = text.parse().ok().filter(|&square| session.board().contains(square));
        let ends = text.parse().ok().map(|mv: Move| (mv.from, mv.to)).or(square.map(|it| (it, it)));
        if let Some((from, to)) = ends.filter(|_| pen.is_active && !navigator.is_board_covered()) {
            requests.push(pen.toggle(from, to, &session, &mut announcer));
            continue;
        }
        match (text.parse(), square, session.draft().filter(|_| !navigator.is_board_covered())) {
            _ if text.is_empty() => announcer.say(spoken::position(&session)),
            (Ok(mv), ..) => requests.push(Request::Move(mv)),
            (_, Some(square), Some(draft)) => {
                requests.push(super::moves::edit(draft, square, &mut announcer))
            }
            (_, Some(square), None) => announcer.say(spoken::destinations(&session, square)),
            _ => announcer.say(t!("not-a-move", text = format!("{text:.QUOTED_LETTERS$}"))),
        }
    }
}
