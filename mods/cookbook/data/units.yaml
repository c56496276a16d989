# Each recipe starts with the name of its map. To watch one, or to play it without --demo:
#
#   ./sdl2TBS --mod mods/cookbook --map vampire --demo
#
# `spawn_weight: 0` keeps these units off generated maps.

# vampire: it heals by half of the damage that it deals, rounded down.
vampire:
  extends: grey_ghost
  name: Vampire
  help: Every bite heals it. Finish it in one turn.
  hp: 24
  traits: [floats, crosses_slime]
  abilities: [bite]
  triggers:
    - when: hit
      actions: [{do: heal, to: self, amount: damage // 2}]
  spawn_weight: 0
  tint: "#ff8a9a"

# thorns: whoever hurts it with an ability from the next tile takes 2 damage. `other` is nil for
# damage such as burning. `ability` is nil for a trigger's damage, so thorns never answer thorns.
briar:
  extends: green_ghost
  name: Briar
  help: Pricks whoever strikes it from close by.
  hp: 18
  on_death: null
  triggers:
    - when: hurt
      if: other and ability and distance(self, other) == 1
      actions: [{do: damage, to: other, amount: 2}]
  spawn_weight: 0
  tint: "#c8b070"

# aura: its allies are emboldened (statuses.yaml) for as long as they are within 2 tiles.
herald:
  extends: gold_ghost
  name: Herald
  help: Ghosts near it hit harder and are harder to hurt.
  hp: 16
  move: 4
  abilities: [nip]
  auras: [{status: emboldened, radius: 2, affects: ally}]
  spawn_weight: 0
  tint: "#ffb0a0"

# regeneration: it heals 4 at the start of its turn, unless it is burning.
bog_ghost:
  extends: green_ghost
  name: Bog ghost
  help: Its wounds close, unless it is on fire.
  hp: 24
  move: 3
  on_death: null
  triggers:
    - when: turn
      if: not self:has_status('burning')
      actions: [{do: heal, to: self, amount: 4}]
  spawn_weight: 0
  tint: "#90b8a0"

# resistance: each takes nothing from its own element, and double from the other.
ember_ghost:
  extends: red_ghost
  name: Ember ghost
  help: Shrugs off fire, and dreads frost.
  abilities: [bite]
  temperament: clinger
  resists: {fire: 100, frost: -100}
  immune: [burning]
  spawn_weight: 0
  tint: "#ffd080"

snow_ghost:
  extends: ember_ghost
  name: Snow ghost
  help: Shrugs off frost, and dreads fire.
  resists: {fire: -100, frost: 100}
  immune: [frozen]
  sprite: white_ghost
  tint: "#bfefff"
  light: "#7fd8ff58"

# boss: it covers 2x2 tiles. At 40 hit points it becomes its second phase, and at 20 its third.
colossus:
  extends: ghost_king
  name: Colossus
  help: Too big for a narrow gap. It changes as it is worn down.
  size: 2
  hp: 60
  ap: 3
  abilities: [royal_bolt, bite]
  temperament: clinger
  becomes: colossus_cracked
  becomes_at: 40
  tint: "#b8c8d8"

# At the start of its first turn in this phase, it calls up a wisp.
colossus_cracked:
  extends: colossus
  name: Colossus, cracked
  abilities: [royal_bolt, bite, royal_roar]
  triggers:
    - when: turn
      times: 1
      actions: [{do: spawn, type: wisp}]
  becomes: colossus_crumbling
  becomes_at: 20
  sprite: ghost_king_enraged
  change_sound: sound/effects/roar.ogg

colossus_crumbling:
  extends: colossus
  name: Colossus, crumbling
  help: Faster and fiercer, now that it has little to lose.
  move: 5
  power: 2
  becomes: null
  becomes_at: 0
  sprite: ghost_king_overtired
  change_sound: sound/effects/roar.ogg

# neutral: its side (sides.yaml) fights everyone, but nobody has to beat it.
wild_owl:
  name: Wild owl
  help: Pecks wizards and ghosts alike. You can win without harming it.
  side: owls
  hp: 14
  traits: [floats]
  abilities: [peck]
  temperament: clinger
  sprite: quill
  tint: "#c8a078"
  voice: sound/effects/voice_owl.ogg

# polymorph: what the spell (abilities.yaml) turns its target into. A unit keeps its hit points,
# up to the most that its new form can have, and `revert` gives back the rest.
potted_ghost:
  name: Potted ghost
  help: It can do nothing until the spell wears off.
  hp: 30
  ap: 0
  move: 0
  sprite: seedling
  tint: "#d8e2ff"

# locked, aimed and marked: each ghost has one intent (abilities.yaml).
hexer:
  extends: blue_ghost
  name: Hexer
  help: Its hex follows you.
  hp: 14
  abilities: [hex]
  spawn_weight: 0
  tint: "#c9a0ff"

gunner:
  extends: red_ghost
  name: Gunner
  help: Push it, and its shot moves too.
  hp: 14
  abilities: [cannonball]
  spawn_weight: 0
  tint: "#ffb35c"

weatherman:
  extends: teal_ghost
  name: Weatherman
  help: Forecasts hail, and is always right.
  hp: 14
  abilities: [hail]
  spawn_weight: 0
  tint: "#bfefff"

# pin: an enemy beside it is stuck (statuses.yaml) until one of them is moved away.
limpet:
  extends: white_ghost
  name: Limpet
  help: Whoever is beside it cannot walk.
  hp: 20
  move: 5
  abilities: [bite]
  temperament: clinger
  auras: [{status: stuck, radius: 1, affects: enemy}]
  spawn_weight: 0
  tint: "#90d8c0"
