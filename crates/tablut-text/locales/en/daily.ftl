daily = The Daily
daily-open = Daily
home-daily-waiting = Today everyone plays { the-side }.
home-daily-played = You scored { $points } today.
home-daily-streak =
    { $days ->
        [0] Play it to start a streak.
        [one] Streak: { $days } day.
       *[other] Streak: { $days } days.
    }
daily-tab-play = Game
daily-tab-leaders = Leaders
daily-tab-archive = Archive
daily-free-play = Back to free play
daily-your-result = Your result
daily-day-before = The day before
daily-day-after = The day after
daily-clock-too-early = This device’s clock is set to before the first Daily, on 1 December 2026.
daily-unreadable = Your attempt at Daily #{ $number } cannot be opened: { $cause }. It is left as it is.
daily-read-failed = Your Dailies cannot be read ({ $cause }). Try again.

## One day.

daily-task = Everyone plays { the-side } against the same Medium computer. The quicker the win, the higher the score.
# $count is the moves of a win, or the pieces taken in a loss.
daily-story =
    { $result ->
        [win] You won with { the-side } in { daily-moves }.
        [draw] You drew with { the-side }.
       *[loss]
            { $count ->
                [0] You lost with { the-side }.
               *[other] You lost with { the-side }, taking { daily-pieces }.
            }
    }
daily-share =
    Tablut Daily #{ $number }: { $result ->
        [win] I won with { the-side } in { daily-moves }, for { $points } points.
        [draw] I drew with { the-side }, for { $points } points.
       *[loss]
            { $count ->
                [0] I lost with { the-side }, for { $points } points.
               *[other] I lost with { the-side }, taking { daily-pieces }, for { $points } points.
            }
    }
daily-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
daily-pieces =
    { $count ->
        [one] { $count } piece
       *[other] { $count } pieces
    }
daily-share-streak = { $days } days in a row.
daily-score = Score
daily-streak = Streak
daily-streak-days =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
daily-next = Next Daily in
daily-play = Play today’s game
daily-play-note = Your first attempt counts, and has no undo. It is kept if you leave.
daily-continue-note = This is the attempt that counts, so there is no undo.
daily-practise = Practise
daily-practise-note = Only a first attempt, begun on the day, counts.
daily-see-game = See the game
daily-copy = Copy result

## Posting.

daily-post-offer = Post it as “{ $name }”? The leaderboard shows your moves once the day has closed.
daily-post = Post my game
daily-posting = Posting…
daily-post-failed = Not posted yet ({ $cause }). The game will keep trying.
daily-posted = Your game is on the leaderboard.
daily-post-refused = The leaderboard refused this game: { $reason }.
daily-appear-as = You appear as “{ $name }”.
daily-rename = Change name
daily-rename-title = Your name
daily-rename-field = The name that other players see
daily-rename-save = Save
daily-rename-sending = Sending your new name…
daily-rename-failed = The leaderboard still has your old name ({ $cause }). The game will keep trying.
daily-rename-refused = The leaderboard refused your new name: { $reason }.
daily-name-blank = That will not do: a name needs a letter or a digit.
daily-name-too-long = That will not do: a name has at most { $limit } characters.
daily-name-invisible = That will not do: a name cannot hold the invisible character U+{ $code }.
daily-name-accents = That will not do: a name has at most { $limit } accents on one letter.
daily-delete = Delete my entries
daily-delete-title = Delete your entries?
daily-delete-warning = All your entries, of every day, will be removed from the leaderboard, and your name and ratings from online play. Online games under way are lost. Your games stay on this device.
delete-yes = Yes, delete
daily-delete-no = Keep them
daily-delete-pending = Your entries will be deleted as soon as the leaderboard can be reached.

## The leaderboard.

leaderboard-fetching = Fetching the leaderboard…
leaderboard-unreachable = The leaderboard cannot be reached ({ $cause }).
leaderboard-bad-answer = its answer makes no sense
leaderboard-other-answer = something else answered, with status { $status }
leaderboard-empty = Nobody has posted a game yet.
leaderboard-empty-closed = Nobody posted a game that day.
leaderboard-players =
    { $players ->
        [one] { $players } player posted a game.
       *[other] { $players } players posted a game.
    }
leaderboard-hidden = The leaderboard’s operator has hidden your entry.
leaderboard-rank =
    { $tied ->
        [yes] You share rank { $rank } of { $players }, with { $points } points.
       *[no] You are ranked { $rank } of { $players }, with { $points } points.
    }
leaderboard-spread = Players by score
leaderboard-replay = Choose a game to replay it.
leaderboard-replay-later = Replays open in { $wait }, after the last late entries.
leaderboard-replay-failed = That game cannot be replayed: { $cause }.
leaderboard-you = { $name } (you)
leaderboard-row = { $rank }. { $name }: { $result }, { $points } points
leaderboard-no-server = This copy of Tablut has no leaderboard server. Your own results are below.
leaderboard-history = Your Dailies
leaderboard-history-empty = You have yet to finish one.
daily-number = #{ $number }

## The archive.

archive-month-before = The month before
archive-month-after = The month after
archive-note = Choose a day to see it, or to play it for practice.
archive-scores = Your scores
archive-day-played = { $date }: { $result }, { $points } points
archive-points = { $points } pts
