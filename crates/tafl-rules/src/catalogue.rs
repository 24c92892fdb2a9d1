//! The games that come with the crate.

use crate::{
    Goal, KingStrength, Repetition, Rules,
    Side::{Attackers, Defenders},
    Throne, ThroneAgainstDefenders,
};

const TABLUT: &str = "/3ttt3/4t4/4T4/t3T3t/ttTTKTTtt/t3T3t/4T4/4t4/3ttt3/";
const DIAMOND: &str = "/3ttttt3/5t5/11/t4T4t/t3TTT3t/tt1TTKTT1tt/t3TTT3t/t4T4t/11/5t5/3ttttt3/";
const LEWIS: &str = "/4ttt4/4ttt4/5T5/5T5/tt3T3tt/ttTTTKTTTtt/tt3T3tt/5T5/5T5/4ttt4/4ttt4/";
const BRANDUBH: &str = "/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/";
const ALEA: &str = "/2t2t7t2t2/19/t4t7t4t/7t1t1t7/6t1T1T1t6/t1t2t7t2t1t/4t4T4t4/3t4T1T4t3\
    /4T2T1T1T2T4/3t2T1TKT1T2t3/4T2T1T1T2T4/3t4T1T4t3/4t4T4t4/t1t2t7t2t1t/6t1T1T1t6/7t1t1t7\
    /t4t7t4t/19/2t2t7t2t2/";

const UNLIMITED: Rules = Rules { move_limit: None, ..Rules::TABLUT };

const OLD_READING: Rules = Rules {
    first: Defenders,
    king: KingStrength::Strong,
    throne: Throne::Plain,
    ring: false,
    repetition: Repetition::Draw,
    ..UNLIMITED
};

const CORNER_GAME: Rules =
    Rules { first: Attackers, goal: Goal::Corner, king: KingStrength::Strong, ..UNLIMITED };

pub(crate) struct Entry {
    pub(crate) id: &'static str,
    pub(crate) name: &'static str,
    pub(crate) summary: &'static str,
    pub(crate) layout: &'static str,
    pub(crate) rules: Rules,
}

/// Tablut, the default, comes first.
pub(crate) const GAMES: [Entry; 12] = [
    Entry {
        id: "tablut",
        name: "Tablut",
        summary: "The Sámi game: the king runs for any edge, and two attackers can take him.",
        layout: TABLUT,
        rules: Rules::TABLUT,
    },
    Entry {
        id: "tablut-1811",
        name: "Tablut, 1811",
        summary: "The old English translation: it takes four to catch the king.",
        layout: TABLUT,
        rules: OLD_READING,
    },
    Entry {
        id: "hnefatafl",
        name: "Hnefatafl",
        summary: "The king must reach a corner, and it takes four to catch him.",
        layout: DIAMOND,
        rules: Rules { first: Attackers, goal: Goal::Corner, ..OLD_READING },
    },
    Entry {
        id: "alea-evangelii",
        name: "Alea Evangelii",
        summary: "The largest: 73 pieces, no throne, and an escape on any edge.",
        layout: ALEA,
        rules: Rules { throne: Throne::None, ..OLD_READING },
    },
    Entry {
        id: "copenhagen",
        name: "Copenhagen",
        summary: "The modern corner game. A whole row can be taken along an edge.",
        layout: DIAMOND,
        rules: Rules { shieldwall: true, exit_fort: true, ..CORNER_GAME },
    },
    Entry {
        id: "fetlar",
        name: "Fetlar",
        summary: "A corner game that the attackers also win by surrounding everyone.",
        layout: DIAMOND,
        rules: Rules { repetition: Repetition::Draw, ..CORNER_GAME },
    },
    Entry {
        id: "brandubh",
        name: "Brandubh",
        summary: "The small Irish game: the king needs a corner, and two can take him.",
        layout: BRANDUBH,
        rules: Rules { king: KingStrength::StrongOnThrone, ..CORNER_GAME },
    },
    Entry {
        id: "tawlbwrdd",
        name: "Tawlbwrdd",
        summary: "The Welsh game: Tablut’s rules on a larger board.",
        layout: LEWIS,
        rules: UNLIMITED,
    },
    Entry {
        id: "sea-battle",
        name: "Sea Battle",
        summary: "No throne, and a king who takes no part in captures.",
        layout: TABLUT,
        rules: Rules {
            first: Attackers,
            king: KingStrength::Strong,
            armed_king: false,
            throne: Throne::None,
            ..UNLIMITED
        },
    },
    Entry {
        id: "tablut-2026",
        name: "Tablut, 2026",
        summary: "The federation’s new reading: the throne blocks and takes attackers only.",
        layout: TABLUT,
        rules: Rules {
            crosses_throne: [false, true, true],
            throne_against_defenders: ThroneAgainstDefenders::Never,
            ..UNLIMITED
        },
    },
    Entry {
        id: "market",
        name: "Market Tablut",
        summary: "As taught at Viking markets: no throne, and two take the king anywhere.",
        layout: TABLUT,
        rules: Rules { king: KingStrength::Weak, throne: Throne::None, ring: false, ..UNLIMITED },
    },
    Entry {
        id: "ashton",
        name: "Ashton Tablut",
        summary: "Bologna’s tournament game: the attackers start in camps that nobody may enter.",
        layout: TABLUT,
        rules: Rules {
            camps: true,
            king_returns: false,
            crosses_throne: [false; 3],
            throne_against_defenders: ThroneAgainstDefenders::Always,
            ring: false,
            repetition: Repetition::Draw,
            repetition_count: 2,
            ..UNLIMITED
        },
    },
];
