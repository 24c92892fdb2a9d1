use crate::{
    Declaration, GameResult, IllegalMove, Move, Outcome, Position, Reason, Side, Variant,
    tree::Tree,
};

/// A tree of moves, with one line of it on the board. A move that is taken back stays in the
/// tree as a variation.
///
/// Node 0 is the start; the others are numbered from 1 in the order they were first played.
#[derive(Clone, Debug)]
pub struct Game {
    /// The parent and the move of nodes 1, 2, and so on.
    nodes: Vec<(usize, Move)>,
    current: usize,
    position: Position,
    declared: Option<Declaration>,
}

/// Why a list of nodes is not a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TreeError {
    /// A node is named that the tree does not have by then.
    #[error("there is no move number {0} to go on from")]
    NoSuchNode(usize),
    /// A move stands twice after the same node.
    #[error("{0} is listed twice in one position")]
    Duplicate(Move),
    /// A move breaks a rule.
    #[error("{0} is illegal: {1}")]
    Illegal(Move, IllegalMove),
}

impl Game {
    /// A game at its start.
    pub fn new(variant: Variant) -> Self {
        Self::from(Position::new(variant))
    }

    /// Rebuilds a game from [`Self::nodes`] and [`Self::current_node`], checking every move.
    pub fn from_tree(
        start: &Position,
        nodes: &[(usize, Move)],
        current: usize,
    ) -> Result<Self, TreeError> {
        let mut tree = Tree::new();
        let built = nodes.iter().enumerate().try_for_each(|(index, &(parent, mv))| {
            if parent > index {
                return Err(TreeError::NoSuchNode(parent));
            }
            (tree.add(parent, mv) == index + 1).then_some(()).ok_or(TreeError::Duplicate(mv))
        });
        let (start, mut illegal) = (start.rewound_to(0), Vec::new());
        tree.walk(start.clone(), |node, _, played| {
            illegal.extend(played.err().map(|it| (node, it)))
        });
        if let Some((node, rule)) = illegal.into_iter().min_by_key(|&(node, _)| node) {
            return Err(TreeError::Illegal(nodes[node - 1].1, rule));
        }
        built?;
        Self::from_checked(start, tree, current)
    }

    /// Takes a tree whose moves are all legal.
    pub(crate) fn from_checked(
        start: Position,
        tree: Tree,
        current: usize,
    ) -> Result<Self, TreeError> {
        let mut game = Self { nodes: tree.nodes, current: 0, position: start, declared: None };
        game.go_to(current)?;
        Ok(game)
    }

    /// The parent and the move of every node after the start.
    pub fn nodes(&self) -> &[(usize, Move)] {
        &self.nodes
    }

    /// The nodes that follow one, each with its move, in the order they were first played.
    pub fn children(&self, node: usize) -> impl Iterator<Item = (usize, Move)> {
        let later = (1..).zip(&self.nodes).skip(node);
        later.filter(move |(_, (parent, _))| *parent == node).map(|(child, &(_, mv))| (child, mv))
    }

    /// The node that is on the board.
    pub fn current_node(&self) -> usize {
        self.current
    }

    /// The position on the board.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The side that has resigned, if one has.
    pub fn resigned(&self) -> Option<Side> {
        if let Some(Declaration::Resignation(side)) = self.declared { Some(side) } else { None }
    }

    /// The ending that the board does not show, if there is one.
    pub fn declared(&self) -> Option<Declaration> {
        self.declared
    }

    /// How the game ended, in any way.
    pub fn result(&self) -> Option<GameResult> {
        self.declared.map(GameResult::Declared).or(self.position.outcome().map(GameResult::Ruled))
    }

    /// How the game ended. [`Reason`] has no word for a declared ending but resignation, so every
    /// declared loss is given as that, and an agreed draw not at all. [`Self::result`] is exact.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.result()? {
            GameResult::Ruled(outcome) => Some(outcome),
            declared => {
                Some(Outcome { winner: Some(declared.winner()?), reason: Reason::Resignation })
            }
        }
    }

    /// Plays a move, or names the rule that it breaks and changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.ensure_playing()?;
        self.position.play(mv)?;
        let node = (self.current, mv);
        // A child always comes after its parent.
        let known = self.nodes[self.current..].iter().position(|&other| other == node);
        self.current = match known {
            Some(offset) => self.current + offset + 1,
            None => {
                self.nodes.push(node);
                self.nodes.len()
            }
        };
        Ok(())
    }

    /// Ends the game as a loss for `side`.
    pub fn resign(&mut self, side: Side) -> Result<(), IllegalMove> {
        self.declare(Declaration::Resignation(side))
    }

    /// Ends the game in a way that the board does not show.
    pub fn declare(&mut self, ending: Declaration) -> Result<(), IllegalMove> {
        self.ensure_playing()?;
        self.declared = Some(ending);
        Ok(())
    }

    /// Takes back the last move, and any ending that was declared after it.
    pub fn undo(&mut self) -> Option<Move> {
        let mv = self.position.undo()?;
        self.declared = None;
        self.current = self.nodes[self.current - 1].0;
        Some(mv)
    }

    /// The nodes from the start to the one on the board, both included.
    pub fn line(&self) -> Vec<usize> {
        let parent = |&node: &usize| Some(self.nodes[node.checked_sub(1)?].0);
        let mut line: Vec<_> = std::iter::successors(Some(self.current), parent).collect();
        line.reverse();
        line
    }

    /// Puts any node of the tree on the board.
    pub fn go_to(&mut self, node: usize) -> Result<(), TreeError> {
        if node > self.nodes.len() {
            return Err(TreeError::NoSuchNode(node));
        }
        // Whichever of the two is numbered higher cannot be the other's ancestor, so it climbs.
        let (mut ancestor, mut descent) = (node, Vec::new());
        while ancestor != self.current {
            if ancestor < self.current {
                self.undo();
            } else {
                let (parent, mv) = self.nodes[ancestor - 1];
                descent.push(mv);
                ancestor = parent;
            }
        }
        for mv in descent.into_iter().rev() {
            self.declared = None;
            self.position.play_unchecked(mv);
        }
        self.current = node;
        Ok(())
    }

    fn ensure_playing(&self) -> Result<(), IllegalMove> {
        self.result().map_or(Ok(()), |_| Err(IllegalMove::GameOver))
    }
}

impl From<Position> for Game {
    /// A game whose only line is the position's history.
    fn from(position: Position) -> Self {
        let nodes = position.played_moves().enumerate().collect();
        Self { nodes, current: position.plies(), position, declared: None }
    }
}
