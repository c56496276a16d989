# Wizards and ghosts. docs/reference.md lists every field.

andy:
  name: Andy
  help: The controller. Stops attacks with frost, and blows ghosts into each other’s way.
  side: wizards
  hp: 18
  ap: 2
  move: 3
  fight_moves: 1
  ammo: 12
  traits: [takes_pickups, opens_doors]
  tags: [wizard]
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
  hp: 20
  move: 3
  abilities: [danny_bolt, fireball, ignite, shockwave, overwatch, staff, shut_door]
  sprite: danny
  light: "#ffb34730"

izzy:
  extends: andy
  name: Izzy
  help: The guardian. Shields the others, and puts ghosts where they least want to be.
  hp: 16
  move: 3
  abilities: [izzy_bolt, mend, ward, swap, overwatch, staff, shut_door]
  sprite: izzy
  light: "#8dff6a28"

# Every other ghost extends this one, and so do those of mods. What is special to a ghost belongs in
# its abilities where it can, so that a ghost with other abilities does not inherit it.
white_ghost:
  name: Sleepwalker
  help: Flails at everyone beside it, friend or foe. Shove it in among its friends.
  side: ghosts
  hp: 8
  ap: 2
  move: 5
  traits: [crosses_slime, floats, opens_doors]
  abilities: [sleep_flail]
  temperament: sleepwalking
  spawn_weight: 7
  sprite: white_ghost
  light: "#b9c4e648"
  step_sound: sound/effects/drift.ogg
  death_sound: sound/effects/dissolve.ogg
  voice: sound/effects/voice_white.ogg

lilac_ghost:
  extends: white_ghost
  name: Tattler
  help: Runs away, and rings for help. Push a ghost onto the marked tile, and none can rise.
  hp: 6
  ap: 2
  move: 2
  abilities: [alarm_bell, ring_for_help]
  temperament: timid
  spawn_weight: 3
  sprite: lilac_ghost
  light: "#d9a6ff50"
  voice: sound/effects/voice_lilac.ogg

blue_ghost:
  extends: white_ghost
  name: Marksman
  help: Keeps its distance, and never misses a wizard who stands in the open.
  hp: 9
  ap: 2
  move: 4
  abilities: [ghost_bolt]
  temperament: sniper
  spawn_weight: 13
  sprite: blue_ghost
  light: "#7fd8ff58"
  voice: sound/effects/voice_blue.ogg

red_ghost:
  extends: white_ghost
  name: Spitter
  help: Hems you in with slime, and spits in a straight line. Move it, and it hits a friend.
  hp: 13
  ap: 2
  move: 5
  abilities: [red_bolt, slime_shot]
  temperament: pressing
  spawn_weight: 11
  sprite: red_ghost
  light: "#ff6a5e50"
  voice: sound/effects/voice_red.ogg

green_ghost:
  extends: white_ghost
  name: Hugger
  help: Pins whoever is beside it, and bursts when killed. Blow it into its friends first.
  hp: 6
  ap: 2
  move: 6
  abilities: [chill_touch]
  on_death: explosion
  triggers:
    - {when: cast, ability: chill_touch, actions: [{do: status, status: hugging}]}
  temperament: clinger
  spawn_weight: 11
  sprite: green_ghost
  light: "#8dff6a48"
  voice: sound/effects/voice_green.ogg

grey_ghost:
  extends: white_ghost
  name: Lurker
  help: Walls and cover stop neither it nor its claw. Knock it away, and step out of reach.
  hp: 13
  ap: 2
  move: 6
  traits: [crosses_slime, floats, phases]
  abilities: [long_claw]
  temperament: stalker
  spawn_weight: 10
  sprite: grey_ghost
  light: "#a8b0c838"
  voice: sound/effects/voice_grey.ogg

gold_ghost:
  extends: white_ghost
  name: Chaperone
  help: Scolds from afar, calls up wisps, and blunts spells at ghosts near it. Collisions and burns get through.
  hp: 10
  ap: 2
  move: 3
  abilities: [summon_wisp, scold]
  auras: [{status: chaperoned, radius: 3, affects: ally}]
  temperament: shepherd
  spawn_weight: 9
  sprite: gold_ghost
  light: "#ffd16650"
  voice: sound/effects/voice_gold.ogg

teal_ghost:
  extends: white_ghost
  name: Surveyor
  help: Strikes the ground that it marked, whoever is there. See that it is a ghost.
  hp: 10
  ap: 2
  move: 4
  abilities: [doom]
  temperament: sniper
  spawn_weight: 9
  sprite: teal_ghost
  light: "#4fe0d050"
  voice: sound/effects/voice_teal.ogg

wisp:
  extends: white_ghost
  name: Wisp
  help: Stings as soon as it is called. One bump puts it out, so knock it into something.
  hp: 3
  ap: 2
  move: 6
  abilities: [wisp_sting]
  temperament: clinger
  spawn_weight: 0
  sprite: wisp
  light: "#ffd16640"
  voice: sound/effects/voice_wisp.ogg

ghost_king:
  extends: white_ghost
  name: The Ghost King
  help: Strikes through walls at whoever stands still, and no frost stops him. Keep moving.
  hp: 48
  ap: 2
  move: 3
  traits: [crosses_slime, floats, opens_doors, anchored, boss]
  abilities: [royal_bolt, summon_wisp, royal_doom, blessing]
  temperament: holds_court
  becomes: ghost_king_enraged
  becomes_at: 24
  spawn_weight: 0
  sprite: ghost_king
  light: "#c9b8ff60"
  voice: sound/effects/voice_king.ogg
  death_scene: ghost_king
  music: sound/music/king.ogg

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

candle:
  name: Ward candle
  help: The squad’s lives are bound to it. If it goes out, every wizard who can see it is hurt.
  side: wizards
  hp: 12
  ap: 0
  move: 0
  sight: 1
  traits: [bystander, anchored]
  immune: [burning, pinned]
  triggers:
    - when: death
      actions:
        - {do: damage, amount: 6, radius: 16, affects: ally, tag: wizard}
  sprite: candle
  light: "#ffd98a70"
  death_sound: sound/effects/dissolve.ogg

# With no actions, it moves only when it follows the squad between fights.
night_light:
  extends: candle
  name: Night light
  help: Floats after the squad, but not in a fight. If it goes out, the battle is lost. Ward it, or move it with a spell.
  hp: 14
  move: 3
  traits: [bystander, floats, crosses_slime]
  triggers:
    - when: spawn
      actions: [{do: hint, text: "Keep the night light burning. It follows you between fights, and you lose if it goes out."}]
    - {when: enter, times: 1, actions: [{do: hint}]}
    - {when: death, actions: [{do: lose}]}

# The campaign

quill:
  name: Quill
  help: The librarian. Does not fight, but has a devastating shush.
  side: wizards
  hp: 26
  move: 4
  fight_moves: 1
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
  help: Throws out whoever comes close. Keep your distance, and turn his spit on his friends.
  hp: 28
  move: 4
  abilities: [red_bolt, royal_roar]
  spawn_weight: 0
  sprite: night_porter
  light: "#8fa8ff50"
  voice: sound/effects/voice_porter.ogg
  death_scene: night_porter

andy_double:
  extends: andy
  name: Andy, abridged
  help: All of the spells, and none of the doubts.
  side: ghosts
  hp: 22
  power: 2
  traits: [floats, crosses_slime, opens_doors]
  tags: []
  abilities: [abridged_spark_bolt, abridged_frost, abridged_gust, blink]
  leaves: crystal
  light: "#a9b8ff60"
  step_sound: sound/effects/drift.ogg
  death_sound: sound/effects/dissolve.ogg
  sprite: andy_double
  voice: sound/effects/voice_andy_double.ogg
  move: 4

danny_double:
  extends: andy_double
  name: Danny, abridged
  help: All of the fire, and none of the breakfast.
  hp: 16
  abilities: [abridged_fire_bolt, abridged_fireball, abridged_ignite, abridged_shockwave]
  leaves: pancakes
  sprite: danny_double
  voice: sound/effects/voice_danny_double.ogg

izzy_double:
  extends: andy_double
  name: Izzy, abridged
  help: All of the aim, and none of the patience.
  hp: 20
  abilities: [abridged_vine_bolt, mend, ward, swap]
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
  death_scene: sleepless_king

sleepless_king_enraged:
  extends: ghost_king_enraged
  name: The Sleepless King, enraged
  hp: 90
  becomes: sleepless_king_overtired
  becomes_at: 30
  death_scene: sleepless_king

sleepless_king_overtired:
  extends: ghost_king_enraged
  name: The Sleepless King, overtired
  help: Drifts through the shelves and lashes out at everything.
  hp: 90
  ap: 3
  traits: [crosses_slime, floats, phases, anchored, boss]
  abilities: [long_claw, royal_doom, royal_roar]
  temperament: stalker
  sprite: ghost_king_overtired
  voice: sound/effects/voice_king_overtired.ogg
  death_scene: sleepless_king

# A great bell (objects.yaml) turns him into his exposed form, and `bell_struck` turns him back.
midnight_king:
  extends: ghost_king
  name: The Midnight King
  help: Attacks the whole room, and nothing can hurt him. Ring a great bell to expose him.
  size: 2
  hp: 105
  move: 2
  sight: 32
  traits: [crosses_slime, floats, anchored, boss, invulnerable]
  immune: [stopped]
  abilities: [clock_hands, stroke_of_midnight, summon_wisp]
  auras: [{status: royal_ward, radius: 0, affects: self}]
  temperament: clinger
  triggers:
    - when: turn_end # he attacks every turn, even if he chose not to
      if: not self.intent
      actions: [{do: cast, ability: clock_hands}]
    - when: turn_end
      if: self.hp <= self.max_hp // 2
      actions: [{do: cast, ability: midnight_tantrum}]
  phase_marks: [50, 25]
  becomes: midnight_king_exposed
  becomes_at: 0
  sprite: midnight_king
  change_sound: sound/effects/roar.ogg
  voice: sound/effects/voice_midnight_king.ogg
  death_scene: midnight_king
  music: sound/music/midnight.ogg

midnight_king_exposed:
  extends: midnight_king
  name: The Drowsy King
  help: The bell has made him drowsy. He can be hurt until it fades.
  traits: [crosses_slime, floats, anchored, boss]
  abilities: [clock_hands, quarter_past]
  auras: []
  becomes: null
  sprite: midnight_king_exposed
  change_sound: sound/effects/voice_midnight_king_exposed.ogg
  voice: sound/effects/voice_midnight_king_exposed.ogg
