# Names of actions, keys and buttons.

action:
  confirm: Confirm
  cancel: Cancel, or pause
  menu: Menu
  up: Up in menus
  right: Right in menus
  down: Down in menus
  left: Left in menus
  next_widget: Next in menus
  cursor_up: Cursor up
  cursor_right: Cursor right
  cursor_down: Cursor down
  cursor_left: Cursor left
  buttons: Go to the buttons
  previous_unit: Previous unit
  next_unit: Next unit
  centre: Centre the camera
  next_target: Next target
  next_spell: Next spell
  spell_1: Spell 1
  spell_2: Spell 2
  spell_3: Spell 3
  spell_4: Spell 4
  spell_5: Spell 5
  spell_6: Spell 6
  spell_7: Spell 7
  spell_8: Spell 8
  move_range: Move range
  attack_range: Attack range
  threat: Threatened tiles
  squad: Squad or alone
  undo: Undo
  rewind: Rewind the turn
  end_turn: End turn
  hurry: Hurry, while held
  skip: Skip the AI’s turn
  pan_up: Pan up
  pan_right: Pan right
  pan_down: Pan down
  pan_left: Pan left
  zoom_in: Zoom in
  zoom_out: Zoom out
  turn_left: Turn the view left
  turn_right: Turn the view right
  spin_left: Spin left, while held
  spin_right: Spin right, while held
  reset_view: Reset the view
  overview: Whole map
  follow: Follow the action
  log: Log
  details: Details on cards
  pause: Pause
  step: One action
  slower: Slower
  faster: Faster
  viewpoint: Whose view
  thinking: Show the AI’s thinking
  step_back: One action back
  take_over: Take over from here
  quick_save: Quick save
  quick_load: Quick load
  help: Help
  camera_debug: Camera overlay
  console: Console
  fullscreen: Full screen
  explore: Explore onward

tip:
  previous_unit: Select the one before that can still act.
  next_unit: Select the next one that can still act.
  centre: Bring the camera back to the action.
  move_range: Show where one move can go.
  attack_range: Show what the unit’s attack reaches.
  threat: Show every tile that the enemies in sight could hit next turn. Point at one to see only its own.
  squad: Your next click sends everyone or, while the squad explores, only the selected unit.
  undo: Take back an action that rolled no dice and revealed nothing.
  rewind: Go back to the start of this turn or, before you have acted, of your previous turn. The dice will fall the same way.
  overview: See the whole map, or come back.
  follow: While this is off, the camera moves only when you ask.
  log: Read all that has happened. Point at a line to see where.
  details: Show every number and rule on the cards of units.
  turn_right: Turn the map a quarter.
  menu: Pause, options and controls.
  end_turn: Announced attacks land, and then the other side moves.
  skip: Jump to the end of this turn.
  pause: Stop or carry on.
  step: Play one action, and pause.
  step_back: Go back one action, and pause.
  take_over: Play on from this moment, as the side whose view you have.
  slower: Halve the speed.
  faster: Double the speed.
  viewpoint: See everything, or only what one side sees.
  thinking: Show the tiles that the AI weighed, its best plans, and why it chose.
  explore: Walk to unexplored ground, until there is something to see. Press again to stop.

gesture:
  click: Click
  right_click: Right click
  drag: Right drag
  wheel: Wheel

gesture_does:
  click: Select, walk, aim, fire
  right_click: Put a spell away
  drag: Pan
  wheel: Zoom

# Shorter than SDL's own names.
keys:
  keypad: "Keypad {key}"
  escape: Esc
  return: Enter
  space: Space
  left shift: Shift
  right shift: Right Shift
  up: Up
  down: Down
  left: Left
  right: Right
  home: Home

pad:
  held: "Hold {name}"
  a: A
  b: B
  x: X
  y: Y
  back: Back
  guide: Guide
  start: Start
  leftstick: L3
  rightstick: R3
  leftshoulder: LB
  rightshoulder: RB
  +lefttrigger: LT
  +righttrigger: RT
  dpup: D-pad up
  dpdown: D-pad down
  dpleft: D-pad left
  dpright: D-pad right
  -lefty: L stick up
  +lefty: L stick down
  -leftx: L stick left
  +leftx: L stick right
  -righty: R stick up
  +righty: R stick down
  -rightx: R stick left
  +rightx: R stick right

help:
  rules: How to play
  controls: Controls
  intents: Ghosts show their attacks
  intents_text: Each lands when you end your turn, in the order of the numbers. End turn shows the damage that is coming.
  actions: Two actions, one move
  actions_text: Each wizard has two actions. While attacks are coming, only one of them can be a move.
  locked: An arc follows its target
  locked_text: Get behind cover, out of sight or out of range, or raise a shield.
  aimed: A line moves with its ghost
  aimed_text: Step aside, or push the ghost so that it hits another. Marked ground stays where it is.
  bolts: Position beats dice
  bolts_text: A bolt always hits a target with no cover on your side, and a miss still grazes.
  ground: Use the ground
  ground_text: Oil burns, water freezes and carries lightning, and pits swallow. Point at anything to read about it.
  preview: Look before you act
  preview_text: Point at a tile or a target to see all that would follow. Undo takes back a move that revealed nothing.
  exploring: Exploring is free
  exploring_text: In a cave with no ghost about, a click moves the whole squad, and no turns pass.
