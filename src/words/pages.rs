//! The pages to read: the game's history, and what newcomers ask. Each part is a heading and a text.

pub const HISTORY: [(&str, &str); 7] = [
    (
        "A Sámi game",
        "Tablut belongs to the Sámi, the people of the far north of Norway, Sweden, Finland and Russia. \
        They were still playing it in the eighteenth century, long after its cousins had been forgotten \
        nearly everywhere else.",
    ),
    (
        "Linnaeus takes notes",
        "In 1732 Carl Linnaeus, a student of 25 who would later name the world’s plants, travelled north \
        among the Sámi. He saw the game, drew its board in his diary, and wrote down its rules in Latin. \
        No fuller account of any tafl game has survived, and ours is based on his notes.",
    ),
    (
        "Swedes and Muscovites",
        "The board was a piece of reindeer hide, with its squares embroidered on it. The pale defenders \
        were called Swedes and the dark attackers Muscovites, after the two powers that were then \
        contending for the north.",
    ),
    (
        "A king too hard to catch",
        "The diary came out in English in 1811, with a slip. The translation had the king taken by four \
        attackers wherever he stood, where Linnaeus asks for four only on the throne and three beside it. \
        Such a king nearly always escapes, and for generations the game seemed lopsided. Try it yourself: \
        start a new game, and choose “Tablut, 1811”.",
    ),
    (
        "Hnefatafl before it",
        "Tablut is one of the tafl games, all of them a siege of a king by a larger army. The Vikings called \
        theirs hnefatafl, and took it wherever they sailed: boards and pieces turn up from Ireland to \
        Ukraine. The sagas name it often, but never stop to give its rules.",
    ),
    (
        "In England and Wales",
        "The largest version, Alea Evangelii, is drawn in a manuscript whose game goes back to the time of \
        King Athelstan, in the tenth century. It reads the pieces as a lesson on the four Gospels. In Wales \
        the game was called tawlbwrdd, and was still being played in 1587.",
    ),
    (
        "Chess arrives",
        "From about the twelfth century chess displaced tafl at one court after another, until it lived on \
        only at the edges of Europe. Today it is played again, and most modern rules start from what the \
        Sámi showed Linnaeus.",
    ),
];

pub const QUESTIONS: [(&str, &str); 9] = [
    (
        "Is this Viking chess?",
        "That is a nickname for a whole family of old northern siege games, called tafl. Tablut is its Sámi member, and the one whose rules \
        were best recorded. It is no kind of chess: the two sides differ in size and in aim, and every piece \
        moves alike.",
    ),
    (
        "Why the edge and not the corners?",
        "Because Linnaeus has the king run to the edge, and marks no corners. Corner games give him a harder \
        journey, and mostly make him harder to take in return. Copenhagen, Fetlar and Brandubh are played \
        that way, and you can choose them for a new game.",
    ),
    (
        "How is the king taken?",
        "In Tablut, by two attackers on opposite sides, like any soldier. On the throne it takes four, and next to the \
        throne three. The attackers must make the closing move: he may walk between two unharmed.",
    ),
    (
        "Can a game go on forever?",
        "Not in Tablut. If a position stands for the third time the attackers win, so the king’s side has to vary. \
        And when each side has made 80 moves, the game is drawn.",
    ),
    (
        "Which side do I play?",
        "Either. You begin with the king’s side, which moves first and is the easier to learn. Between \
        beginners the king mostly gets away; with practice the attackers catch up. For a fair match, play \
        one game on each side.",
    ),
    (
        "What do e3-h3 and the like mean?",
        "A square is named by its column, or file, from a to i, and its row, or rank, from 1 to 9. So \
        e3-h3 is a move from e3 to h3. K marks the king, and x comes before each piece that is taken.",
    ),
    (
        "How does the Daily work?",
        "Each day everyone plays the same side against the same computer, which always answers the same \
        moves in the same way. Your first attempt counts, with no undo and no hints. After it you may \
        practise. A new Daily begins at midnight UTC.",
    ),
    ("How does the score work?", super::rules::SCORE),
    (
        "Do I need an account?",
        "No, never. Your games and progress stay on this device. If you choose to post a Daily, the \
        leaderboard gets its moves and a name that you can change or delete.",
    ),
];
