# Otto's bolt and spells, each followed by its improved form. docs/reference.md lists every field.

otto_bolt:
  extends: andy_bolt
  name: Luring bolt
  help: Draws every ghost within two tiles of its target a tile towards it.
  effects:
    - {do: damage, amount: 2}
    - {do: pull, amount: 1, to: other, radius: 2, affects: [enemy]}
  icon: gfx/icons/otto_bolt.png
  projectile: gfx/effects/note.png
  flight: weave
  particle: gfx/effects/note.png
  spray: gather
  emblem: gfx/icons/otto_bolt.png
  colour: "#9be88a"
  sound: sound/effects/otto_bolt.ogg

call_frog:
  name: Frog
  help: Calls Gerald. His tongue drags the nearest ghost, now and at the start of each turn.
  targets: [empty]
  range: 4
  ammo: 1
  cooldown: 4
  effects:
    - {do: spawn, type: frog_familiar, limit: 1}
  icon: gfx/icons/call_frog.png
  particle: gfx/effects/bubble.png
  spray: rise
  emblem: gfx/icons/call_frog.png
  colour: "#9be88a"
  sound: sound/effects/call_frog.ogg

call_bullfrog:
  extends: call_frog
  name: Bullfrog
  help: Calls Big Gerald. He reels the nearest ghost right in, and no ghost beside him can walk away.
  effects:
    - {do: spawn, type: bullfrog_familiar, limit: 1}
  icon: gfx/icons/call_bullfrog.png
  particle: gfx/effects/bubble.png
  spray: wave
  emblem: gfx/icons/call_bullfrog.png
  sound: sound/effects/call_bullfrog.ogg

call_goat:
  name: Scapegoat
  help: Calls Beryl. Attacks that are locked on friends within three tiles of her follow her instead.
  targets: [empty]
  range: 4
  ammo: 1
  cooldown: 4
  effects:
    - {do: spawn, type: goat_familiar, limit: 1}
  icon: gfx/icons/call_goat.png
  particle: gfx/effects/leaf.png
  spray: gather
  emblem: gfx/icons/call_goat.png
  colour: "#f2e6cf"
  sound: sound/effects/call_goat.ogg

call_ram:
  extends: call_goat
  name: Battering ram
  help: Calls Basil, who draws attacks that are locked on friends near him, and butts the nearest ghost each turn.
  effects:
    - {do: spawn, type: ram_familiar, limit: 1}
  icon: gfx/icons/call_ram.png
  particle: gfx/effects/star.png
  spray: gather
  emblem: gfx/icons/call_ram.png
  sound: sound/effects/call_ram.ogg

call_slime:
  name: Pet slime
  help: Calls Pudding, who pounces on the nearest ghost, now and each turn, and drips slime.
  targets: [empty]
  range: 4
  ammo: 1
  cooldown: 3
  effects:
    - {do: spawn, type: slime_familiar, limit: 2}
  icon: gfx/icons/call_slime.png
  particle: gfx/effects/blob.png
  spray: rise
  emblem: gfx/icons/call_slime.png
  colour: "#74d94a"
  sound: sound/effects/call_slime.ogg

call_big_slime:
  extends: call_slime
  name: Double helping
  help: Calls a larger Pudding. When he is burst, two small ones get up.
  effects:
    - {do: spawn, type: big_slime_familiar, limit: 1}
  icon: gfx/icons/call_big_slime.png
  particle: gfx/effects/blob.png
  spray: wave
  emblem: gfx/icons/call_big_slime.png
  sound: sound/effects/call_big_slime.ogg

call_goose:
  name: Goose
  help: Calls Duchess, the one familiar who takes orders. She can move and peck at once.
  targets: [empty]
  range: 2
  ammo: 2
  cooldown: 4
  effects:
    - {do: spawn, type: goose_familiar, limit: 1}
  icon: gfx/icons/call_goose.png
  particle: gfx/effects/feather.png
  spray: burst
  emblem: gfx/icons/call_goose.png
  colour: "#ffffff"
  sound: sound/effects/call_goose.ogg

call_swan:
  extends: call_goose
  name: Swan
  help: Calls Her Majesty, who takes orders too, and can hiss an attack out of a ghost.
  effects:
    - {do: spawn, type: swan_familiar, limit: 1}
  icon: gfx/icons/call_swan.png
  particle: gfx/effects/feather.png
  spray: whirl
  emblem: gfx/icons/call_swan.png
  colour: "#d8e2ff"
  sound: sound/effects/call_swan.ogg

call_hedgehog:
  name: Hedgehog
  help: Calls Mr Prickles, who pricks the ghosts beside him each turn, and any ghost that hurts him.
  targets: [empty]
  range: 4
  ammo: 1
  cooldown: 3
  effects:
    - {do: spawn, type: hedgehog_familiar, limit: 1}
  icon: gfx/icons/call_hedgehog.png
  particle: gfx/effects/thorn.png
  spray: gather
  emblem: gfx/icons/call_hedgehog.png
  colour: "#e0b07a"
  sound: sound/effects/call_hedgehog.ogg

call_porcupine:
  extends: call_hedgehog
  name: Porcupine
  help: Calls Mrs Prickles, whose quills reach two tiles, and fly again whenever she is hurt.
  effects:
    - {do: spawn, type: porcupine_familiar, limit: 1}
  icon: gfx/icons/call_porcupine.png
  particle: gfx/effects/thorn.png
  spray: burst
  emblem: gfx/icons/call_porcupine.png
  sound: sound/effects/call_porcupine.ogg

send_bees:
  name: Bees
  help: Bees sting a ghost before each of its attacks. When it falls, they move to the nearest other.
  targets: [enemy]
  range: 6
  ammo: 1
  cooldown: 3
  effects:
    - {do: damage, amount: 1}
    - {do: status, status: stung_by_bees}
  icon: gfx/icons/send_bees.png
  projectile: gfx/icons/send_bees.png
  flight: weave
  particle: gfx/icons/send_bees.png
  spray: whirl
  emblem: gfx/icons/send_bees.png
  colour: "#ffd95e"
  sound: sound/effects/send_bees.ogg

send_hornets:
  extends: send_bees
  name: Hornets
  help: Hornets sting a ghost as bees do, and spread to every ghost that ends its turn beside it.
  effects:
    - {do: damage, amount: 2}
    - {do: status, status: stung_by_hornets}
  icon: gfx/icons/send_hornets.png
  projectile: gfx/icons/send_hornets.png
  particle: gfx/icons/send_hornets.png
  spray: whirl
  emblem: gfx/icons/send_hornets.png
  colour: "#ffa23c"
  sound: sound/effects/send_hornets.ogg

pond_water:
  name: Pond water
  help: Gums up the ghosts in an area, which weakens their attacks, and leaves slime.
  targets: [tile]
  range: 6
  min_range: 2
  shape: cross
  area: 1
  ammo: 1
  cooldown: 2
  effects:
    - {do: damage, amount: 3, affects: [enemy]}
    - {do: status, status: gummed_up, affects: [enemy]}
    - {do: spawn, type: slime_pool}
  icon: gfx/icons/pond_water.png
  projectile: gfx/effects/blob.png
  flight: lob
  particle: gfx/effects/blob.png
  spray: rain
  emblem: gfx/icons/pond_water.png
  colour: "#74d94a"
  sound: sound/effects/pond_water.ogg
  impact_sound: sound/effects/splat.ogg

frogspawn:
  extends: pond_water
  name: Frogspawn
  help: Pond water with a frog in it.
  ammo: 2
  effects:
    - {do: damage, amount: 3, affects: [enemy]}
    - {do: status, status: gummed_up, affects: [enemy]}
    - {do: spawn, type: slime_pool}
    - {do: cast, ability: hatch_frog}
  icon: gfx/icons/frogspawn.png
  particle: gfx/effects/bubble.png
  spray: rain
  emblem: gfx/icons/frogspawn.png
  colour: "#9be88a"
  sound: sound/effects/frogspawn.ogg

hatch_frog:
  name: Hatching
  targets: [tile]
  effects:
    - {do: spawn, type: frog_familiar, limit: 1, to: other}
  icon: gfx/icons/frogspawn.png
  particle: gfx/effects/bubble.png
  spray: burst
  emblem: gfx/icons/frogspawn.png
  colour: "#9be88a"
  sound: sound/effects/hatch_frog.ogg

feeding_time:
  name: Feeding time
  help: Heals every familiar and machine, and each that can aim attacks the nearest ghost at once.
  area: 8
  through_walls: true
  cooldown: 2
  effects:
    - {do: heal, amount: 2, affects: [ally], tag: summon}
    - {do: status, status: well_fed, affects: [ally], tag: summon}
  icon: gfx/icons/feeding_time.png
  particle: gfx/icons/heart.png
  spray: rise
  emblem: gfx/icons/feeding_time.png
  colour: "#ffd95e"
  sound: sound/effects/feeding_time.ogg

second_helpings:
  extends: feeding_time
  name: Second helpings
  help: Feeding time, and it gives back its action.
  effects:
    - {do: heal, amount: 2, affects: [ally], tag: summon}
    - {do: status, status: well_fed, affects: [ally], tag: summon}
    - {do: actions, to: self, amount: 1}
  icon: gfx/icons/second_helpings.png
  particle: gfx/icons/heart.png
  spray: rain
  emblem: gfx/icons/second_helpings.png
  sound: sound/effects/second_helpings.ogg

# What the familiars do

frog_tongue:
  name: Tongue
  targets: [enemy]
  range: 4
  effects:
    - {do: damage, amount: 2}
    - {do: pull, amount: 1}
  icon: gfx/icons/call_frog.png
  projectile: gfx/effects/ray.png
  flight: streak
  particle: gfx/effects/dot.png
  spray: burst
  emblem: gfx/icons/call_frog.png
  colour: "#ff8f9e"
  sound: sound/effects/frog_tongue.ogg

bullfrog_tongue:
  extends: frog_tongue
  name: Long tongue
  effects:
    - {do: damage, amount: 2}
    - {do: pull, amount: 4}
  icon: gfx/icons/call_bullfrog.png
  particle: gfx/effects/dot.png
  spray: gather
  emblem: gfx/icons/call_bullfrog.png
  sound: sound/effects/bullfrog_tongue.ogg

ram_butt:
  name: Butt
  targets: [enemy]
  range: 3
  effects:
    - {do: charge, amount: 3}
    - {do: damage, amount: 2, if: "distance(self, other) == 1"}
    - {do: push, amount: 1, if: "distance(self, other) == 1"}
  icon: gfx/icons/call_ram.png
  particle: gfx/effects/smoke.png
  spray: burst
  emblem: gfx/icons/call_ram.png
  colour: "#f2e6cf"
  sound: sound/effects/ram_butt.ogg

slime_pounce:
  name: Pounce
  targets: [enemy]
  range: 5
  effects:
    - {do: charge, amount: 3}
    - {do: damage, amount: 3, if: "distance(self, other) == 1"}
    - {do: spawn, type: slime_pool, to: self}
  icon: gfx/icons/call_slime.png
  particle: gfx/effects/dot.png
  spray: rain
  emblem: gfx/icons/call_slime.png
  colour: "#74d94a"
  sound: sound/effects/slime_pounce.ogg

goose_peck:
  name: Peck
  help: Knocks a ghost back a tile.
  targets: [enemy, obstacle]
  range: 1
  cooldown: 1
  effects:
    - {do: damage, amount: 2}
    - {do: push, amount: 1}
  icon: gfx/icons/call_goose.png
  particle: gfx/effects/star.png
  spray: burst
  emblem: gfx/icons/call_goose.png
  colour: "#ffb35c"
  sound: sound/effects/goose_peck.ogg

swan_hiss:
  name: Hiss
  help: A ghost thinks better of its attack, unless it is a boss.
  targets: [enemy]
  range: 2
  cooldown: 2
  effects:
    - {do: cancel}
  icon: gfx/icons/call_swan.png
  particle: gfx/effects/slash.png
  spray: wave
  emblem: gfx/icons/call_swan.png
  colour: "#d8e2ff"
  sound: sound/effects/swan_hiss.ogg

hedgehog_spines:
  name: Spines
  area: 1
  effects:
    - {do: damage, amount: 2, affects: [enemy]}
  icon: gfx/icons/call_hedgehog.png
  particle: gfx/effects/shard.png
  spray: wave
  emblem: gfx/icons/call_hedgehog.png
  colour: "#e0b07a"
  sound: sound/effects/hedgehog_spines.ogg

porcupine_quills:
  name: Quills
  area: 2
  effects:
    - {do: damage, amount: 2, affects: [enemy]}
  icon: gfx/icons/call_porcupine.png
  particle: gfx/effects/shard.png
  spray: wave
  emblem: gfx/icons/call_porcupine.png
  colour: "#f2e6cf"
  sound: sound/effects/porcupine_quills.ogg
