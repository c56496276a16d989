# The attacks of the ghosts in units/house_ghosts.yaml.

barge:
  name: Barge
  help: Runs at whoever is first in its way, and knocks them back.
  targets: [enemy]
  range: 7
  intent: aimed
  cooldown: 1
  effects:
    - {do: charge, amount: 7}
    - {do: damage, amount: 7}
    - {do: push, amount: 1}
  icon: gfx/icons/barge.png
  particle: gfx/effects/smoke.png
  emblem: gfx/icons/barge.png
  colour: "#e8a86a"
  sound: sound/effects/barge.ogg

hurl_chairs:
  name: Hurl chairs
  help: A chair lands on each marked tile, or on whoever is there.
  targets: [tile]
  range: 6
  min_range: 2
  mask: |
    x@x
  intent: ground
  cooldown: 1
  effects:
    - {do: damage, amount: 7}
    - {do: spawn, type: thrown_chair}
  icon: gfx/icons/hurl_chairs.png
  projectile: gfx/icons/hurl_chairs.png
  flight: lob
  particle: gfx/effects/rubble.png
  colour: "#ffb878"
  sound: sound/effects/hurl_chairs.ogg
  impact_sound: sound/effects/smash.ogg

wobble:
  name: Wobble
  help: Follows its target for a short way.
  targets: [enemy]
  range: 5
  intent: locked
  graze: 2
  cooldown: 1
  effects:
    - {do: damage, amount: 5}
  icon: gfx/icons/wobble.png
  projectile: gfx/effects/blob.png
  flight: weave
  particle: gfx/effects/blob.png
  emblem: gfx/icons/wobble.png
  colour: "#ff9ec8"
  sound: sound/effects/wobble.ogg

split_in_two:
  name: Split
  help: A Dollop lands on each side, if the tile is free.
  mask: |
    x+x
  effects:
    - {do: spawn, type: dollop}
  icon: gfx/icons/split_in_two.png
  particle: gfx/effects/blob.png
  spray: wave
  emblem: gfx/icons/split_in_two.png
  colour: "#ff9ec8"
  impact_sound: sound/effects/split_in_two.ogg

dollop_splat:
  extends: wobble
  name: Splat
  graze: 1
  effects:
    - {do: damage, amount: 3}
  icon: gfx/icons/dollop_splat.png
  flight: lob
  emblem: gfx/icons/dollop_splat.png
  sound: sound/effects/dollop_splat.ogg

spill_coals:
  name: Hot coals
  help: Burns everyone in a line, and sets the floor alight.
  targets: [enemy, tile]
  range: 5
  shape: line
  area: 5
  intent: aimed
  cooldown: 1
  effects:
    - {do: damage, amount: 6, element: fire}
    - {do: terrain, type: fire, tag: floor, rounds: 1}
  icon: gfx/icons/spill_coals.png
  particle: gfx/effects/flame.png
  spray: rise
  emblem: gfx/icons/spill_coals.png
  colour: "#ff7a2e"
  sound: sound/effects/spill_coals.ogg

reel_in:
  name: Reel in
  help: Drags its target three tiles closer.
  targets: [enemy]
  range: 7
  intent: locked
  graze: 1
  cooldown: 1
  effects:
    - {do: damage, amount: 4}
    - {do: pull, amount: 3}
  icon: gfx/icons/reel_in.png
  projectile: gfx/icons/reel_in.png
  flight: lob
  particle: gfx/effects/dot.png
  colour: "#9fe8c0"
  sound: sound/effects/reel_in.ogg

tunnel_up:
  name: Tunnel
  help: Comes up on the marked tile, if it is free, and throws everyone near it outward.
  targets: [tile]
  range: 8
  area: 1
  through_walls: true
  intent: ground
  cooldown: 1
  effects:
    - {do: teleport}
    - {do: damage, amount: 7, affects: [enemy, ally, obstacle]}
    - {do: push, amount: 1, affects: [enemy, ally]}
  icon: gfx/icons/tunnel_up.png
  particle: gfx/effects/rubble.png
  spray: rise
  emblem: gfx/icons/tunnel_up.png
  colour: "#d9a86c"
  sound: sound/effects/tunnel_up.ogg
  mark: crater_mark

icy_draught:
  name: Icy draught
  help: Ices the floor in a cone, and blows everyone on it away.
  targets: [enemy, tile]
  range: 4
  shape: cone
  area: 4
  intent: aimed
  cooldown: 1
  effects:
    - {do: damage, amount: 4, element: frost}
    - {do: terrain, type: ice, tag: floor, rounds: 2}
    - {do: push, amount: 1}
  icon: gfx/icons/icy_draught.png
  particle: gfx/effects/flake.png
  spray: whirl
  emblem: gfx/icons/icy_draught.png
  colour: "#bfefff"
  sound: sound/effects/icy_draught.ogg

eye_stalks:
  name: Slow stare
  help: Its target can move one tile less in its next turn.
  targets: [enemy]
  range: 7
  intent: locked
  graze: 1
  cooldown: 1
  effects:
    - {do: damage, amount: 4}
    - {do: status, status: sluggish}
  icon: gfx/icons/eye_stalks.png
  projectile: gfx/effects/swirl.png
  particle: gfx/effects/blob.png
  emblem: gfx/icons/eye_stalks.png
  colour: "#d8e88a"
  sound: sound/effects/eye_stalks.ogg

bouquet:
  name: Bouquet
  help: Bounces on to the next wizard within two tiles.
  targets: [enemy]
  range: 7
  shape: chain
  area: 2
  jumps: 1
  intent: locked
  graze: 1
  cooldown: 1
  effects:
    - {do: damage, amount: 3}
  icon: gfx/icons/bouquet.png
  projectile: gfx/icons/bouquet.png
  flight: lob
  particle: gfx/effects/petal.png
  colour: "#ffb3d9"
  sound: sound/effects/bouquet.ogg

betroth:
  name: Betroth
  help: Links a ghost and the one nearest to it. It gives back its action.
  targets: [ally]
  range: 7
  shape: chain
  area: 4
  jumps: 1
  cooldown: 3
  effects:
    - {do: status, status: betrothed, ai_value: 2}
    - {do: actions, to: self, amount: 1}
  icon: gfx/icons/rings.png
  particle: gfx/icons/heart.png
  spray: rise
  emblem: gfx/icons/rings.png
  colour: "#ff8aa8"
  sound: sound/effects/betroth.ogg

move_in:
  name: Move in
  help: Possesses its target for a turn.
  targets: [enemy]
  range: 6
  intent: locked
  graze: 2
  cooldown: 1
  effects:
    - {do: damage, amount: 4}
    - {do: status, status: possessed, ai_value: 2}
  icon: gfx/icons/possess.png
  projectile: gfx/effects/spectre.png
  flight: weave
  particle: gfx/effects/soul.png
  spray: gather
  emblem: gfx/icons/possess.png
  colour: "#b48cff"
  sound: sound/effects/move_in.ogg

possessed_fit:
  name: Possessed fit
  help: Hits everyone within two tiles of the possessed wizard, friend or foe.
  area: 2
  intent: aimed
  effects:
    - {do: damage, amount: 5, affects: [enemy, ally]}
  icon: gfx/icons/possessed_fit.png
  particle: gfx/effects/soul.png
  spray: whirl
  emblem: gfx/icons/possessed_fit.png
  colour: "#b48cff"
  sound: sound/effects/possessed_fit.ogg
  impact_sound: sound/effects/possessed_fit.ogg

glare:
  name: Glare
  help: A beam that goes through everyone in its line.
  targets: [enemy, tile]
  range: 8
  shape: line
  area: 8
  intent: aimed
  cooldown: 1
  effects:
    - {do: damage, amount: 7}
  icon: gfx/icons/glare.png
  particle: gfx/effects/diamond.png
  emblem: gfx/icons/glare.png
  colour: "#f0fbff"
  sound: sound/effects/glare.ogg

reflection:
  name: Reflection
  targets: [enemy]
  range: 16
  effects:
    - {do: damage, amount: 3}
  icon: gfx/icons/reflection.png
  projectile: gfx/effects/bolt.png
  flight: streak
  particle: gfx/effects/shard.png
  emblem: gfx/icons/reflection.png
  colour: "#d8f4ff"
  impact_sound: sound/effects/reflection.ogg

wrong_seat:
  name: Wrong seat
  help: Changes places with its target.
  targets: [enemy]
  range: 9
  intent: locked
  graze: 2
  cooldown: 1
  effects:
    - {do: damage, amount: 5}
    - {do: swap}
  icon: gfx/icons/wrong_seat.png
  projectile: gfx/effects/ray.png
  particle: gfx/effects/star.png
  spray: whirl
  emblem: gfx/icons/wrong_seat.png
  colour: "#ffd98a"
  sound: sound/effects/wrong_seat.ogg
