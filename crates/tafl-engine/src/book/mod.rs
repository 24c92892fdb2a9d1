//! The opening books. `tafl-train book` makes them, and `docs/training.md` has their format.

mod images;

use std::{cmp::Reverse, collections::HashMap, sync::OnceLock};

use tafl_rules::{Move, Position, Variant};

use crate::{Line, Reply, random::SeededRng};
pub use images::Images;

const FORMAT: &str = "tafl-book 1";
const SHIPPED: [(&str, &str); 3] = [
    ("tablut", include_str!("../../books/tablut.txt")),
    ("copenhagen", include_str!("../../books/copenhagen.txt")),
    ("brandubh", include_str!("../../books/brandubh.txt")),
];
/// Hard plays a book move that is up to this much worse than the best.
const SLACK: i32 = 30;

/// The first moves of one game, as the engine has found them by search and by playing itself.
///
/// ```
/// use tafl_engine::Book;
/// use tafl_rules::{Position, Variant};
///
/// let start = Position::new(Variant::tablut());
/// let book = Book::of(start.variant()).expect("Tablut has a book");
/// assert!(book.moves(&start).iter().all(|known| start.check(known.mv).is_ok()));
/// ```
#[derive(Debug)]
#[non_exhaustive]
pub struct Book {
    /// By the hash of a position, in one of its images.
    moves: HashMap<(u64, Move), BookMove>,
}

/// A move of a [`Book`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BookMove {
    /// The move.
    pub mv: Move,
    /// For the side that makes it, as [`Reply::score`].
    pub score: i32,
    /// The engine's games against itself that this side went on to win, draw and lose.
    pub results: [u32; 3],
}

impl Book {
    /// The book that comes with the engine for this game, if there is one.
    pub fn of(variant: &Variant) -> Option<&'static Self> {
        static BOOKS: [OnceLock<Book>; SHIPPED.len()] = [const { OnceLock::new() }; SHIPPED.len()];
        let ((_, text), book) =
            SHIPPED.iter().zip(&BOOKS).find(|((id, _), _)| *id == variant.id())?;
        Some(book.get_or_init(|| Self::read(variant, text).expect("the tests read every book")))
    }

    /// Its moves in a position of its game, the best first. Of those that mirror each other it gives one.
    pub fn moves(&self, position: &Position) -> Vec<BookMove> {
        let (images, mut distinct) = (Images::of(position), Vec::<BookMove>::new());
        for known in self.with_mirrors(position, &images) {
            if !distinct.iter().any(|other| images.are_alike(other.mv, known.mv)) {
                distinct.push(known);
            }
        }
        distinct
    }

    /// One of the sound moves, by the seed.
    pub(crate) fn reply(&self, position: &Position, seed: u64) -> Option<Reply> {
        let mut moves = self.with_mirrors(position, &Images::of(position));
        let least = moves.first()?.score - SLACK;
        // The book knows nothing of repetition.
        if (1..=position.plies()).any(|ply| position.rewound_to(ply).occurrences() > 1) {
            return None;
        }
        moves.retain(|known| known.score >= least);
        let chosen = SeededRng::new(position, seed).up_to(moves.len() as i32 - 1);
        let BookMove { mv, score, .. } = moves[chosen as usize];
        Some(Reply::new(Line { score, pv: vec![mv] }, 0, 0))
    }

    fn with_mirrors(&self, position: &Position, images: &Images) -> Vec<BookMove> {
        let known = |mv| {
            let found = images.of_move(mv).iter().find_map(|image| self.moves.get(image))?;
            Some(BookMove { mv, ..*found })
        };
        let mut moves: Vec<_> = position.legal_moves().filter_map(known).collect();
        moves.sort_by_key(|known| (Reverse(known.score), known.mv.from, known.mv.to));
        moves
    }

    /// `None` unless every line is well formed and every move legal.
    #[doc(hidden)]
    pub fn read(variant: &Variant, text: &str) -> Option<Self> {
        let (mut lines, mut moves) = (text.lines(), HashMap::new());
        lines.next().filter(|heading| heading.starts_with(&Self::heading(variant)))?;
        for line in lines {
            let (mut fields, mut position) = (line.split(';'), Position::new(variant.clone()));
            for word in fields.next()?.split_whitespace() {
                position.play(word.parse().ok()?).ok()?;
            }
            for field in fields {
                let words: Vec<_> = field.split_whitespace().collect();
                let [mv, score, wins, draws, losses] = words[..] else { return None };
                let mv = mv.parse().ok().filter(|&mv| position.check(mv).is_ok())?;
                let results = [wins.parse().ok()?, draws.parse().ok()?, losses.parse().ok()?];
                let known = BookMove { mv, score: score.parse().ok()?, results };
                moves.insert((position.hash(), mv), known);
            }
        }
        Some(Self { moves })
    }

    /// How a file of this game begins.
    #[doc(hidden)]
    pub fn heading(variant: &Variant) -> String {
        format!("{FORMAT} {} ", variant.id())
    }
}
