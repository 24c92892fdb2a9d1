use crate::{Move, Side, Square};

/// The hyphen, and what word processors put in its place.
const DASHES: [char; 6] = ['-', '\u{2010}', '\u{2011}', '–', '—', '−'];

/// Reads notation off the front of a text. A method that finds nothing consumes nothing.
#[derive(Clone, Copy)]
pub(crate) struct Scanner<'a> {
    pub(crate) rest: &'a str,
}

/// One step of a variation's address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Branch {
    pub(crate) turn: usize,
    /// Whether it branches at the turn's second move.
    pub(crate) second: bool,
    pub(crate) number: usize,
}

/// A move with all that may be written about it.
#[derive(Clone)]
pub(crate) struct WrittenMove {
    pub(crate) mv: Move,
    pub(crate) by_king: bool,
    pub(crate) captures: Vec<Square>,
    /// The side whose move it is said to be.
    pub(crate) side: Option<Side>,
}

impl From<Move> for WrittenMove {
    fn from(mv: Move) -> Self {
        Self { mv, by_king: false, captures: Vec::new(), side: None }
    }
}

pub(crate) fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, ',' | ';' | '"' | '\u{feff}' | '\u{200b}')
}

impl<'a> Scanner<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self { rest: text }
    }

    pub(crate) fn skip_separators(&mut self) {
        self.take_while(is_separator);
    }

    /// `12.`, `12...`, `12)` or a bare `12`, and whether it is marked as a move's number.
    pub(crate) fn move_number(&mut self) -> Option<(usize, bool)> {
        self.attempt(|scanner| {
            let number = scanner.number()?;
            let is_marked = scanner.dots() || scanner.eat(")");
            (is_marked || scanner.at_boundary()).then_some((number, is_marked))
        })
    }

    /// `3b.2.1a.`: the turn, the move in it and the number of each variation on the way, without the
    /// turn at the end, which only counts on.
    pub(crate) fn variation_address(&mut self) -> Option<Vec<Branch>> {
        self.attempt(|scanner| {
            let mut branches = Vec::new();
            loop {
                let turn = scanner.number()?;
                let second = scanner.eat("b") || scanner.eat("a").then_some(false)?;
                scanner.eat(".");
                let Some(number) = scanner.number() else {
                    return (!branches.is_empty()).then_some(branches);
                };
                scanner.eat(".").then_some(())?;
                branches.push(Branch { turn, second, number });
            }
        })
    }

    /// `.....`, which stands for a move that is the same as in the line above.
    pub(crate) fn dots(&mut self) -> bool {
        !self.take_while(|letter| matches!(letter, '.' | '…')).is_empty()
    }

    pub(crate) fn number(&mut self) -> Option<usize> {
        self.attempt(|scanner| scanner.take_while(|letter| letter.is_ascii_digit()).parse().ok())
    }

    /// Whether the text begins with something like a square, as even a mistyped move does.
    pub(crate) fn resembles_move(mut self) -> bool {
        self.king_prefix();
        matches!(self.rest.as_bytes(), [file, rank, ..] if file.is_ascii_alphabetic() && rank.is_ascii_digit())
    }

    /// The first of these words that stands next, in either case.
    pub(crate) fn word(&mut self, words: &[&str]) -> bool {
        words.iter().any(|word| {
            self.attempt(|scanner| (scanner.eat(word) && scanner.at_boundary()).then_some(()))
                .is_some()
        })
    }

    /// A side's name or its colour.
    pub(crate) fn side(&mut self) -> Option<Side> {
        let (side, _) = [
            (Side::Attackers, ["black", "attackers", "attacker"]),
            (Side::Defenders, ["white", "defenders", "defender"]),
        ]
        .into_iter()
        .find(|(_, names)| names.iter().any(|name| self.eat(name)))?;
        Some(side)
    }

    /// `e3-h3`, `e3h3` or `Ke5 - e3xd3/f3+?!`, in either case.
    pub(crate) fn written_move(&mut self) -> Option<WrittenMove> {
        self.move_with(|scanner| {
            let from = scanner.square()?;
            scanner.joint(&DASHES);
            Some(Move { from, to: scanner.square()? })
        })
    }

    /// As [`Self::written_move`], with another way to read the two squares.
    pub(crate) fn move_with(
        &mut self,
        squares: impl FnOnce(&mut Self) -> Option<Move>,
    ) -> Option<WrittenMove> {
        self.attempt(|scanner| {
            let by_king = scanner.king_prefix();
            let mv = squares(scanner)?;
            let mut captures = Vec::new();
            while scanner.joint(&['x', 'X', '×']) || (!captures.is_empty() && scanner.joint(&['/']))
            {
                scanner.king_prefix();
                captures.push(scanner.square()?);
            }
            scanner.annotation();
            ["++", "+", "--", "-"].into_iter().any(|mark| scanner.eat(mark));
            scanner.annotation();
            scanner.at_boundary().then_some(WrittenMove { mv, by_king, captures, side: None })
        })
    }

    /// `!`, `?!` and the like, which judge a move and change nothing.
    fn annotation(&mut self) {
        self.take_while(|letter| matches!(letter, '!' | '?'));
    }

    pub(crate) fn square(&mut self) -> Option<Square> {
        self.attempt(|scanner| Some(Square::new(scanner.file()?, scanner.rank()?)))
    }

    pub(crate) fn file(&mut self) -> Option<u8> {
        let letter = self.rest.bytes().next().filter(u8::is_ascii_alphabetic)?;
        self.rest = &self.rest[1..];
        Some(letter.to_ascii_lowercase() - b'a')
    }

    pub(crate) fn rank(&mut self) -> Option<u8> {
        self.attempt(|scanner| {
            scanner.number().filter(|rank| (1..=26).contains(rank)).map(|rank| rank as u8 - 1)
        })
    }

    pub(crate) fn dash(&mut self) -> bool {
        self.rest.strip_prefix(DASHES).inspect(|rest| self.rest = rest).is_some()
    }

    /// One of these letters, with any spaces around it, if a square follows.
    fn joint(&mut self, letters: &[char]) -> bool {
        const SPACES: [char; 3] = [' ', '\t', '\u{a0}'];
        self.attempt(|scanner| {
            scanner.rest = scanner
                .rest
                .trim_start_matches(SPACES)
                .strip_prefix(letters)?
                .trim_start_matches(SPACES);
            scanner.resembles_move().then_some(())
        })
        .is_some()
    }

    /// `k` also names a file, so it means the king only when another letter follows.
    fn king_prefix(&mut self) -> bool {
        self.rest.as_bytes().get(1).is_some_and(u8::is_ascii_alphabetic) && self.eat("k")
    }

    fn at_boundary(&self) -> bool {
        // A list or a result may end in a full stop.
        let rest = self.rest.strip_prefix('.').unwrap_or(self.rest);
        rest.chars().next().is_none_or(|letter| is_separator(letter) || "[{".contains(letter))
    }

    pub(crate) fn eat(&mut self, word: &str) -> bool {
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

    pub(crate) fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        let found = read(&mut ahead)?;
        *self = ahead;
        Some(found)
    }
}
