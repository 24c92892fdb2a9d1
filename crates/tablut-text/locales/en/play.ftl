## Playing a game.

undo = Undo
undo-not-in-daily = There is no undo in the attempt that counts.
undo-nothing = There is no move to take back.
resign = Resign
resign-title = Resign?
resign-who = Who resigns?
resign-yes = Yes, resign
resign-warning = This ends the game as a win for the computer.
resign-warning-daily = This ends the game as a win for the computer. It counts as your Daily.
resign-warning-two-players = This ends the game as a win for the other side.
resign-as =
    { $side ->
        [attackers] The attackers resign
       *[defenders] The king’s side resigns
    }

seat-you = You
seat-computer = Computer
seat-level = { side } · { $level }
seat-pieces-left = { $count } left
seat-taken = { $count } taken
status-looking-back = Looking back
status-return = Tap the board to return to the game.
status-zoom = Pinch or scroll to zoom.
aim-edge = Bring the king to any edge.
aim-corner = Bring the king to a corner.
aim-capture = Take the king before he escapes.
result-dismiss = Put the result away
rematch = Rematch
swap-sides = Swap sides

## A new game.

new-game = New game
new-game-short = New
new-game-start = Start
new-game-side = Side
new-game-level = Level
new-game-computer-level = Computer’s level
ladder = Fine tuning
ladder-step = Step { $number } of { $steps }
ladder-below = One step easier
ladder-above = One step harder
ladder-try = Try { $level }
new-game-change-variant = Change the game
new-game-abandon = Your game is not over. Leave it and start another?
new-game-abandon-daily = Your Daily is not over. It will wait for you under Daily. Start another game?
variants-title = Choose a game
variant-spoken = { $name }, { $size }. { $summary }
variants-more = More games
variants-of-tablut = Other readings of Tablut
variants-others = Other tafl games
variants-house-rules = House rules…
balance-favours-attackers = Favours the attackers.
balance-king-wins = The king nearly always wins.
balance-favours-king = Favours the king.

house-use = Use these rules
house-board = Board
house-layout = Layout
house-layout-diamond = Diamond
house-layout-lewis = Lewis
house-first-move = First move
house-goal = King escapes to
house-goal-edge = An edge
house-goal-corner = A corner
house-king = King is strong
house-king-weak = Nowhere
house-king-on-throne = On throne
house-king-near-throne = Near throne
house-king-strong = Always
house-edge = Edge traps king
house-linnaean = Linnaean capture
house-speed = One step only
house-speed-nobody = Nobody
house-speed-king = The king
house-speed-all = Everyone
house-throne = Throne
house-throne-none = None
house-throne-plain = Plain
house-throne-hostile = Hostile
house-help = A strong king must be surrounded; elsewhere he falls to two. Only he may stop on a throne, and a hostile one helps to capture. The Linnaean capture takes the last defender beside a king whom three attackers hold on the throne. All else is as in the game that you started from.
house-paste = Paste an OpenTafl rules string
house-invalid = These rules do not suit this layout: { $cause }.
house-summary =
    { $corner ->
        [yes] Corner escape.
       *[no] Edge escape.
    } { $king ->
        [nowhere] Weak king.
        [on-throne] King strong on the throne.
        [near-throne] King strong near the throne.
        [not-at-edge] Strong king, whom the edge traps.
       *[always] Strong king.
    } { $throne ->
        [none] No throne.
        [plain] Plain throne.
       *[hostile] Hostile throne.
    } { $side ->
        [attackers] Attackers begin.
       *[defenders] King’s side begins.
    }
house-summary-linnaean = Linnaean capture.
house-summary-speed = Short moves.

## The home page.

home = Home
home-card = { $title }. { $detail }
home-continue = Continue your game
home-continue-detail = { $game }. { $move }.
home-new-game-detail = Against the computer or a friend, in any of twelve games.
