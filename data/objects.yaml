# Things that stand on a tile and take no turns. docs/reference.md lists every field.

slime_pool:
  name: Slime pool
  help: Stops wizards, but not ghosts. Any attack hits it and clears it.
  hp: 1
  blocks_move: true
  crossed_by: [crosses_slime]
  flat: true
  sprite: slime_pool
  light: "#8dff6a30"
  death_sound: sound/effects/splat.ogg

pancakes:
  name: Pancakes
  help: Restores a wizard who ends a move here.
  on_pickup: eat_pancakes
  spawn_weight: 10
  sprite: pancakes
  light: "#ffb34738"

crystal:
  name: Crystal
  help: Recharges a wizard who ends a move here.
  on_pickup: drain_crystal
  spawn_weight: 12
  sprite: crystal
  light: "#7fd8ff58"

tombstone:
  name: Tombstone
  help: A wizard fell here.
  sprite: tombstone

door:
  name: Door
  help: Blocks sight. Walk into it to open it.
  blocks_move: true
  blocks_sight: true
  opened_by: [opens_doors]
  becomes: open_door
  sprite: door
  change_sound: sound/effects/door.ogg

open_door:
  name: Open door
  help: A wizard beside it can shut it.
  becomes: door
  sprite: open_door
  change_sound: sound/effects/door.ogg

# An arena's waves: five ghosts in four rounds, each on its grave's tile.

restless_grave:
  name: Restless grave
  help: Ghosts rise from it, a turn after it is marked. Whoever stands on it keeps them down.
  triggers:
    - {when: round, round: 1, times: 1, actions: [{do: cast, ability: wave_green}]}
    - {when: round, round: 3, times: 1, actions: [{do: cast, ability: wave_blue}]}
  sprite: restless_grave
  light: "#c9b8ff40"
  flat: true

sunken_grave:
  extends: restless_grave
  triggers:
    - {when: round, round: 2, times: 1, actions: [{do: cast, ability: wave_red}]}
    - {when: round, round: 4, times: 1, actions: [{do: cast, ability: wave_teal}]}

forgotten_grave:
  extends: restless_grave
  triggers:
    - {when: round, round: 2, times: 1, actions: [{do: cast, ability: wave_grey}]}

# The campaign

gate:
  name: Locked door
  help: It will not open yet.
  blocks_move: true
  blocks_sight: true
  sprite: door
  tint: "#ffc98a"

stairs:
  name: Stairs
  help: The way on.
  flat: true
  sprite: stairs
  light: "#ffe9a840"

page:
  name: Lost page
  help: End a move here to catch it. It holds a little ammunition.
  on_pickup: read_page
  sprite: page
  light: "#ffe9a858"

lantern:
  name: Oil lantern
  help: Any hit bursts it, and burns everyone within two tiles.
  hp: 1
  blocks_move: true
  on_death: lantern_blast
  sprite: lantern
  light: "#ffb34760"
  death_sound: sound/effects/smash.ogg

bell:
  name: Bedtime bell
  help: End a move here to ring it, once. Every ghost in earshot loses a turn.
  on_pickup: ring_bell
  sprite: bell
  light: "#ffe9a848"

great_bell:
  name: Great bell
  help: Stand beside it to ring it. The squad gains ammunition, and the King can be hurt in this turn and the next.
  blocks_move: true
  triggers:
    - when: use
      side: wizards
      actions:
        - {do: cast, ability: great_toll}
        - {do: refill, amount: 3, radius: 32, side: wizards}
        - {do: set, to: self, name: ready, amount: round + 4}
        - {do: door, type: swinging_bell}
  sprite: great_bell
  light: "#ffe9a860"

swinging_bell:
  name: Swinging bell
  help: It can be rung again four rounds after it was last rung.
  blocks_move: true
  triggers:
    - {when: round, if: round >= self.vars.ready, actions: [{do: door, type: great_bell}]}
  sprite: great_bell_rung

plaque:
  name: Plaque
  help: It marks the middle of the maze. Quill has always wanted to read it.
  sprite: tombstone
  tint: "#ffe9a8"
  light: "#ffe9a858"

old_grave:
  name: Old grave
  help: A wizard from the last firm that tried.
  sprite: tombstone

# Landmarks

stove:
  name: Pantry stove
  help: Still warm after three hundred years.
  blocks_move: true
  sprite: stove
  light: "#ff9a3c50"

boiler:
  name: Boiler
  help: There is always a queue.
  blocks_move: true
  sprite: boiler
  light: "#ff8a3c70"

bell_board:
  name: Servants’ bells
  help: The King’s cocoa has a skin on it.
  blocks_move: true
  sprite: bell_board

royal_tomb:
  name: Royal tomb
  help: The lid is off, and the pillow is cold.
  blocks_move: true
  sprite: royal_tomb
  light: "#ffe9a840"

fountain:
  name: Fountain
  help: Nobody has told it that the lake has moved.
  blocks_move: true
  sprite: fountain
  light: "#7fd8ff38"

wheelbarrow:
  name: Wheelbarrow
  help: No page was under any of these.
  blocks_move: true
  sprite: wheelbarrow

topiary:
  name: Topiary owl
  help: Quill says that it is nothing like him.
  blocks_move: true
  sprite: topiary

buffet:
  name: Buffet
  help: Nobody is to hit it.
  blocks_move: true
  sprite: buffet
  light: "#ffe9a830"

book_pile:
  name: Tower of books
  help: Any hit topples it, four tiles along its row and column.
  hp: 1
  blocks_move: true
  on_death: falling_books
  sprite: book_pile
  light: "#ffe9a830"

catalogue:
  name: Great Catalogue
  help: Quill is somewhere inside, under P.
  blocks_move: true
  sprite: catalogue

lectern:
  name: Open biography
  help: Somebody looked himself up.
  blocks_move: true
  sprite: lectern
  light: "#a8f4ff50"

royal_bed:
  name: Royal bed
  help: It has never been slept in.
  blocks_move: true
  sprite: royal_bed
