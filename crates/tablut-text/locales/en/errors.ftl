## Why a record, a position or a rules string is refused. Each is a clause that stands inside a sentence
## such as "That cannot be opened: …", so it begins in lower case and has no full stop.

error-at-line-and-move = line { $line }, move { $number }: { $cause }
error-at-line = line { $line }: { $cause }
error-at-move = move { $number }: { $cause }
# $name is a game or a file format.
error-read-as = { $cause } (read as { $name })
error-read-as-with-first = { $cause } (read as { $name }, with { the-side } first)
error-too-large = it is larger than the limit of { $game } MiB
error-file-too-large = it is larger than the limit of { $game } MiB for a game, and { $file } MiB for a file of many
error-too-many-moves = it has more than the limit of { $most } moves
error-too-deep = its variations are nested deeper than the limit of { $most }
error-not-text = it is not text
# $bracket is a character such as [.
error-unclosed = a { $bracket } is never closed
error-repeated-tag = the { $tag } tag stands twice
error-second-game = this tag comes after the moves, and a record holds only one game
error-second-row = a record holds only one game
error-unknown-result = a result is { $most } or { $last }
error-wrong-result = the result tag does not agree with the moves
error-two-results = the record gives two results that do not agree
error-no-side-to-move = the side to move, a or d, must follow the board
error-damaged = it is damaged: { $detail }
error-other-json = it is not one game from hnefatafl.org, tafl-database or PlayTaflOnline
error-unknown-field = this PlayTaflOnline game’s { $field } is not one that is known
error-org-size = a board has 7, 11 or 13 squares a side, not { $size }
error-ludii = a Ludii trial is not supported, since its rules are in Ludii’s own files
error-not-ashton = of the server’s games, only Ashton’s is supported
error-database-variant = the rules of tafl-database’s variant { $name } are not known
error-out-of-turn = { $move } is written as a move of { the-side }, but it is not their turn
error-no-such-branch = this variation branches from a move that the record does not have
error-no-such-ply = the game cannot stand after a move that the record does not have
error-misnumbered = { $number } is not this move’s number, so moves are missing or doubled
error-jump = unsupported rule: jumps and berserk moves
error-illegal = { $move } is illegal: { $rule }
error-not-the-king = { $move } is written as the king’s move, but he is not on { $square }
error-false-capture = { $move } is written as taking { $square }, but the rules give no such capture
error-late-resignation = nobody can resign: the game is over
error-not-a-move = “{ $text }” is not a move such as e3-h3
error-not-notation = “{ $text }” is not understood
error-unknown-game = no game is called “{ $name }”; choose from { $ids }, or give a rules string
error-rules-too-long = the rules string is too long
error-rules-entry = the rules entry “{ $entry }” is not understood
error-rules-no-start = the rules string has no start position
error-rules-no-size = the rules string has no board size (dim)
# $rule is in English, so a translation leaves it out.
error-unsupported = unsupported rule: { $rule } ({ $entry })
error-ranks = a position has 5 to 19 ranks between slashes, not { $count }
error-rank-length = rank { $rank } does not have { $size } squares
error-not-a-piece = “{ $letter }” is not a piece: write t for an attacker, T for a defender and K for the king
# $piece is in English, so a translation leaves it out.
error-special-piece = special pieces are not supported, and the position has { $piece }
error-second-king = the position has more than one king
error-wrong-size = the position is { $found }×{ $found }, but this game is played on { $expected }×{ $expected }
error-no-centre = a { $size }×{ $size } board has no centre square for the throne
error-no-goal = the king escapes to a corner, but no square is one
error-off-board = { $square } is off the board
error-no-king = the position has no king
error-soldier-on-kings-square = a soldier stands on { $square }, where only the king may stop

## The rule that a move breaks, for error-illegal.

error-rule-game-over = the game is over
error-rule-no-piece = no piece stands on { $square }
error-rule-wrong-side = it is the turn of { the-side }
error-rule-pass = nobody may pass
error-rule-not-straight = pieces move in straight lines, never diagonally
error-rule-blocked = the piece on { $square } is in the way
error-rule-occupied = { $square } is occupied
error-rule-throne = only the king may stop on the throne
error-rule-no-return = the king may not return to the throne
error-rule-corner = only the king may stop on a corner
error-rule-across-throne = this piece may not cross the throne
error-rule-camp = { $square } is a camp, which no piece may enter
error-rule-too-far =
    { $count ->
        [one] it is too far: this piece moves at most { $count } square
       *[other] it is too far: this piece moves at most { $count } squares
    }

## Why the server refuses something, as a clause. It words these more fully in English, as $message.

error-server =
    { $code ->
        [rate-limited] too many requests were made, so wait a little
        [not-a-player] you do not play in this game
        [no-game] there is no such game
        [no-code] the code is wrong, or has expired
        [seats-taken] somebody else has taken the seat
        [not-started] the game has not begun
        [game-over] the game is over
        [not-your-turn] it is not your turn
        [wrong-ply] the game has moved on
        [taken-back] that move was taken back
        [not-allowed] that is not allowed now
        [illegal-move] the move is illegal
        [too-many-offers] you have too many open offers
        [too-many-games] you have too many games under way
        [future-day] that day has not begun
        [closed-day] that day is closed
        [second-entry] you have an entry for that day already
        [busy] the server is busy
        [timeout] the server took too long
        [database] the server’s database has failed
       *[other] { $message }
    }
