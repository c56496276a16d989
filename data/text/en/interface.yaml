# Menus. Words in {braces} are filled in by the game. A line with {count} may have the two forms
# `one` and `other`.

language: English

title:
  name: Wizards vs Ghosts
  motto: Three wizards. Far too many ghosts.
  skirmish: Skirmish
  watch: Watch

menu:
  back: Back
  options: Options
  quit: Quit
  title: Main menu
  "on": "On"
  "off": "Off"
  percent: "{count}%"
  times: "{number}×"

skirmish:
  map: Map
  generated: A new cave
  size: Size
  tiles: "{width} × {height}"
  haunting: Haunted by
  seed: Seed
  seed_too_large: That seed is too large
  wizards: Wizards
  ghosts: Ghosts
  start: Start

controller:
  human: Person
  easy: Easy AI
  normal: Normal AI
  hard: Hard AI

loading:
  title: Digging the caves

pause:
  title: Paused
  resume: Resume
  help: Controls
  restart: Start again

results:
  survivors: Survivors
  rounds: Rounds
  time: Time
  seed: Seed
  shots: Shots fired
  hits: Shots hit
  moves: Moves
  pickups: Pickups found
  out_of: "{count} of {most}"
  again: This map again
  new_map: A new map

options:
  general: General
  play: Play
  camera: Camera
  controls: Controls
  music: Music
  effects: Sound effects
  fullscreen: Full screen
  vsync: Vsync
  interface_scale: Interface size
  colour_blind: Colour-blind palette
  language: Language
  animation_speed: Animation speed
  ai_speed: AI speed
  confirm_end_turn: Ask before wasting actions
  reduced_motion: Reduced motion
  shake: Screen shake
  scrolling: Scrolling
  curve: Glide
  smoothness: Smoothness of following
  pan_speed: Pan speed
  edge_scroll: Pan at the window's edge
  confine_pointer: Keep the pointer in the window
  bounded: Keep the view on the map

scrolling:
  follow: Follow
  rooms: Room by room

curve:
  ease: Eased
  constant: Constant speed

controls:
  keyboard: Keyboard
  pad: Controller
  press: Press the new key or button. The same one again clears it; a click keeps it.
  clash: "“{action}” shares this with “{other}”."
  reset: Reset all

problems:
  title:
    one: Something is wrong with a file
    other: "{count} things are wrong with files"
  dismiss: Click here or press {cancel} to close this.
