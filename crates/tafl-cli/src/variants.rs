use std::io::Write;

use serde::Serialize;
use tafl_rules::{Board, Side, Variant};

use crate::Result;

#[derive(Serialize)]
struct Entry<'a> {
    id: &'a str,
    name: &'a str,
    size: u8,
    summary: &'a str,
    position: &'a Board,
    to_move: Side,
    rules: String,
}

pub fn list(json: bool, out: &mut impl Write) -> Result {
    for variant in Variant::all() {
        let (id, size, summary) = (variant.id(), variant.layout().size(), variant.summary());
        if json {
            let (name, position, to_move) =
                (variant.name(), variant.layout(), variant.rules().first);
            let entry = Entry {
                id,
                name,
                size,
                summary,
                position,
                to_move,
                rules: variant.nearest_rules_string(),
            };
            writeln!(out, "{}", serde_json::to_string(&entry)?)?;
        } else {
            writeln!(out, "{id:<15} {size:>2}×{size:<2}  {summary}")?;
        }
    }
    Ok(())
}
