# Menus. Words in {braces} are filled in by the game. A line with {count} may have the two forms
# `one` and `other`. See docs/translating.md.

language: English

title:
  name: Wizards vs Ghosts
  motto: Three wizards. Far too many ghosts.
  continue: Continue
  campaign: Campaign
  run: Run
  skirmish: Skirmish
  watch: Watch
  replays: Replays
  mods: Mods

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
  arena: A new arena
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
  help: Help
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
  side_left: "{count} of {most} left"
  side_won: "Won, {count} of {most} left"
  again: This map again
  new_map: A new map
  retry: Try again
  best_move: "Best move · round {round}"
  watch_again: Watch again
  medal: "Medal: {goal}"
  no_medal: "No medal this time: {goal}"

# What a move achieved.
move:
  caption: "{deed}: {facts}"
  cast: "{name}’s {spell}"
  other: "{name}’s move"
  and: "{first}, {second}"
  turned: "{attacker} hits {victim}"
  kill: "{victim} down"
  kills: "{count} down"
  damage: "{count} damage"
  averted: "{count} damage averted"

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

saves:
  save_title: Save
  load_title: Load
  new: A new save
  name: Name
  save: Save
  replace: Save over it
  really_replace: Really save over it?
  load: Load
  watch: Watch
  open_backup: Open backup
  erase: Delete
  really_erase: Really delete?
  saved: Saved.
  no_quick: There is no quick save yet.
  none: There are no saves yet. A battle is saved at every turn, and when you leave it.
  no_replays: There are no replays yet. Every battle that you play is recorded.
  when: "{year}-{month}-{day} {time}"
  about: "{place}, round {round}"
  about_ended: "{place}, round {round}. {outcome}."
  round: "Round {round}"
  played: "{time} played"
  current: This battle
  part: "Part {number}"
  damaged: Damaged
  missing: Missing
  newer: Newer version
  damaged_help: "{file} is damaged, and has no good backup."
  backup_help: "{file} is damaged. Its backup, from {when}, is good."
  missing_help: "{file} is missing. Its backup, from {when}, is good."
  newer_help: "{file} is from a newer version of the game, and is left as it is."

slot:
  autosave: Autosave
  autosave-mission: Campaign autosave
  quick: Quick save

mods:
  order: Where two mods change the same thing, the lower one wins.
  none: There are no mods yet.
  folder: "Put a mod’s folder or zip in {folder}, or drop it on this window."
  broken: Broken
  named: By path

reload:
  battle: the battle in play
  done: Files reloaded.
  restarted: The map has changed, so the battle starts again. The old one is under Load.

campaign:
  map: Campaign map
  mission: "{number}. {name}"
  start: Set out
  difficulty: Difficulty
  bestiary: Bestiary
  the_end: The end
  reset: Reset
  reset_title: Reset the campaign?
  reset_help: "This forgets every win, medal and upgrade in “{name}”. Your saves and the bestiary stay."
  really_reset: Reset it

difficulty:
  easy: Gentle
  normal: Spooky
  hard: Dreadful

upgrade:
  title: Choose an upgrade
  for: "For {unit}"
  learns: "A new spell for {unit}"
  replaces: "For {unit}, in place of {spell}"
  again: Win this mission again to change your mind.

bestiary:
  unknown: Something unseen
  unmet: Meet this one in battle, and it will be written up here.
  met: "{count} of {most} met"

problems:
  title:
    one: Something is wrong with a file
    other: "{count} things are wrong with files"
  dismiss: Click here or press {cancel} to close this.
