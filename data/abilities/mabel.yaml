# Mabel's bolt and spells, each followed by its improved form. docs/reference.md lists every field.

mabel_bolt:
  extends: andy_bolt
  name: Set-square bolt
  help: Knocks its target one tile to Mabel’s right, and its aim with it.
  accuracy: 95
  falloff: 3
  effects:
    - {do: damage, amount: 2}
    - {do: push, amount: 1, sideways: true}
  icon: gfx/icons/mabel_bolt.png
  projectile: gfx/effects/set_square.png
  particle: gfx/effects/cog.png
  spray: burst
  emblem: gfx/icons/mabel_bolt.png
  colour: "#ffd95e"
  sound: sound/effects/mabel_bolt.ogg

brick_wall:
  name: Brick wall
  help: Builds a short wall, which stops shots and blocks sight for two rounds.
  targets: [empty]
  range: 5
  mask: [x@x]
  ammo: 1
  cooldown: 3
  effects:
    - {do: spawn, type: brickwork}
  icon: gfx/icons/brick_wall.png
  particle: gfx/effects/rubble.png
  spray: rise
  emblem: gfx/icons/brick_wall.png
  colour: "#f0906a"
  sound: sound/effects/brick_wall.ogg

jerry_built_wall:
  extends: brick_wall
  name: Jerry-built wall
  help: Builds a short wall that falls on the ghosts beside it when it is hit, or after two rounds.
  effects:
    - {do: spawn, type: loose_brickwork}
  icon: gfx/icons/jerry_built_wall.png
  particle: gfx/effects/rubble.png
  spray: rain
  emblem: gfx/icons/jerry_built_wall.png
  sound: sound/effects/jerry_built_wall.ogg

build_sentry:
  name: Sentry
  help: Builds a crossbow that is always on overwatch, all round.
  targets: [empty]
  range: 4
  ammo: 1
  cooldown: 3
  effects:
    - {do: spawn, type: sentry, limit: 2}
  icon: gfx/icons/build_sentry.png
  particle: gfx/effects/cog.png
  spray: gather
  emblem: gfx/icons/build_sentry.png
  colour: "#ffd95e"
  sound: sound/effects/build_sentry.ogg

build_ballista:
  extends: build_sentry
  name: Ballista
  help: Builds a heavy sentry that fires at once, and knocks back what it hits.
  ammo: 2
  effects:
    - {do: spawn, type: ballista, limit: 2}
  icon: gfx/icons/build_ballista.png
  particle: gfx/effects/cog.png
  spray: whirl
  emblem: gfx/icons/build_ballista.png
  sound: sound/effects/build_ballista.ogg

mousetraps:
  name: Mousetraps
  help: Sets traps on four sides of a tile. They snap on ghosts that drift or are knocked in.
  targets: [tile]
  range: 6
  mask: [.x., x+x, .x.]
  ammo: 1
  cooldown: 3
  effects:
    - {do: spawn, type: baited_trap}
  icon: gfx/icons/mousetraps.png
  projectile: gfx/icons/mousetraps.png
  flight: lob
  particle: gfx/effects/cog.png
  spray: rain
  emblem: gfx/icons/mousetraps.png
  colour: "#e0b07a"
  sound: sound/effects/mousetraps.ogg

better_mousetraps:
  extends: mousetraps
  name: Better mousetraps
  help: Sets traps on four sides of a tile. They hold what they catch, and set themselves again.
  effects:
    - {do: spawn, type: steel_trap}
  icon: gfx/icons/better_mousetraps.png
  projectile: gfx/icons/better_mousetraps.png
  particle: gfx/effects/fangs.png
  spray: rain
  emblem: gfx/icons/better_mousetraps.png
  colour: "#c9d4e8"
  sound: sound/effects/better_mousetraps.ogg

open_trapdoor:
  name: Trapdoor
  help: Opens a pit in the floor for two rounds. Knock a ghost into it.
  targets: [empty]
  range: 4
  ammo: 2
  cooldown: 4
  effects:
    - {do: terrain, type: pit, rounds: 2}
  icon: gfx/icons/open_trapdoor.png
  particle: gfx/effects/smoke.png
  spray: gather
  emblem: gfx/icons/open_trapdoor.png
  colour: "#e0b07a"
  sound: sound/effects/open_trapdoor.ogg

ice_chute:
  extends: open_trapdoor
  name: Ice chute
  help: Opens a pit for two rounds, with ice along its row and column. Whoever is pushed towards it slides in.
  effects:
    - {do: terrain, type: pit, rounds: 2}
    - {do: cast, ability: chute_ice}
  icon: gfx/icons/ice_chute.png
  particle: gfx/effects/flake.png
  spray: gather
  emblem: gfx/icons/ice_chute.png
  colour: "#bfefff"
  sound: sound/effects/ice_chute.ogg

chute_ice:
  name: Icy slope
  help: Ices the floor for two tiles each way.
  shape: cross
  area: 2
  effects:
    - {do: terrain, type: ice, tag: floor, rounds: 2}
  icon: gfx/icons/ice_chute.png
  particle: gfx/effects/flake.png
  spray: wave
  emblem: gfx/effects/ring.png
  colour: "#bfefff"
  sound: sound/effects/chute_ice.ogg

burst_pipe:
  name: Burst pipe
  help: Drives back every ghost in a line, and leaves ice for the next push.
  targets: [tile]
  range: 5
  shape: line
  area: 5
  ammo: 1
  cooldown: 2
  effects:
    - {do: damage, amount: 3, element: frost, affects: [enemy, obstacle]}
    - {do: terrain, type: ice, tag: floor, rounds: 2}
    - {do: push, amount: 1, affects: [enemy]}
  icon: gfx/icons/burst_pipe.png
  particle: gfx/effects/bubble.png
  spray: rise
  emblem: gfx/icons/burst_pipe.png
  colour: "#bfefff"
  sound: sound/effects/burst_pipe.ogg

burst_main:
  extends: burst_pipe
  name: Burst main
  help: Floods a whole cone with ice. Every ghost in it is frozen, and slides away.
  range: 4
  shape: cone
  area: 4
  ammo: 2
  effects:
    - {do: damage, amount: 3, element: frost, affects: [enemy, obstacle]}
    - {do: terrain, type: ice, tag: floor, rounds: 2}
    - {do: status, status: frozen, affects: [enemy]}
    - {do: push, amount: 1, affects: [enemy]}
  icon: gfx/icons/burst_main.png
  particle: gfx/effects/flake.png
  spray: wave
  emblem: gfx/icons/burst_main.png
  sound: sound/effects/burst_main.ogg

put_up_scaffold:
  name: Scaffold
  help: Puts a platform under a wizard, who shoots further and harder from it, and is harder to hurt.
  targets: [ally, self]
  range: 5
  ammo: 1
  cooldown: 3
  effects:
    - {do: spawn, type: scaffold}
  icon: gfx/icons/put_up_scaffold.png
  particle: gfx/effects/cog.png
  spray: rise
  emblem: gfx/icons/put_up_scaffold.png
  colour: "#c9d4e8"
  sound: sound/effects/put_up_scaffold.ogg

put_up_watchtower:
  extends: put_up_scaffold
  name: Watchtower
  help: Puts up a scaffold on which a wizard ends each turn on overwatch, all round.
  effects:
    - {do: spawn, type: watchtower}
  icon: gfx/icons/put_up_watchtower.png
  particle: gfx/icons/eye.png
  spray: rise
  emblem: gfx/icons/put_up_watchtower.png
  colour: "#ffd95e"
  sound: sound/effects/put_up_watchtower.ogg

wrecking_ball:
  name: Wrecking ball
  help: Swings across three tiles, and sweeps everyone there two tiles to Mabel’s right.
  targets: [tile]
  range: 5
  min_range: 2
  mask: [x@x]
  ammo: 2
  cooldown: 3
  effects:
    - {do: damage, amount: 3}
    - {do: push, amount: 2, sideways: true}
  icon: gfx/icons/wrecking_ball.png
  projectile: gfx/effects/dot.png
  flight: lob
  particle: gfx/effects/rubble.png
  spray: wave
  emblem: gfx/icons/wrecking_ball.png
  colour: "#c9d4e8"
  sound: sound/effects/wrecking_ball.ogg
  impact_sound: sound/effects/clang.ogg

demolition:
  extends: wrecking_ball
  name: Demolition
  help: Sweeps two rows of ghosts to Mabel’s right, misses friends, and leaves its victims dizzy.
  mask: [xxx, x@x]
  effects:
    - {do: damage, amount: 3, affects: [enemy, obstacle]}
    - {do: status, status: dizzy, affects: [enemy]}
    - {do: push, amount: 2, sideways: true, affects: [enemy]}
  icon: gfx/icons/demolition.png
  particle: gfx/effects/rubble.png
  spray: rain
  emblem: gfx/icons/demolition.png
  colour: "#f0906a"
  sound: sound/effects/demolition.ogg
  impact_sound: sound/effects/crater.ogg

build_fan:
  name: Extractor fan
  help: Builds a fan that blows nearby ghosts away, now and at the start of each turn.
  targets: [empty]
  range: 5
  ammo: 2
  cooldown: 3
  effects:
    - {do: spawn, type: extractor_fan, limit: 1}
  icon: gfx/icons/build_fan.png
  particle: gfx/effects/smoke.png
  spray: whirl
  emblem: gfx/icons/build_fan.png
  colour: "#d5f5ee"
  sound: sound/effects/build_fan.ogg

build_cold_fan:
  extends: build_fan
  name: Cold-store fan
  help: Builds a fan whose draught also freezes the ghosts that it blows away.
  effects:
    - {do: spawn, type: cold_fan, limit: 1}
  icon: gfx/icons/build_cold_fan.png
  particle: gfx/effects/flake.png
  spray: whirl
  emblem: gfx/icons/build_cold_fan.png
  colour: "#bfefff"
  sound: sound/effects/build_cold_fan.ogg

# What the machines do

sentry_shot:
  name: Crossbow shot
  targets: [enemy]
  range: 5
  cooldown: 1
  effects:
    - {do: damage, amount: 3}
  icon: gfx/icons/build_sentry.png
  projectile: gfx/effects/lance.png
  particle: gfx/effects/spark.png
  spray: burst
  emblem: gfx/icons/build_sentry.png
  colour: "#ffd95e"
  sound: sound/effects/sentry_shot.ogg

ballista_shot:
  extends: sentry_shot
  name: Ballista shot
  effects:
    - {do: damage, amount: 3}
    - {do: push, amount: 1}
  icon: gfx/icons/build_ballista.png
  flight: streak
  particle: gfx/effects/rubble.png
  spray: burst
  emblem: gfx/icons/build_ballista.png
  sound: sound/effects/ballista_shot.ogg

fan_draught:
  name: Blast of air
  help: Blows away every ghost within two tiles.
  area: 2
  effects:
    - {do: damage, amount: 1, affects: [enemy]}
    - {do: push, amount: 2, affects: [enemy]}
  icon: gfx/icons/build_fan.png
  particle: gfx/effects/wind.png
  spray: wave
  emblem: gfx/icons/build_fan.png
  colour: "#d5f5ee"
  sound: sound/effects/fan_draught.ogg

cold_fan_draught:
  extends: fan_draught
  name: Cold blast
  help: Freezes and blows away every ghost within two tiles.
  effects:
    - {do: damage, amount: 2, element: frost, affects: [enemy]}
    - {do: status, status: frozen, affects: [enemy]}
    - {do: push, amount: 2, affects: [enemy]}
  icon: gfx/icons/build_cold_fan.png
  particle: gfx/effects/wind.png
  spray: wave
  emblem: gfx/icons/build_cold_fan.png
  colour: "#bfefff"
  sound: sound/effects/cold_fan_draught.ogg
