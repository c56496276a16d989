# Lines for a touch screen. One whose key is also found outside `touch` takes the place of that line.

touch:
  spell_button: "spell button {number}"
  cancel: "Cancel"
  tap_again: "Tap again"
  details: "Hold for details"
  use_again: "Tap again to use"
  gesture:
    tap: "Tap"
    second_tap: "Tap again"
    hold: "Hold"
    drag: "Drag"
    pinch: "Pinch"
    cancel: "The Cancel button"
  gesture_does:
    tap: "Select a wizard, or see what would happen on a tile or a target"
    second_tap: "Walk there, fire, or use it"
    hold: "Read all about a unit, a tile, a spell or a button"
    drag: "Pan the map, scroll the log, or turn a page"
    pinch: "Zoom"
    cancel: "Put a spell away, or stop a walk"
  hint:
    mouse: "Tap a tile or an enemy to preview, and again to act."
    aim: "{spell}: tap a target, and again to cast."
    confirm: "{spell}: tap its button again to cast."
    travelling: "On the way. A tap stops them."
    end_turn: "No actions left."
    really_end: "There are actions left. Tap again to end the turn."
    flyover: "Tap to skip."
    watch: "{spell}: choose the area to watch."
    exploring: "Tap any tile twice, and the squad walks there."
  placing:
    mouse: "Tap a wizard, then a marked tile twice. Tap a ghost to see its reach."
    holding: "Tap twice on a marked tile, or on another wizard to swap."
  forecast:
    click: "Tap to aim {spell}"
    click_again: "Tap again to fire"
    point_at_target: "Tap the target twice to fire"
    click_use: "Tap twice to use"
  dialogue:
    choose: "Tap an answer, and again to give it."
  problems:
    dismiss: "Tap here to close this."
  help:
    ground_text: "Oil burns, water freezes and carries lightning, and pits swallow. Hold anything to read about it."
    preview_text: "Tap a tile or a target to see all that would follow, and again to act. Undo takes back a move that revealed nothing."
    exploring_text: "In a cave with no ghost about, two taps move the whole squad, and no turns pass."
