# Wizards and ghosts. docs/reference.md lists every field.

andy:
  name: Andy
  help: The controller. Freezes ghosts and blows them about.
  side: wizards
  hp: 20
  ap: 2
  move: 5
  ammo: 18
  traits: [takes_pickups, opens_doors]
  abilities: [andy_bolt, frost, gust, blink, overwatch, staff, shut_door]
  temperament: wizard
  leaves: tombstone
  sprite: andy
  light: "#7fd8ff30"
  step_sound: sound/effects/step.ogg
  death_sound: sound/effects/fall.ogg

danny:
  extends: andy
  name: Danny
  help: The artillery. Hits hardest, and is not careful about whom.
  hp: 22
  move: 4
  abilities: [danny_bolt, fireball, ignite, shockwave, overwatch, staff, shut_door]
  sprite: danny
  light: "#ffb34730"

izzy:
  extends: andy
  name: Izzy
  help: The guardian. Keeps the others standing, and rarely misses.
  hp: 18
  abilities: [izzy_bolt, mend, ward, swap, overwatch, staff, shut_door]
  sprite: izzy
  light: "#8dff6a28"

white_ghost:
  name: White ghost
  help: Wanders in a daze. Harmless unless you stand next to it.
  side: ghosts
  hp: 7
  ap: 1
  move: 3
  traits: [crosses_slime, floats, opens_doors]
  abilities: [chill_touch]
  temperament: wanderer
  spawn_weight: 8
  sprite: white_ghost
  light: "#b9c4e648"
  step_sound: sound/effects/drift.ogg
  death_sound: sound/effects/dissolve.ogg
  voice: sound/effects/voice_white.ogg

lilac_ghost:
  extends: white_ghost
  name: Lilac ghost
  help: Flees from wizards, and rings for help.
  hp: 6
  ap: 2
  move: 2
  abilities: [alarm_bell]
  temperament: timid
  spawn_weight: 8
  sprite: lilac_ghost
  light: "#d9a6ff50"
  voice: sound/effects/voice_lilac.ogg

blue_ghost:
  extends: white_ghost
  name: Blue ghost
  help: Shoots from afar, and falls back when pressed.
  hp: 11
  ap: 2
  move: 4
  abilities: [ghost_bolt]
  temperament: sniper
  spawn_weight: 16
  sprite: blue_ghost
  light: "#7fd8ff58"
  voice: sound/effects/voice_blue.ogg

red_ghost:
  extends: white_ghost
  name: Red ghost
  help: Presses the attack, and fouls the ground with slime.
  hp: 16
  ap: 2
  move: 4
  abilities: [red_bolt, slime_shot]
  temperament: bold
  spawn_weight: 14
  sprite: red_ghost
  light: "#ff6a5e50"
  voice: sound/effects/voice_red.ogg

green_ghost:
  extends: white_ghost
  name: Green ghost
  help: Walks right up to you, and bursts when killed. So do its friends.
  hp: 6
  ap: 2
  move: 4
  abilities: [chill_touch]
  on_death: explosion
  temperament: clinger
  spawn_weight: 14
  sprite: green_ghost
  light: "#8dff6a48"
  voice: sound/effects/voice_green.ogg

grey_ghost:
  extends: white_ghost
  name: Grey ghost
  help: Drifts through walls to claw at whoever feels safe.
  hp: 13
  ap: 2
  move: 5
  traits: [crosses_slime, floats, phases]
  abilities: [claw]
  temperament: stalker
  spawn_weight: 9
  sprite: grey_ghost
  light: "#a8b0c838"
  voice: sound/effects/voice_grey.ogg

gold_ghost:
  extends: white_ghost
  name: Gold ghost
  help: Hangs back, shields its flock and calls up wisps.
  hp: 12
  ap: 2
  move: 3
  abilities: [blessing, summon_wisp]
  temperament: shepherd
  spawn_weight: 6
  sprite: gold_ghost
  light: "#ffd16650"
  voice: sound/effects/voice_gold.ogg

teal_ghost:
  extends: white_ghost
  name: Teal ghost
  help: Marks the ground, and strikes it on its next turn. Move, or banish it first.
  hp: 10
  ap: 2
  move: 3
  abilities: [doom]
  temperament: sniper
  spawn_weight: 8
  sprite: teal_ghost
  light: "#4fe0d050"
  voice: sound/effects/voice_teal.ogg

wisp:
  extends: white_ghost
  name: Wisp
  help: Small, quick and spiteful.
  hp: 3
  ap: 2
  move: 4
  abilities: [nip]
  temperament: clinger
  spawn_weight: 0
  sprite: wisp
  light: "#ffd16640"
  voice: sound/effects/voice_wisp.ogg

ghost_king:
  extends: white_ghost
  name: The Ghost King
  help: Holds court until he is badly hurt, and then loses his temper.
  hp: 48
  ap: 2
  move: 3
  traits: [crosses_slime, floats, opens_doors, anchored]
  abilities: [royal_bolt, summon_wisp]
  temperament: bold
  becomes: ghost_king_enraged
  becomes_at: 24
  spawn_weight: 0
  sprite: ghost_king
  light: "#c9b8ff60"
  voice: sound/effects/voice_king.ogg

ghost_king_enraged:
  extends: ghost_king
  name: The Ghost King, enraged
  help: Brings the roof down, and flings away whoever comes close.
  move: 4
  abilities: [royal_bolt, great_doom, royal_roar]
  becomes: null
  becomes_at: 0
  sprite: ghost_king_enraged
  light: "#ff4a5e70"
  change_sound: sound/effects/roar.ogg
  voice: sound/effects/voice_king_enraged.ogg

# The campaign

quill:
  name: Quill
  help: The librarian. Does not fight, but has a devastating shush.
  side: wizards
  hp: 26
  move: 4
  sight: 10
  traits: [bystander, floats, crosses_slime, opens_doors]
  abilities: [shush]
  temperament: wizard
  sprite: quill
  light: "#ffe9a830"
  step_sound: sound/effects/drift.ogg
  death_sound: sound/effects/fall.ogg
  voice: sound/effects/voice_owl.ogg

sapling:
  name: Moon sapling
  help: Drinks floods, given a quiet night. It can be mended and warded.
  side: wizards
  hp: 48
  ap: 0
  move: 0
  traits: [bystander, anchored]
  sprite: sapling
  light: "#8dffc860"
  death_sound: sound/effects/fall.ogg

seedling:
  extends: sapling
  name: Seedling
  help: Small, brave and badly placed.
  hp: 20
  light: "#ffe9a840"
  sprite: seedling

urn:
  name: Haunted urn
  help: Spills a wisp every other round until it is smashed.
  hp: 16
  ap: 1
  move: 0
  traits: [anchored]
  abilities: [spill_wisp]
  temperament: shepherd
  sprite: urn
  light: "#ffd16658"
  death_sound: sound/effects/smash.ogg
  voice: sound/effects/voice_urn.ogg

night_porter:
  extends: red_ghost
  name: The Night Porter
  help: Has been trying to close the library for three hundred years.
  hp: 28
  move: 4
  abilities: [red_bolt, royal_roar]
  spawn_weight: 0
  sprite: night_porter
  light: "#8fa8ff50"
  voice: sound/effects/voice_porter.ogg

andy_double:
  extends: andy
  name: Andy, abridged
  help: All of the spells, and none of the doubts.
  side: ghosts
  hp: 16
  traits: [floats, crosses_slime, opens_doors]
  abilities: [andy_bolt, frost, gust, blink, staff]
  leaves: crystal
  light: "#a9b8ff60"
  step_sound: sound/effects/drift.ogg
  death_sound: sound/effects/dissolve.ogg
  sprite: andy_double
  voice: sound/effects/voice_andy_double.ogg

danny_double:
  extends: andy_double
  name: Danny, abridged
  help: All of the fire, and none of the breakfast.
  hp: 17
  move: 4
  abilities: [danny_bolt, fireball, ignite, shockwave, staff]
  leaves: pancakes
  sprite: danny_double
  voice: sound/effects/voice_danny_double.ogg

izzy_double:
  extends: andy_double
  name: Izzy, abridged
  help: All of the aim, and none of the patience.
  hp: 14
  abilities: [izzy_bolt, mend, ward, swap, staff]
  leaves: pancakes
  sprite: izzy_double
  voice: sound/effects/voice_izzy_double.ogg

sleepless_king:
  extends: ghost_king
  name: The Sleepless King
  help: Has been one page from the end for three hundred years.
  hp: 90
  becomes: sleepless_king_enraged
  becomes_at: 62

sleepless_king_enraged:
  extends: ghost_king_enraged
  name: The Sleepless King, enraged
  hp: 90
  becomes: sleepless_king_overtired
  becomes_at: 30

sleepless_king_overtired:
  extends: ghost_king_enraged
  name: The Sleepless King, overtired
  help: Drifts through the shelves and lashes out at everything.
  hp: 90
  ap: 3
  traits: [crosses_slime, floats, phases, anchored]
  abilities: [claw, doom, royal_roar]
  temperament: stalker
  sprite: ghost_king_overtired
  voice: sound/effects/voice_king_overtired.ogg
