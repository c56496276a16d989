# The editor's forms: its Mission, Units, Spells and Campaign tabs.

forms:
  add: "Add"
  add_field: "Add a field…"
  add_field_tip: "Lists all else that can be set here."
  back: "Back (Escape)"
  base_prompt: "Start from which one?"
  change: "Change an existing one…"
  change_tip: "Your mod keeps only the fields that you change. The game’s own files stay as they are."
  close: "Close (Escape)"
  copy: "Duplicate"
  delete: "Delete"
  delete_tip: "Takes it, or your changes to it, out of your mod."
  deleted: "Deleted. Undo brings it back."
  down: "Move down"
  less: "Less"
  list: "Choose from a list"
  mission: "Mission"
  more: "More"
  name_prompt: "What is it called?"
  new: "New…"
  new_tip: "Makes one of your own. Its id comes from its name."
  move_marker: "Click or drag to place this mission’s marker."
  none: "None"
  open_marker: "Click a marker to open its mission."
  no_match: "Nothing matches."
  nothing_placed: "No unit or object stands there."
  unit_prompt: "Which unit arrives?"
  pick: "Pick on the map"
  placed: "Change a placed unit"
  placed_prompt: "Click a unit or an object on the map."
  placed_tip: "Gives one unit or object its own side, hit points, orders or any other field."
  play_sound: "Listen"
  remove: "Remove"
  reset: "Reset to the default"
  search: "Type to search"
  starters: "Add to the mission…"
  starters_tip: "Dialogue, a wave, a lever or a goal, ready to be changed."
  too_long: "This is too long to change here. Edit it in the file, or reset it."
  try: "Try it"
  try_tip: "Starts a small battle with it. Nothing is lost when you come back."
  type_it: "Type it, and press Enter."
  up: "Move up"
  use_typed: "Use this"

record_kinds:
  units:
    name: "Units"
    none: "Your mod has no units yet. Start a new one from any wizard or ghost, and it appears in the map’s palette."
  objects:
    name: "Objects"
    none: "Your mod has no objects yet. Doors, pickups, traps and scenery are all objects."
  spells:
    name: "Spells"
    none: "Your mod has no spells yet. Start a new one from any spell, and then add it to a unit’s abilities."
  statuses:
    name: "Statuses"
    none: "Your mod has no statuses yet. Spells and triggers give them to units."
  campaigns:
    name: "Campaigns"
    none: "Your mod has no campaign yet. A new one starts with the open map. Add more maps under “missions”."
  speakers:
    name: "Speakers"
    none: "Your mod has no speakers yet. A speaker is a name and a portrait for dialogue."

starters:
  dialogue:
    name: "A line of dialogue"
    help: "Somebody speaks as the battle begins."
    line: "Step one: think of something to say."
  wave:
    name: "A wave of ghosts"
    help: "More ghosts arrive in a later round."
    where: "Click where the ghosts arrive."
  lever:
    name: "A lever that opens a door"
    help: "Places a lever and a locked door, and connects them."
    lever: "Click where the lever goes."
    door: "Now click where the door goes."
  reach:
    name: "Reach an area"
    help: "The wizards win when they all stand there."
    where: "Drag a box over the area to reach."
    line: "Get everyone to the exit"
  ambush:
    name: "An ambush"
    help: "A ghost appears when a wizard enters an area."
    trap: "Drag a box over the area that sets it off."
    where: "Now click where the ghost appears."
  survive:
    name: "Hold out"
    help: "The wizards win by lasting some rounds."
    line: "Hold out until dawn"
