library = Library
library-tab = Games
library-open-file = Open a file
library-paste = Paste a game
library-empty = Every game that you play or open is kept here, on this device.
library-newer = Newer games
library-older = Older games
library-page = Page { $page } of { $pages }
library-entry = Game { $number }: { $title }. { $details }
library-review = Review game { $number }
library-more = More for game { $number }
library-search = Search
library-no-match = No game matches.
library-deleted = Deleted: { $title }
library-undo = Undo
library-unreadable = This game cannot be opened
library-read-failed = The library cannot be read: { $cause }.
library-title-analysis = { $game }: analysis
library-title-players = { $game }: { $attackers } against { $defenders }
library-title-event = { $game }: { $event }
library-title-imported = { $game }: imported
library-title-daily = { $game }: { side-lower-case }
library-title-computer = { $game }: { side-lower-case } against { $level }
library-title-two-players = { $game }: two players
library-result-variations = With variations
library-result-unfinished = Unfinished
library-result-side-won = { side } won
library-details =
    { $result } · { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } · { $helped ->
        [yes] { $date } · helped
       *[no] { $date }
    }
details-title = This game
details-name = Its name in your library
details-done = Done
details-delete = Delete
delete-warning = This game cannot be opened, so deleting it cannot be undone.
filter-open =
    { $count ->
        [0] Filter
       *[other] Filter ({ $count })
    }
filter-title = Filter
filter-clear = Show all
filter-variant = Game
filter-opponent = Opponent
filter-other-steps = Other steps
filter-result = Result
import-failed = That cannot be opened: { $cause }.
import-empty = it is empty
import-assumed = That text names no game, so it was opened as { $game }.
import-assumed-attackers-first = That text names no game, so it was opened as { $game }, with the attackers first.
import-partial = The game was opened as far as it could be read: { $cause }.
import-choose-title = Which game is it?
import-choose = The text names no game, and its moves fit each of these.
import-choose-for-many = The file names no game, and game { $number } fits each of these. Your choice holds for its other games on this board too.
import-title = Importing
import-done-title = Imported
import-progress = { $done } of { $total } games read
import-stop = Stop
import-added =
    { $count ->
        [one] { $count } game was added to your library.
       *[other] { $count } games were added to your library.
    }
import-known =
    { $count ->
        [one] { $count } was there already.
       *[other] { $count } were there already.
    }
import-refused =
    { $count ->
        [one] { $count } was refused:
       *[other] { $count } were refused, such as:
    }
import-refusal = Game { $number }: { $cause }.
import-other-rules = it does not fit the game that you chose
import-stopped =
    { $count ->
        [one] The import was stopped after { $count } game was added.
       *[other] The import was stopped after { $count } games were added.
    }
import-busy = another file is still being imported

share-tab = This game
share-unavailable = Only a game or an analysis can be saved or copied, and a Daily that counts only once it has ended.
share-game = The whole game
share-not-for-opentafl = OpenTafl cannot play these rules, so it may not replay this game as it was played.
share-save = Save a file
share-copy-game = Copy game
share-copy-link = Copy link
share-position = The position on the board
share-copy-position = Copy position
share-copy-position-link = Copy its link
share-study-file = Save it with its drawings
share-diagram = A diagram of it
share-png = Save PNG
share-svg = Save SVG
share-picture = Share
share-onward = Go on from here

results-tab = Results
results-counting = Counting…
results-empty = Finish a game against the computer, and your results will be here.
results-highest = Highest of the { $steps } steps beaten unaided: { $defenders } with the king’s side, { $attackers } with the attackers.
results-none-beaten = none
results-helped = Helped
results-best = Best
results-row = { $level }, { side-lower-case }
results-row-spoken = { results-row }: { $wins } won, { $draws } drawn, { $losses } lost, { $helped } helped. Best score: { $best }.
results-note = Helped games had undo or a hint, began from a set position, or were practice for a Daily. A star marks a best score from such a game.

backup-tab = Backup
backup-about = One file takes your games, studies, Dailies, lessons and settings to another device. Merging it in there removes nothing.
backup-secret = It also holds the key to your online games and leaderboard entries, so keep it to yourself.
backup-not-persistent = This browser has not promised to keep your games, and Safari clears them after seven days without a visit. Export a backup now and then, or install Tablut on your home screen.
backup-unsaved = Saving has failed, so a backup will lack your latest changes.
backup-export = Export all
backup-merge = Merge a file
backup-left-out =
    { $count ->
        [one] Left out: { $count } record that cannot be opened.
       *[other] Left out: { $count } records that cannot be opened.
    }
backup-export-failed = The backup cannot be made: { $cause }.
backup-merge-failed = The backup cannot be merged: { $cause }.
backup-merged =
    Merged in: { $games ->
        [one] { $games } game
       *[other] { $games } games
    } and { $dailies ->
        [one] { $dailies } Daily result
       *[other] { $dailies } Daily results
    }.
backup-merged-studies =
    { $count ->
        [one] { $count } study was added.
       *[other] { $count } studies were added.
    }
backup-merged-progress = Its lessons and puzzles were added.
backup-settings-taken = Its settings are now in use.
backup-settings-kept = This device’s settings were kept.
backup-merged-identity = You post as “{ $name }”, and can rename or delete the leaderboard entries of both devices here.
