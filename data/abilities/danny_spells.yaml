# The spells that Danny has only in a run. An improved form follows its plain one.

pan_swat:
  extends: frying_pan
  icon: gfx/icons/pan_swat.png
  name: Pan swat
  help: Sends a ghost beside Danny flying, and needs no ammunition.
  cooldown: 1
  effects:
    - {do: damage, amount: 4}
    - {do: push, amount: 3}
  particle: gfx/effects/note.png
  sound: sound/effects/pan_swat.ogg

flambe:
  name: Flambé
  help: Sweeps three tiles beside Danny. The ghosts there catch fire, and go flying.
  targets: [enemy, tile]
  range: 1
  shape: cone
  area: 1
  cooldown: 1
  effects:
    - {do: damage, amount: 3, element: fire, affects: [enemy, obstacle]}
    - {do: status, status: burning, affects: [enemy]}
    - {do: push, amount: 3, affects: [enemy]}
  icon: gfx/icons/flambe.png
  particle: gfx/effects/flame.png
  spray: whirl
  emblem: gfx/icons/flambe.png
  colour: "#ffb35c"
  sound: sound/effects/flambe.ogg
  impact_sound: sound/effects/clang.ogg

put_kettle_on:
  name: Kettle
  help: Puts down a kettle, and gives back its action. Any hit bursts it, and it boils over next round.
  targets: [empty]
  range: 5
  ammo: 2
  cooldown: 3
  effects:
    - {do: spawn, type: boiling_kettle, ai_value: 1}
    - {do: actions, to: self, amount: 1}
  icon: gfx/icons/put_kettle_on.png
  projectile: gfx/icons/put_kettle_on.png
  flight: lob
  particle: gfx/effects/smoke.png
  spray: rise
  colour: "#ffd9a0"
  sound: sound/effects/put_kettle_on.ogg

kettle_burst:
  name: Scalding steam
  area: 1
  effects:
    - {do: damage, amount: 3}
    - {do: push, amount: 2}
  icon: gfx/icons/put_kettle_on.png
  particle: gfx/effects/smoke.png
  spray: wave
  emblem: gfx/icons/put_kettle_on.png
  colour: "#f0f6ff"
  impact_sound: sound/effects/kettle_burst.ogg

put_chips_on:
  extends: put_kettle_on
  name: Chip pan
  help: Puts down a chip pan, and gives back its action. Any hit bursts it into flames, and it boils over next round.
  effects:
    - {do: spawn, type: boiling_chip_pan, ai_value: 1}
    - {do: actions, to: self, amount: 1}
  icon: gfx/icons/put_chips_on.png
  projectile: gfx/icons/put_chips_on.png
  particle: gfx/effects/flame.png
  colour: "#ffc24a"
  sound: sound/effects/put_chips_on.ogg

chip_pan_burst:
  name: Chip pan fire
  area: 1
  effects:
    - {do: damage, amount: 3, element: fire}
    - {do: status, status: burning}
    - {do: push, amount: 2}
    - {do: terrain, type: fire, tag: floor, rounds: 2}
  icon: gfx/icons/put_chips_on.png
  particle: gfx/effects/flame.png
  spray: wave
  emblem: gfx/icons/put_chips_on.png
  colour: "#ff8a3c"
  impact_sound: sound/effects/chip_pan_burst.ogg

batter:
  name: Batter
  help: Coats the ghosts in a cross, so that they are slow and fry well. What misses them sets as slime.
  targets: [enemy, tile]
  range: 6
  min_range: 2
  shape: cross
  area: 1
  ammo: 1
  cooldown: 2
  effects:
    - {do: damage, amount: 2, affects: [enemy]}
    - {do: status, status: battered, affects: [enemy], ai_value: 1}
    - {do: spawn, type: slime_pool}
  icon: gfx/icons/batter.png
  projectile: gfx/effects/blob.png
  flight: lob
  particle: gfx/effects/blob.png
  spray: rain
  emblem: gfx/icons/batter.png
  colour: "#f2e08a"
  sound: sound/effects/batter.ogg

raising_batter:
  extends: batter
  name: Raising batter
  help: Coats the ghosts in a cross, and leaves slime. Fire puffs one up, which throws back the ghosts beside it.
  effects:
    - {do: damage, amount: 2, affects: [enemy]}
    - {do: status, status: rising, affects: [enemy], ai_value: 1}
    - {do: spawn, type: slime_pool}
  icon: gfx/icons/raising_batter.png
  spray: rise
  emblem: gfx/icons/raising_batter.png
  sound: sound/effects/raising_batter.ogg

bacon_grease:
  name: Bacon grease
  help: Pours a line of oil, and gives back its action. Fire runs through the whole slick.
  targets: [tile]
  range: 6
  shape: line
  area: 6
  ammo: 1
  cooldown: 2
  effects:
    - {do: terrain, type: oil, tag: floor}
    - {do: damage, amount: 1, affects: [enemy]}
    - {do: actions, to: self, amount: 1}
  icon: gfx/icons/bacon_grease.png
  particle: gfx/effects/blob.png
  spray: wave
  emblem: gfx/icons/bacon_grease.png
  colour: "#ffa98a"
  sound: sound/effects/bacon_grease.ogg

spitting_fat:
  extends: bacon_grease
  name: Spitting fat
  help: Pours a line of oil, and gives back its action. It gets in the ghosts’ eyes, which weakens their attacks.
  effects:
    - {do: terrain, type: oil, tag: floor}
    - {do: damage, amount: 1, affects: [enemy]}
    - {do: status, status: dizzy, affects: [enemy]}
    - {do: actions, to: self, amount: 1}
  icon: gfx/icons/spitting_fat.png
  particle: gfx/effects/spark.png
  spray: burst
  emblem: gfx/icons/spitting_fat.png
  sound: sound/effects/spitting_fat.ogg

rocket_hop:
  name: Rocket hop
  help: Leap to a tile in sight, even when pinned, and scorch the ghosts that are left behind.
  targets: [empty]
  range: 5
  min_range: 2
  ammo: 1
  cooldown: 2
  effects:
    - {do: damage, amount: 4, element: fire, to: self, radius: 1, affects: [enemy, obstacle]}
    - {do: teleport}
  icon: gfx/icons/rocket_hop.png
  projectile: gfx/effects/meteor.png
  flight: lob
  particle: gfx/effects/smoke.png
  spray: wave
  colour: "#ffb35c"
  sound: sound/effects/rocket_hop.ogg

afterburner:
  extends: rocket_hop
  name: Afterburner
  help: Leap to a tile in sight, scorch the ghosts that are left behind, and get the action back.
  effects:
    - {do: damage, amount: 4, element: fire, to: self, radius: 1, affects: [enemy, obstacle]}
    - {do: teleport}
    - {do: actions, to: self, amount: 1}
  icon: gfx/icons/afterburner.png
  particle: gfx/effects/flame.png
  emblem: gfx/icons/afterburner.png
  sound: sound/effects/afterburner.ogg
