## Finding a game.

online = Online
online-shortcut = Play online
online-no-server = This copy of the game has no server, so it cannot be played online.
online-tab-play = Play
online-tab-watch = Watch
online-tab-ratings = Ratings
online-tab-you = You
online-fetching = Asking the server…
online-failed = The server cannot be reached: { $cause }.
online-refused = That did not work: { $cause }.
online-friend = Invite a friend
online-friend-detail = Send a link, and play online. Nobody needs an account.
online-open-link = Open a link
online-your-games = Your games
online-your-turn = Your turn
online-your-turn-within = Your turn, with { $time } left
online-quick = Quick pairing
online-stakes = Stakes
online-casual = Casual
online-rated = Rated
online-offers = Open offers
online-no-offers = Nobody else is looking for a game right now. Choose a clock above, and your offer waits here for the next visitor.
online-nothing-to-watch = No public game is being played right now.

online-empty-seat = Free seat
online-anonymous = Anonymous
online-bot = BOT { $name }
online-rating =
    { $provisional ->
        [yes] { $points }?
       *[no] { $points }
    }
online-name-and-rating = { $name } ({ $rating })
online-your-offer =
    { $public ->
        [yes] Your offer in the lobby
       *[no] Your invitation
    }
online-against = Against { $name }
online-versus = { $one } against { $other }
online-no-clock = No clock
online-terms =
    { $game } · { $clock } · { $rated ->
        [yes] Rated
       *[no] Casual
    }{ $is_match ->
        [yes] { " " }match
       *[no] { "" }
    }
online-sides-by-lot = Sides by lot
online-you-have = You have { the-side }

## Offering a game.

offer-title = Offer a game
offer-by-lot = By lot
offer-audience = Opponent
offer-by-link = A friend
offer-in-lobby = Anyone
offer-length = Length
offer-one-game = One game
offer-match = A match of two
offer-make-link = Make the link
offer-post = Post the offer
invitation-send = Send this link
invitation-link = Link
invitation-help = The first to accept it plays you. It stays open for a day.
invitation-title = An invitation
invitation-open = See the invitation
invitation-from =
    { $rated ->
        [yes] { $name } offers a rated game of { $game }.
       *[no] { $name } offers a casual game of { $game }.
    }
invitation-not-now = Not now
online-accept = Accept
online-copy-link = Copy the link
online-qr-code = The link as a QR code
online-waiting = Waiting for a player
online-waiting-public = Nobody else wants this game right now. Your offer stays open.
online-waiting-friend = The game begins when your friend accepts.
online-play-computer = Play the computer meanwhile
online-withdraw = Withdraw

## In a game.

online-their-move = Their move
online-seat-rated = { side } · { $rating }
online-seat-changed = { $rating } ({ $change })
online-reconnecting =
    { $has_move ->
        [yes] Reconnecting… Your move will be sent.
       *[no] Reconnecting…
    }
online-first-move =
    { $is_own ->
        [yes] Make your first move within { $seconds } s.
       *[no] They have { $seconds } s left for their first move.
    }
online-opponent-left =
    { $seconds ->
        [0] Your opponent has left. You can claim the win, or wait.
       *[other] Your opponent has left. You can claim the win in { $seconds } s.
    }
online-claim = Claim the win
online-abort = Abort
online-aborted = Called off
online-aborted-detail = This game was withdrawn or never begun. It does not count.
online-more = More
online-more-title = This game
online-link-help = Anyone with the link can watch.
online-offer-draw = Offer a draw
online-offer-takeback = Ask to take back
online-withdraw-offer = Withdraw my offer
online-draw-offered =
    { $is_own ->
        [yes] You have offered a draw.
       *[no] { $name } offers a draw.
    }
online-takeback-offered =
    { $is_own ->
        [yes] You have asked to take your move back.
       *[no] { $name } asks to take a move back.
    }
online-rematch-offered =
    { $is_own ->
        [yes] You have offered a rematch.
       *[no] { $name } offers a rematch.
    }
online-second-offered =
    { $is_own ->
        [yes] You are ready for game 2.
       *[no] { $name } is ready for game 2.
    }
online-accept-draw = Accept the draw
online-accept-takeback = Allow it
online-decline = Decline
online-offered = Offered…
online-new-opponent = New opponent
online-next-game = Go to the next game
online-say = Say something
online-said = { $name }: “{ $phrase }”
phrase-hello = Hello
phrase-good-luck = Good luck
phrase-good-move = Good move
phrase-oops = Oops
phrase-good-game = Good game
phrase-thanks = Thank you

match-explained = It is a match of two games, with sides swapped. If you win one each, the faster win takes it.
match-play-second = Play game 2
match-first-won =
    { $name } won game 1 in { $moves ->
        [one] one move
       *[other] { $moves } moves
    }.
match-first-drawn = Game 1 was drawn.
match-won = { $name } wins the match.
match-won-faster = { $name } wins the match by the faster win.
match-drawn = The match is drawn.

## Ratings.

ratings-game-before = Previous game
ratings-game-after = Next game
ratings-none = You have played no rated game of this kind.
ratings-yours =
    Your rating is { $points } after { $games ->
        [one] one game
       *[other] { $games } games
    }.{ $provisional ->
        [yes] { " " }It has a question mark until it is established.
       *[no] { "" }
    }
ratings-empty = Nobody has an established rating yet. That takes about fifteen rated games.
ratings-entry = { $rank }. { $name }, { $points }
ratings-advantage = Going by the games here, having { the-side } is worth { $points } points. Ratings allow for that.

## The player.

online-devices = Another device
online-devices-help = Show a code on this device and enter it on the other, and both have your name, games and ratings.
online-show-code = Show a code
online-enter-code = Enter a code
online-code-title = Your code
online-code-help = Scan it with your other device, or enter it there under Online, You. It works once, for ten minutes. Whoever uses it can play as you.
online-enter-title = A link or a code
online-enter-field = A link to a game, or a code
online-enter-help = With a code from your other device, this one plays under that name from now on. Use only a code of your own.
online-enter-go = Continue
online-transferred = This device now plays as “{ $name }”.
online-data = Your data
online-data-help = The server keeps your name, your online games, your ratings and your Daily entries.
online-deleting = Your data has yet to be deleted from the server. Try again in a minute or two.
online-delete = Delete my data
