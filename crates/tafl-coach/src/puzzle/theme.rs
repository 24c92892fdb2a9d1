use serde::{Deserialize, Serialize};
use tablut_text::t;
use tafl_rules::{Call, KingStrength, Move, Piece, Position, Reason, Side};

/// An idea that a puzzle's solution shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    Escape,
    /// The king opens two roads at once.
    Tuichu,
    /// A defender steps out of the king's way.
    Clearance,
    KingHunt,
    /// The king is taken on the throne or beside it.
    Throne,
    Ring,
    /// The other side is left with no move.
    NoMove,
    ExitFort,
    /// The winner takes a soldier on the way.
    Capture,
    /// The winner lets a soldier be taken.
    Sacrifice,
    /// The first move neither takes nor threatens anything.
    QuietMove,
}

impl Theme {
    pub const ALL: [Self; 11] = [
        Self::Escape,
        Self::Tuichu,
        Self::Clearance,
        Self::KingHunt,
        Self::Throne,
        Self::Ring,
        Self::NoMove,
        Self::ExitFort,
        Self::Capture,
        Self::Sacrifice,
        Self::QuietMove,
    ];

    pub fn name(self) -> String {
        match self {
            Self::Escape => t!("theme-escape"),
            Self::Tuichu => t!("theme-tuichu"),
            Self::Clearance => t!("theme-clearance"),
            Self::KingHunt => t!("theme-king-hunt"),
            Self::Throne => t!("theme-throne"),
            Self::Ring => t!("theme-ring"),
            Self::NoMove => t!("theme-no-move"),
            Self::ExitFort => t!("theme-exit-fort"),
            Self::Capture => t!("theme-capture"),
            Self::Sacrifice => t!("theme-sacrifice"),
            Self::QuietMove => t!("theme-quiet-move"),
        }
    }

    pub(super) fn of(start: &Position, solution: &[Move]) -> Vec<Self> {
        let (winner, mut end, mut tuichu) = (start.to_move(), start.clone(), false);
        for &mv in solution {
            end.play_unchecked(mv);
            tuichu |= end.to_move() == Side::Attackers && end.call() == Some(Call::Tuichu);
        }
        let reason = end.outcome().map(|outcome| outcome.reason);
        let plies: Vec<_> = end.history().collect();
        let is_cleared_for_king = |ply: usize| {
            let mut runs = plies[ply..].iter().filter(|later| later.piece == Piece::King);
            plies[ply].piece == Piece::Defender
                && runs.any(|run| run.mv.path().any(|it| it == plies[ply].mv.from))
        };
        let mut captures = plies.iter().flat_map(|ply| ply.captures);
        let fell_at = captures.find(|capture| capture.piece == Piece::King).map(|it| it.square);
        // A capture by the loser's last move is only spite.
        let mut in_earnest = plies[..plies.len().saturating_sub(2)].iter();
        let holds = |theme: &Self| match theme {
            Self::Escape => reason == Some(Reason::Escape),
            Self::Tuichu => winner == Side::Defenders && tuichu,
            Self::Clearance => {
                winner == Side::Defenders && (0..plies.len()).any(is_cleared_for_king)
            }
            Self::KingHunt => reason == Some(Reason::KingCaptured),
            Self::Throne => fell_at.is_some_and(|square| {
                // A king who is strong everywhere has no square that is special in this way.
                let variant = start.variant();
                variant.rules().king != KingStrength::Strong && variant.is_stronghold(square)
            }),
            Self::Ring => reason == Some(Reason::Ring),
            Self::NoMove => reason == Some(Reason::NoMove),
            Self::ExitFort => reason == Some(Reason::ExitFort),
            Self::Capture => end.taken_by(winner).any(|piece| piece != Piece::King),
            Self::Sacrifice => {
                in_earnest.any(|ply| ply.piece.side() != winner && !ply.captures.is_empty())
            }
            Self::QuietMove => solution.first().is_some_and(|&mv| !is_sharp(start, mv)),
        };
        Self::ALL.into_iter().filter(holds).collect()
    }
}

/// Whether a move wins, threatens to, or takes something.
pub(super) fn is_sharp(position: &Position, mv: Move) -> bool {
    let next = crate::after(position, mv);
    next.outcome().is_some()
        || position.best_victim(mv).is_some()
        || next.plain_win(position.to_move()).is_some()
}
