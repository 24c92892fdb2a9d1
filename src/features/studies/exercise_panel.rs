//! The panel of a chapter's exercise.

use super::{
    commands::StudyCommand,
    exercise::{Attempt, CurrentAttempt},
    store::Studies,
};
use crate::shell::prelude::*;

pub fn draw(
    mut panel: SidePanel,
    (current, studies): (Res<CurrentAttempt>, Res<Studies>),
    (session, hint): (Res<Session>, Res<Hint>),
    mut commands: Commands,
) {
    let (Some(attempt), Some((study, index))) = (&current.0, studies.open_chapter()) else {
        return;
    };
    let (number, count) = (index + 1, study.chapters.len());
    let note = describe(attempt, &session, t!("chapter-progress", number, count));
    panel.announcer.say_on_appearing(note.spoken());
    let Some((mut ui, rect)) = panel.open() else { return };
    let mut rest = side_panel::for_task(rect);
    let [left, right] = halves(cut_bottom(&mut rest, TOUCH, GAP / 2.0));
    Note { aside: hint.text(false).unwrap_or(note.aside), ..note }.draw(&mut ui, rest);

    let button = |label, command| SlotButton(label, Callback::message(command));
    let is_finished =
        attempt.is_done() || (attempt.objection.is_none() && session.result().is_some());
    if attempt.is_done() {
        button(label!("chapter-see-moves"), StudyCommand::ShowMoves).draw(
            &ui,
            left,
            ButtonStyle::Plain,
            &mut commands,
        );
    } else if session.permissions().hint {
        hint.button(&ui, left, &session, &mut commands);
    } else {
        let has_begun = session.present().plies() > 0;
        if widgets::styled_button(&ui, left, label!("try-again"), ButtonStyle::Plain, has_begun) {
            commands.write_message(StudyCommand::Restart);
        }
    }
    let (label, style) = match is_finished {
        false => (label!("puzzle-skip"), ButtonStyle::Plain),
        true if number < count => (label!("chapter-next"), ButtonStyle::Primary),
        true => (label!("chapter-finish"), ButtonStyle::Primary),
    };
    button(label, StudyCommand::Next).draw(&ui, right, style, &mut commands);
}

fn describe(attempt: &Attempt, session: &Session, progress: String) -> Note {
    let (saved, task) = (&attempt.chapter.game, attempt.chapter.task().unwrap_or_default());
    // After a reply, the comment on the player's own move is still to be read.
    let is_after_reply = attempt.node > 0 && session.present().to_move() == session.player();
    let nodes = saved
        .tree()
        .parent(attempt.node)
        .filter(|_| is_after_reply)
        .into_iter()
        .chain([attempt.node]);
    let has_begun = attempt.node > 0 || attempt.is_done();
    let comments = sentences(
        nodes.filter(|&node| node > 0 || !has_begun).map(|node| saved.comments.get(&node).cloned()),
    );
    let ending = session.result().map(|result| text::ending(session, result));
    match (&attempt.objection, session.result()) {
        (Some(objection), _) => {
            Note { aside: task, ..Note::new(t!("try-again"), objection.clone(), Tone::Bad) }
        }
        _ if attempt.is_done() => {
            Note::new(t!("puzzle-solved"), sentences([Some(comments), ending]), Tone::Good)
        }
        (_, Some(result)) => {
            let tone =
                if result.winner() == Some(session.player()) { Tone::Good } else { Tone::Bad };
            Note::new(text::verdict(session, result), ending.unwrap_or_default(), tone)
        }
        _ if has_begun => Note::new(
            t!("puzzle-right-so-far"),
            sentences([comments, t!("chapter-go-on")]),
            Tone::Good,
        ),
        _ if comments.is_empty() => Note::new(progress, task, Tone::Plain),
        _ => Note { aside: task, ..Note::new(progress, comments, Tone::Plain) },
    }
}
