//! A review's part of the panel: the graph, the verdict on the move shown, and the way to the next mistake.

use super::{graph, review::GameReview, review_commands::ReviewCommand, review_text};
use crate::shell::prelude::*;

/// A lower review has its buttons beside the graph.
const ROOMY: f32 = 200.0;
const NARROW_BUTTON: f32 = 54.0;

struct Action {
    label: Label,
    icon: Icon,
    caption: String,
    command: ReviewCommand,
}

pub fn announced_note(game: &GameReview, session: &Session, announcer: &mut Announcer) -> Note {
    let note = review_text::note(game, session);
    // Its progress is not worth saying aloud.
    announcer.say_on_appearing(if game.is_running() {
        t!("review-running")
    } else {
        note.spoken()
    });
    note
}

pub fn draw(
    ui: &mut Ui,
    mut rest: Rect,
    game: &GameReview,
    note: &Note,
    session: &Session,
    requests: &mut Requests,
    commands: &mut Commands,
) {
    let (actions, is_roomy) = (actions(game, session), rest.height() >= ROOMY);
    let height = (0.25 * rest.height()).max(TOUCH);
    let mut plot = cut_top(&mut rest, height, GAP / 2.0);
    // The room is kept even with no button in it, so that the graph holds still under a finger.
    let row = match is_roomy {
        true => cut_bottom(&mut rest, TOUCH, GAP / 2.0),
        false => cut_right(&mut plot, 2.0 * NARROW_BUTTON, GAP / 2.0),
    };
    let ply = graph::draw(ui, plot, game, game.common_plies(session));
    let node = ply.and_then(|ply| game.line.get(ply)).filter(|&&node| node != session.shown_node());
    requests.extend(node.copied().map(Request::GoTo));
    note.draw(ui, rest);
    let (last, gap) = (actions.len().saturating_sub(1), if is_roomy { GAP } else { 0.0 });
    for (index, (rect, action)) in columns(row, actions.len(), gap).zip(actions).enumerate() {
        let Action { label, icon, caption, command } = action;
        let is_primary = index == last && command != ReviewCommand::Cancel;
        let style = if is_primary { ButtonStyle::Primary } else { ButtonStyle::Plain };
        let is_pressed = match is_roomy {
            true => widgets::styled_button(ui, rect, label, style, true),
            false => widgets::captioned_button(ui, rect, icon, &label, &caption, true),
        };
        if is_pressed {
            commands.write_message(command);
        }
    }
}

fn actions(game: &GameReview, session: &Session) -> Vec<Action> {
    let action = |label, icon, caption, command| Action { label, icon, caption, command };
    if game.is_running() {
        return vec![action(label!("cancel"), Icon::Close, t!("cancel"), ReviewCommand::Cancel)];
    }
    let Some(ply) = game.shown_ply(session) else {
        return vec![action(
            label!("review-return"),
            Icon::Undo,
            t!("review-return"),
            ReviewCommand::Show,
        )];
    };
    let bad = game.own_bad_moves().find(|bad| bad.ply == ply);
    if game.is_cancelled && bad.is_none() {
        return vec![action(
            label!("review-resume"),
            Icon::Graph,
            t!("review"),
            ReviewCommand::Show,
        )];
    }
    let onward = game.own_bad_moves().rfind(|bad| bad.ply != ply).map(|last| {
        let label = if last.ply > ply {
            label!("review-next-mistake")
        } else {
            label!("review-first-mistake")
        };
        let label = Label { id: "review-onward".into(), ..label };
        action(label, Icon::Forward, t!("judgement-mistake"), ReviewCommand::NextMistake)
    });
    let retry = bad.map(|bad| {
        let label = match game.review.last_chance(bad) {
            from if from == ply => label!("review-retry"),
            from => label!("review-retry-earlier", number = from.div_ceil(2)),
        };
        let label = Label { id: "review-retry".into(), ..label };
        action(label, Icon::Undo, t!("try-again"), ReviewCommand::Retry)
    });
    onward.into_iter().chain(retry).collect()
}
