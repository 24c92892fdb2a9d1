## Words that many screens share. A $side is "defenders" (the king’s side) or "attackers".
## A flag such as $helped is "yes" or "no".

back = Back
cancel = Cancel
close = Close
continue = Continue
dismiss = Dismiss
try-again = Try again
two-players = Two players
play-as = Play as
play-from-here = Play from here
analyse = Analyse
option-off = Off
option-on = On
# One option of a group, as a screen reader says it.
option-of-group = { $group }: { $option }
tabs = Page
percent = { $number }%
board-size = { $size }×{ $size }
list-separator = {", "}
number-word =
    { $count ->
        [0] no
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
       *[other] { $count }
    }

side =
    { $side ->
        [attackers] Attackers
       *[defenders] King’s side
    }
side-lower-case =
    { $side ->
        [attackers] attackers
       *[defenders] king’s side
    }
the-side =
    { $side ->
        [attackers] the attackers
       *[defenders] the king’s side
    }
piece =
    { $piece ->
        [attacker] attacker
        [defender] defender
       *[king] king
    }
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-step = Step { $number }
call-raichi = Raichi!
call-tuichu = Tuichu!

variant-name =
    { $id ->
        [tablut] Tablut
        [tablut-1811] Tablut, 1811
        [hnefatafl] Hnefatafl
        [alea-evangelii] Alea Evangelii
        [copenhagen] Copenhagen
        [fetlar] Fetlar
        [brandubh] Brandubh
        [tawlbwrdd] Tawlbwrdd
        [sea-battle] Sea Battle
        [tablut-2026] Tablut, 2026
        [market] Market Tablut
        [ashton] Ashton Tablut
       *[other] { $name }
    }
variant-summary =
    { $id ->
        [tablut] The Sámi game: the king runs for any edge, and two attackers can take him.
        [tablut-1811] The old English translation: it takes four to catch the king.
        [hnefatafl] The king must reach a corner, and it takes four to catch him.
        [alea-evangelii] The largest: 73 pieces, no throne, and an escape on any edge.
        [copenhagen] The modern corner game. A whole row can be taken along an edge.
        [fetlar] A corner game that the attackers also win by surrounding everyone.
        [brandubh] The small Irish game: the king needs a corner, and two can take him.
        [tawlbwrdd] The Welsh game: Tablut’s rules on a larger board.
        [tablut-2026] The federation’s new reading: the throne blocks and takes attackers only.
        [market] As taught at Viking markets: no throne, and two take the king anywhere.
        [ashton] Bologna’s tournament game: the attackers start in camps that nobody may enter.
       *[sea-battle] No throne, and a king who takes no part in captures.
    }
house-rules = House rules

ending =
    { $reason ->
        [king-captured] The king is taken.
        [escape] The king has escaped.
        [exit-fort] The king’s fort cannot be broken.
        [ring] The ring is closed.
        [repetition]
            { $count ->
                [2] A position stood twice.
               *[other] A position stood { number-word } times.
            }
        [agreement] The players agreed on it.
        [none] The record does not say how.
        [timeout]
            { $winner ->
                [attackers] The king’s side ran out of time.
               *[defenders] The attackers ran out of time.
            }
        [move-limit] Both sides are out of moves.
        [no-move]
            { $winner ->
                [attackers] The king’s side cannot move.
               *[defenders] The attackers cannot move.
            }
       *[resignation]
            { $winner ->
                [attackers] The king’s side resigned.
               *[defenders] The attackers resigned.
            }
    }
result-won = Won
result-drawn = Drawn
result-lost = Lost
score-sum-win =
    { $points ->
        [100] 100 + 0 = 100
       *[other]
            100 + 2 × (40 − { $moves ->
                [one] { $moves } move
               *[other] { $moves } moves
            }) = { $points }
    }
score-sum-loss = 3 × { $taken } taken = { $points }

illegal-game-over = The game is over
illegal-off-board = { $square } is off the board
illegal-no-piece = No piece stands on { $square }
illegal-wrong-side =
    { $side ->
        [attackers] It is the attackers’ turn
       *[defenders] It is the turn of the king’s side
    }
illegal-pass = Nobody may pass
illegal-not-straight = Pieces move in straight lines
illegal-blocked = A piece is in the way
illegal-occupied = That square is taken
illegal-throne = Only the king may stop on the throne
illegal-no-return = The king may not return to the throne
illegal-corner = Only the king may stop on a corner
illegal-across-throne = This piece may not cross the throne
illegal-camp = No piece may enter a camp
illegal-too-far =
    { $count ->
        [one] This piece moves one square at a time
       *[other] This piece moves at most { $count } squares
    }
illegal-other = The rules do not allow that move

## Dates. $month and $weekday count from 1, and the week from Monday.

date-short = { $day } { month-short } { $year }
date-long = { weekday-long } { $day } { month-long } { $year }
date-day-and-month = { $day } { month-long }
date-month-and-year = { month-long } { $year }
duration =
    { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
month-long =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
month-short =
    { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
weekday-long =
    { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    }
weekday-short =
    { $weekday ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }
