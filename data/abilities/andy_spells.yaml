# The spells that Andy has only in a run. An improved form follows its plain one.

domino_gust:
  extends: gust
  name: Domino gust
  help: Blows a friend or foe away. A ghost sends the one that it hits flying too.
  effects:
    - {do: carry, tag: flames, ability: fanned_flames}
    - {do: status, status: toppling, affects: [enemy]}
    - {do: push, amount: 3}
  icon: gfx/icons/domino_gust.png
  flight: streak
  particle: gfx/effects/chevrons.png
  emblem: gfx/icons/domino_gust.png
  sound: sound/effects/domino_gust.ogg

icicle:
  name: Icicle
  help: Runs through every ghost in a line, and through walls.
  targets: [enemy, tile]
  range: 7
  shape: line
  area: 7
  through_walls: true
  ammo: 2
  cooldown: 2
  effects:
    - {do: damage, amount: 4, element: frost, affects: [enemy, obstacle]}
  icon: gfx/icons/icicle.png
  projectile: gfx/effects/lance.png
  flight: streak
  particle: gfx/effects/shard.png
  colour: "#bfefff"
  sound: sound/effects/icicle.ogg

glacier_spike:
  extends: icicle
  name: Glacier spike
  help: Runs through every ghost in a line, and through walls. Each loses an action, and the floor ices over.
  effects:
    - {do: damage, amount: 4, element: frost, affects: [enemy, obstacle]}
    - {do: status, status: frozen, affects: [enemy]}
    - {do: terrain, type: ice, tag: floor, rounds: 3}
  icon: gfx/icons/glacier_spike.png
  particle: gfx/effects/flake.png
  spray: rise
  emblem: gfx/icons/glacier_spike.png
  sound: sound/effects/glacier_spike.ogg

time_out:
  name: Time out
  help: Every ghost near Andy drops its attack, unless it is a boss.
  area: 3
  ammo: 1
  cooldown: 999
  effects:
    - {do: cancel, affects: [enemy]}
  icon: gfx/icons/time_out.png
  particle: gfx/effects/cog.png
  spray: whirl
  emblem: gfx/effects/clock.png
  colour: "#ffe9a8"
  sound: sound/effects/time_out.ogg

borrowed_time:
  extends: time_out
  name: Borrowed time
  help: Every ghost near Andy drops its attack, unless it is a boss. Every wizard near him gains an action.
  effects:
    - {do: cancel, affects: [enemy]}
    - {do: actions, amount: 1, affects: [ally, self], tag: wizard}
  icon: gfx/icons/borrowed_time.png
  spray: gather
  emblem: gfx/icons/borrowed_time.png
  sound: sound/effects/borrowed_time.ogg

slipway:
  name: Slipway
  help: Lays a line of ice. Everyone on it slides to its end, or into whatever is in the way.
  targets: [tile]
  range: 6
  shape: line
  area: 6
  ammo: 1
  cooldown: 2
  effects:
    - {do: terrain, type: ice, tag: floor, rounds: 3}
    - {do: damage, amount: 1, element: frost, affects: [enemy, obstacle]}
    - {do: push, amount: 1}
  icon: gfx/icons/slipway.png
  particle: gfx/effects/flake.png
  spray: wave
  emblem: gfx/icons/slipway.png
  colour: "#9fdcff"
  sound: sound/effects/slipway.ogg

ice_rink:
  extends: slipway
  name: Ice rink
  help: Lays a fan of ice. The ghosts on it slide to its edge, and friends keep their feet.
  range: 4
  shape: cone
  area: 4
  effects:
    - {do: terrain, type: ice, tag: floor, rounds: 3}
    - {do: damage, amount: 1, element: frost, affects: [enemy, obstacle]}
    - {do: push, amount: 1, affects: [enemy]}
  icon: gfx/icons/ice_rink.png
  spray: whirl
  emblem: gfx/icons/ice_rink.png
  sound: sound/effects/ice_rink.ogg

cold_watch:
  extends: overwatch
  name: Cold watch
  help: Watch a wide area. The ghost that Andy shoots there freezes, and cannot attack.
  watch: 3
  cooldown: 2
  effects:
    - {do: status, status: watching}
    - {do: status, status: braced}
    - {do: status, status: cold_stare}
  icon: gfx/icons/cold_watch.png
  particle: gfx/effects/flake.png
  emblem: gfx/icons/cold_watch.png
  colour: "#a8e6ff"
  sound: sound/effects/cold_watch.ogg

long_winter:
  extends: cold_watch
  name: Long winter
  help: Watch a wide area. The ghost that Andy shoots there freezes and cannot attack, and he watches once more, all round.
  effects:
    - {do: status, status: watching}
    - {do: status, status: braced}
    - {do: status, status: winter_stare}
  icon: gfx/icons/long_winter.png
  spray: rain
  emblem: gfx/icons/long_winter.png
  sound: sound/effects/long_winter.ogg

whirlwind:
  name: Whirlwind
  help: Drags every ghost in an area to its middle, and into each other.
  targets: [tile]
  range: 6
  area: 2
  ammo: 2
  cooldown: 3
  effects:
    - {do: pull, amount: 2, affects: [enemy]}
  icon: gfx/icons/whirlwind.png
  particle: gfx/effects/wind.png
  spray: gather
  emblem: gfx/icons/whirlwind.png
  colour: "#d5f5ee"
  sound: sound/effects/whirlwind.ogg

waterspout:
  extends: whirlwind
  name: Waterspout
  help: Drags every ghost in an area to its middle, and floods it. Lightning runs through water.
  effects:
    - {do: pull, amount: 2, affects: [enemy]}
    - {do: terrain, type: water, tag: floor, rounds: 2}
  icon: gfx/icons/waterspout.png
  particle: gfx/effects/blob.png
  spray: whirl
  emblem: gfx/icons/waterspout.png
  colour: "#7fb8ff"
  sound: sound/effects/waterspout.ogg
