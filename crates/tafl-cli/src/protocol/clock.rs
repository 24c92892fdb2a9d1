//! The `clock` command.

use std::str::FromStr;

use tafl_rules::Side;

/// Main time is shared out as if this many moves were still to come.
const MOVES_TO_COME: u64 = 25;
/// Kept back for the move's way to the host: a twentieth of the time, and no more than this.
const MOST_RESERVE_MS: u64 = 250;
/// Kept in hand before the moment at which the game would be lost. OpenTafl's clock ticks every 250 ms.
const SAFETY_MS: u64 = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    sides: [Remaining; 2],
    overtime_ms: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Remaining {
    millis: u64,
    /// Whether `millis` is what is left of an overtime period, which begins afresh at every move.
    in_overtime: bool,
    periods: u64,
}

/// The arguments that give each move this long: both sides in overtime, with periods to spare.
pub fn for_each_move(millis: u64) -> String {
    format!("{millis}* {millis}* {} 3 3", millis.div_ceil(1000))
}

impl Clock {
    pub fn millis_for_move(self, side: Side) -> u64 {
        let Remaining { millis, in_overtime, periods } = self.sides[side as usize];
        let cushion = if periods > 0 { self.overtime_ms } else { 0 };
        let share =
            if in_overtime { millis } else { (millis / MOVES_TO_COME).saturating_add(cushion) };
        let periods_to_come = periods.saturating_sub(in_overtime.into());
        let until_lost = periods_to_come.saturating_mul(self.overtime_ms).saturating_add(millis);
        (share - (share / 20).min(MOST_RESERVE_MS)).min(until_lost.saturating_sub(SAFETY_MS))
    }
}

impl FromStr for Clock {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let words: Vec<_> = text.split_whitespace().collect();
        let [attackers, defenders, seconds, attackers_periods, defenders_periods] = words[..]
        else {
            return Err("clock takes five numbers".into());
        };
        // A host whose player has run out may send a time below 0.
        let number = |word: &str| match word.trim_end_matches('*').parse::<i64>() {
            Ok(number) => Ok(number.max(0) as u64),
            Err(_) => Err(format!("{word:?} is not a number")),
        };
        let side = |time: &str, periods| {
            Ok::<_, String>(Remaining {
                millis: number(time)?,
                in_overtime: time.ends_with('*'),
                periods: number(periods)?,
            })
        };
        let sides = [side(attackers, attackers_periods)?, side(defenders, defenders_periods)?];
        Ok(Self { sides, overtime_ms: number(seconds)?.saturating_mul(1000) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_gets_a_share_of_main_time_and_nearly_all_of_an_overtime_period() {
        let times =
            |text: &str| Side::ALL.map(|side| text.parse::<Clock>().unwrap().millis_for_move(side));
        assert_eq!(times("50000 25000 0 0 0"), [1900, 950]);
        assert_eq!(times("50000 4000* 10 3 1 "), [11_750, 3700]);
        assert_eq!(times(&for_each_move(100)), [95, 95]);
        assert_eq!(times("-1* 0 10 0 0"), [0, 0]);
    }

    #[test]
    fn time_is_kept_in_hand_where_a_late_move_would_lose() {
        let times =
            |text: &str| Side::ALL.map(|side| text.parse::<Clock>().unwrap().millis_for_move(side));
        assert_eq!(times("1000* 1000* 1 1 0"), [700, 700]);
        assert_eq!(times("200* 100 1 1 1"), [0, 800]);
        assert_eq!(times("1000* 305 1 2 0"), [950, 5]);
    }
}
