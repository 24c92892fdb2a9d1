settings = Settings
settings-look = Look
settings-theme = Theme
settings-theme-hide = Reindeer hide
settings-theme-birka = Birka glass
settings-points = Pieces stand on
settings-points-squares = Squares
settings-points-points = Points
settings-text-size = Text size
settings-text-normal = Normal
settings-text-large = Large
settings-text-largest = Largest
settings-quality = 3D quality
# With the quality that the game has stepped down to.
settings-quality-auto =
    { $quality ->
        [medium] Auto (med.)
        [low] Auto (low)
       *[other] Auto
    }
settings-quality-low = Low
settings-quality-medium = Medium
settings-quality-high = High
settings-play = Play
settings-thinking-time = Hard’s time a move
settings-seconds = { $seconds } s
settings-threats = Mark threats
settings-confirm = Confirm moves
settings-confirm-tiny = Tiny squares
settings-seating = Two players sit
settings-seating-beside = Side by side
settings-seating-opposite = Opposite
settings-sound-and-motion = Sound and motion
settings-sound = Sound
settings-sound-muted = Muted
settings-volume = Volume
settings-speed = Animation speed
settings-speed-slow = Slow
settings-speed-normal = Normal
settings-speed-fast = Fast
settings-motion = Motion
settings-motion-system = Automatic
settings-motion-full = Full
settings-motion-reduced = Reduced

## The list of keys: the name of a key, and what it does.

shortcuts-open = Keyboard shortcuts
shortcuts-title = Keyboard
keys-arrows = Arrows
keys-enter = Enter, Space
keys-escape = Esc
keys-tab = Tab
keys-browse = , and .
keys-ends = Home, End
keys-orbit = Shift + arrows
keys-zoom = +, − and 0
keys-paste = Ctrl + V
shortcut-cursor = Move the cursor
shortcut-select = Pick up or put down
shortcut-escape = Let go, or go back
shortcut-tab = Go through the buttons
shortcut-browse = Step through the moves
shortcut-ends = First and last position
shortcut-orbit = Orbit or pan the camera
shortcut-zoom = Zoom and reset the camera
shortcut-paste = Paste a game
shortcut-view = Switch between 2D and 3D
shortcut-read = Read out the position
shortcut-mute = Mute
shortcut-learn = Lessons and puzzles
shortcut-rules = How to play
shortcut-analyse = Review or analyse
shortcut-previous-mistake = Previous mistake
shortcut-games = Games, results and backup
shortcut-list = This list

## The language.

# The name of this catalogue's language, in that language.
language-name = English
# Between a whole number and its decimals.
decimal-separator = .
settings-language = Language
settings-language-system = As the system
settings-language-note = The translations were made by a language model, and no native speaker has checked them. To correct one, open an issue or send a change where this game’s source is kept. Each language is one file in assets/locales.
settings-language-failed = That language cannot be loaded. Try again when you are online.
