analysis = Analysis
analysis-board = Analysis board
analysis-position = Analyse this position
analysis-confirm-title = Analyse this game?
analysis-confirm-warning = Your game is not over. The analysis board shows the computer’s best moves, so the game will be marked as helped.
analysis-confirm-no = Not now
analysis-confirm-yes = Yes, analyse
analysis-play-short = Play on
home-analysis-detail = Try moves for both sides, with the computer’s best lines.
analysis-chances = Winning chances: king’s side { $defenders }, attackers { $attackers }.
analysis-wins-in = Wins in { $moves }
analysis-loses-in = Loses in { $moves }
analysis-line = Line { $number }: { $move }, { $score }
analysis-thinking = Thinking…
analysis-no-lines-daily = No lines until your Daily is over
analysis-no-lines-online = No lines until your online game is over
analysis-no-lines-over = Step back to try another move
analysis-variation = Variation
analysis-help = Each line has the chances of the side to move. Tap one, or move for either side.

## The opening explorer.

explorer-open = Opening explorer
explorer-open-short = Book
explorer-close = Lines
explorer-move = Move
explorer-chance = Engine’s chance
explorer-games = Engine’s games
explorer-own = Your games
explorer-results = { $wins }–{ $draws }–{ $losses }
explorer-results-spoken = { $wins } won, { $draws } drawn, { $losses } lost
explorer-move-spoken = { $move }.
explorer-book-spoken = The engine gives it { $chance }. Its games against itself: { $results }.
explorer-own-spoken = Your games: { $results }.
explorer-help = Games won, drawn and lost by the side to move. The engine played its games against itself. Mirror images count as one move.
explorer-empty = The engine’s book has no move here, and none of your games does.

## The position editor.

editor = Set up
editor-open = Set up a position
editor-reset = Start position
editor-reset-short = Reset
editor-clear = Clear the board
editor-clear-short = Clear
editor-piece = Piece
editor-king = King
editor-defender = Defender
editor-attacker = Attacker
editor-remove = Remove
editor-turn = Turn
editor-turn-side =
    { $side ->
        [attackers] Attackers move
       *[defenders] King’s side moves
    }
editor-help = Tap a square to put the chosen piece there, or to take it away.
editor-invalid = Not valid
editor-no-king = There is no king. Put him on the board.
editor-soldier-on-throne = A soldier stands on { $square }. Only the king may stop on the throne.
editor-soldier-on-corner = A soldier stands on { $square }. Only the king may stop on a corner.
editor-unplayable = It cannot be played: { $cause }.
editor-too-many =
    { $side ->
        [attackers] There are { $found } attackers, and this game has only { $most }.
       *[defenders] There are { $found } defenders, and this game has only { $most }.
    }
editor-over-escape = The game is already over: the king has escaped.
editor-over-ring = The game is already over: the ring is closed.
editor-over-no-move = The game is already over: { the-side } cannot move.
