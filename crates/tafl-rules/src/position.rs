use crate::{
    Board, Capture, IllegalMove, Move, Outcome, Piece, SetupError, Side, Variant, capture::Landing,
};

const DEFENDERS_TO_MOVE: u64 = 0x5bd1_e995_7f4a_7c15;

/// A board, the side to move, and the moves that led there, which repetition and the move limit need.
#[derive(Clone, Debug)]
pub struct Position {
    variant: Variant,
    board: Board,
    to_move: Side,
    outcome: Option<Outcome>,
    /// Plies since the last capture. No earlier position can come back.
    quiet_plies: u32,
    occurrences: u32,
    steps: Vec<Step>,
    taken: Vec<Capture>,
}

/// What it takes to undo a move.
#[derive(Clone, Copy, Debug)]
struct Step {
    mv: Move,
    piece: Piece,
    hash_before: u64,
    quiet_plies_before: u32,
    occurrences_before: u32,
    taken_before: u32,
}

/// A move that has been played. Prints as `Ke5-e3xd3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ply<'a> {
    /// The move.
    pub mv: Move,
    /// The piece that made it.
    pub piece: Piece,
    /// What it took.
    pub captures: &'a [Capture],
}

impl Position {
    /// The start of a game.
    pub fn new(variant: Variant) -> Self {
        let (board, first) = (variant.layout().clone(), variant.rules().first);
        Self::checked(variant, board, first)
    }

    /// A game that starts from any board. It is already over if the king stands on an escape
    /// square or the side to move has no move.
    pub fn from_setup(variant: Variant, board: Board, to_move: Side) -> Result<Self, SetupError> {
        variant.check(&board)?;
        Ok(Self::checked(variant, board, to_move))
    }

    fn checked(variant: Variant, board: Board, to_move: Side) -> Self {
        let (steps, taken) = (Vec::new(), Vec::new());
        let mut position = Self {
            variant,
            board,
            to_move,
            outcome: None,
            quiet_plies: 0,
            occurrences: 1,
            steps,
            taken,
        };
        position.outcome = position.judge();
        position
    }

    /// The game being played.
    #[inline]
    pub fn variant(&self) -> &Variant {
        &self.variant
    }

    /// The pieces.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Whose turn it is.
    #[inline]
    pub fn to_move(&self) -> Side {
        self.to_move
    }

    /// How the rules have ended the game, if they have.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// A hash of the pieces and the side to move, the same on every platform.
    #[inline]
    pub fn hash(&self) -> u64 {
        match self.to_move {
            Side::Attackers => self.board.hash(),
            Side::Defenders => self.board.hash() ^ DEFENDERS_TO_MOVE,
        }
    }

    /// How many moves both sides have made together.
    #[inline]
    pub fn plies(&self) -> usize {
        self.steps.len()
    }

    /// The moves so far, oldest first.
    pub fn history(&self) -> impl DoubleEndedIterator<Item = Ply<'_>> + ExactSizeIterator {
        self.steps.iter().enumerate().map(|(index, step)| {
            let next = self.steps.get(index + 1);
            let end = next.map_or(self.taken.len(), |next| next.taken_before as usize);
            let captures = &self.taken[step.taken_before as usize..end];
            Ply { mv: step.mv, piece: step.piece, captures }
        })
    }

    /// As [`Self::history`], with the moves alone.
    pub fn played_moves(&self) -> impl DoubleEndedIterator<Item = Move> + ExactSizeIterator {
        self.steps.iter().map(|step| step.mv)
    }

    /// The move just played.
    #[inline]
    pub fn last_ply(&self) -> Option<Ply<'_>> {
        let step = self.steps.last()?;
        Some(Ply {
            mv: step.mv,
            piece: step.piece,
            captures: &self.taken[step.taken_before as usize..],
        })
    }

    /// The pieces that a side has taken, oldest first.
    pub fn taken_by(&self, side: Side) -> impl Iterator<Item = Piece> {
        self.taken.iter().map(|capture| capture.piece).filter(move |piece| piece.side() != side)
    }

    /// How many times these pieces have stood on these squares with this side to move, now included.
    #[inline]
    pub fn occurrences(&self) -> usize {
        self.occurrences as usize
    }

    #[inline]
    fn count_occurrences(&self) -> u32 {
        let hash = self.hash();
        let since_capture = &self.steps[self.steps.len() - self.quiet_plies as usize..];
        let last_time = since_capture.rchunks_exact(2).find(|pair| pair[0].hash_before == hash);
        last_time.map_or(1, |pair| pair[0].occurrences_before + 1)
    }

    /// The position as it stood after the first `plies` moves.
    pub fn rewound_to(&self, plies: usize) -> Self {
        let mut earlier = self.clone();
        while earlier.plies() > plies {
            earlier.undo();
        }
        earlier
    }

    /// Whether the game began with its variant's layout and first side.
    pub fn began_as_usual(&self) -> bool {
        let (start, variant) = (self.rewound_to(0), self.variant());
        (start.board(), start.to_move()) == (variant.layout(), variant.rules().first)
    }

    /// The same board and turn, as the start of a game.
    pub fn without_history(&self) -> Result<Self, SetupError> {
        Self::from_setup(self.variant().clone(), self.board().clone(), self.to_move())
    }

    /// The piece that a legal move would take, the king if he is one of several.
    #[inline]
    pub fn best_victim(&self, mv: Move) -> Option<Piece> {
        let mut best = None;
        Landing::new(&self.variant, &self.board, mv)?.for_each_capture(|capture| {
            if best != Some(Piece::King) {
                best = Some(capture.piece);
            }
        });
        best
    }

    /// Plays a move, or names the rule that it breaks and changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.check(mv)?;
        self.play_unchecked(mv);
        Ok(())
    }

    /// Plays a move that came from [`Self::legal_moves`]. Any other may panic or spoil the position.
    #[inline]
    pub fn play_unchecked(&mut self, mv: Move) {
        debug_assert_eq!(self.check(mv), Ok(()));
        let piece = self.board.piece_at(mv.from).expect("a legal move starts on a piece");
        let taken_before = self.taken.len();
        self.steps.push(Step {
            mv,
            piece,
            hash_before: self.hash(),
            quiet_plies_before: self.quiet_plies,
            occurrences_before: self.occurrences,
            taken_before: taken_before as u32,
        });
        if let Some(landing) = Landing::new(&self.variant, &self.board, mv) {
            landing.for_each_capture(|capture| self.taken.push(capture));
        }
        self.board.remove(mv.from, piece);
        self.board.put(mv.to, piece);
        self.quiet_plies += 1;
        for capture in &self.taken[taken_before..] {
            self.board.remove(capture.square, capture.piece);
            self.quiet_plies = 0;
        }
        self.to_move = !self.to_move;
        self.occurrences = self.count_occurrences();
        self.outcome = self.judge();
    }

    /// Makes room for this many more moves, so that playing them allocates nothing.
    pub fn reserve(&mut self, plies: usize) {
        self.steps.reserve(plies);
        self.taken.reserve(Side::ALL.map(|side| self.board.count(side).into()).iter().sum());
    }

    /// Takes back the last move and returns it.
    #[inline]
    pub fn undo(&mut self) -> Option<Move> {
        let step = self.steps.pop()?;
        for capture in &self.taken[step.taken_before as usize..] {
            self.board.put(capture.square, capture.piece);
        }
        self.taken.truncate(step.taken_before as usize);
        self.board.remove(step.mv.to, step.piece);
        self.board.put(step.mv.from, step.piece);
        self.quiet_plies = step.quiet_plies_before;
        self.occurrences = step.occurrences_before;
        self.to_move = !self.to_move;
        self.outcome = None;
        Some(step.mv)
    }
}
