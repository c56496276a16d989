# The player's data, and what the browser's page says outside the game. The page gets its lines when the site is built,
# so each must be on one line.
data:
  title: Your data
  download: Export data
  open: Open a file…
  imported:
    one: "{count} file was added or updated. What you had here is kept."
    other: "{count} files were added or updated. What you had here is kept."
  nothing_new: That zip has nothing that is not here already.
  bad_zip: “{name}” cannot be opened as a zip. It may be damaged or incomplete. Nothing was changed.
  refused: This browser does not let the game store anything, so your progress ends when the tab closes. Allow site data, or export your data before you leave.
  full: This browser’s storage is full, so your latest progress is not saved. Free some space or delete old replays, or export your data before you leave.
  stored_again: The browser’s storage works again, and your progress is saved.

art_wait:
  title: Waiting for the pictures
  help: The battle starts when its pictures have been downloaded. If that takes long, check your connection.
  menu: Menu

page:
  loading: Loading…
  downloading: Downloading…
  retrying: A download failed. Trying again…
  reload: Reload
  hide: Hide
  turn: Turn your device sideways for a larger view.
  play: Open the game
  bad_link: This link cannot be opened.
  unknown_option: A link cannot set “{name}”.
  bad_value: “{value}” is not a value for “{name}”.
  stopped: The game has stopped. Reload to carry on from the last save.
  old_browser: This browser is too old to run the game.
  no_server: This page must come from a web server.
  graphics_lost: The browser has reset its graphics. Your game is saved; reload to carry on.
  run_moved: This run has been continued in another tab.
  unreadable: “{name}” cannot be opened. Use a zip, a map, a save or a replay of up to 128 MB.
  drop: Drop a mod, a map, a save, a replay or your exported data
  paste: "Paste the code here:"
  copy: "Copy the code from here:"
  licences: Licences
