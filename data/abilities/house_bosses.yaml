# The attacks of the bosses in units/house_bosses.yaml.

# The Cook

ladle_of_soup:
  name: Ladle of soup
  targets: [enemy]
  range: 12
  intent: locked
  graze: 5
  cooldown: 1
  effects:
    - {do: damage, amount: 8}
  icon: gfx/icons/ladle_of_soup.png
  projectile: gfx/effects/blob.png
  flight: lob
  particle: gfx/effects/smoke.png
  emblem: gfx/icons/ladle_of_soup.png
  colour: "#ffb35c"
  sound: sound/effects/ladle_of_soup.ogg

gobble:
  name: Gobble
  help: Eats each dumpling beside the Cook, which heals her, and bites any wizard there.
  area: 1
  intent: aimed
  effects:
    - {do: kill, affects: [ally], type: dumpling}
    - {do: damage, amount: 4, affects: [enemy]}
  icon: gfx/icons/gobble.png
  particle: gfx/effects/dot.png
  spray: gather
  emblem: gfx/icons/gobble.png
  colour: "#ffe0b0"
  impact_sound: sound/effects/gobble.ogg

hot_gravy:
  name: Hot gravy
  area: 1
  effects:
    - {do: damage, amount: 6, affects: [enemy, ally, obstacle]}
  icon: gfx/icons/hot_gravy.png
  particle: gfx/effects/blob.png
  spray: wave
  emblem: gfx/icons/hot_gravy.png
  colour: "#d9964c"
  impact_sound: sound/effects/hot_gravy.ogg

# The Old Boiler

spit_cinder:
  name: Cinder
  targets: [enemy]
  range: 12
  intent: locked
  graze: 3
  cooldown: 1
  effects:
    - {do: damage, amount: 5, element: fire}
  icon: gfx/icons/spit_cinder.png
  projectile: gfx/effects/meteor.png
  flight: lob
  particle: gfx/effects/spark.png
  emblem: gfx/icons/spit_cinder.png
  colour: "#ff8a3c"
  sound: sound/effects/spit_cinder.ogg

blow_off_steam:
  name: Blow off steam
  help: Scalds everyone whom the Boiler can see, friend or foe.
  area: 16
  intent: aimed
  effects:
    - {do: damage, amount: 5, affects: [enemy, ally, obstacle]}
  icon: gfx/icons/blow_off_steam.png
  particle: gfx/effects/smoke.png
  spray: wave
  emblem: gfx/icons/blow_off_steam.png
  colour: "#f0f4ff"
  impact_sound: sound/effects/blow_off_steam.ogg

# The Privet Boar

boar_charge:
  extends: barge
  name: Headlong charge
  help: Runs at the first thing in its way, even a beehive, and tosses it.
  range: 14
  effects:
    - {do: charge, amount: 14}
    - {do: damage, amount: 9}
    - {do: push, amount: 2}
  icon: gfx/icons/boar_charge.png
  particle: gfx/effects/leaf.png
  emblem: gfx/icons/boar_charge.png
  colour: "#b6ff8f"
  sound: sound/effects/boar_charge.ogg

thorn_volley:
  name: Thorn volley
  targets: [enemy]
  range: 12
  intent: locked
  graze: 4
  effects:
    - {do: damage, amount: 7}
  icon: gfx/icons/thorn_volley.png
  projectile: gfx/effects/thorn.png
  particle: gfx/effects/leaf.png
  emblem: gfx/icons/thorn_volley.png
  colour: "#8dff6a"
  impact_sound: sound/effects/thorn_volley.ogg

bee_swarm:
  name: Bees
  area: 1
  effects:
    - {do: damage, amount: 4, element: sting}
  icon: gfx/icons/bee_swarm.png
  particle: gfx/icons/bee_swarm.png
  spray: whirl
  colour: "#ffd166"
  impact_sound: sound/effects/bee_swarm.ogg

# The Head Gardener

shears:
  name: Shears
  help: Cuts down everyone in a cone.
  targets: [enemy, tile]
  range: 4
  shape: cone
  area: 4
  intent: aimed
  cooldown: 1
  effects:
    - {do: damage, amount: 8}
  icon: gfx/icons/shears.png
  particle: gfx/effects/leaf.png
  emblem: gfx/icons/shears.png
  colour: "#d9deee"
  sound: sound/effects/shears.ogg

garden_hose:
  name: Hose
  help: Washes its target two tiles back.
  targets: [enemy]
  range: 10
  intent: locked
  graze: 3
  effects:
    - {do: damage, amount: 6}
    - {do: push, amount: 2}
  icon: gfx/icons/garden_hose.png
  projectile: gfx/effects/blob.png
  flight: streak
  particle: gfx/effects/dot.png
  emblem: gfx/icons/garden_hose.png
  colour: "#7fd8ff"
  impact_sound: sound/effects/garden_hose.ogg

sow_nipper:
  extends: wave_white
  name: Sow
  help: A Nipper sprouts here, unless someone blocks the tile and takes the knock.
  range: 7
  cooldown: 2
  effects:
    - {do: damage, amount: 3}
    - {do: spawn, type: nipper, limit: 3, ai_value: 4}
  icon: gfx/icons/sow_nipper.png
  particle: gfx/effects/petal.png
  emblem: gfx/icons/sow_nipper.png
  colour: "#ff8aa8"
  sound: sound/effects/sow_nipper.ogg

snap:
  name: Snap
  targets: [enemy]
  range: 6
  intent: locked
  graze: 1
  effects:
    - {do: damage, amount: 4}
  icon: gfx/icons/fang.png
  particle: gfx/effects/petal.png
  emblem: gfx/effects/fangs.png
  colour: "#ff8aa8"
  sound: sound/effects/snap.ogg

overgrowth:
  name: Overgrowth
  help: Brambles burst out of the marked tiles, and stay.
  targets: [tile]
  range: 8
  mask: |
    x
    x
    x
    x
    @
    x
    x
    x
    x
  through_walls: true
  intent: ground
  effects:
    - {do: damage, amount: 3}
    - {do: terrain, type: brambles, tag: floor}
  icon: gfx/icons/thorns.png
  particle: gfx/effects/thorn.png
  spray: rise
  emblem: gfx/icons/thorns.png
  colour: "#c87ca8"
  impact_sound: sound/effects/overgrowth.ogg

# The governesses

ruled_lines:
  name: Ruled lines
  help: Strikes a whole row and column.
  targets: [tile]
  range: 12
  shape: cross
  area: 16
  through_walls: true
  intent: ground
  cooldown: 1
  effects:
    - {do: damage, amount: 8, affects: [enemy, ally, obstacle]}
  icon: gfx/icons/ruled_lines.png
  particle: gfx/effects/slash.png
  spray: rain
  emblem: gfx/icons/ruled_lines.png
  colour: "#a9b8ff"
  sound: sound/effects/ruled_lines.ogg

cross_out:
  extends: ruled_lines
  name: Cross out
  help: Strikes along both diagonals.
  shape: mask
  mask: |
    x.......x
    .x.....x.
    ..x...x..
    ...x.x...
    ....@....
    ...x.x...
    ..x...x..
    .x.....x.
    x.......x
  icon: gfx/icons/cross_out.png
  emblem: gfx/icons/cross_out.png
  colour: "#ff6a7a"
  sound: sound/effects/cross_out.ogg

sharp_word:
  name: Sharp word
  targets: [enemy]
  range: 10
  intent: locked
  graze: 3
  effects:
    - {do: damage, amount: 5}
  icon: gfx/icons/sharp_word.png
  projectile: gfx/effects/lance.png
  particle: gfx/effects/note.png
  emblem: gfx/icons/sharp_word.png
  colour: "#f0e4ff"
  impact_sound: sound/effects/sharp_word.ogg

# The Landlady

final_demand:
  name: Final demand
  help: Follows its target anywhere, and hits everyone within two tiles of them, the Landlady included.
  targets: [enemy]
  range: 24
  area: 2
  through_walls: true
  intent: locked
  cooldown: 1
  effects:
    - {do: damage, amount: 5, element: paperwork, ai_value: 5}
  icon: gfx/icons/final_demand.png
  projectile: gfx/icons/final_demand.png
  flight: weave
  particle: gfx/effects/decree.png
  spray: wave
  colour: "#ffd0d8"
  sound: sound/effects/final_demand.ogg

clean_sweep:
  name: Clean sweep
  help: Sweeps away everyone beside the Landlady.
  shape: ring
  area: 1
  intent: aimed
  effects:
    - {do: damage, amount: 7}
    - {do: push, amount: 2}
  icon: gfx/icons/clean_sweep.png
  particle: gfx/effects/smoke.png
  spray: whirl
  emblem: gfx/icons/clean_sweep.png
  colour: "#e8c88a"
  impact_sound: sound/effects/clean_sweep.ogg
