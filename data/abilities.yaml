# Spells and attacks: a target, an area, perhaps an intent, and a list of effects.
# docs/reference.md lists every field.

# Every wizard

andy_bolt:
  name: Spark bolt
  help: Knocks its target back a tile. Lightning runs through water.
  targets: [enemy, obstacle]
  range: 6
  accuracy: 92
  falloff: 4
  sure_hit: true
  graze: 1
  ammo: 1
  effects:
    - {do: damage, amount: 2, element: lightning}
    - {do: push, amount: 1}
  icon: gfx/icons/lightning.png
  projectile: gfx/effects/bolt.png
  particle: gfx/effects/spark.png
  colour: "#8fdcff"
  sound: sound/effects/bolt.ogg

danny_bolt:
  extends: andy_bolt
  name: Fire bolt
  help: Throws everyone beside its target a tile outward. Fire spreads through oil.
  range: 6
  accuracy: 88
  falloff: 5
  graze: 2
  effects:
    - {do: damage, amount: 4, element: fire}
    - {do: cast, ability: bolt_blast}
  projectile: gfx/effects/dart.png
  particle: gfx/effects/flame.png
  colour: "#ffb35c"
  sound: sound/effects/bolt_fire.ogg
  icon: gfx/icons/bolt.png

bolt_blast:
  name: Scattering blast
  help: Throws everyone beside the target a tile outward.
  shape: ring
  area: 1
  effects:
    - {do: push, amount: 1, affects: [enemy, ally]}
  particle: gfx/effects/smoke.png
  spray: wave
  colour: "#ffb35c"
  emblem: gfx/effects/ring.png
  sound: sound/effects/bolt_blast.ogg

izzy_bolt:
  extends: andy_bolt
  name: Vine bolt
  help: Drags its target a tile closer.
  accuracy: 98
  falloff: 3
  effects:
    - {do: damage, amount: 2}
    - {do: pull, amount: 1}
  projectile: gfx/effects/leaves.png
  flight: weave
  particle: gfx/effects/leaf.png
  colour: "#b6ff8f"
  sound: sound/effects/bolt_leaf.ogg
  icon: gfx/icons/vine.png

staff:
  name: Staff
  help: A whack that needs no ammunition.
  targets: [enemy, obstacle]
  range: 1
  accuracy: 90
  sure_hit: true
  graze: 1
  situational: true
  effects:
    - {do: damage, amount: 2}
  icon: gfx/icons/staff.png
  particle: gfx/effects/star.png
  emblem: gfx/icons/staff.png
  colour: "#e8d9b8"
  sound: sound/effects/staff.ogg

overwatch:
  name: Overwatch
  help: Choose an area, and shoot the first enemy that moves in it. Brace against the next blow.
  range: 6
  watch: 2
  ends_turn: true
  effects:
    - {do: status, status: watching}
    - {do: status, status: braced}
  icon: gfx/icons/overwatch.png
  particle: gfx/effects/spark.png
  spray: gather
  emblem: gfx/icons/overwatch.png
  colour: "#ffd166"
  sound: sound/effects/overwatch.ogg

shut_door:
  name: Work door
  help: Open or shut a door without going through it.
  targets: [door]
  range: 1
  situational: true
  effects:
    - {do: transform, affects: [door]}
  icon: gfx/icons/door.png
  particle: gfx/effects/smoke.png
  spray: wave
  colour: "#d8b98a"
  sound: sound/effects/latch.ogg

# Andy

frost:
  name: Frost
  help: Cancels a ghost’s attack, unless it is a boss, and costs it an action. Water freezes.
  targets: [enemy, tile]
  range: 6
  ammo: 1
  cooldown: 2
  effects:
    - {do: damage, amount: 2, element: frost}
    - {do: cancel, affects: [enemy]}
    - {do: status, status: frozen}
  icon: gfx/icons/frost.png
  projectile: gfx/effects/shard.png
  particle: gfx/effects/flake.png
  spray: rain
  emblem: gfx/effects/flake.png
  colour: "#bfefff"
  sound: sound/effects/frost.ogg

gust:
  name: Gust
  help: Blows a friend or foe away, into whatever is behind. It carries any flames on its way.
  targets: [enemy, ally]
  range: 6
  cooldown: 2
  effects:
    - {do: carry, tag: flames, ability: fanned_flames}
    - {do: push, amount: 3}
  icon: gfx/icons/gust.png
  projectile: gfx/effects/wind.png
  flight: weave
  particle: gfx/effects/smoke.png
  spray: whirl
  colour: "#d5f5ee"
  sound: sound/effects/gust.ogg

fanned_flames:
  name: Fanned flames
  help: Burns everyone downwind of the fire.
  targets: [tile]
  range: 5
  shape: line
  area: 5
  effects:
    - {do: damage, amount: 4, element: fire}
  icon: gfx/icons/ignite.png
  particle: gfx/effects/flame.png
  spray: rise
  colour: "#ff8a3c"
  impact_sound: sound/effects/oil_fire.ogg

blink:
  name: Blink
  help: Vanish and appear on a tile in sight, even when pinned or after a move.
  targets: [empty]
  range: 6
  cooldown: 2
  effects:
    - {do: teleport}
  icon: gfx/icons/blink.png
  particle: gfx/effects/diamond.png
  spray: gather
  emblem: gfx/effects/diamond.png
  colour: "#a9b8ff"
  sound: sound/effects/blink.ogg

# Danny

fireball:
  name: Fireball
  help: Blasts an area, friends included. It ignores cover.
  targets: [tile]
  range: 6
  min_range: 2
  area: 1
  ammo: 2
  cooldown: 2
  effects:
    - {do: damage, amount: 5, element: fire}
  icon: gfx/icons/fireball.png
  projectile: gfx/effects/fireball.png
  flight: lob
  particle: gfx/effects/flame.png
  spray: wave
  emblem: gfx/effects/blast.png
  colour: "#ff8a3c"
  sound: sound/effects/fireball.ogg
  impact_sound: sound/effects/blast.ogg

ignite:
  name: Ignite
  help: Sets a tile alight, and whoever is on it. A ghost burns before its attack lands.
  targets: [enemy, tile]
  range: 6
  ammo: 1
  cooldown: 2
  effects:
    - {do: damage, amount: 1, element: fire}
    - {do: status, status: burning}
    - {do: terrain, type: fire, tag: floor, rounds: 2}
  icon: gfx/icons/ignite.png
  projectile: gfx/effects/dart.png
  flight: weave
  particle: gfx/effects/flame.png
  spray: rise
  emblem: gfx/effects/flame.png
  colour: "#ffc24a"
  sound: sound/effects/ignite.ogg

shockwave:
  name: Shockwave
  help: Hurls back every ghost beside Danny, and clears slime.
  area: 1
  cooldown: 1
  effects:
    - {do: damage, amount: 3, affects: [enemy, obstacle]}
    - {do: push, amount: 2, affects: [enemy]}
  icon: gfx/icons/shockwave.png
  particle: gfx/effects/smoke.png
  spray: wave
  emblem: gfx/icons/shockwave.png
  colour: "#ffd9a0"
  sound: sound/effects/shockwave.ogg
  mark: crater_mark

# Izzy

mend:
  name: Mend
  help: Heals a friend, and puts out their flames.
  targets: [ally, self]
  range: 5
  ammo: 2
  cooldown: 4
  effects:
    - {do: heal, amount: 5}
    - {do: dispel, status: burning}
  icon: gfx/icons/mend.png
  particle: gfx/effects/plus.png
  spray: rise
  emblem: gfx/icons/heart.png
  colour: "#8dff9a"
  sound: sound/effects/mend.ogg

ward:
  name: Ward
  help: Shields a friend from the next blows.
  targets: [ally, self]
  range: 5
  ammo: 1
  cooldown: 2
  effects:
    - {do: status, status: warded}
  icon: gfx/icons/ward.png
  particle: gfx/effects/hexagon.png
  spray: gather
  emblem: gfx/effects/hexagon.png
  colour: "#d9a6ff"
  sound: sound/effects/ward.ogg

swap:
  name: Swap
  help: Change places with a friend or a foe. Let a ghost take what was meant for Izzy.
  targets: [enemy, ally]
  range: 6
  cooldown: 1
  effects:
    - {do: swap}
  icon: gfx/icons/swap.png
  particle: gfx/effects/spark.png
  spray: whirl
  emblem: gfx/effects/loop.png
  colour: "#ff9ee0"
  sound: sound/effects/swap.ogg

# Ghosts. An intent rolls no dice: `accuracy` counts only if the attack is made as a reaction.

chill_touch:
  name: Chill touch
  targets: [enemy]
  range: 1
  intent: locked
  accuracy: 90
  cooldown: 1
  effects:
    - {do: damage, amount: 7, element: frost}
  icon: gfx/icons/claw.png
  particle: gfx/effects/flake.png
  spray: gather
  emblem: gfx/effects/soul.png
  colour: "#d8e2ff"
  sound: sound/effects/chill.ogg

sleep_flail:
  extends: chill_touch
  name: Flail
  help: Hits everyone beside it, friends included.
  targets: [self]
  range: 0
  shape: ring
  area: 1
  intent: aimed
  accuracy: null
  spray: whirl
  icon: gfx/icons/flail.png
  emblem: gfx/effects/swirl.png
  sound: sound/effects/flail.ogg

claw:
  extends: chill_touch
  name: Claw
  effects:
    - {do: damage, amount: 7}
  particle: gfx/effects/spark.png
  spray: burst
  emblem: gfx/effects/slash.png
  sound: sound/effects/claw.ogg

long_claw:
  extends: claw
  name: Long claw
  help: Reaches through walls and over cover.
  range: 5
  through_walls: true
  particle: gfx/effects/smoke.png
  sound: sound/effects/long_claw.ogg

nip:
  extends: claw
  name: Nip
  intent: aimed
  effects:
    - {do: damage, amount: 3}
  particle: gfx/effects/star.png
  emblem: gfx/effects/fangs.png
  colour: "#ffd166"
  sound: sound/effects/nip.ogg

wisp_sting:
  extends: nip
  name: Sting
  help: Follows its target for a short way.
  range: 4
  intent: locked
  graze: 1
  projectile: gfx/effects/dart.png
  flight: weave
  sound: sound/effects/shock.ogg

ghost_bolt:
  name: Ghost bolt
  targets: [enemy]
  range: 8
  intent: locked
  accuracy: 95
  falloff: 3
  graze: 2
  cooldown: 1
  effects:
    - {do: damage, amount: 6}
  icon: gfx/icons/bolt.png
  projectile: gfx/effects/spectre.png
  flight: weave
  particle: gfx/effects/soul.png
  colour: "#6fa8ff"
  sound: sound/effects/ghost_bolt.ogg

red_bolt:
  extends: ghost_bolt
  name: Spit
  help: Flies straight, and hits whoever is first in its way.
  range: 7
  intent: aimed
  graze: 0
  effects:
    - {do: damage, amount: 10}
  projectile: gfx/effects/crescent.png
  flight: straight
  particle: gfx/effects/slash.png
  colour: "#ff6a5e"
  sound: sound/effects/spit.ogg
  icon: gfx/icons/spit.png

royal_bolt:
  extends: ghost_bolt
  name: Royal decree
  range: 10
  graze: 4
  effects:
    - {do: damage, amount: 9}
  projectile: gfx/effects/decree.png
  flight: straight
  particle: gfx/effects/diamond.png
  emblem: gfx/effects/crown.png
  colour: "#d6b8ff"
  sound: sound/effects/royal_bolt.ogg

scold:
  extends: ghost_bolt
  name: Scold
  range: 10
  effects:
    - {do: damage, amount: 3}
  projectile: gfx/effects/decree.png
  particle: gfx/effects/note.png
  colour: "#ffd166"
  sound: sound/effects/voice_gold.ogg
  graze: 1

slime_shot:
  name: Slime shot
  help: Covers the ground in slime pools. It gives back its action.
  targets: [tile]
  range: 6
  min_range: 2
  area: 1
  cooldown: 1
  effects:
    - {do: spawn, type: slime_pool}
    - {do: actions, to: self, amount: 1}
  icon: gfx/icons/slime.png
  projectile: gfx/effects/blob.png
  flight: lob
  particle: gfx/effects/blob.png
  spray: rain
  colour: "#74d94a"
  sound: sound/effects/slime.ogg

explosion:
  name: Explosion
  area: 1
  effects:
    - {do: damage, amount: 8}
  icon: gfx/icons/burst.png
  particle: gfx/effects/blob.png
  spray: wave
  emblem: gfx/effects/blast.png
  colour: "#a4ff5c"
  impact_sound: sound/effects/burst.ogg
  mark: scorch_mark

alarm_bell:
  name: Alarm bell
  help: Rouses every ghost in earshot.
  area: 10
  through_walls: true
  cooldown: 3
  effects:
    - {do: status, status: roused, affects: [ally]}
  icon: gfx/icons/bell.png
  particle: gfx/effects/note.png
  spray: wave
  emblem: gfx/icons/bell.png
  colour: "#d9a6ff"
  sound: sound/effects/bell.ogg

ring_for_help:
  extends: wave_white
  name: Ring for help
  range: 6
  min_range: 2
  cooldown: 3
  effects:
    - {do: damage, amount: 3}
    - {do: spawn, type: white_ghost, status: hunting, limit: 3}
  icon: gfx/icons/bell.png
  colour: "#d9a6ff"
  sound: sound/effects/ring_for_help.ogg
  particle: gfx/effects/note.png

blessing:
  name: Blessing
  help: Shields a ghost from the next blows.
  targets: [ally]
  range: 6
  cooldown: 2
  effects:
    - {do: status, status: blessed}
  icon: gfx/icons/ward.png
  particle: gfx/effects/spark.png
  spray: rain
  emblem: gfx/effects/halo.png
  colour: "#ffd166"
  sound: sound/effects/blessing.ogg

summon_wisp:
  name: Summon wisp
  targets: [empty]
  range: 2
  cooldown: 3
  effects:
    - {do: spawn, type: wisp, limit: 3}
  icon: gfx/icons/summon.png
  particle: gfx/effects/flame.png
  spray: gather
  emblem: gfx/icons/summon.png
  colour: "#ffd166"
  sound: sound/effects/summon.ogg

doom:
  name: Doom
  help: Marks an area, and strikes whoever is there next turn.
  targets: [tile]
  range: 6
  min_range: 2
  area: 1
  intent: ground
  cooldown: 1
  effects:
    - {do: damage, amount: 9}
  icon: gfx/icons/doom.png
  particle: gfx/effects/zap.png
  spray: rain
  emblem: gfx/effects/skull.png
  colour: "#4fe0d0"
  sound: sound/effects/doom.ogg
  impact_sound: sound/effects/strike.ogg
  mark: crater_mark

royal_doom:
  extends: doom
  name: Royal doom
  help: Marks an area, even behind a wall, and strikes whoever is there next turn.
  range: 14
  through_walls: true
  particle: gfx/effects/crown.png
  colour: "#d6b8ff"
  sound: sound/effects/royal_doom.ogg

great_doom:
  extends: doom
  name: Great doom
  range: 14
  min_range: 3
  area: 2
  through_walls: true
  cooldown: 2
  particle: gfx/effects/rubble.png
  colour: "#ff5a7a"
  sound: sound/effects/great_doom.ogg

royal_roar:
  extends: shockwave
  name: Roar
  help: Hurls back every wizard nearby.
  area: 2
  intent: aimed
  cooldown: 2
  effects:
    - {do: damage, amount: 7, affects: [enemy, obstacle]}
    - {do: push, amount: 2, affects: [enemy]}
  particle: gfx/effects/crown.png
  emblem: gfx/effects/fangs.png
  colour: "#ff5a7a"
  sound: sound/effects/roar.ogg

# Waves. A map's trigger casts one at a tile, and the ghost rises there in the ghosts' next turn.

wave_white:
  name: Rising sleepwalker
  help: A ghost rises here, unless someone blocks the tile and takes the knock.
  targets: [empty]
  range: 8
  intent: ground
  effects:
    - {do: damage, amount: 3}
    - {do: spawn, type: white_ghost, status: hunting}
  icon: gfx/icons/wave.png
  particle: gfx/effects/soul.png
  spray: rise
  emblem: gfx/icons/summon.png
  colour: "#d8e2ff"
  impact_sound: sound/effects/wave.ogg

wave_green:
  extends: wave_white
  name: Rising hugger
  effects:
    - {do: damage, amount: 3}
    - {do: spawn, type: green_ghost, status: hunting}
  particle: gfx/effects/blob.png
  colour: "#8dff6a"
  sound: sound/effects/voice_green.ogg

wave_blue:
  extends: wave_white
  name: Rising marksman
  effects:
    - {do: damage, amount: 3}
    - {do: spawn, type: blue_ghost, status: hunting}
  particle: gfx/effects/spark.png
  colour: "#7fd8ff"
  sound: sound/effects/voice_blue.ogg

wave_red:
  extends: wave_white
  name: Rising spitter
  effects:
    - {do: damage, amount: 3}
    - {do: spawn, type: red_ghost, status: hunting}
  particle: gfx/effects/slash.png
  colour: "#ff6a5e"
  sound: sound/effects/voice_red.ogg

wave_grey:
  extends: wave_white
  name: Rising lurker
  effects:
    - {do: damage, amount: 3}
    - {do: spawn, type: grey_ghost, status: hunting}
  particle: gfx/effects/smoke.png
  colour: "#a8b0c8"
  sound: sound/effects/voice_grey.ogg

wave_teal:
  extends: wave_white
  name: Rising surveyor
  effects:
    - {do: damage, amount: 3}
    - {do: spawn, type: teal_ghost, status: hunting}
  particle: gfx/effects/zap.png
  colour: "#4fe0d0"
  sound: sound/effects/voice_teal.ogg

wave_wisp:
  extends: wave_white
  name: Rising wisp
  effects:
    - {do: damage, amount: 3}
    - {do: spawn, type: wisp, status: hunting}
  particle: gfx/effects/star.png
  colour: "#ffd166"
  sound: sound/effects/voice_wisp.ogg

# Pickups

eat_pancakes:
  name: Pancakes
  effects:
    - {do: heal, amount: 10}
  particle: gfx/icons/heart.png
  spray: rise
  colour: "#8dff9a"
  impact_sound: sound/effects/pancakes.ogg

drain_crystal:
  name: Crystal
  effects:
    - {do: refill, amount: 10}
  particle: gfx/effects/diamond.png
  spray: rise
  colour: "#8fdcff"
  impact_sound: sound/effects/crystal.ogg

# The campaign's upgrades

frost_nova:
  extends: frost
  name: Frost nova
  help: Cancels the attack of every ghost in an area, bosses aside, and costs each an action.
  area: 1
  effects:
    - {do: damage, amount: 2, element: frost, affects: [enemy, obstacle]}
    - {do: cancel, affects: [enemy]}
    - {do: status, status: frozen, affects: [enemy]}
  icon: gfx/icons/nova.png
  spray: wave
  emblem: gfx/icons/nova.png
  sound: sound/effects/frost_nova.ogg

gale:
  extends: gust
  name: Gale
  range: 7
  cooldown: 1
  effects:
    - {do: carry, tag: flames, ability: fanned_flames}
    - {do: damage, amount: 1, affects: [enemy]}
    - {do: push, amount: 4}
  flight: streak
  particle: gfx/effects/swirl.png
  emblem: gfx/effects/swirl.png
  sound: sound/effects/gale.ogg

thunder_step:
  extends: blink
  name: Thunder step
  help: Appear on a tile in sight, and hurl back the ghosts beside it.
  area: 1
  effects:
    - {do: teleport}
    - {do: damage, amount: 3, affects: [enemy]}
    - {do: push, amount: 2, affects: [enemy]}
  icon: gfx/icons/thunder_step.png
  particle: gfx/effects/zap.png
  spray: wave
  emblem: gfx/effects/zap.png
  sound: sound/effects/thunder_step.ogg
  impact_sound: sound/effects/shockwave.ogg

dig_in:
  extends: overwatch
  name: Dig in
  help: Go on overwatch, brace against blows and gather ammunition.
  effects:
    - {do: status, status: watching}
    - {do: status, status: braced}
    - {do: status, status: dug_in}
    - {do: refill, amount: 2}
  icon: gfx/icons/cover.png
  particle: gfx/effects/rubble.png
  emblem: gfx/icons/cover.png
  sound: sound/effects/dig_in.ogg

chain_bolt:
  extends: andy_bolt
  name: Chain bolt
  help: Leaps to every ghost beside its target, and knocks them all back a tile.
  area: 1
  effects:
    - {do: damage, amount: 2, element: lightning, affects: [enemy, obstacle]}
    - {do: push, amount: 1, affects: [enemy]}
  icon: gfx/icons/chain.png
  projectile: gfx/effects/lightning.png
  flight: streak
  particle: gfx/effects/zap.png
  sound: sound/effects/chain_bolt.ogg

ice_lance:
  name: Ice lance
  help: Pierces walls and cover to strike any ghost that the squad can see, and cancels its attack.
  targets: [enemy]
  range: 12
  through_walls: true
  cost: 2
  ammo: 2
  cooldown: 2
  effects:
    - {do: damage, amount: 10, element: frost}
    - {do: cancel}
  icon: gfx/icons/lance.png
  projectile: gfx/effects/lance.png
  flight: streak
  particle: gfx/effects/diamond.png
  emblem: gfx/effects/flake.png
  colour: "#bfefff"
  sound: sound/effects/ice_lance.ogg

stop_the_clock:
  name: Stop the clock
  help: Every ghost near Andy loses two actions and, unless it is a boss, its attack.
  area: 3
  ammo: 3
  cooldown: 6
  effects:
    - {do: cancel, affects: [enemy]}
    - {do: status, status: stopped, affects: [enemy]}
  icon: gfx/icons/hourglass.png
  particle: gfx/effects/spark.png
  spray: whirl
  emblem: gfx/effects/clock.png
  colour: "#ffe9a8"
  sound: sound/effects/stop_the_clock.ogg

frying_pan:
  extends: staff
  name: Frying pan
  help: Sends a ghost flying, and needs no ammunition.
  accuracy: 100
  graze: 2
  situational: false
  effects:
    - {do: damage, amount: 5}
    - {do: push, amount: 3}
  icon: gfx/icons/pan.png
  spray: whirl
  emblem: gfx/icons/pan.png
  colour: "#ffb35c"
  sound: sound/effects/frying_pan.ogg
  impact_sound: sound/effects/clang.ogg

wildfire:
  extends: ignite
  name: Wildfire
  help: Sets every ghost in an area alight. They burn before their attacks land.
  area: 1
  effects:
    - {do: damage, amount: 1, element: fire, affects: [enemy, obstacle]}
    - {do: status, status: burning, affects: [enemy]}
  icon: gfx/icons/wildfire.png
  projectile: gfx/effects/fireball.png
  spray: whirl
  sound: sound/effects/wildfire.ogg

griddle:
  name: Pocket griddle
  help: Cooks pancakes on a tile nearby.
  targets: [empty]
  range: 2
  ammo: 2
  cooldown: 5
  effects:
    - {do: spawn, type: pancakes}
  icon: gfx/icons/pancakes.png
  particle: gfx/effects/smoke.png
  spray: rise
  emblem: gfx/icons/pancakes.png
  colour: "#ffb35c"
  sound: sound/effects/griddle.ogg

polite_fireball:
  extends: fireball
  name: Polite fireball
  help: Blasts an area, but goes round friends. It ignores cover.
  min_range: 0
  ammo: 1
  effects:
    - {do: damage, amount: 5, element: fire, affects: [enemy, obstacle]}
  icon: gfx/icons/polite_fireball.png
  particle: gfx/icons/heart.png
  emblem: gfx/effects/flame.png
  sound: sound/effects/polite_fireball.ogg

meteor:
  extends: fireball
  name: Meteor
  help: Blasts a wide area, friends included. It takes both actions.
  range: 8
  min_range: 3
  area: 2
  cost: 2
  ammo: 3
  effects:
    - {do: damage, amount: 8, element: fire}
  icon: gfx/icons/meteor.png
  projectile: gfx/effects/meteor.png
  flight: drop
  particle: gfx/effects/rubble.png
  sound: sound/effects/meteor.ogg
  impact_sound: sound/effects/crater.ogg

earthquake:
  extends: shockwave
  name: Earthquake
  help: Hurls back every ghost within two tiles of Danny, and clears slime.
  area: 2
  effects:
    - {do: damage, amount: 4, affects: [enemy, obstacle]}
    - {do: push, amount: 3, affects: [enemy]}
  icon: gfx/icons/quake.png
  particle: gfx/effects/rubble.png
  spray: rise
  emblem: gfx/icons/quake.png
  colour: "#d9a86c"
  sound: sound/effects/earthquake.ogg

dragon_bolt:
  extends: danny_bolt
  name: Dragon bolt
  help: Sets its target alight, and throws everyone beside it a tile outward.
  effects:
    - {do: damage, amount: 4, element: fire}
    - {do: status, status: burning}
    - {do: cast, ability: bolt_blast}
  flight: streak
  spray: rise
  emblem: gfx/effects/fangs.png
  sound: sound/effects/dragon_bolt.ogg

bramble_bolt:
  extends: izzy_bolt
  name: Bramble bolt
  help: Drags its target two tiles closer and tangles it, which slows it and weakens its attack.
  effects:
    - {do: damage, amount: 2}
    - {do: pull, amount: 2}
    - {do: status, status: tangled}
  icon: gfx/icons/leaf.png
  particle: gfx/effects/thorn.png
  spray: gather
  emblem: gfx/effects/thorn.png
  sound: sound/effects/bramble_bolt.ogg

mirror_ward:
  extends: ward
  name: Mirror ward
  help: Shields a wizard, and puts them on overwatch all round.
  cooldown: 1
  effects:
    - {do: status, status: warded}
    - {do: status, status: watching}
  icon: gfx/icons/mirror.png
  particle: gfx/effects/diamond.png
  spray: whirl
  emblem: gfx/icons/mirror.png
  sound: sound/effects/mirror_ward.ogg

lookouts:
  extends: overwatch
  name: Lookouts
  help: Izzy and every wizard beside her watch the area that she chooses.
  area: 1
  effects:
    - {do: status, status: watching, affects: [ally, self]}
    - {do: status, status: braced, affects: [ally, self]}
  icon: gfx/icons/lookouts.png
  particle: gfx/icons/eye.png
  spray: rise
  sound: sound/effects/lookouts.ogg

haste:
  name: Haste
  help: Gives a wizard a third action on each of their next two turns.
  targets: [ally, self]
  range: 5
  ammo: 1
  cooldown: 4
  effects:
    - {do: status, status: hasted}
  icon: gfx/icons/haste.png
  particle: gfx/effects/chevrons.png
  spray: rise
  emblem: gfx/icons/haste.png
  colour: "#fff08a"
  sound: sound/effects/haste.ogg

bloom:
  extends: mend
  name: Bloom
  help: Heals every wizard within two tiles of its target.
  area: 2
  effects:
    - {do: heal, amount: 5, affects: [ally, self]}
    - {do: dispel, status: burning, affects: [ally, self]}
  icon: gfx/icons/flower.png
  particle: gfx/effects/petal.png
  spray: whirl
  emblem: gfx/icons/flower.png
  colour: "#ffb3d9"
  sound: sound/effects/bloom.ogg

switcheroo:
  extends: swap
  name: Switcheroo
  help: Change places, even through walls. A friend is shielded, and a foe left dizzy.
  through_walls: true
  effects:
    - {do: swap}
    - {do: status, status: warded, affects: [ally]}
    - {do: status, status: dizzy, affects: [enemy]}
  icon: gfx/icons/switcheroo.png
  particle: gfx/effects/star.png
  sound: sound/effects/switcheroo.ogg

# The campaign's guests and props

shush:
  name: Shush
  help: A ghost is so embarrassed that it drops its attack and loses an action.
  targets: [enemy]
  range: 5
  cooldown: 2
  effects:
    - {do: cancel}
    - {do: status, status: frozen}
  icon: gfx/icons/shush.png
  particle: gfx/effects/smoke.png
  spray: gather
  emblem: gfx/icons/shush.png
  colour: "#e8d9b8"
  sound: sound/effects/shush.ogg

spill_wisp:
  extends: summon_wisp
  name: Spill a wisp
  cooldown: 2
  effects:
    - {do: spawn, type: wisp, limit: 6}
  particle: gfx/effects/soul.png
  spray: rise
  emblem: null
  sound: sound/effects/spill_wisp.ogg

lantern_blast:
  name: Burning oil
  area: 2
  effects:
    - {do: damage, amount: 6, element: fire}
    - {do: status, status: burning}
  icon: gfx/icons/fireball.png
  particle: gfx/effects/flame.png
  spray: rain
  emblem: gfx/effects/blast.png
  colour: "#ff8a3c"
  impact_sound: sound/effects/oil.ogg

read_page:
  name: Lost page
  effects:
    - {do: refill, amount: 3}
  particle: gfx/effects/spark.png
  spray: rise
  emblem: gfx/icons/book.png
  colour: "#ffe9a8"
  impact_sound: sound/effects/page_caught.ogg

ring_bell:
  name: Bedtime bell
  area: 12
  through_walls: true
  effects:
    - {do: cancel, affects: [enemy]}
    - {do: status, status: stopped, affects: [enemy]}
  particle: gfx/effects/sleep.png
  spray: rise
  emblem: gfx/icons/bell.png
  colour: "#ffe9a8"
  impact_sound: sound/effects/lullaby.ogg

falling_books:
  name: Falling books
  shape: cross
  area: 4
  effects:
    - {do: damage, amount: 7}
  icon: gfx/icons/book.png
  particle: gfx/icons/book.png
  spray: rain
  colour: "#ffe9a8"
  impact_sound: sound/effects/smash.ogg
  mark: rubble_mark

wave_porter:
  extends: wave_white
  name: The Night Porter’s round
  effects:
    - {do: damage, amount: 6}
    - {do: spawn, type: night_porter, status: hunting}
  particle: gfx/effects/clock.png
  colour: "#8fa8ff"
  sound: sound/effects/voice_porter.ogg

# The doubles cast the wizards' attacks as intents.

abridged_spark_bolt:
  extends: andy_bolt
  intent: locked
  ammo: 0
  particle: gfx/effects/soul.png
  sound: sound/effects/abridged_spark_bolt.ogg

abridged_frost:
  extends: frost
  help: Chills a wizard so that they lose an action.
  targets: [enemy]
  intent: locked
  particle: gfx/effects/soul.png
  sound: sound/effects/abridged_frost.ogg

abridged_gust:
  extends: gust
  targets: [enemy]
  intent: aimed
  particle: gfx/effects/soul.png
  sound: sound/effects/abridged_gust.ogg

abridged_fire_bolt:
  extends: danny_bolt
  intent: aimed
  ammo: 0
  particle: gfx/effects/soul.png
  sound: sound/effects/abridged_fire_bolt.ogg

abridged_fireball:
  extends: fireball
  intent: ground
  particle: gfx/effects/soul.png
  sound: sound/effects/abridged_fireball.ogg

abridged_ignite:
  extends: ignite
  help: Sets a wizard alight.
  targets: [enemy]
  range: 3
  intent: locked
  particle: gfx/effects/soul.png
  sound: sound/effects/abridged_ignite.ogg

abridged_shockwave:
  extends: shockwave
  help: Hurls back every wizard nearby.
  intent: aimed
  particle: gfx/effects/soul.png
  emblem: gfx/effects/loop.png
  sound: sound/effects/abridged_shockwave.ogg

abridged_vine_bolt:
  extends: izzy_bolt
  intent: locked
  ammo: 0
  particle: gfx/effects/soul.png
  sound: sound/effects/abridged_vine_bolt.ogg

# The Midnight King

clock_hands:
  name: Hands of the clock
  help: Strikes a whole row and column of the room.
  targets: [tile]
  range: 24
  shape: cross
  area: 24
  through_walls: true
  intent: ground
  cooldown: 1
  effects:
    - {do: damage, amount: 9, affects: [enemy, ally, obstacle]}
  icon: gfx/icons/hourglass.png
  particle: gfx/effects/zap.png
  spray: rain
  emblem: gfx/effects/clock.png
  colour: "#d6b8ff"
  sound: sound/effects/clock_hands.ogg
  impact_sound: sound/effects/strike.ogg

quarter_past:
  extends: clock_hands
  name: Quarter past
  help: Sweeps a quarter of the room. It is narrowest close to the King.
  min_range: 1
  range: 9
  shape: cone
  area: 9
  cooldown: 3
  effects:
    - {do: damage, amount: 7, affects: [enemy, ally, obstacle]}
  icon: gfx/icons/cone.png
  particle: gfx/effects/soul.png
  spray: wave
  sound: sound/effects/quarter_past.ogg

stroke_of_midnight:
  extends: clock_hands
  name: Stroke of midnight
  help: Brings the roof down on a wide area.
  shape: circle
  area: 2
  cooldown: 3
  effects:
    - {do: damage, amount: 10, affects: [enemy, ally, obstacle]}
  icon: gfx/icons/doom.png
  particle: gfx/effects/rubble.png
  colour: "#ff5a7a"
  sound: sound/effects/king_slam.ogg
  mark: crater_mark

midnight_tantrum:
  extends: clock_hands
  name: Tantrum
  help: Strikes a ring around the King.
  shape: ring
  area: 4
  effects:
    - {do: damage, amount: 6, affects: [enemy, ally, obstacle]}
  icon: gfx/icons/ring.png
  particle: gfx/effects/crown.png
  spray: wave
  colour: "#ff5a7a"
  sound: sound/effects/midnight_tantrum.ogg

great_toll:
  name: Great bell
  help: Exposes the Midnight King for this turn and the next.
  area: 32
  through_walls: true
  effects:
    - {do: status, status: bell_struck, type: midnight_king}
    - {do: transform, type: midnight_king_exposed, tag: midnight_king, ai_value: 20}
  particle: gfx/effects/note.png
  spray: wave
  emblem: gfx/effects/halo.png
  colour: "#ffe9a8"
  impact_sound: sound/effects/great_bell.ogg
