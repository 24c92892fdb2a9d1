## How to play. Each sentence is shown if the variant has that rule.

rules-aim = The aim
rules-aim-edge = The king’s side wins when the king reaches any square on the edge.
rules-aim-corner = The king’s side wins when the king reaches a marked corner.
rules-aim-attackers = The attackers win by taking him first.
rules-first =
    { $side ->
        [attackers] The attackers begin.
       *[defenders] The king’s side begins.
    }
rules-moving = Moving
rules-moving-rook = Every piece moves like a rook: any number of empty squares in a straight line.
rules-moving-limited = Every piece moves over empty squares in a straight line.
rules-moving-speed =
    { $piece ->
        [attacker] An attacker moves
        [defender] A defender moves
       *[king] The king moves
    } { $count ->
        [one] one square at a time.
       *[other] at most { $count } squares.
    }
rules-moving-throne = Only the king may stop on the throne.
rules-moving-closed-throne = Nobody may stop on the throne, not even the king once he has left it.
rules-moving-across-throne = Anyone may cross it while it is empty.
rules-moving-across-nobody = Nobody may cross it.
rules-moving-not-across =
    { $piece ->
        [attacker] An attacker may not cross it.
        [defender] A defender may not cross it.
       *[king] The king may not cross it.
    }
rules-moving-corners = The corners are the king’s alone.
rules-moving-input = Tap a piece and then a square, or drag it there.
rules-capturing = Capturing
rules-capturing-between = Move so that an enemy soldier stands between two of your pieces, and he is taken.
rules-capturing-armed-king = The king helps too.
rules-capturing-unarmed-king = The king takes no part.
rules-capturing-safe = Moving in between two enemies is safe.
rules-capturing-corner = A corner stands in for your second piece.
rules-capturing-throne = The throne stands in for your second piece, except against a defender while the king is on it.
rules-capturing-throne-always = The throne stands in for your second piece, even with the king on it.
rules-capturing-throne-attackers = The throne stands in for the second piece against an attacker, but never against a defender.
rules-linnaean = The Linnaean capture
rules-linnaean-text = If the king is on the centre square with attackers on three sides and a defender on the fourth, an attacker who lands straight behind that defender takes him.
rules-camps = The camps
rules-camps-text = The attackers start in four camps. No piece may stop on a camp or cross one, except an attacker who has not yet left that camp. A camp square stands in for the second piece against a soldier of either side, and against a king who falls to two. Only the middle square of its edge spares an attacker.
rules-king = Taking the king
rules-king-two = Two attackers take him like any soldier.
rules-king-on-throne = On the throne it takes all four.
rules-king-near-throne = Beside the throne it takes three, and on it all four.
rules-king-safe-near-throne = On the throne it takes four, and beside it he is safe.
rules-king-four = It takes attackers on all four sides, so he is safe on the edge.
rules-king-edge = It takes attackers on every side of him, and the edge or a corner counts as one.
rules-king-throne-fourth = The throne can be the fourth.
rules-king-throne-second = The empty throne can be one of the two.
rules-shieldwall = The shieldwall
rules-shieldwall-text = Two or more pieces in a row along an edge, each with an enemy in front of it, fall together when the second end of the row is closed. A corner can be the other end. A king in the row survives.
rules-fort = The exit fort
rules-fort-text = The king also wins if he stands on the edge with room to move, behind soldiers whom the attackers can never take.
rules-calls = Raichi and tuichu
rules-calls-text = One open road to his goal is called raichi: the attackers must close it, or take the king. Two roads are tuichu, and nearly always win.
rules-endings = Other endings
rules-endings-ring = The attackers win if they close a ring around the whole of the king’s side.
rules-endings-repetition =
    A position that stands { $count ->
        [2] for the second time
        [3] for the third time
       *[other] { $count } times
    } { $rule ->
        [draw] is a draw.
        [attackers-win] wins for the attackers.
        [mover-loses] loses for whoever moves into it.
       *[mover-wins] wins for whoever moves into it.
    }
rules-endings-no-move = A side that cannot move loses.
rules-endings-limit =
    { $moves ->
        [one] After { $moves } move each, the game is drawn.
       *[other] After { $moves } moves each, the game is drawn.
    }
rules-score = Score
rules-score-text = A win scores 100, and 2 more for each move short of 40. A draw scores 50. A loss scores 3 for each piece that you took.
rules-game = The game
rules-game-second-hand = We have these rules at second hand: from another program, whose author checked them against 297 of the World Tafl Federation’s games.
rules-game-tablut = Tablut is a Sámi game. These rules are based on Linnaeus’s notes of 1732.

## The history of the game.

history-sami = A Sámi game
history-sami-text = Tablut belongs to the Sámi, the people of the far north of Norway, Sweden, Finland and Russia. They were still playing it in the eighteenth century, long after its cousins had been forgotten nearly everywhere else.
history-linnaeus = Linnaeus takes notes
history-linnaeus-text = In 1732 Carl Linnaeus, a student of 25 who would later name the world’s plants, travelled north among the Sámi. He saw the game, drew its board in his diary, and wrote down its rules in Latin. No fuller account of any tafl game has survived, and ours is based on his notes.
history-board = Swedes and Muscovites
history-board-text = The board was a piece of reindeer hide, with its squares embroidered on it. The pale defenders were called Swedes and the dark attackers Muscovites, after the two powers that were then contending for the north.
history-words = The Sámi words
history-words-text = Linnaeus wrote down a few words as he heard them. Tablut is the game, konokis is the king or his castle, and raichi and tuichu are the calls for one open road and for two. Olli Salmi, who translated the notes, spells the first two dabllo and gånågis, which means “king”. The sources are Linnaeus’s Iter Lapponicum of 1732, and Salmi’s translation of 2013. The game has no Sámi interface yet, since that needs a translator who speaks the language.
history-translation = A king too hard to catch
history-translation-text = The diary came out in English in 1811, with a slip. The translation had the king taken by four attackers wherever he stood, where Linnaeus asks for four only on the throne and three beside it. Such a king nearly always escapes, and for generations the game seemed lopsided. Try it yourself: start a new game, and choose “Tablut, 1811”.
history-hnefatafl = Hnefatafl before it
history-hnefatafl-text = Tablut is one of the tafl games, all of them a siege of a king by a larger army. The Vikings called theirs hnefatafl, and took it wherever they sailed: boards and pieces turn up from Ireland to Ukraine. The sagas name it often, but never stop to give its rules.
history-britain = In England and Wales
history-britain-text = The largest version, Alea Evangelii, is drawn in a manuscript whose game goes back to the time of King Athelstan, in the tenth century. It reads the pieces as a lesson on the four Gospels. In Wales the game was called tawlbwrdd, and was still being played in 1587.
history-chess = Chess arrives
history-chess-text = From about the twelfth century chess displaced tafl at one court after another, until it lived on only at the edges of Europe. Today it is played again, and most modern rules start from what the Sámi showed Linnaeus.

## Questions that newcomers ask.

faq-chess = Is this Viking chess?
faq-chess-text = That is a nickname for a whole family of old northern siege games, called tafl. Tablut is its Sámi member, and the one whose rules were best recorded. It is no kind of chess: the two sides differ in size and in aim, and every piece moves alike.
faq-edge = Why the edge and not the corners?
faq-edge-text = Because Linnaeus has the king run to the edge, and marks no corners. Corner games give him a harder journey, and mostly make him harder to take in return. Copenhagen, Fetlar and Brandubh are played that way, and you can choose them for a new game.
faq-king = How is the king taken?
faq-king-text = In Tablut, by two attackers on opposite sides, like any soldier. On the throne it takes four, and next to the throne three. The attackers must make the closing move: he may walk between two unharmed.
faq-forever = Can a game go on forever?
faq-forever-text = Not in Tablut. If a position stands for the third time the attackers win, so the king’s side has to vary. And when each side has made 80 moves, the game is drawn.
faq-side = Which side do I play?
faq-side-text = Either. You begin with the king’s side, which moves first and is the easier to learn. Between beginners the king mostly gets away; with practice the attackers catch up. For a fair match, play one game on each side.
faq-notation = What do e3-h3 and the like mean?
faq-notation-text = A square is named by its column, or file, from a to i, and its row, or rank, from 1 to 9. So e3-h3 is a move from e3 to h3. K marks the king, and x comes before each piece that is taken.
faq-daily = How does the Daily work?
faq-daily-text = Each day everyone plays the same side against the same computer, which always answers the same moves in the same way. Your first attempt counts, with no undo and no hints. After it you may practise. A new Daily begins at midnight UTC.
faq-score = How does the score work?
faq-score-text = { rules-score-text }
faq-account = Do I need an account?
faq-account-text = No, never. Your games and progress stay on this device. If you play online or post a Daily, the server gets the moves and a name that you can change or delete.
