# The editor’s bars, tools and dialogs. A line that ends in _help is the tooltip of the one before.
editor:
  title: Editor
  edit_map: Edit map
  return: Back to the editor
  trial_hint: "{key} goes back to the editor, and {console} opens the console."
  control_key: Ctrl+
  shift_key: Shift+
  leave: Leave the editor
  new: New map
  open: Open a map
  save: Save
  save_as: Save as
  export: Export
  export_help: Saves the mod, and packs it as a zip that anyone can play.
  undo: Undo
  redo: Redo
  mod: Choose a mod
  mod_help: All that you make goes into one mod, in your own folder.
  play: Play
  play_help: Plays the map as it is now, saved or not.
  watch: Watch the AI play
  cancel: Cancel
  create: Create
  close: Close
  later: Later
  map_name: Name of the map
  mod_name: Name of the mod
  new_mod_name: Name of a new mod
  search_maps: Search the maps
  no_match: Nothing here.
  grid: Grid and coordinates
  fit: Show the whole map
  fit_help: The wheel zooms. Drag with the right button to move the view.
  pick_tile: Click a tile. Escape cancels.
  pick_box: Drag over an area. Escape cancels.
  problems: Problems
  problems_help: Click one in the list to go to it.
  no_problems: No problems
  problem_count:
    one: "{count} problem"
    other: "{count} problems"
  saved: Saved.
  saved_with_errors: Saved. The mod cannot be played until its errors are mended.
  copied: "This is your own copy, called {map}."
  reloaded: "{file} has changed on disk, and was read again."
  deleted: "{file} was deleted from the disk. It stays here as unsaved work."
  undone: "Undid a change to {file}."
  redone: "Redid a change to {file}."
  export_errors: "The mod has errors, so nobody could play its zip. Export it anyway? An earlier zip is kept as a backup."
  export_anyway: "Export anyway"
  outside: "{file} is outside the mod. Save as puts a copy of it in."
  map_taken: "There is already a map called {name}."
  mod_taken: "There is already a mod called {name}."
  cut_off: "These points were cut off, and have moved to the new edge. Check them, or undo."
  pick_cancelled: "Cancelled: no place was chosen."
  cannot_play: Mend the errors first.
  cannot_load: The game’s data, or another mod, cannot be loaded.
  no_grid: This map has no grid to draw on.
  only_maps: Only a map can be dropped on the editor.
  tab:
    map: Map
    mission: Mission
    units: Units
    spells: Spells
    campaign: Campaign
    test: Test
  tool:
    brush: Brush
    line: Line
    rectangle: Rectangle
    outline: Outline
    outline_help: A rectangle that is not filled.
    fill: Fill
    eraser: Eraser
    eraser_help: Start on a unit or an object to leave the ground as it is.
    pick: Pick
    pick_help: Takes what is on a tile as the brush. So does a right click.
    select: Select
    select_help: Drag over some tiles, and then drag them to move them.
    resize: Resize
    resize_help: Drag any edge of the map.
  selection:
    cut: Cut
    copy: Copy
    paste: Paste
    mirror_across: Mirror left to right
    mirror_down: Mirror top to bottom
    clear: Clear
  palette:
    search: Search the palette
    terrain: Terrain
    objects: Objects
    wizards: Wizards
    others: Ghosts
    side: Side of units
    usual_side: Their usual
  new_map:
    kind: Start from
    blank: An empty room
    arena: A random arena
    maze: A random maze
    width: Width
    height: Height
    limits: "From {least} to {most} tiles each way."
  source:
    own: In this mod
    other: Opens as a copy
    tiled: Made in Tiled
    open: Open now
  unsaved:
    title: Unsaved work
    text: "Save your changes to {mod}?"
    discard: Discard
  conflict:
    title: Changed on disk
    text: "{file} has changed both here and on disk. Which do you want? The other is kept as a backup."
    theirs: The file’s
    mine: Mine
    kept: "The other version is in {file}"
  recovery:
    title: Work recovered
    text: "The editor was closed with unsaved changes to {mod}. Carry on with them?"
    recover: Carry on
  tiled:
    title: A Tiled map
    text: "{map} is edited in Tiled. You can edit a copy here, as a text map without its own tile art."
    copy: Make a copy
  exported:
    title: Exported
    text: "The mod is in {file}. To play it, drop it on the game’s window."
    downloaded: "Your browser is downloading {file}. To play it, drop it on the game."
    errors: It has errors, which must be mended before it can be played.
    folder: Open the folder
  test:
    title: How often the wizards win
    playing: The normal AI is playing the wizards against each level. It starts again after each change.
    done: The normal AI has played the wizards against each level. It starts again after each change.
    paused: The AI is not playing.
    blocked: The AI cannot play until the errors are mended.
    easy: Against the easy AI
    normal: Against the normal AI
    hard: Against the hard AI
    percent: "{percent}%"
    was: "was {percent}%"
    battles:
      one: "{count} battle"
      other: "{count} battles"
    rounds:
      one: "usually {count} round"
      other: "usually {count} rounds"
    unfinished: "{number} unfinished"
    falls: Show where units fall
    wizards_fall: Wizards and allies
    others_fall: Their enemies
    runs: Keep testing
    badge: "Wins: {percent}%"
    untested: "Wins: –"
    rate: Win rate
    rate_help: How often the wizards win this map when the normal AI plays both sides.
