## The web page. The build writes these into it, so they may have variables but no selectors.

page-title = Tablut
page-title-your-turn = ({ $count }) Your turn · Tablut
page-description = Play Tablut, the Sámi board game, against the computer or a friend.
page-preview = The Sámi “Viking chess”, with lessons, puzzles and a Daily game. No account needed.
page-preview-picture = Antler and birch pieces on a board of reindeer hide
page-board = The board. Arrow keys move a cursor, Enter picks up or puts down, and P reads the position. Tab leads to playing by text.
page-move = Move
page-move-help = Type a move, such as e3-h3, or a square, such as e3, to hear what stands there and where it can go. Enter alone reads the position. Files run from a on the left, and ranks from 1 at the bottom.
page-update = A new version of Tablut is ready.
page-update-later = Later
page-update-now = Update
page-loading-picture = The board of Tablut, set up for a game
page-loading = Loading…
page-loading-percent = Loading… { $percent }%
page-setting-up = Setting up the board…
page-reload = Reload
page-needs-javascript = Tablut needs JavaScript.
page-too-old = This browser is too old for Tablut, which needs Safari 16.4, Firefox 119, or Chrome or Edge 103. On an iPad or an iPhone, update the system to version 16.4 or later.
page-needs-webgl = Tablut needs WebGL2, which this browser does not offer. Try another browser, or turn on hardware acceleration in this one.
page-crashed = Tablut has stopped. Reload the page to go on from your last move.
page-context-lost = The browser has stopped drawing the board. Reload the page to go on from your last move.
page-start-failed = Tablut could not start: { $cause }.
page-read-failed = That cannot be read: { $cause }.
page-tap-again = This browser needs one more tap.
page-cancel = Cancel
page-choose-file = Choose a file
page-copy = Copy
page-paste = Paste
page-paste-prompt = Paste a game, a position or a rules string:
page-copy-prompt = Copy this:

## Causes, which stand inside other messages.

page-no-webassembly = this browser has no WebAssembly
page-no-connection = there is no connection
page-file-missing = { $name } is missing ({ $status })
page-storage-full = the browser’s storage is full
page-storage-blocked = the browser blocks it
page-storage-silent = it does not answer
page-storage-aborted = it was cut off
page-worker-failed = its worker failed
page-worker-silent = its worker does not answer
page-worker-blocked = this browser blocks its worker
page-worker-no-engine = its engine did not load
page-no-memory = there is not enough memory
page-share = Share the picture
page-picture-failed = The picture cannot be made: { $cause }.
