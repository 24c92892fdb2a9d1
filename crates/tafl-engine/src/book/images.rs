use tafl_rules::{Move, Position, Symmetry};

/// A position's eight images. They find what is known of a move under any turn or mirror of the board.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Images {
    /// Each with the hash of the position that it gives.
    symmetries: Vec<(Symmetry, u64)>,
    size: u8,
}

impl Images {
    /// The position's game must look the same from every side, as each built-in one does.
    pub fn of(position: &Position) -> Self {
        let seen = |symmetry: Symmetry| Some((symmetry, symmetry.position(position)?.hash()));
        let symmetries = Symmetry::ALL.into_iter().filter_map(seen).collect();
        Self { symmetries, size: position.board().size() }
    }

    /// The same for every image of the position.
    pub fn hash(&self) -> u64 {
        self.symmetries.iter().map(|&(_, hash)| hash).min().unwrap_or_default()
    }

    /// Each distinct image of a move, with the hash of the position in which it is made. Two moves
    /// that mirror each other have the same list.
    pub fn of_move(&self, mv: Move) -> Vec<(u64, Move)> {
        let seen = |&(symmetry, hash): &(Symmetry, u64)| (hash, symmetry.of_move(mv, self.size));
        let mut images: Vec<_> = self.symmetries.iter().map(seen).collect();
        images.sort_by_key(|&(hash, mv)| (hash, mv.from, mv.to));
        images.dedup();
        images
    }

    /// Whether one move mirrors the other, or is the same.
    pub fn are_alike(&self, one: Move, other: Move) -> bool {
        self.of_move(one) == self.of_move(other)
    }
}
