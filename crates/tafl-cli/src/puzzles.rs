//! `tafl puzzles`.

use std::io::Write;

use tafl_coach::Puzzle;
use tafl_rules::Variant;

use crate::Result;

/// For people it leaves out the solutions.
pub fn list(variant: &Variant, json: bool, out: &mut impl Write) -> Result {
    // A game with none gets Tablut's.
    let id = if Puzzle::GAMES.contains(&variant.id()) { variant.id() } else { Puzzle::GAMES[0] };
    for (number, puzzle) in (1..).zip(Puzzle::all().iter().filter(|it| it.variant.id() == id)) {
        if json {
            writeln!(out, "{}", serde_json::to_string(puzzle)?)?;
            continue;
        }
        let Puzzle { to_move, win_in, position, themes, .. } = puzzle;
        let themes: Vec<_> = themes.iter().map(|theme| theme.name()).collect();
        writeln!(
            out,
            "{number:3}. The {to_move} win in {win_in}: {position} ({})",
            themes.join(", ")
        )?;
    }
    Ok(())
}
