studies-tab = Studies
studies-about = A study is a set of games and positions in your own order, for a match or a lesson. A chapter can be an exercise.
studies-new = New study
studies-unreadable =
    { $count ->
        [one] { $count } study cannot be opened. It is left as it is.
       *[other] { $count } studies cannot be opened. They are left as they are.
    }
studies-entry = Study { $number }: { $title }. { $details }
study = Study
study-unnamed = Study without a name
study-details =
    { $count ->
        [one] { $count } chapter
       *[other] { $count } chapters
    } · { $date }
study-empty = Add a chapter here, or add any game or position from Library → This game.
study-start = Start
study-new-chapter = New chapter
study-more = Name and share
study-name = The study’s name
study-link = Copy link
study-file = Save a file
study-print = Print
study-delete = Delete the study
study-not-changed = The study was not changed: { $cause }.
study-gone = This study has been deleted in another window.
study-opened = The study is in your library.
study-finished = That was the last chapter.
study-add = Add to a study
study-add-what = Add
study-add-game = The whole game
study-add-position = From this position
study-add-to = Add it to { $title }
study-add-new = Add it to a new study
chapters = Chapters
chapter-unnamed = Chapter { $number }
chapter-entry = Chapter { $number }: { $title }. { $details }
chapter-more = More for chapter { $number }
chapter-next = Next chapter
chapter-next-short = Next
chapter-finish = Finish
chapter-name = The chapter’s name
chapter-kind = Opens as
chapter-kind-moves = Moves
chapter-kind-find = Find the move
chapter-kind-play = Play it out
chapter-moves =
    { $game } · { $count ->
        [0] a position
        [one] { $count } move
       *[other] { $count } moves
    }
chapter-plays-against = Play it out against { $level }
chapter-help-moves = It opens on the analysis board, with its moves, comments and drawings.
chapter-help-find = The main line is the answer, and a move marked ! or !! is right too. The comment on the start sets the task. The comment on a wrong move says why.
chapter-help-no-answer = It has no moves yet. Make the answer on the board first.
chapter-help-play = The player takes the side that is to move, and plays to the end.
chapter-weaker = Weaker opponent
chapter-stronger = Stronger opponent
chapter-edit = Edit its moves
chapter-earlier = Move up
chapter-later = Move down
chapter-delete = Delete the chapter
chapter-see-moves = See the moves
chapter-progress = Chapter { $number } of { $count }
chapter-wrong = That is not the move. Look again.
chapter-go-on = Now find the next move.
delete-study-title = Delete this study?
delete-chapter-title = Delete this chapter?
delete-for-good = “{ $title }” will be gone for good.
delete-no = Keep it
task-find-move = Find the best move for { the-side }.
task-play-out = Play { the-side } against { $level }, and win.

## The player's own mistakes.

mistakes-title = Your mistakes
mistakes-chapter = { $date }, move { $number }
mistakes-task = You played { $move } here. Find a better move for { the-side }.
mistakes-heading = What costs you games
mistakes-none = Review a game that you lost, and what went wrong will be counted here.
mistakes-replay = Play your mistakes again
mistakes-count =
    In { $games } of { $all ->
        [one] { $all } reviewed loss
       *[other] { $all } reviewed losses
    }
mistakes-puzzles = Puzzles
mistakes-puzzles-on = Puzzles on: { $cause }
mistakes-missed-win = Wins missed
mistakes-road-left-open = Roads left open to the king
mistakes-road-missed = Open roads missed
mistakes-king-exposed = King left in danger
mistakes-soldier-lost = Pieces left to be taken
mistakes-capture-missed = Captures missed
mistakes-positional = Quiet moves that lose ground

## Diagrams and links.

players = { $attackers } against { $defenders }
diagram-to-move = { side } to move.
diagram-after = { $move } · { $state }
sheet-heading = { $number }. { $title }
sheet-answers = Answers
link-too-long = A link to this would have { $length } characters, and the limit is { $most }. Send it as a file.
cause-link-cut = the link has been cut short
cause-link-changed = some of the link has been changed
cause-too-many-chapters = a study holds at most { $most } chapters
cause-too-many-moves = a game holds at most { $most } moves
cause-shapes = a drawing is off the board, or a move has more than { $most }
