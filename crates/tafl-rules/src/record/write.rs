//! Writes a record as OpenTafl does.

use std::fmt::{self, Display, Formatter};

use super::{
    Record, ending,
    formats::otg::{self, EXACT_RULES, STANDS_AFTER, START_COMMENT},
    opentafl,
};
use crate::{Piece, Ply, Position, Reason, Side, Variant, tree};

impl Display for Record {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let start = self.game.position().rewound_to(0);
        let (children, end) = (tree::children(self.game.nodes()), self.game.current_node());
        // OpenTafl cannot open a variation that branches after the last move, so moves taken back
        // at the end continue the main line, and a tag says where the game stands. A game with a
        // declared ending must end where it did, so there a variation repeats the last move instead.
        let mut main_line = self.game.line();
        let repeated = Some(end)
            .filter(|&end| end > 0 && self.game.declared().is_some() && !children[end].is_empty());
        let taken_back: Vec<_> =
            onward(&children, end).skip(1).filter(|_| repeated.is_none()).collect();
        if !taken_back.is_empty() {
            writeln!(f, "[{STANDS_AFTER}:{}]", self.game.position().plies())?;
        }
        main_line.extend(taken_back);
        self.write_tags(f, &start)?;
        let mut writer = Writer { record: self, children: &children, position: start, repeated };
        writer.line(f, "", &main_line, false)
    }
}

impl Record {
    fn write_tags(&self, f: &mut Formatter<'_>, start: &Position) -> fmt::Result {
        let mut tag = |name: &str, value: &str| {
            writeln!(f, "[{name}:{}]", opentafl::escaped_tag(&unbracketed(value)))
        };
        let variant = start.variant();
        let is_foreign_name = |name: &str| name == "variant" && variant.id() != Variant::HOUSE;
        let mut termination = ending::termination(&self.game, self.tag(ending::TERMINATION));
        for (name, value) in &self.tags {
            match name.as_str() {
                ending::TERMINATION => termination.take().map_or(Ok(()), |text| tag(name, text))?,
                name if name == "result" || is_foreign_name(name) => {}
                _ => tag(name, value)?,
            }
        }
        termination.map_or(Ok(()), |text| tag(ending::TERMINATION, text))?;
        match (self.game.result(), self.tag("result")) {
            // A game that was stored before a draw could be declared has only the tag.
            (None, Some(value)) => tag("result", value),
            _ => tag("result", otg::result_tag(&self.game)),
        }?;
        if let Some(comment) = self.comments.get(&0) {
            tag(START_COMMENT, comment)?;
        }
        // OpenTafl takes the start and the first mover from the rules string.
        let nearest = self.opentafl_rules();
        if variant.id() != Variant::HOUSE {
            tag("variant", variant.id())?;
        } else if variant.to_string() != nearest {
            tag(EXACT_RULES, &variant.to_string())?;
        }
        tag("rules", &nearest)
    }
}

/// A node, and then the first move that was played after each.
fn onward(children: &[Vec<usize>], node: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(node), |&node| children[node].first().copied())
}

/// The notation has no escapes.
fn unbracketed(text: &str) -> String {
    text.replace(']', ")")
}

struct Writer<'a> {
    record: &'a Record,
    children: &'a [Vec<usize>],
    position: Position,
    /// The main line's last node, if a variation repeats it.
    repeated: Option<usize>,
}

impl Writer<'_> {
    /// `nodes` holds the node that the position stands at, and then one for each move. The position
    /// is left as it was found. A line that begins at a turn's second move `skips_first`.
    fn line(
        &mut self,
        f: &mut Formatter<'_>,
        address: &str,
        nodes: &[usize],
        skips_first: bool,
    ) -> fmt::Result {
        let (plies_before, offset) = (self.position.plies(), usize::from(skips_first));
        let slots = offset..offset + nodes.len() - 1;
        for turn in 0..slots.end.div_ceil(2) {
            let steps = (2 * turn).max(offset) - offset..(2 * turn + 2).min(slots.end) - offset;
            let moves: Vec<_> = steps.clone().map(|step| nodes[step + 1]).collect();
            let label = if address.is_empty() {
                format!("{}.", turn + 1)
            } else {
                format!("{address}{}a.", turn + 1)
            };
            self.turn(f, &label, &moves, skips_first && turn == 0, address.is_empty())?;
            for step in steps {
                let letter = if (step + offset) % 2 == 1 { 'b' } else { 'a' };
                let name = format!("{address}{}{letter}.", turn + 1);
                // An address names the move that is replaced off the main line, and within a variation
                // the move before it. Other choices for a variation's first move belong to its parent.
                if address.is_empty() {
                    self.variations(f, &name, &nodes[step..], letter == 'b')?;
                    self.play(nodes[step + 1]);
                } else {
                    self.play(nodes[step + 1]);
                    self.variations(f, &name, &nodes[step + 1..], letter == 'a')?;
                }
            }
        }
        self.rewind(plies_before);
        Ok(())
    }

    /// Writes the other choices for the first move of `nodes`, which begin where the position stands.
    fn variations(
        &mut self,
        f: &mut Formatter<'_>,
        name: &str,
        nodes: &[usize],
        skips_first: bool,
    ) -> fmt::Result {
        let &[node, next, ..] = nodes else { return Ok(()) };
        let others = self.children[node].iter().copied().filter(|&child| child != next);
        let repeated = self.repeated.filter(|&node| node == next);
        for (number, child) in (1..).zip(others.chain(repeated)) {
            let line: Vec<_> = [node].into_iter().chain(onward(self.children, child)).collect();
            self.line(f, &format!("{name}{number}."), &line, skips_first)?;
        }
        Ok(())
    }

    fn turn(
        &mut self,
        f: &mut Formatter<'_>,
        label: &str,
        moves: &[usize],
        skips_first: bool,
        is_main_line: bool,
    ) -> fmt::Result {
        let plies_before = self.position.plies();
        write!(f, "\n{label}{}", if skips_first { " ....." } else { "" })?;
        for &node in moves {
            self.play(node);
            if let Some(ply) = self.position.last_ply() {
                let captures = &ply.captures[..ply.captures.len().min(opentafl::MOST_CAPTURES)];
                write!(f, " {}{}", Ply { captures, ..ply }, mark(&self.position, ply.piece))?;
            }
        }
        self.rewind(plies_before);
        let comments: Vec<_> = moves
            .iter()
            .map(|&node| match self.record.comments.get(&node) {
                Some(comment) if is_main_line || self.repeated != Some(node) => comment,
                _ => "",
            })
            .collect();
        let written = |text: &str| opentafl::escaped_comment(&unbracketed(text));
        match comments[..] {
            [] | [""] | ["", ""] => writeln!(f),
            [first, second] => {
                writeln!(f, "\n[{}|{}]", written(first).replace('|', "/"), written(second))
            }
            [only, ..] => writeln!(f, "\n[{}|]", written(only)),
        }
    }

    fn play(&mut self, node: usize) {
        self.position.play_unchecked(self.record.game.nodes()[node - 1].1);
    }

    fn rewind(&mut self, plies: usize) {
        while self.position.plies() > plies {
            self.position.undo();
        }
    }
}

fn mark(after: &Position, moved: Piece) -> &'static str {
    match after.outcome().map(|outcome| outcome.reason) {
        Some(Reason::KingCaptured) => "++",
        Some(Reason::Escape) => "--",
        None if moved.side() == Side::Defenders && after.call().is_some() => "-",
        _ => "",
    }
}
