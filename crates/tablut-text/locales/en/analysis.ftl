analysis = Analysis
analysis-board = Analysis board
analysis-confirm-title = Analyse this game?
analysis-confirm-warning = Your game is not over. The analysis board shows the computer’s best moves, so the game will be marked as helped.
analysis-confirm-no = Not now
analysis-confirm-yes = Yes, analyse
analysis-play-short = Play on
home-analysis-detail = Try moves for both sides, with the computer’s best lines.
analysis-chances = Winning chances: king’s side { $defenders }, attackers { $attackers }.
analysis-wins-in = Wins in { $moves }
analysis-loses-in = Loses in { $moves }
analysis-line = Line { $number }: { $move }. King’s side: { $score }. { $moves }
analysis-thinking = Thinking…
analysis-no-lines-daily = No lines until your Daily is over
analysis-no-lines-online = No lines until your online game is over
analysis-no-lines-over = Step back to try another move
analysis-variation = Variation: { $move }
analysis-players = { $attackers } (attackers) against { $defenders } (king’s side)
analysis-share = Share
analysis-help = Move for either side
engine-switch-on = Switch the engine on
engine-switch-off = Switch the engine off
engine-on = On
engine-off = Off
engine-is-off = The engine is off
engine-depth = Depth { $depth }
engine-longer = Think longer
engine-longer-short = Longer
engine-side = King’s side
engine-outlook = For the king’s side: { $outlook }
shortcut-engine = Engine on or off

## Comments, signs and drawings.

notes-open = Comment on this move
notes-short = Comment
notes-start = The start
notes-sign = Sign
notes-promote = Promote the line
notes-delete = Delete from here
notes-delete-title = Delete this line?
notes-delete-warning =
    { $count ->
        [one] { $first } will be gone for good.
       *[other] { $count } moves, from { $first } on, will be gone for good.
    }
glyph-brilliant = Brilliant move
glyph-good = Good move
glyph-interesting = Interesting move
glyph-dubious = Dubious move
pen = Draw on the board
pen-short = Draw
pen-color = Colour
pen-clear = Clear the drawings
pen-done = Stop drawing
pen-help = Drag for an arrow, or tap for a circle. Draw it again to remove it.
shape-color =
    { $color ->
        [red] Red
        [blue] Blue
        [yellow] Yellow
       *[green] Green
    }
shape-circle = { $color } circle on { $from }
shape-arrow = { $color } arrow from { $from } to { $to }
shape-toggled =
    { $is_removed ->
        [yes] Removed: { $shape }.
       *[no] { $shape }.
    }

## The opening explorer.

explorer-open = Opening explorer
explorer-open-short = Book
explorer-close = Lines
explorer-move = Move
explorer-chance = King’s chance
explorer-games = Engine’s games
explorer-own = Your games
explorer-results = { $wins }–{ $draws }–{ $losses }
explorer-results-spoken = { $wins } won, { $draws } drawn, { $losses } lost
explorer-move-spoken = { $move }.
explorer-book-spoken = For the king’s side: { $chance }. Its games against itself: { $results }.
explorer-own-spoken = Your games: { $results }.
explorer-help = The chance is the engine’s. Games won, drawn and lost by the side to move. The engine played its games against itself. Mirror images count as one move.
explorer-empty = The engine’s book has no move here, and none of your games does.

## The position editor.

editor = Set up
editor-open = Set up a position
editor-reset = Back to the start position
editor-variant = Choose the game
editor-variant-short = Game
editor-kept = Your position is kept. Open Set up to go on with it.
editor-resume-title = Go on with this?
editor-resume = You left a position unfinished. Setting up another will replace it.
editor-resume-no = Set up another
editor-resume-yes = Go on with it
editor-discard-title = Discard it?
editor-discard = The position that you have set up will be lost.
editor-discard-yes = Yes, discard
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
editor-help = Tap a square to put the chosen piece there or take it away. Drag a piece to move it.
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
