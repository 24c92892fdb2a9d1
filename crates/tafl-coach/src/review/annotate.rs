//! A review, written into a record.

use tablut_text::t;
use tafl_rules::Record;

use super::Review;

/// Begins what a review adds to a comment, so that a second review can replace it. This and the
/// closing chance are therefore the same in every language.
const LEAD: &str = "Review: ";
/// Of the better line.
const PLIES_SHOWN: usize = 5;

impl Review {
    /// Adds the chances to every move's comment. A bad move gets its reason there too, and the
    /// better line as a variation. The record must hold the moves that were reviewed.
    pub fn annotate(&self, record: &mut Record) {
        let (game, comments) = (&mut record.game, &mut record.comments);
        let (stood_at, declared) = (game.current_node(), game.declared());
        let mut node = 0;
        for (ply, played) in (1..).zip(self.end.history()) {
            let bad_move = self.bad_moves.iter().find(|bad_move| bad_move.ply == ply);
            let child = game.children(node).find(|&(_, mv)| mv == played.mv);
            let Some((child, _)) = child else { break };
            if bad_move.is_some()
                && game.nodes().len() + PLIES_SHOWN <= Record::MAX_MOVES
                && game.go_to(node).is_ok()
            {
                _ = self
                    .best_line(ply - 1)
                    .iter()
                    .take(PLIES_SHOWN)
                    .try_for_each(|&mv| game.play(mv));
            }
            node = child;
            let Some(chance) = self.chance(ply) else { continue };
            let verdict = bad_move.map(|bad_move| {
                let better = t!("review-better-is", move = bad_move.better);
                format!("{}. {} {better} ", bad_move.judgement.name(), bad_move.reason)
            });
            let own = comments.get(&node).map_or("", |text| without_review(text));
            let text = format!(
                "{} {LEAD}{}King’s side {:.0}%.",
                own.trim(),
                verdict.unwrap_or_default(),
                100.0 * chance
            );
            comments.insert(node, text.trim().to_owned());
        }
        _ = game.go_to(stood_at);
        _ = declared.map(|ending| game.declare(ending));
    }
}

/// A comment may well hold [`LEAD`] in words of its own.
fn without_review(comment: &str) -> &str {
    let is_ours = |review: &str| {
        review.strip_suffix("%.").is_some_and(|rest| {
            rest.trim_end_matches(|letter: char| letter.is_ascii_digit()).ends_with("King’s side ")
        })
    };
    comment.rsplit_once(LEAD).filter(|(_, review)| is_ours(review)).map_or(comment, |(own, _)| own)
}

#[cfg(test)]
mod tests {
    use super::without_review;

    #[test]
    fn only_an_earlier_review_is_taken_from_a_comment() {
        let own = "Club Review: best is e3-h3. ";
        assert_eq!(without_review(own), own);
        assert_eq!(without_review(&format!("{own}Review: King’s side 41%.")), own);
    }
}
