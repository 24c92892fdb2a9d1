use crate::{Move, Square};

/// The hyphen, and what word processors put in its place.
const DASHES: [char; 6] = ['-', '\u{2010}', '\u{2011}', '–', '—', '−'];

/// Reads notation off the front of a line. A method that finds nothing consumes nothing.
#[derive(Clone, Copy)]
pub(super) struct Scanner<'a> {
    pub(super) rest: &'a str,
}

/// A move with all that may be written about it.
pub(super) struct WrittenMove {
    pub(super) mv: Move,
    pub(super) by_king: bool,
    pub(super) captures: Vec<Square>,
}

pub(super) fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, ',' | ';' | '\u{feff}')
}

impl<'a> Scanner<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { rest: text }
    }

    pub(super) fn skip_separators(&mut self) {
        self.take_while(is_separator);
    }

    /// `12.` or `12...`
    pub(super) fn move_number(&mut self) -> bool {
        self.attempt(|scanner| {
            let digits = scanner.take_while(|letter| letter.is_ascii_digit());
            let dots = scanner.take_while(|letter| matches!(letter, '.' | '…'));
            (!digits.is_empty() && !dots.is_empty()).then_some(())
        })
        .is_some()
    }

    /// `---`
    pub(super) fn resignation(&mut self) -> bool {
        self.attempt(|scanner| (scanner.eat("---") && scanner.at_boundary()).then_some(()))
            .is_some()
    }

    /// `e3-h3`, `e3h3` or `Ke5 - e3xd3/f3+`, in either case.
    pub(super) fn written_move(&mut self) -> Option<WrittenMove> {
        self.attempt(|scanner| {
            let by_king = scanner.king_prefix();
            let from = scanner.square()?;
            scanner.attempt(|scanner| {
                scanner.take_while(char::is_whitespace);
                scanner.rest = scanner.rest.strip_prefix(DASHES)?.trim_start();
                Some(())
            });
            let to = scanner.square()?;
            let mut captures = Vec::new();
            while scanner.eat("x") || (!captures.is_empty() && scanner.eat("/")) {
                scanner.king_prefix();
                captures.push(scanner.square()?);
            }
            ["++", "+", "--", "-"].into_iter().any(|mark| scanner.eat(mark));
            scanner.at_boundary().then_some(WrittenMove {
                mv: Move { from, to },
                by_king,
                captures,
            })
        })
    }

    pub(super) fn square(&mut self) -> Option<Square> {
        self.attempt(|scanner| {
            let letter = scanner.rest.bytes().next().filter(u8::is_ascii_alphabetic)?;
            scanner.rest = &scanner.rest[1..];
            let rank: u8 = scanner.take_while(|digit| digit.is_ascii_digit()).parse().ok()?;
            let file = letter.to_ascii_lowercase() - b'a';
            (1..=26).contains(&rank).then(|| Square::new(file, rank - 1))
        })
    }

    /// `k` also names a file, so it means the king only when another letter follows.
    fn king_prefix(&mut self) -> bool {
        self.rest.as_bytes().get(1).is_some_and(u8::is_ascii_alphabetic) && self.eat("k")
    }

    fn at_boundary(&self) -> bool {
        self.rest.chars().next().is_none_or(is_separator)
    }

    fn eat(&mut self, word: &str) -> bool {
        let found = self.rest.get(..word.len()).is_some_and(|head| head.eq_ignore_ascii_case(word));
        if found {
            self.rest = &self.rest[word.len()..];
        }
        found
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let end = self.rest.find(|letter| !wanted(letter)).unwrap_or(self.rest.len());
        let (taken, rest) = self.rest.split_at(end);
        self.rest = rest;
        taken
    }

    fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        let found = read(&mut ahead)?;
        *self = ahead;
        Some(found)
    }
}
