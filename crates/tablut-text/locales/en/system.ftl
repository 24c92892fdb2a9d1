## Trouble with the device. A message that begins with a small letter is a $cause in another.

save-failed = Saving failed ({ $cause }). You can play on, but the game may not be here next time.
delete-failed = The game cannot be deleted: { $cause }.
storage-unreadable = Storage cannot be read ({ $cause }). You can play, but the game may not be here next time.
record-unreadable =
    { $record ->
        [settings] The record of your settings cannot be opened: { $cause }.
        [identity] The record of your name on the leaderboard cannot be opened: { $cause }.
        [progress] The record of your lessons and puzzles cannot be opened: { $cause }.
       *[game] The record of your game cannot be opened: { $cause }.
    } { $moved ->
        [yes] It has been set aside, unchanged.
       *[no] It will be left as it is.
    }
cause-newer = it comes from a newer version of Tablut
cause-damaged = it is damaged ({ $detail })
cause-too-large = it is larger than the limit of { $mebibytes } MiB
cause-no-backup = it is neither a game record nor a backup
cause-unknown-record = it is of no known kind
cause-bad-record = its record "{ $key }" cannot be read, as { $cause }
cause-link-newer = the link comes from a newer version of Tablut
cause-link-too-long = the link is longer than the limit of { $mebibytes } MiB
cause-link-field = the link has a part called { $name } that is not understood
cause-timeout = it did not answer in time
cause-engine-failed = its engine failed

file-filter = Tafl games and backups
file-filter-all = All files
clipboard-failed = The clipboard cannot be used: { $cause }
file-read-failed = { $path } cannot be read: { $cause }.
file-write-failed = { $path } cannot be written: { $cause }.
file-saved = Saved as { $path }.
copied = Copied.

engine-in-foreground = The computer cannot think in the background ({ $cause }), so it will play more weakly.
preparing-3d = Setting up the 3D board…
no-3d = 3D cannot start on this device. The game goes on in 2D.
no-renderer = This device can no longer draw the board.
no-display = Tablut cannot open a window. It needs a desktop: on Linux that is X11 or XWayland, with DISPLAY set. The tafl command works without one.
no-library = Tablut cannot open a window without the library { $library }.
no-gpu = Tablut found no graphics device that it can use. It needs Vulkan, Metal or DirectX 12. On Debian and Ubuntu, mesa-vulkan-drivers has a driver that works on any machine.
