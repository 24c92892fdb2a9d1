review = Review
review-game = Review this game
review-running = Reviewing…
review-cancelled = Review cancelled
review-complete = Review complete
review-progress = { $done } of { $all } positions, from the end backwards.
review-resume = Go on with the review
review-first-mistake = First mistake
review-next-mistake = Next mistake
review-retry = Try again from here
review-retry-prompt = Find a better move than { $move }
review-retry-earlier = Try again from move { $number }
review-close = Put the review away
review-return = Back to the game
review-variation = A variation
review-variation-help = These moves were not played. The graph shows where they leave the game.
review-cost = The chances of { the-side } fall from { $from } to { $to }.
review-costliest = Costliest for { the-side }: { $moves }.
review-graph = Graph of winning chances
review-best-move = Best move: { $move }
review-no-mistake = No mistake: { $move }
judgement-inaccuracy = Inaccuracy
judgement-mistake = Mistake
judgement-blunder = Blunder
judgement-missed-win = Missed win
review-heading =
    { $computer ->
        [yes] { $judgement } by the computer: { $move }
       *[no] { $judgement }: { $move }
    }
review-worst =
    { $alone ->
        [yes] Your costliest move: { $move }
       *[no] The costliest move: { $move }
    }
review-better = Better was { $move }, the blue arrow.
review-better-is = Better is { $move }.
review-clean =
    { $alone ->
        [yes] You made no clear mistake.
       *[no] The two sides made no clear mistake.
    } Tap the graph to see any move.
# $counts is a list of the four messages after it.
review-tally =
    { $alone ->
        [yes] You had { $counts }.
       *[no] { side } had { $counts }.
    }
review-count-blunders =
    { $count ->
        [one] { $count } blunder
       *[other] { $count } blunders
    }
review-count-mistakes =
    { $count ->
        [one] { $count } mistake
       *[other] { $count } mistakes
    }
review-count-inaccuracies =
    { $count ->
        [one] { $count } inaccuracy
       *[other] { $count } inaccuracies
    }
review-count-missed-wins =
    { $count ->
        [one] { $count } missed win
       *[other] { $count } missed wins
    }

## What is wrong with a move. The first four are used only inside the others.

reason-ending =
    { $reason ->
        [escape] the king escapes
        [king-captured] the king is taken
        [ring] the ring closes
        [exit-fort] the king’s fort is built
        [repetition]
            { $winner ->
                [attackers] the attackers win by repetition
               *[defenders] the king’s side wins by repetition
            }
       *[other]
            { $winner ->
                [attackers] the attackers win
               *[defenders] the king’s side wins
            }
    }
reason-ending-in =
    { $count ->
        [1] { reason-ending } at once
       *[other] { reason-ending } in { number-word }
    }
reason-line =
    { $axis ->
        [file] the { $line }-file
       *[rank] rank { $line }
    }
reason-victims =
    { $count ->
        [1] the { piece } on { $square }
       *[other]
            { $piece ->
                [attacker] { number-word } attackers
               *[other] { number-word } defenders
            }
    }
reason-missed-win = This misses a win: with { $move } { reason-ending-in }.
reason-ends-game = This ends the game: { reason-ending }.
reason-forced-loss =
    { $cause ->
        [leaves-open] This leaves { reason-line } open: { reason-ending-in }.
        [opens] This opens { reason-line }: { reason-ending-in }.
        [walks-into] This walks into { $move }: { reason-ending-in }.
        [ignores] This does nothing about { $move }: { reason-ending-in }.
       *[allows] This allows { $move }: { reason-ending-in }.
    }
reason-loses-later = This allows { $answer }, and then { $move } takes { reason-victims }.
reason-loses = This loses { reason-victims } to { $move }.
reason-missed-capture = This misses { $move }, which takes { reason-victims }.
reason-opens-run = This opens { reason-line }: the king runs to { $square }.
reason-king-reaches = This lets the king reach { $square }, with an open road.
reason-king-advances = This lets the king move up to { $square }.
reason-opens-road = This allows { $move }, which opens a road for the king.
reason-threatens-king = This allows { $move }, which threatens to take the king.
reason-cramps-king =
    This cramps the king: after { $move } he has { $count ->
        [one] { number-word } square
       *[other] { number-word } squares
    } to go to.
reason-line-closed = This gives the attackers time to close { reason-line } with { $move }.
reason-line-unguarded = This leaves { reason-line } unguarded, and { $move } comes first.
reason-threatens-soldier = This allows { $move }, which threatens the soldier on { $square }.
reason-idle-king = This leaves the king waiting on { $from }, when he should go to { $to }.
reason-wall-gap = This leaves a gap in the wall, and { $move } widens it.
reason-wall-tightens = This lets the attackers tighten their wall with { $move }.
reason-chances-fall = This allows { $move }, and the chances of { the-side } fall from { $from } to { $to }.
reason-draws = This ends the game in a draw, and the chances of { the-side } fall from { $from } to { $to }.
reason-has-lost = With that, { reason-ending }.
reason-will-lose = After that { reason-ending }, with { $move }.
