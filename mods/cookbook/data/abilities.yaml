# Each recipe starts with the name of its map. An ability without `accuracy` cannot miss.

# The attack of several of the ghosts in units.yaml.
bite:
  name: Bite
  targets: enemy
  range: 1
  cooldown: 1
  effects: [{do: damage, amount: 5-7}]
  icon: gfx/icons/fang.png
  emblem: gfx/effects/fangs.png
  colour: "#ff8a9a"
  sound: sound/effects/claw.ogg

# neutral: a `delay`, even of 0, turns off the intent of the attack that it extends.
peck: {extends: nip, name: Peck, delay: 0}

# shapes: a line hits everything on the 7 tiles from the caster toward the target, friends included.
sunbeam:
  name: Sunbeam
  help: Passes through everyone in a line.
  targets: tile
  range: 7
  min_range: 1
  shape: line
  area: 7
  cooldown: 1
  effects: [{do: damage, amount: 5}]
  icon: gfx/icons/beam.png
  particle: gfx/effects/spark.png
  colour: "#fff08a"
  sound: sound/effects/ice_lance.ogg

# shapes: a cone is a quarter of a circle, here 3 tiles long. `affects` spares friends.
dragon_breath:
  name: Dragon breath
  help: Scorches every ghost in a cone.
  targets: tile
  range: 3
  min_range: 1
  shape: cone
  area: 3
  cooldown: 1
  effects: [{do: damage, amount: 6, element: fire, affects: enemy}]
  icon: gfx/icons/cone.png
  particle: gfx/effects/flame.png
  colour: "#ff8a3c"
  sound: sound/effects/dragon_bolt.ogg

# resistance: an element is any word. These two differ in nothing else.
fire_dart:
  name: Fire dart
  targets: enemy
  range: 6
  effects: [{do: damage, amount: 3, element: fire}]
  icon: gfx/icons/ignite.png
  projectile: gfx/effects/dart.png
  particle: gfx/effects/flame.png
  colour: "#ffb35c"
  sound: sound/effects/bolt_fire.ogg

frost_dart:
  extends: fire_dart
  name: Frost dart
  effects: [{do: damage, amount: 3, element: frost}]
  icon: gfx/icons/frost.png
  projectile: gfx/effects/shard.png
  particle: gfx/effects/flake.png
  colour: "#bfefff"
  sound: sound/effects/frost.ogg

# wall: three tiles of floor, across the line of aim, are wall for 2 rounds. A tile that somebody
# stands on stays as it is.
raise_wall:
  name: Raise wall
  help: Raises a short wall for two rounds.
  targets: empty
  range: 4
  mask: |
    x@x
  cooldown: 4
  effects: [{do: terrain, type: wall, tag: floor, rounds: 2}]
  icon: gfx/icons/wall.png
  particle: gfx/effects/rubble.png
  spray: rise
  colour: "#d9a86c"
  sound: sound/effects/earthquake.ogg

# digging: it turns a tile that is tagged `soft` (terrain.yaml) into rubble, for good.
dig:
  name: Dig
  help: Digs through packed earth, but not through stone.
  targets: wall
  range: 1
  effects: [{do: terrain, type: rubble, tag: soft}]
  icon: gfx/icons/dig.png
  particle: gfx/effects/rubble.png
  colour: "#d9a86c"
  sound: sound/effects/dig_in.ogg

# burning_ground: the floor around the target is a blaze (terrain.yaml) for 2 rounds. Without `tag`,
# the walls in the area would be replaced too.
kindle:
  name: Kindle
  help: Sets the floor alight for two rounds.
  targets: tile
  range: 6
  area: 1
  cooldown: 3
  effects: [{do: terrain, type: blaze, tag: floor, rounds: 2}]
  icon: gfx/icons/fireball.png
  projectile: gfx/effects/fireball.png
  flight: lob
  particle: gfx/effects/flame.png
  spray: rise
  colour: "#ff8a3c"
  sound: sound/effects/wildfire.ogg

# script: it shares out 12 damage, weakest enemy first. That takes a sort and a running total, which
# effects do not have, so it calls `reap` in scripts/harvest.lua.
harvest:
  name: Harvest
  help: Shares 12 damage among the ghosts within two tiles of the target, finishing the weakest first.
  targets: enemy
  range: 6
  cooldown: 2
  effects: [{do: script, call: harvest.reap, amount: 12}]
  icon: gfx/icons/skull.png
  particle: gfx/effects/soul.png
  spray: gather
  emblem: gfx/effects/crescent.png
  colour: "#d9a6ff"
  sound: sound/effects/doom.ogg

# charm: the target fights for the caster until `charmed` (statuses.yaml) wears off. The status
# comes first: one that is given to an ally ends as its last turn begins, before it can act.
charm:
  name: Charm
  help: A ghost fights for you on your next turn.
  targets: enemy
  range: 5
  cooldown: 4
  effects:
    - {do: status, status: charmed}
    - {do: side}
  icon: gfx/icons/charm.png
  particle: gfx/icons/heart.png
  spray: rise
  colour: "#ff9ee0"
  sound: sound/effects/bloom.ogg

# polymorph: the target is a harmless plant until `potted` (statuses.yaml) wears off.
pot:
  name: Pot
  help: A ghost spends its next two turns as a house plant.
  targets: enemy
  range: 6
  cooldown: 4
  effects:
    - {do: status, status: potted}
    - {do: transform, type: potted_ghost}
  icon: gfx/icons/flower.png
  particle: gfx/effects/leaf.png
  spray: whirl
  colour: "#b6ff8f"
  sound: sound/effects/switcheroo.ogg

# pit: it pulls the target 3 tiles toward the caster. A pit on the way swallows it.
hook:
  name: Hook
  help: Drags a ghost toward you, over whatever lies between.
  targets: enemy
  range: 6
  cooldown: 2
  effects: [{do: pull, amount: 3}]
  icon: gfx/icons/hook.png
  projectile: gfx/effects/crescent.png
  flight: streak
  colour: "#e8d9b8"
  sound: sound/effects/gust.ogg

# chain: it jumps to 3 more enemies, each within 3 tiles of the last. In a spell, `damage` is what
# it has dealt so far, so the hits are 6, 4, 3 and 2.
chain_lightning:
  name: Chain lightning
  help: Leaps from ghost to ghost, and weakens as it goes.
  targets: enemy
  range: 6
  shape: chain
  area: 3
  jumps: 3
  cooldown: 2
  effects: [{do: damage, amount: 6 - damage // 3}]
  icon: gfx/icons/chain.png
  projectile: gfx/effects/lightning.png
  flight: streak
  particle: gfx/effects/zap.png
  colour: "#8fdcff"
  sound: sound/effects/chain_bolt.ogg

# charge: the caster runs at the target and, if it gets there, deals 2 damage for each tile that
# lay between `from`, where it started, and the target.
ram:
  name: Ram
  help: Run straight at a ghost. The longer the run, the harder the hit.
  targets: enemy
  range: 5
  min_range: 2
  cooldown: 1
  effects:
    - {do: charge, amount: 5}
    - do: damage
      if: distance(self, target) == 1
      amount: 2 * distance(from, target)
  icon: gfx/icons/boots.png
  particle: gfx/effects/star.png
  emblem: gfx/effects/blast.png
  colour: "#ffb35c"
  sound: sound/effects/gale.ogg
  impact_sound: sound/effects/clang.ogg

# locked: it follows its target, and lands on the caster's next turn. Behind cover, the target takes
# only the graze. Out of range or sight, it takes nothing.
hex:
  name: Hex
  help: Follows you. Find cover, or get out of sight.
  targets: enemy
  range: 7
  intent: locked
  graze: 1
  effects: [{do: damage, amount: 6}]
  icon: gfx/icons/doom.png
  particle: gfx/effects/zap.png
  colour: "#c9a0ff"

# aimed: it keeps its direction, and moves with its caster. It hits the first thing in its way.
cannonball:
  name: Cannonball
  help: Flies straight, and hits friend or foe.
  targets: enemy
  range: 9
  intent: aimed
  effects: [{do: damage, amount: 8}]
  icon: gfx/icons/burst.png
  particle: gfx/effects/rubble.png
  colour: "#ffb35c"

# marked: it stays on its tiles, whatever happens to those who stood there.
hail:
  name: Hail
  help: Falls on the marked tiles, whoever is there.
  targets: tile
  range: 7
  min_range: 2
  area: 1
  intent: ground
  effects: [{do: damage, amount: 5}]
  icon: gfx/icons/frost.png
  particle: gfx/effects/flake.png
  colour: "#bfefff"

# wave: the map casts it. A unit on the tile takes the damage, and nothing rises.
wave_briar:
  name: Sprouting briar
  intent: ground
  effects:
    - {do: damage, amount: 3}
    - {do: spawn, type: briar, status: hunting}
  icon: gfx/icons/wave.png
  particle: gfx/effects/thorn.png
  colour: "#c8b070"

# watch: it is aimed at a tile. The caster then shoots only at an enemy that steps within 1 of that.
ambush:
  name: Ambush
  help: Watch one doorway, from far off.
  targets: self
  range: 8
  watch: 1
  ends_turn: true
  effects: [{do: status, status: watching}]
  icon: gfx/icons/overwatch.png
  colour: "#fff08a"
  sound: sound/effects/overwatch.ogg
