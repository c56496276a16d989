# What the hazards of data/run/hazards.yaml cast, and what goes with the objectives.

plaster_fall:
  name: Falling plaster
  help: Hits whoever is under it, wizard or ghost.
  targets: [tile]
  range: 8
  intent: ground
  area: 1
  effects:
    - {do: damage, amount: 4}
  icon: gfx/icons/falling_plaster.png
  particle: gfx/effects/rubble.png
  spray: rain
  emblem: gfx/icons/falling_plaster.png
  colour: "#e8dcc8"
  impact_sound: sound/effects/plaster_fall.ogg
  mark: rubble_mark

grate_gust:
  name: Gust from below
  help: Blows everyone two tiles away from the grate, into whatever is behind.
  targets: [tile]
  range: 8
  intent: ground
  shape: cross
  area: 5
  effects:
    - {do: push, amount: 2}
  icon: gfx/icons/floor_draughts.png
  particle: gfx/effects/wind.png
  spray: wave
  emblem: gfx/icons/floor_draughts.png
  colour: "#d5f5ee"
  impact_sound: sound/effects/grate_gust.ogg

drain_gurgle:
  name: Overflow
  help: Washes everyone a tile outward, and floods the floor.
  targets: [tile]
  range: 8
  intent: ground
  area: 1
  effects:
    - {do: damage, amount: 2}
    - {do: push, amount: 1}
    - {do: terrain, type: water, tag: floor}
  icon: gfx/icons/rising_flood.png
  particle: gfx/effects/dot.png
  spray: wave
  emblem: gfx/icons/rising_flood.png
  colour: "#7fb4ff"
  impact_sound: sound/effects/drain_gurgle.ogg

drain_surge:
  name: Surge
  help: Washes everyone a tile outward, and floods the floor.
  targets: [tile]
  range: 8
  intent: ground
  area: 2
  effects:
    - {do: damage, amount: 2}
    - {do: push, amount: 1}
    - {do: terrain, type: water, tag: floor}
  icon: gfx/icons/rising_flood.png
  particle: gfx/effects/blob.png
  spray: wave
  emblem: gfx/icons/rising_flood.png
  colour: "#7fb4ff"
  impact_sound: sound/effects/drain_surge.ogg

drain_torrent:
  name: Torrent
  help: Washes everyone a tile outward, and floods the floor.
  targets: [tile]
  range: 8
  intent: ground
  area: 3
  effects:
    - {do: damage, amount: 2}
    - {do: push, amount: 1}
    - {do: terrain, type: water, tag: floor}
  icon: gfx/icons/rising_flood.png
  particle: gfx/effects/swirl.png
  spray: wave
  emblem: gfx/icons/rising_flood.png
  colour: "#7fb4ff"
  impact_sound: sound/effects/drain_torrent.ogg

spark_shower:
  name: Shower of sparks
  help: Burns whoever is there, and sets the floor alight.
  targets: [tile]
  range: 8
  intent: ground
  shape: cross
  area: 1
  effects:
    - {do: damage, amount: 2, element: fire}
    - {do: terrain, type: fire, tag: floor, rounds: 2}
  icon: gfx/icons/chimney_sparks.png
  particle: gfx/effects/flame.png
  spray: rain
  emblem: gfx/icons/chimney_sparks.png
  colour: "#ff9a3c"
  impact_sound: sound/effects/spark_shower.ogg

hoar_frost:
  name: Hoar frost
  help: Freezes whoever is there, and leaves ice to slide on.
  targets: [tile]
  range: 8
  intent: ground
  area: 2
  effects:
    - {do: damage, amount: 1, element: frost}
    - {do: status, status: frozen}
    - {do: terrain, type: ice, tag: floor}
  icon: gfx/icons/cold_snap.png
  particle: gfx/effects/flake.png
  spray: gather
  emblem: gfx/icons/cold_snap.png
  colour: "#bfefff"
  impact_sound: sound/effects/hoar_frost.ogg

slime_drip:
  name: Drip of slime
  help: Slows and weakens whoever is there, and leaves pools on the free tiles.
  targets: [tile]
  range: 8
  intent: ground
  mask: |
    @x
    xx
  effects:
    - {do: damage, amount: 2, affects: [enemy, ally]}
    - {do: status, status: tangled}
    - {do: spawn, type: slime_pool}
  icon: gfx/icons/dripping_slime.png
  particle: gfx/effects/blob.png
  spray: rain
  emblem: gfx/icons/dripping_slime.png
  colour: "#8dff6a"
  impact_sound: sound/effects/slime_drip.ogg

trapdoor_drop:
  name: Opening trapdoor
  help: Swallows whoever stands on it, and stays open for a round.
  targets: [tile]
  range: 8
  intent: ground
  effects:
    - {do: terrain, type: pit, tag: trapdoor, rounds: 1}
  icon: gfx/icons/trapdoors.png
  particle: gfx/effects/smoke.png
  spray: gather
  emblem: gfx/icons/trapdoors.png
  colour: "#e0a868"
  impact_sound: sound/effects/trapdoor_drop.ogg

roof_lightning:
  name: Lightning strike
  help: Runs through the whole puddle.
  targets: [tile]
  range: 8
  intent: ground
  effects:
    - {do: damage, amount: 3, element: lightning}
  icon: gfx/icons/thunderstorm.png
  particle: gfx/effects/zap.png
  spray: burst
  emblem: gfx/icons/thunderstorm.png
  colour: "#fff08a"
  impact_sound: sound/effects/roof_lightning.ogg

page_whirl:
  name: Whirl of pages
  help: Cuts everyone in it, and drags them toward its middle.
  targets: [tile]
  range: 8
  intent: ground
  area: 2
  effects:
    - {do: damage, amount: 2}
    - {do: pull, amount: 2}
  icon: gfx/icons/paper_storm.png
  particle: gfx/effects/decree.png
  spray: whirl
  emblem: gfx/icons/paper_storm.png
  colour: "#ffe9a8"
  impact_sound: sound/effects/page_whirl.ogg

barrel_roll:
  name: Rolling barrel
  help: Flattens everyone in its row.
  targets: [tile]
  range: 8
  intent: ground
  mask: |
    xxxxxxx@xxxxxxx
  effects:
    - {do: damage, amount: 5}
  icon: gfx/icons/runaway_barrels.png
  particle: gfx/effects/star.png
  spray: burst
  emblem: gfx/icons/runaway_barrels.png
  colour: "#e0a868"
  impact_sound: sound/effects/barrel_roll.ogg

pollen_cloud:
  name: Cloud of pollen
  help: Weakens the next attack of whoever is in it.
  targets: [tile]
  range: 8
  intent: ground
  area: 1
  effects:
    - {do: damage, amount: 1}
    - {do: status, status: dizzy}
  icon: gfx/icons/heavy_pollen.png
  particle: gfx/effects/petal.png
  spray: rise
  emblem: gfx/icons/heavy_pollen.png
  colour: "#ffe27a"
  impact_sound: sound/effects/pollen_cloud.ogg

hurl_cutlery:
  extends: ghost_bolt
  name: Stolen cutlery
  graze: 1
  effects:
    - {do: damage, amount: 3}
  projectile: gfx/effects/shard.png
  flight: lob
  particle: gfx/effects/star.png
  emblem: gfx/icons/save_the_silver.png
  colour: "#dfe6f5"
  sound: sound/effects/hurl_cutlery.ogg

pocket_goblet:
  name: Cursed goblet
  effects:
    - {do: refill, amount: 1}
  particle: gfx/effects/diamond.png
  spray: rise
  emblem: gfx/icons/save_the_silver.png
  colour: "#dfe6f5"
  impact_sound: sound/effects/pocket_goblet.ogg
