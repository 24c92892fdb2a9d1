//! Writes a record as OpenTafl does.

use std::fmt::{self, Display, Formatter};

use super::{
    Record,
    header::{EXACT_RULES, STANDS_AFTER, START_COMMENT},
};
use crate::{Piece, Position, Reason, Side, Variant, tree};

impl Display for Record {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let start = self.game.position().rewound_to(0);
        let (children, end) = (tree::children(self.game.nodes()), self.game.current_node());
        // OpenTafl cannot open a variation that branches after the last move, so moves taken back
        // at the end continue the main line, and a tag says where the game stands. A game that was
        // resigned must end where it did, so there a variation repeats the last move instead.
        let mut main_line = self.game.line();
        let repeated = Some(end)
            .filter(|&end| end > 0 && self.game.resigned().is_some() && !children[end].is_empty());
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
        let mut tag = |name: &str, value: &str| writeln!(f, "[{name}:{}]", unbracketed(value));
        let variant = start.variant();
        let is_foreign_name = |name: &str| name == "variant" && variant.id() != Variant::HOUSE;
        for (name, value) in
            self.tags.iter().filter(|(name, _)| name != "result" && !is_foreign_name(name))
        {
            tag(name, value)?;
        }
        match self.game.outcome().map(|outcome| outcome.winner) {
            Some(Some(Side::Attackers)) => tag("result", "1"),
            Some(Some(Side::Defenders)) => tag("result", "-1"),
            Some(None) => tag("result", "0"),
            None => tag("result", self.tag("result").unwrap_or("?")),
        }?;
        if let Some(comment) = self.comments.get(&0) {
            tag(START_COMMENT, comment)?;
        }
        // OpenTafl takes the start and the first mover from the rules string.
        let nearest = variant.write(start.board(), start.to_move(), false);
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
                let next = nodes[step + 1];
                // Other choices for a variation's first move are its sisters, and belong to its parent.
                if step > 0 || address.is_empty() {
                    let second = (step + offset) % 2 == 1;
                    let others = self.children[nodes[step]].iter().filter(|&&child| child != next);
                    let repeated = self.repeated.filter(|&node| node == next);
                    for (number, &child) in (1..).zip(others.chain(&repeated)) {
                        let address = format!(
                            "{address}{}{}.{number}.",
                            turn + 1,
                            if second { 'b' } else { 'a' }
                        );
                        self.line(
                            f,
                            &address,
                            &[nodes[step]]
                                .into_iter()
                                .chain(onward(self.children, child))
                                .collect::<Vec<_>>(),
                            second,
                        )?;
                    }
                }
                self.play(next);
            }
        }
        self.rewind(plies_before);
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
            self.position
                .last_ply()
                .map_or(Ok(()), |ply| write!(f, " {ply}{}", mark(&self.position, ply.piece)))?;
        }
        self.rewind(plies_before);
        let comments: Vec<_> = moves
            .iter()
            .map(|&node| match self.record.comments.get(&node) {
                Some(comment) if is_main_line || self.repeated != Some(node) => comment,
                _ => "",
            })
            .collect();
        match comments[..] {
            [] | [""] | ["", ""] => writeln!(f),
            [first, second] => {
                writeln!(f, "\n[{}|{}]", unbracketed(first).replace('|', "/"), unbracketed(second))
            }
            [only, ..] => writeln!(f, "\n[{}|]", unbracketed(only)),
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
