use std::collections::BTreeSet;

use tafl_coach::{Lesson, Review, Step};
use tafl_engine::Engine;
use tafl_rules::{Position, Reason};

use crate::after;

/// Plays every right move of a step, and answers with where they lead once the reply is made.
fn check(step: &Step, position: &Position, name: &str) -> Vec<Position> {
    let (right, wrong): (Vec<_>, Vec<_>) =
        position.legal_moves().partition(|&mv| step.objection(&after(position, mv)).is_none());
    assert!(right.contains(&step.answer), "{name}: its answer is not among {right:?}");
    assert!(!wrong.is_empty(), "{name}: no move is wrong");
    for (trap, reason) in &step.traps {
        assert_eq!(
            step.objection(&after(position, trap.parse().unwrap())),
            Some(reason.to_string()),
            "{name}"
        );
    }
    for &mv in &wrong {
        let next = after(position, mv);
        assert!(step.objection(&next).is_some_and(|reason| reason.len() > 20), "{name}: {mv}");
        let winner = next.outcome().and_then(|outcome| outcome.winner);
        assert_ne!(winner, Some(position.to_move()), "{name}: {mv} wins, and is called wrong");
    }
    assert!(
        step.praise.iter().chain([&step.task]).all(|key| key.to_string().chars().count() <= 160),
        "{name} is too long"
    );
    let played = right.into_iter().map(|mv| after(position, mv));
    played.map(|next| step.reply.map_or(next.clone(), |reply| after(&next, reply))).collect()
}

#[test]
fn every_step_can_be_done_and_failed_by_the_rules_however_the_one_before_was_done() {
    for lesson in Lesson::all() {
        let mut positions = Vec::new();
        for (index, step) in lesson.steps.iter().enumerate() {
            let name = format!("{}, step {}", lesson.id, index + 1);
            if let Some(start) = step.start() {
                positions = vec![start];
            } else {
                assert!(lesson.steps[index - 1].reply.is_some(), "{name} follows no reply");
            }
            positions =
                positions.iter().flat_map(|position| check(step, position, &name)).collect();
            let pauses = lesson.steps.get(index + 1).is_none_or(|next| next.start().is_some());
            assert_eq!(step.praise.is_some(), pauses, "{name}: praise");
        }
    }
}

#[test]
fn every_file_is_a_lesson_under_its_own_name() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/lessons")).unwrap();
    let files: BTreeSet<_> =
        folder.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
    assert_eq!(files, Lesson::all().iter().map(|lesson| format!("{}.json", lesson.id)).collect());
}

#[test]
fn lessons_end_in_the_way_that_they_teach() {
    let endings = |id: &str| -> Vec<_> {
        let steps = &Lesson::all().iter().find(|lesson| lesson.id == id).unwrap().steps;
        let ends = steps.iter().scan(None, |position, step| {
            let end = after(&step.start().or(position.take())?, step.answer);
            *position = step.reply.map(|reply| after(&end, reply));
            Some(end)
        });
        let captors = |end: &Position| {
            end.last_ply().unwrap().captures.first().map_or(0, |it| it.captors().len())
        };
        ends.filter_map(|end| Some((end.outcome()?.reason, captors(&end)))).collect()
    };
    assert_eq!(endings("escaping"), [(Reason::Escape, 0); 2]);
    assert_eq!(endings("ring"), [(Reason::Ring, 0)]);
    assert_eq!(endings("corners"), [(Reason::Escape, 0)]);
    assert_eq!(endings("exit-fort"), [(Reason::ExitFort, 0)]);
    assert_eq!(endings("repetition"), [(Reason::Repetition, 0)]);
    // The throne is one of the four sides in the second.
    assert_eq!(endings("taking-the-king"), [2, 4, 4].map(|sides| (Reason::KingCaptured, sides)));
}

#[test]
fn a_move_that_loses_is_told_how() {
    let step =
        Lesson::all().iter().find(|lesson| lesson.id == "escaping").unwrap().steps.last().unwrap();
    let reason = step.objection(&after(&step.start().unwrap(), "e1-f1".parse().unwrap()));
    assert_eq!(
        reason.unwrap(),
        "After that the king escapes, with g6-a6. Put an attacker anywhere on the orange arrow."
    );
}

#[test]
fn a_review_finds_no_mistake_in_the_plans() {
    for lesson in Lesson::all().iter().filter(|lesson| lesson.id.starts_with("plan")) {
        let start = lesson.steps[0].start().unwrap();
        let moves =
            lesson.steps.iter().flat_map(|step| [step.answer].into_iter().chain(step.reply));
        let end = moves.fold(start.clone(), |position, mv| after(&position, mv));
        let review = crate::review::review_with(&end, Review::NODES, &mut Engine::default());
        assert!(
            review.bad_moves().iter().all(|bad_move| bad_move.side != start.to_move()),
            "{:?}",
            review.bad_moves()
        );
    }
}
