## The state of a game, and why a move cannot be made.

daily-title = Daily #{ $number }
daily-practice-title = Practice #{ $number }
turn-thinking = Thinking
turn-yours = Your move
turn-of-side = { side } to move
move-number = Move { $number }
move-number-of-limit = Move { $number } of { $limit }
warning-raichi = Raichi! The king has an open road.
warning-tuichu = Tuichu! The king has more than one open road.
warning-repetition =
    This position stands for the second time. { $rule ->
        [draw] A third is a draw.
        [attackers-win] A third wins for the attackers.
        [mover-loses] A third loses for whoever moves into it.
       *[mover-wins] A third wins for whoever moves into it.
    }
verdict-draw = A draw
verdict-computer-wins = The computer wins
verdict-you-win = You win
verdict-you-lose = You lose
verdict-side-wins =
    { $side ->
        [attackers] The attackers win
       *[defenders] The king’s side wins
    }
ending-you-resigned = You resigned.
ending-abandoned =
    { $winner ->
        [attackers] The king’s side left the game.
       *[defenders] The attackers left the game.
    }
score-yours = Score: { $sum } points
score-of-side = { side }: { $sum } points

refusal-dialog = Go back to the board first
refusal-looking-back = You are looking back. Go to the last move first
refusal-solved = Done. Press the gold button
refusal-watching = You are watching this game
refusal-not-started = The game has no second player yet
refusal-editing = Set the position up first
refusal-not-your-turn = Wait for the computer’s move
refusal-hemmed-in = This piece is hemmed in
refusal-nothing-selected = Pick one of your pieces first
refusal-not-your-piece = That is not your piece
premove-set = { $move } will be played next. Tap the board to cancel it.
not-a-move = "{ $text }" is not a move such as e3-h3.
confirm-question = Confirm { $move }?
confirm-cancel = Put back
confirm-play = Play { $move }

## What a screen reader says.

# Makes a sentence of a heading such as "Your move".
spoken-heading = { $heading }.
spoken-move = { side }: { piece } { $from } to { $to }.
spoken-move-with-captures = { side }: { piece } { $from } to { $to }, { $captures }.
spoken-capture = takes the { piece } on { $square }
spoken-last-move = Last move: { $move }
spoken-undo = Move taken back.
spoken-new-game = New game.
spoken-opened = Game opened.
spoken-start = The start.
spoken-two-players = { $game }. Two players.
spoken-online =
    { $side ->
        [none] { $game }, online. You are watching.
       *[other] { $game }, online. You have { the-side }.
    }
spoken-against-computer = { $game }. You have { the-side } against { $level }.
spoken-pieces =
    { $piece ->
        [attacker] Attackers: { $squares }.
        [defender] Defenders: { $squares }.
       *[king] King: { $squares }.
    }
spoken-no-squares = none
spoken-square =
    { $place ->
        [throne] { $square }, the throne: { spoken-occupant }.
        [corner] { $square }, a corner: { spoken-occupant }.
        [camp] { $square }, a camp: { spoken-occupant }.
       *[other] { $square }: { spoken-occupant }.
    }
spoken-occupant =
    { $piece ->
        [none] empty
       *[other] { piece }
    }
spoken-destinations = It can reach { $squares }.
spoken-roads = He can reach { $squares }.
spoken-looking-back =
    Looking back, after { $shown } of { $all ->
        [one] { $all } move
       *[other] { $all } moves
    }.

## The panels around the board.

view = View
view-2d = 2D
view-3d = 3D
turn-board = Turn the board
reset-camera = Reset camera
back-to-game = Back to my game
place-play = Play
rules-open = How to play
board-menu = Board and rules
board-menu-title = The board
moves-none = No moves yet
moves-previous = Previous move
moves-next = Next move
moves-entry = Move { $ply }: { $move }
comment = Comment
replace-title = Open this game?
replace-warning = The game on the board could not be saved, and will be lost.
replace-yes = Yes, open
keep-playing = Keep playing
other-window-diverged = This game has gone another way in another window. Both are in your library.

clock = Clock
clock-none = None
clock-fast = Minutes
clock-slow = Days
clock-time = Time
# The first number is what each side starts with, and the second what it gains with each move.
clock-minutes = { $minutes }+{ $seconds }
clock-days = { $days }d+{ $hours }h
clock-minutes-explained = { $minutes } min each, and { $seconds } s more for each move.
clock-days-explained =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    } each, and { $hours } hours more for each move.
clock-left-days = { $days }d { $hours }h
clock-left-hours = { $hours }h { $minutes }m
clock-spoken = { side }: { $time } left
seat-connected = Connected
seat-away = Not connected

hint = Hint
hint-show-move = Show the move
hint-searching = Looking for a hint…
hint-piece = Hint: move the piece on { $square }.
hint-piece-and-offer = Hint: move the piece on { $square }. Ask again to see where.
hint-move = Hint: play { $move }.
hint-unavailable = No hint can be given now.
hint-why-wins = This wins the game.
hint-why-blocks = This blocks the king’s road.
hint-why-saves-king = This saves the king from capture.
hint-why-two-roads = This opens two roads for the king.
hint-why-road = This opens a road for the king.
hint-why-takes =
    { $count ->
        [one] This takes a piece.
       *[other] This takes { number-word } pieces.
    }
hint-why-threatens-king = This threatens to take the king.
hint-why-saves = This saves a piece from capture.
hint-why-threatens = This threatens to take a piece.
hint-why-king-moves = This brings the king to a better square.
hint-why-room = This makes room for the king.
hint-why-cramps = This cramps the king.
hint-why-quiet = This is the strongest move here.
