//! One game of a match.

use std::time::{Duration, Instant};

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};
use tafl_engine::forced_win;
use tafl_rules::{Position, Side};

use super::{Match, player::random_move};

/// How often to draw an opening again before playing from the start itself.
const OPENING_ATTEMPTS: usize = 20;

/// A finished game, as the first entrant sees it.
pub struct Played {
    pub side: Side,
    pub winner: Option<Side>,
    pub end: Position,
    /// Each entrant's longest think.
    pub longest: [Duration; 2],
}

impl Played {
    pub fn half_points(&self) -> usize {
        self.winner.map_or(1, |winner| if winner == self.side { 2 } else { 0 })
    }
}

impl Match {
    /// The games of one pair: the same opening, and the first entrant on each side in turn.
    pub(super) fn play_pair(&self, start: &Position, pair: u32) -> Result<Vec<Played>, String> {
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        rng.set_stream(pair.into());
        let opening = (0..OPENING_ATTEMPTS).find_map(|_| self.opening(start, &mut rng));
        let opening = opening.as_ref().unwrap_or(start);
        let games = (2 * pair + 1..=self.games).zip(Side::ALL);
        games
            .map(|(number, side)| {
                let seeds = [rng.next_u64(), rng.next_u64()];
                let recorded = self.recorded(number, opening, side).transpose();
                let played = recorded.unwrap_or_else(|| self.play(opening, side, seeds));
                played.map_err(|error| format!("game {number}: {error}"))
            })
            .collect()
    }

    /// A few random moves that give nothing away at once.
    fn opening(&self, start: &Position, rng: &mut ChaCha8Rng) -> Option<Position> {
        let mut position = start.clone();
        for _ in 0..self.opening_plies {
            position.play(random_move(&position, rng)?).ok()?;
        }
        let mut is_level = position.outcome().is_none() && forced_win(&position, 2).is_none();
        position.for_each_capture(|_, _| is_level = false);
        is_level.then_some(position)
    }

    fn play(&self, opening: &Position, side: Side, seeds: [u64; 2]) -> Result<Played, String> {
        // An outside engine cannot be told a history, so for both players the game begins here.
        let mut position = opening.without_history().map_err(|error| error.to_string())?;
        let entrants = [&self.a, &self.b];
        let blame = |seat: usize| move |error| format!("{}: {error}", entrants[seat].name);
        let seat = |seat: usize| {
            let (limits, move_ms) = self.allowance(seat);
            entrants[seat].new_player(&position, limits, move_ms, seeds[seat]).map_err(blame(seat))
        };
        let (mut players, mut longest) = ([seat(0)?, seat(1)?], [Duration::ZERO; 2]);
        while position.outcome().is_none() && position.plies() < self.max_plies as usize {
            let (seat, asked) = (usize::from(position.to_move() != side), Instant::now());

            let mv = players[seat].choose(&position).map_err(blame(seat))?;
            longest[seat] = longest[seat].max(asked.elapsed());
            position.play(mv).map_err(|rule| blame(seat)(format!("{mv} is illegal: {rule}")))?;
        }
        let winner = position.outcome().and_then(|outcome| outcome.winner);
        players.iter_mut().for_each(|player| player.finish(winner));
        Ok(Played { side, winner, end: position, longest })
    }
}
