# Spells and attacks: a target, an area, perhaps a delay, and a list of effects.
# docs/reference.md lists every field.

# Every wizard

andy_bolt:
  name: Magic bolt
  targets: [enemy, obstacle]
  range: 8
  accuracy: 92
  falloff: 4
  ammo: 1
  effects:
    - {do: damage, amount: 3-6}
  icon: gfx/icons/bolt.png
  projectile: gfx/effects/bolt.png
  particle: gfx/effects/spark.png
  colour: "#8fdcff"
  sound: sound/effects/bolt.ogg

danny_bolt:
  extends: andy_bolt
  range: 7
  accuracy: 88
  falloff: 5
  effects:
    - {do: damage, amount: 4-7, element: fire}
  projectile: gfx/effects/dart.png
  particle: gfx/effects/flame.png
  colour: "#ffb35c"
  sound: sound/effects/bolt_fire.ogg

izzy_bolt:
  extends: andy_bolt
  accuracy: 98
  falloff: 3
  effects:
    - {do: damage, amount: 2-5}
  projectile: gfx/effects/leaves.png
  flight: weave
  particle: gfx/effects/leaf.png
  colour: "#b6ff8f"
  sound: sound/effects/bolt_leaf.ogg

staff:
  name: Staff
  help: A whack that needs no ammunition.
  targets: [enemy, obstacle]
  range: 1
  accuracy: 90
  effects:
    - {do: damage, amount: 2-3}
  icon: gfx/icons/staff.png
  particle: gfx/effects/star.png
  emblem: gfx/icons/staff.png
  colour: "#e8d9b8"
  sound: sound/effects/staff.ogg

overwatch:
  name: Overwatch
  help: Stand ready, and shoot the first enemy that moves within reach.
  ends_turn: true
  effects:
    - {do: status, status: watching}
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
  help: Chills a ghost so that it loses an action.
  targets: [enemy]
  range: 7
  ammo: 1
  cooldown: 2
  effects:
    - {do: damage, amount: 2, element: frost}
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
  help: Blows a unit away. It is hurt by whatever it hits, and so is whoever it hits.
  targets: [enemy, ally]
  range: 5
  cooldown: 3
  effects:
    - {do: push, amount: 3}
  icon: gfx/icons/gust.png
  projectile: gfx/effects/wind.png
  flight: weave
  particle: gfx/effects/smoke.png
  spray: whirl
  colour: "#d5f5ee"
  sound: sound/effects/gust.ogg

blink:
  name: Blink
  help: Vanish and appear on a tile in sight, past slime and overwatch.
  targets: [empty]
  range: 8
  cooldown: 3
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
  ammo: 3
  cooldown: 3
  effects:
    - {do: damage, amount: 4-6, element: fire}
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
  help: Sets a ghost alight. It ignores cover.
  targets: [enemy]
  range: 6
  ammo: 1
  cooldown: 2
  effects:
    - {do: status, status: burning}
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
  cooldown: 2
  effects:
    - {do: damage, amount: 2, affects: [enemy, obstacle]}
    - {do: push, amount: 2, affects: [enemy]}
  icon: gfx/icons/shockwave.png
  particle: gfx/effects/smoke.png
  spray: wave
  emblem: gfx/icons/shockwave.png
  colour: "#ffd9a0"
  sound: sound/effects/shockwave.ogg

# Izzy

mend:
  name: Mend
  help: Heals a wizard.
  targets: [ally, self]
  range: 5
  ammo: 2
  cooldown: 4
  effects:
    - {do: heal, amount: 6}
  icon: gfx/icons/mend.png
  particle: gfx/effects/plus.png
  spray: rise
  emblem: gfx/icons/heart.png
  colour: "#8dff9a"
  sound: sound/effects/mend.ogg

ward:
  name: Ward
  help: Shields a wizard from the next blows.
  targets: [ally, self]
  range: 5
  ammo: 1
  cooldown: 3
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
  help: Change places with a friend or a foe.
  targets: [enemy, ally]
  range: 7
  cooldown: 3
  effects:
    - {do: swap}
  icon: gfx/icons/swap.png
  particle: gfx/effects/spark.png
  spray: whirl
  emblem: gfx/effects/loop.png
  colour: "#ff9ee0"
  sound: sound/effects/swap.ogg

# Ghosts

chill_touch:
  name: Chill touch
  targets: [enemy]
  range: 1
  accuracy: 90
  cooldown: 1
  effects:
    - {do: damage, amount: 3-6, element: frost}
  icon: gfx/icons/claw.png
  particle: gfx/effects/flake.png
  spray: gather
  emblem: gfx/effects/soul.png
  colour: "#d8e2ff"
  sound: sound/effects/chill.ogg

claw:
  extends: chill_touch
  name: Claw
  effects:
    - {do: damage, amount: 6-9}
  particle: gfx/effects/spark.png
  spray: burst
  emblem: gfx/effects/slash.png
  sound: sound/effects/claw.ogg

nip:
  extends: claw
  name: Nip
  effects:
    - {do: damage, amount: 2-3}
  particle: gfx/effects/star.png
  emblem: gfx/effects/fangs.png
  colour: "#ffd166"
  sound: sound/effects/nip.ogg

ghost_bolt:
  name: Ghost bolt
  targets: [enemy]
  range: 8
  accuracy: 95
  falloff: 3
  cooldown: 1
  effects:
    - {do: damage, amount: 5-8}
  icon: gfx/icons/bolt.png
  projectile: gfx/effects/spectre.png
  flight: weave
  particle: gfx/effects/soul.png
  colour: "#6fa8ff"
  sound: sound/effects/ghost_bolt.ogg

red_bolt:
  extends: ghost_bolt
  range: 6
  effects:
    - {do: damage, amount: 6-9}
  projectile: gfx/effects/crescent.png
  flight: straight
  particle: gfx/effects/slash.png
  colour: "#ff6a5e"
  sound: sound/effects/red_bolt.ogg

royal_bolt:
  extends: ghost_bolt
  name: Royal decree
  effects:
    - {do: damage, amount: 7-10}
  projectile: gfx/effects/decree.png
  flight: straight
  particle: gfx/effects/diamond.png
  emblem: gfx/effects/crown.png
  colour: "#d6b8ff"
  sound: sound/effects/royal_bolt.ogg

slime_shot:
  name: Slime shot
  help: Covers the ground in slime pools.
  targets: [tile]
  range: 6
  min_range: 2
  area: 1
  cooldown: 4
  effects:
    - {do: spawn, type: slime_pool}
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
    - {do: damage, amount: 7}
  icon: gfx/icons/burst.png
  particle: gfx/effects/blob.png
  spray: wave
  emblem: gfx/effects/blast.png
  colour: "#a4ff5c"
  impact_sound: sound/effects/burst.ogg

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
  help: Marks an area, which is struck a round later.
  targets: [tile]
  range: 8
  min_range: 2
  area: 1
  delay: 1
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

great_doom:
  extends: doom
  name: Great doom
  min_range: 3
  area: 2
  cooldown: 2
  particle: gfx/effects/rubble.png
  colour: "#ff5a7a"
  sound: sound/effects/great_doom.ogg

royal_roar:
  extends: shockwave
  name: Roar
  help: Hurls back every wizard nearby.
  area: 2
  particle: gfx/effects/crown.png
  emblem: gfx/effects/fangs.png
  colour: "#ff5a7a"
  sound: sound/effects/roar.ogg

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
  help: Chills a ghost and those beside it, so that each loses an action.
  area: 1
  effects:
    - {do: damage, amount: 2, element: frost, affects: [enemy]}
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
    - {do: damage, amount: 2, affects: [enemy]}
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
    - {do: damage, amount: 4, affects: [enemy]}
    - {do: push, amount: 2, affects: [enemy]}
  particle: gfx/effects/zap.png
  spray: wave
  emblem: gfx/effects/zap.png
  sound: sound/effects/thunder_step.ogg
  impact_sound: sound/effects/shockwave.ogg

dig_in:
  extends: overwatch
  name: Dig in
  help: Go on overwatch, keep low and gather ammunition.
  effects:
    - {do: status, status: watching}
    - {do: status, status: dug_in}
    - {do: refill, amount: 2}
  icon: gfx/icons/cover.png
  particle: gfx/effects/rubble.png
  emblem: gfx/icons/cover.png
  sound: sound/effects/dig_in.ogg

chain_bolt:
  extends: andy_bolt
  name: Chain bolt
  help: Leaps to every ghost beside its target.
  area: 1
  effects:
    - {do: damage, amount: 3-6, affects: [enemy, obstacle]}
  icon: gfx/icons/chain.png
  projectile: gfx/effects/lightning.png
  flight: streak
  particle: gfx/effects/zap.png
  sound: sound/effects/chain_bolt.ogg

ice_lance:
  name: Ice lance
  help: Pierces walls and cover to strike any ghost that the squad can see.
  targets: [enemy]
  range: 12
  through_walls: true
  cost: 2
  ammo: 2
  cooldown: 2
  effects:
    - {do: damage, amount: 11, element: frost}
  icon: gfx/icons/lance.png
  projectile: gfx/effects/lance.png
  flight: streak
  particle: gfx/effects/diamond.png
  emblem: gfx/effects/flake.png
  colour: "#bfefff"
  sound: sound/effects/ice_lance.ogg

stop_the_clock:
  name: Stop the clock
  help: Every ghost near Andy loses two actions.
  area: 4
  ammo: 3
  cooldown: 6
  effects:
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
  effects:
    - {do: damage, amount: 5-7}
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
  help: Sets a ghost alight, and those beside it. It ignores cover.
  area: 1
  effects:
    - {do: damage, amount: 1, element: fire, affects: [enemy]}
    - {do: status, status: burning, affects: [enemy]}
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
  cooldown: 2
  effects:
    - {do: damage, amount: 4-6, element: fire, affects: [enemy, obstacle]}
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
  ammo: 4
  effects:
    - {do: damage, amount: 7-9, element: fire}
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
  help: Sets its target alight.
  effects:
    - {do: damage, amount: 4-7, element: fire}
    - {do: status, status: burning}
  flight: streak
  spray: rise
  emblem: gfx/effects/fangs.png
  sound: sound/effects/dragon_bolt.ogg

bramble_bolt:
  extends: izzy_bolt
  name: Bramble bolt
  help: Tangles its target, which slows it and spoils its aim.
  effects:
    - {do: damage, amount: 2-5}
    - {do: status, status: tangled}
  icon: gfx/icons/leaf.png
  particle: gfx/effects/thorn.png
  spray: gather
  emblem: gfx/effects/thorn.png
  sound: sound/effects/bramble_bolt.ogg

mirror_ward:
  extends: ward
  name: Mirror ward
  help: Shields a wizard, and puts them on overwatch.
  cooldown: 2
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
  help: Izzy and every wizard beside her go on overwatch.
  area: 1
  effects:
    - {do: status, status: watching, affects: [ally, self]}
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
    - {do: heal, amount: 6, affects: [ally, self]}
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
  cooldown: 2
  effects:
    - {do: swap}
    - {do: status, status: warded, affects: [ally]}
    - {do: status, status: dizzy, affects: [enemy]}
  particle: gfx/effects/star.png
  sound: sound/effects/switcheroo.ogg

# The campaign's guests and props

shush:
  name: Shush
  help: A ghost is so embarrassed that it loses an action.
  targets: [enemy]
  range: 5
  cooldown: 2
  effects:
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
    - {do: status, status: stopped, affects: [enemy]}
  particle: gfx/effects/sleep.png
  spray: rise
  emblem: gfx/icons/bell.png
  colour: "#ffe9a8"
  impact_sound: sound/effects/lullaby.ogg
