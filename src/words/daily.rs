//! The Daily and its leaderboard, in words.

use chrono::{DateTime, Utc};
use tablut_save::{Attempt, Posting};
use tafl_coach::army;
use tafl_daily::{Daily, Ending, api::Leaderboard};
use tafl_rules::Score;

use super::counted;

pub const NO_SERVER: &str =
    "This copy of Tablut has no leaderboard server. Your own results are below.";
pub const NO_DAILY: &str =
    "This device’s clock is set to before the first Daily, on 1 December 2026.";
pub const DELETE_WARNING: &str = "All your entries, of every day, will be removed from the leaderboard. Your games stay on this device.";

pub fn title(daily: Daily) -> String {
    format!("Daily #{}", daily.number())
}

pub fn date(daily: Daily) -> String {
    daily.date().format("%A %-d %B %Y").to_string()
}

pub fn task(daily: Daily) -> String {
    format!(
        "Everyone plays {} against the same Medium computer. The quicker the win, the higher the score.",
        army(daily.side())
    )
}

pub fn ending(ending: Ending) -> &'static str {
    match ending {
        Ending::Win => "Won",
        Ending::Draw => "Drawn",
        Ending::Loss => "Lost",
    }
}

/// What the player did, to follow "I" or "You". It names no move.
pub fn deed(daily: Daily, score: Score) -> String {
    let army = army(daily.side());
    match score {
        Score::Win { moves } => format!("won with {army} in {}", counted(moves as usize, "move")),
        Score::Draw => format!("drew with {army}"),
        Score::Loss { taken: 0 } => format!("lost with {army}"),
        Score::Loss { taken } => {
            format!("lost with {army}, taking {}", counted(taken as usize, "piece"))
        }
    }
}

pub fn share(attempt: &Attempt, streak: usize) -> Option<String> {
    let (daily, score) = (attempt.daily, attempt.score()?);
    let streak = if streak > 1 { format!("\n{streak} days in a row.") } else { String::new() };
    Some(format!(
        "Tablut {}: I {}, for {} points.{streak}",
        title(daily),
        deed(daily, score),
        score.points()
    ))
}

pub fn time_until(moment: DateTime<Utc>, now: DateTime<Utc>) -> String {
    let minutes = ((moment - now).num_seconds().max(0) as u64).div_ceil(60);
    match minutes / 60 {
        0 => format!("{minutes} min"),
        hours => format!("{hours} h {} min", minutes % 60),
    }
}

pub fn posting(posting: &Posting, fault: Option<&str>) -> Option<String> {
    Some(match (posting, fault) {
        (Posting::Unasked, _) => return None,
        (Posting::Queued, None) => "Posting…".to_owned(),
        (Posting::Queued, Some(cause)) => {
            format!("Not posted yet ({cause}). The game will keep trying.")
        }
        (Posting::Posted, _) => "Your game is on the leaderboard.".to_owned(),
        (Posting::Refused(reason), _) => format!("The leaderboard refused this game: {reason}."),
    })
}

pub fn renaming(fault: Option<&str>) -> String {
    match fault {
        None => "Sending your new name…".to_owned(),
        Some(cause) => {
            format!("The leaderboard still has your old name ({cause}). The game will keep trying.")
        }
    }
}

pub fn standing(board: &Leaderboard) -> String {
    let Some(own) = &board.you else {
        return match board.players {
            0 if board.closed => "Nobody posted a game that day.".to_owned(),
            0 => "Nobody has posted a game yet.".to_owned(),
            players => format!("{} posted a game.", counted(players as usize, "player")),
        };
    };
    let is_tied = board.spread.iter().any(|share| share.score == own.score && share.players > 1);
    match (own.hidden, is_tied) {
        (true, _) => "The leaderboard’s operator has hidden your entry.".to_owned(),
        (_, true) => {
            format!("You share rank {} of {}, with {} points.", own.rank, board.players, own.score)
        }
        (_, false) => {
            format!("You are ranked {} of {}, with {} points.", own.rank, board.players, own.score)
        }
    }
}

pub fn unreachable(cause: &str) -> String {
    format!("The leaderboard cannot be reached ({cause}).")
}
