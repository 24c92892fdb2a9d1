//! Reads OpenTafl's rules strings, and the few entries that this crate adds to them.

use std::{collections::BTreeMap, num::NonZeroU8, str::FromStr};

use crate::{
    Board, BoardError, Goal, KingStrength, Piece, Repetition, Rules, SetupError, Side,
    SpecialSquares, Square, Throne, ThroneAgainstDefenders, ThroneAgainstKing, Variant,
};

const LONGEST: usize = 8192;
const LONGEST_NAME: usize = 60;

/// Why some text is not a variant.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VariantError {
    /// It is neither an id nor a rules string.
    #[error("no game is called {0:?}; choose from {ids}, or give a rules string", ids = crate::catalogue::GAMES.map(|game| game.id).join(", "))]
    Unknown(String),
    /// It is longer than any real rules string.
    #[error("a rules string has at most {LONGEST} bytes")]
    TooLong,
    /// This entry is not understood, or stands twice.
    #[error("the rules entry {0:?} is not understood")]
    Entry(String),
    /// This entry must be there.
    #[error("the rules string has no {0}")]
    Missing(&'static str),
    /// It asks for a rule that is not supported.
    #[error("unsupported rule: {rule} ({entry})")]
    Unsupported {
        /// The rule's name.
        rule: &'static str,
        /// The entry that asks for it.
        entry: String,
    },
    /// Its position cannot be read.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// Its position does not suit its rules.
    #[error(transparent)]
    Setup(#[from] SetupError),
}

type Result<T> = std::result::Result<T, VariantError>;

/// Entries that are supported with one value alone: key, value, and what any other asks for.
const FIXED: [(&str, &str, &str); 5] = [
    ("ber", "n", "berserk moves"),
    ("kj", "n", "a jumping king"),
    ("afor", "", "the attackers' fortress squares"),
    ("dfor", "", "the defenders' fortress squares"),
    ("swf", "y", "shieldwalls closed from the front"),
];

/// These concern only special pieces and fortresses, which are refused where they occur.
const IDLE: [&str; 12] = [
    "nj", "cj", "mj", "gj", "aforh", "aforp", "afors", "aforre", "dforh", "dforp", "dfors",
    "dforre",
];

impl FromStr for Variant {
    type Err = VariantError;

    fn from_str(text: &str) -> Result<Self> {
        if text.len() > LONGEST {
            return Err(VariantError::TooLong);
        }
        if !text.contains(':') {
            let id = text.trim().to_lowercase();
            let named = Self::all()
                .iter()
                .find(|known| known.id() == id || known.name().to_lowercase() == id);
            return named.cloned().ok_or_else(|| VariantError::Unknown(quoted(text)));
        }
        let mut entries = Entries::split(text)?;
        let variant = entries.variant()?;
        match entries.0.first_key_value() {
            Some((key, value)) => Err(entry_error(key, value)),
            None => Ok(variant.or_built_in()),
        }
    }
}

fn quoted(text: &str) -> String {
    text.chars().take(LONGEST_NAME).collect()
}

fn entry_error(key: &str, value: &str) -> VariantError {
    VariantError::Entry(quoted(&format!("{key}:{value}")))
}

fn unsupported<T>(rule: &'static str, entry: &str) -> Result<T> {
    Err(VariantError::Unsupported { rule, entry: quoted(entry) })
}

/// Each entry is removed as it is read, so that none can be overlooked.
struct Entries<'a>(BTreeMap<String, &'a str>);

impl<'a> Entries<'a> {
    fn split(text: &'a str) -> Result<Self> {
        let mut entries = BTreeMap::new();
        for word in text.split_whitespace() {
            let (key, value) =
                word.split_once(':').ok_or_else(|| VariantError::Entry(quoted(word)))?;
            if entries.insert(key.to_ascii_lowercase(), value).is_some() {
                return Err(entry_error(key, value));
            }
        }
        Ok(Self(entries))
    }

    fn variant(&mut self) -> Result<Variant> {
        for (key, only, rule) in FIXED {
            let value = self.0.remove(key).unwrap_or(only);
            if !value.split_terminator(',').all(|part| part.eq_ignore_ascii_case(only)) {
                return unsupported(rule, &format!("{key}:{value}"));
            }
        }
        self.0.retain(|key, _| !IDLE.contains(&key.as_str()));
        let layout = self.layout()?;
        let mut rules = self.general_rules()?;
        let usual =
            SpecialSquares::usual(layout.size(), &Rules { goal: Goal::Corner, ..Rules::TABLUT });
        let special = SpecialSquares {
            corners: self.squares("cor")?.unwrap_or(usual.corners),
            thrones: self.squares("cen")?.unwrap_or(usual.thrones),
        };
        self.check_corners(!special.corners.is_empty())?;
        self.throne(&mut rules, !special.thrones.is_empty())?;
        let name = self.0.remove("name").filter(|name| !name.is_empty()).unwrap_or("House rules");
        Ok(Variant::with_special_squares(
            &quoted(name).replace('_', " "),
            layout,
            rules.normalised(),
            special,
        )?)
    }

    fn layout(&mut self) -> Result<Board> {
        let layout: Board = match self.0.remove("start") {
            Some(text) => text.parse()?,
            None => {
                let inverted =
                    self.0.remove("starti").ok_or(VariantError::Missing("start position"))?;
                inverted.rsplit('/').collect::<Vec<_>>().join("/").parse()?
            }
        };
        let size = self.0.remove("dim").ok_or(VariantError::Missing("board size (dim)"))?;
        let (found, expected) =
            (layout.size(), size.parse().map_err(|_| entry_error("dim", size))?);
        if found == expected {
            Ok(layout)
        } else {
            Err(SetupError::WrongSize { found, expected }.into())
        }
    }

    fn general_rules(&mut self) -> Result<Rules> {
        use {KingStrength::*, Repetition::*};
        let yes_no = [("y", Ok(true)), ("n", Ok(false))];
        let half_armed = Err("a king who captures only by moving or only by standing");
        let limit = self.0.remove("limit").map(|value| {
            value.parse().ok().filter(|&moves| moves > 0).ok_or_else(|| entry_error("limit", value))
        });
        let edge_against_king = self.0.get("ks").is_some_and(|it| it.eq_ignore_ascii_case("m"));
        Ok(Rules {
            first: self
                .choice("atkf", &[("y", Ok(Side::Attackers)), ("n", Ok(Side::Defenders))])?,
            goal: self.choice("esc", &[("c", Ok(Goal::Corner)), ("e", Ok(Goal::Edge))])?,
            king: self.choice(
                "ks",
                &[
                    ("s", Ok(Strong)),
                    ("y", Ok(Strong)),
                    ("c", Ok(StrongNearThrone)),
                    ("t", Ok(StrongOnThrone)),
                    ("w", Ok(Weak)),
                    ("n", Ok(Weak)),
                    ("m", Ok(Strong)),
                ],
            )?,
            armed_king: self
                .choice("ka", &[yes_no[0], yes_no[1], ("a", half_armed), ("h", half_armed)])?,
            ring: self.choice("surf", &yes_no)?,
            // `w` and `l` are as OpenTafl plays them, which is the opposite of what it specifies.
            repetition: self.choice(
                "tfr",
                &[
                    ("d", Ok(Draw)),
                    ("i", Ok(Allowed)),
                    ("w", Ok(MoverLoses)),
                    ("l", Ok(MoverWins)),
                    ("a", Ok(AttackersWin)),
                ],
            )?,
            shieldwall: self.choice(
                "sw",
                &[("n", Ok(false)), ("s", Ok(true)), ("w", Err("weak shieldwalls"))],
            )?,
            exit_fort: self.choice("efe", &[yes_no[1], yes_no[0]])?,
            move_limit: limit.transpose()?,
            repetition_count: self.0.remove("occ").map_or(Ok(3), |value| {
                value
                    .parse()
                    .ok()
                    .filter(|&count| count > 1)
                    .ok_or_else(|| entry_error("occ", value))
            })?,
            edge_against_king,
            linnaean_capture: self.choice("linc", &[yes_no[1], yes_no[0]])?,
            camps: self.choice("camps", &[yes_no[1], yes_no[0]])?,
            speed_limits: self.speed_limits()?,
            ..Rules::TABLUT
        })
    }

    fn speed_limits(&mut self) -> Result<[Option<NonZeroU8>; 3]> {
        let value = self.0.remove("spd").unwrap_or_default();
        let limit = |word: &str| match word {
            "-1" => Some(None),
            _ => word.parse().ok().map(NonZeroU8::new),
        };
        let limits: Option<Vec<_>> = value.split_terminator(',').map(limit).collect();
        match limits.as_deref() {
            Some([]) => Ok([None; 3]),
            Some(&[all]) => Ok([all; 3]),
            Some(&[attackers, defenders]) => Ok([attackers, defenders, defenders]),
            // Each side's half begins with its soldier, and has the king fourth.
            Some(all) if matches!(all.len(), 8 | 10 | 12) => {
                Ok([0, all.len() / 2, all.len() / 2 + 3].map(|index| all[index]))
            }
            _ => Err(entry_error("spd", value)),
        }
    }

    fn check_corners(&mut self, exist: bool) -> Result<()> {
        for (key, usual) in [("corh", "tTK"), ("corp", "K"), ("cors", "K"), ("corre", "tTK")] {
            if self.pieces(key, usual)? != listed(usual) && exist {
                return unsupported("corners with rules of their own", key);
            }
        }
        Ok(())
    }

    fn throne(&mut self, rules: &mut Rules, exists: bool) -> Result<()> {
        let [when_held, when_empty] = [self.pieces("cenh", "t")?, self.pieces("cenhe", "tTK")?];
        let [may_cross, may_stop, may_enter] =
            [self.pieces("cenp", "tTK")?, self.pieces("cens", "K")?, self.pieces("cenre", "tTK")?];
        let pins = self.choice("pin", &[("y", Ok(true)), ("n", Ok(false))])?;
        let harmless = when_held == [false; 3] && when_empty == [false; 3];
        let uses_throne =
            matches!(rules.king, KingStrength::StrongOnThrone | KingStrength::StrongNearThrone);
        if !exists
            || (harmless && !uses_throne && [may_cross, may_stop, may_enter] == [[true; 3]; 3])
        {
            rules.throne = Throne::None;
            return Ok(());
        }
        let [hostile, hostile_to_defenders, hostile_to_king] = when_empty;
        if may_stop[0] || may_stop[1] {
            return unsupported("a throne that soldiers may stop on", "cens");
        }
        if hostile_to_defenders && !hostile {
            return unsupported("a throne that is hostile to the defenders only", "cenhe");
        }
        // An armed king on the throne takes attackers himself, whatever it does.
        if (when_held[1] && !hostile_to_defenders) || (!rules.armed_king && when_held[0] != hostile)
        {
            return unsupported("this hostility of the occupied throne", "cenh");
        }
        rules.throne = if hostile { Throne::Hostile } else { Throne::Plain };
        rules.throne_against_defenders = match (hostile_to_defenders, when_held[1]) {
            (false, _) => ThroneAgainstDefenders::Never,
            (true, false) => ThroneAgainstDefenders::WhenEmpty,
            (true, true) => ThroneAgainstDefenders::Always,
        };
        rules.crosses_throne = may_cross;
        rules.king_returns = may_stop[2] && may_enter[2];
        rules.throne_against_king = match rules.king {
            _ if !hostile_to_king => ThroneAgainstKing::Never,
            KingStrength::Weak | KingStrength::StrongOnThrone if pins => ThroneAgainstKing::Always,
            _ => ThroneAgainstKing::AsFourth,
        };
        Ok(())
    }

    /// The first option is the default. An `Err` option names a rule that is not supported.
    fn choice<T: Copy>(
        &mut self,
        key: &str,
        options: &[(&str, std::result::Result<T, &'static str>)],
    ) -> Result<T> {
        let value = self.0.remove(key).unwrap_or(options[0].0);
        let option = options.iter().find(|(word, _)| word.eq_ignore_ascii_case(value));
        option
            .ok_or_else(|| entry_error(key, value))?
            .1
            .or_else(|rule| unsupported(rule, &format!("{key}:{value}")))
    }

    fn squares(&mut self, key: &str) -> Result<Option<Vec<Square>>> {
        let list = |value: &str| {
            value
                .split_terminator(',')
                .map(|name| name.parse().map_err(|_| entry_error(key, value)))
                .collect()
        };
        self.0.remove(key).filter(|&value| value != "default").map(list).transpose()
    }

    fn pieces(&mut self, key: &str, usual: &'a str) -> Result<[bool; 3]> {
        let value = self.0.remove(key).unwrap_or(usual);
        if value.chars().all(|letter| "tcnkmgTCNKMG".contains(letter)) {
            Ok(listed(value))
        } else {
            Err(entry_error(key, value))
        }
    }
}

/// Whether a list of pieces names attackers, defenders and the king.
fn listed(letters: &str) -> [bool; 3] {
    Piece::ALL.map(|piece| letters.contains(piece.letter()))
}
