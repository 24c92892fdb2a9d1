//! The searches of a review.

use std::sync::atomic::AtomicBool;

use tafl_engine::{Budget, Engine, Level, Request, final_score, plies_to_end, score_before};
use tafl_rules::{Move, Position};

use super::{Assessment, compare};

const MEGABYTES: usize = 2;
/// Each answer waits for a frame before the next question, which tells on a slow screen.
const AT_A_TIME: usize = 8;

pub(crate) fn assess_several(
    latest: &Position,
    mut played: Option<(Move, Assessment)>,
    nodes: u64,
    engine: &mut Engine,
    stop: &AtomicBool,
) -> Vec<Assessment> {
    let plies = (0..=latest.plies()).rev().take(AT_A_TIME);
    let assessments = plies.map(|ply| {
        let position = latest.rewound_to(ply);
        let assessment = assess(&position, played.as_ref(), nodes, engine, stop);
        played = position.last_ply().map(|ply| (ply.mv, assessment.clone()));
        assessment
    });
    assessments.collect()
}

fn assess(
    position: &Position,
    played: Option<&(Move, Assessment)>,
    nodes: u64,
    engine: &mut Engine,
    stop: &AtomicBool,
) -> Assessment {
    // One that remembers nothing, so that the answer depends on the question alone.
    let engine = engine.scratch(MEGABYTES);
    let mut search = |position: &Position| {
        let mut request = Request::new(position.clone(), Level::Hard, 0);
        request.budget = Budget::Nodes(nodes);
        match (engine.think(&request, stop), position.outcome()) {
            (Some(reply), _) => {
                Assessment { score: reply.score, line: reply.pv, deeper_score: None }
            }
            (None, outcome) => {
                let score = outcome.map_or(0, |outcome| final_score(outcome, position.to_move()));
                Assessment { score, line: Vec::new(), deeper_score: None }
            }
        }
    };
    let reached_by = |mv, next: &Assessment| Assessment {
        score: score_before(next.score),
        line: [&[mv], &next.line[..]].concat(),
        deeper_score: None,
    };
    let mut best = search(position);
    let (Some((mv, next)), Some(&first)) = (played, best.line.first()) else { return best };
    let comparison = compare(position, &best, next);
    if first != *mv && comparison.judgement().is_some() && plies_to_end(best.score).is_none() {
        // The played move has been seen a ply further, and the better one must stand that test too.
        let deeper = reached_by(first, &search(&crate::after(position, first)));
        // The score reaches earlier positions, and through them the released `faults`.
        match comparison.fault() {
            Some(_) => best = deeper,
            None => best.deeper_score = Some(deeper.score),
        }
    }
    let actual = reached_by(*mv, next);
    if first == *mv || actual.score >= best.score { actual } else { best }
}
