learn = Learn
learn-offer = New here? Learn in a minute
learn-offer-decline = No lesson, thanks
learn-tab-lessons = Lessons
learn-tab-puzzles = Puzzles
learn-tab-rules = Rules
learn-tab-history = History
learn-tab-questions = FAQ
exercise-restart = Restart
exercise-marked = Marked: { $squares }.
exercise-your-side =
    { $side ->
        [attackers] You have the attackers, the dark pieces.
       *[defenders] You have the king’s side, the pale pieces.
    }

lessons-heading = Lesson { $number }
lessons-entry =
    { $done ->
        [yes] Lesson { $number }: { $title }, done
       *[no] Lesson { $number }: { $title }
    }
lessons-step-done = Well done
lessons-complete = Lesson complete
lessons-next = Next lesson
lessons-try-puzzles = Try the puzzles
lessons-other-games = Beyond Tablut
lessons-play = Play a game

puzzle-entry =
    { $state ->
        [new] Puzzle { $number }
        [failed] Puzzle { $number }, failed
       *[other] Puzzle { $number }, solved
    }
puzzle-of-the-day = Puzzle of the day
puzzles-retry =
    { $count ->
        [0] None failed
       *[other] Retry { $count } failed
    }
home-puzzle-detail = Find the forced win. Everyone gets the same one today.
home-retry-detail = Puzzles that took a hint or a wrong move.
puzzle-win-in = Win in { number-word }
puzzle-task =
    { $side ->
        [attackers] { puzzle-aim-attackers } { puzzle-limit }.
       *[defenders] { puzzle-aim-defenders } { puzzle-limit }.
    }
puzzle-aim-attackers =
    { $game ->
        [tablut] Take the king or close the ring
       *[other] Take the king or shut in his whole side
    }
puzzle-aim-defenders =
    { $game ->
        [tablut] Get the king to an edge
        [copenhagen] Get the king to a corner or into an exit fort
       *[other] Get the king to a corner
    }
puzzle-of-game = { $game } { $number }
puzzle-limit =
    { $count ->
        [1] with one move
       *[other] in { number-word } moves, whatever the other side does
    }
puzzle-right-so-far = Right so far
puzzle-moves-left =
    { $count ->
        [one] Go on. You have { $count } move left.
       *[other] Go on. You have { $count } moves left.
    }
puzzle-too-slow = That does not win in time.
puzzle-refuted = That does not win in time: the other side answers { $move }.
puzzle-solved = Solved
puzzle-themes = Theme: { $themes }.
puzzle-skip = Skip
puzzle-next = Next puzzle
puzzles-next-unsolved = Next unsolved puzzle
puzzles-loading = The puzzles have yet to arrive.
puzzles-fetch-failed = The puzzles cannot be fetched: { $cause }.
puzzles-damaged = their file is damaged
puzzles-none = No puzzle is of this kind.
puzzles-count =
    { $all ->
        [one] { $all } puzzle.
       *[other] { $all } puzzles, the easiest first.
    }
puzzles-solved = { $solved } of { $all } solved. A cross marks one that took a hint or a wrong move, until you solve it without.
puzzles-both-sides = Both
puzzles-any = Any
puzzles-game = Game
puzzles-length = Win in
puzzles-theme = Theme
puzzles-theme-before = The theme before
puzzles-theme-after = The theme after
theme-escape = Escape
theme-tuichu = Tuichu
theme-clearance = Clearance
theme-king-hunt = King hunt
theme-throne = Throne
theme-ring = Ring
theme-no-move = No move
theme-exit-fort = Exit fort
theme-capture = Capture
theme-sacrifice = Sacrifice
theme-quiet-move = Quiet move
