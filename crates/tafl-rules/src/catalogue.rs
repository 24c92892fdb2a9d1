//! The games that come with the crate.

use crate::{
    Goal, KingStrength, Repetition, Rules,
    Side::{Attackers, Defenders},
    Throne,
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

/// Id, name, layout and rules. Tablut, the default, comes first.
pub(crate) const GAMES: [(&str, &str, &str, Rules); 9] = [
    ("tablut", "Tablut", TABLUT, Rules::TABLUT),
    ("tablut-1811", "Tablut (1811)", TABLUT, OLD_READING),
    (
        "hnefatafl",
        "Hnefatafl",
        DIAMOND,
        Rules { first: Attackers, goal: Goal::Corner, ..OLD_READING },
    ),
    ("alea-evangelii", "Alea Evangelii", ALEA, Rules { throne: Throne::None, ..OLD_READING }),
    (
        "copenhagen",
        "Copenhagen",
        DIAMOND,
        Rules { shieldwall: true, exit_fort: true, ..CORNER_GAME },
    ),
    ("fetlar", "Fetlar", DIAMOND, Rules { repetition: Repetition::Draw, ..CORNER_GAME }),
    ("brandubh", "Brandubh", BRANDUBH, Rules { king: KingStrength::StrongOnThrone, ..CORNER_GAME }),
    ("tawlbwrdd", "Tawlbwrdd", LEWIS, UNLIMITED),
    (
        "sea-battle",
        "Sea Battle",
        TABLUT,
        Rules {
            first: Attackers,
            king: KingStrength::Strong,
            armed_king: false,
            throne: Throne::None,
            ..UNLIMITED
        },
    ),
];
