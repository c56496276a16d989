# Greta's bolt and spells, each followed by its improved form. docs/reference.md lists every field.

greta_bolt:
  extends: andy_bolt
  name: Grabbing bolt
  help: Hauls its target up to Greta, ready to be thrown.
  range: 5
  effects:
    - {do: damage, amount: 2}
    - {do: pull, amount: 4}
  icon: gfx/icons/greta_bolt.png
  projectile: gfx/icons/greta_bolt.png
  flight: streak
  particle: gfx/effects/star.png
  spray: gather
  emblem: gfx/icons/greta_bolt.png
  colour: "#ff8fb8"
  sound: sound/effects/greta_bolt.ogg

hurl:
  name: Hurl
  help: "Throws a ghost beside Greta, or else furniture: the one nearest to where you aim. Aim at another ghost to hurt both."
  targets: [tile]
  range: 4
  min_range: 2
  cooldown: 1
  effects:
    - {do: throw, amount: 2, affects: [enemy, obstacle]}
  icon: gfx/icons/hurl.png
  particle: gfx/effects/smoke.png
  spray: gather
  emblem: gfx/icons/hurl.png
  colour: "#ff8fb8"
  sound: sound/effects/hurl.ogg

skittles:
  extends: hurl
  name: Skittles
  help: Throws a ghost or furniture onto a tile, and scatters the ghosts around it.
  effects:
    - {do: throw, amount: 2, affects: [enemy, obstacle]}
    - {do: cast, ability: skittles_scatter}
  icon: gfx/icons/skittles.png
  particle: gfx/effects/star.png
  spray: gather
  emblem: gfx/icons/skittles.png
  sound: sound/effects/skittles.ogg

skittles_scatter:
  name: Strike
  help: Hurts the ghosts around the tile, and throws them a tile outward.
  shape: ring
  area: 1
  effects:
    - {do: damage, amount: 2, affects: [enemy]}
    - {do: push, amount: 1, affects: [enemy]}
  icon: gfx/icons/skittles.png
  particle: gfx/effects/star.png
  spray: wave
  emblem: gfx/effects/ring.png
  colour: "#ff8fb8"
  sound: sound/effects/skittles_scatter.ogg

body_check:
  name: Body check
  help: Runs at a ghost and knocks it back, even when pinned or after a move.
  targets: [enemy]
  range: 4
  cooldown: 2
  effects:
    - {do: charge, amount: 4}
    - {do: damage, amount: 3, if: "distance(self, other) == 1"}
    - {do: push, amount: 1, if: "distance(self, other) == 1"}
  icon: gfx/icons/body_check.png
  particle: gfx/effects/smoke.png
  spray: wave
  emblem: gfx/icons/body_check.png
  colour: "#ff8fb8"
  sound: sound/effects/body_check.ogg

stampede:
  extends: body_check
  name: Stampede
  help: Runs at a ghost, and knocks back every ghost that is then beside Greta. It gives back its action.
  effects:
    - {do: charge, amount: 4}
    - {do: damage, amount: 2, to: self, radius: 1, affects: [enemy]}
    - {do: push, amount: 1, to: self, radius: 1, affects: [enemy]}
    - {do: actions, to: self, amount: 1}
  icon: gfx/icons/stampede.png
  particle: gfx/effects/rubble.png
  spray: wave
  emblem: gfx/icons/stampede.png
  sound: sound/effects/stampede.ogg

leg_up:
  name: Leg-up
  help: Throws a friend beside Greta onto a free tile. It gives back its action.
  targets: [empty]
  range: 5
  min_range: 2
  cooldown: 2
  effects:
    - {do: throw, affects: [ally]}
    - {do: status, status: braced, to: other}
    - {do: actions, to: self, amount: 1}
  icon: gfx/icons/leg_up.png
  particle: gfx/effects/chevrons.png
  spray: rise
  emblem: gfx/icons/leg_up.png
  colour: "#fff08a"
  sound: sound/effects/leg_up.ogg

cannonball:
  extends: leg_up
  name: Cannonball
  help: A leg-up from which the friend lands hard, and hurls back the ghosts there.
  effects:
    - {do: throw, affects: [ally]}
    - {do: damage, amount: 3, to: other, radius: 1, affects: [enemy]}
    - {do: push, amount: 1, to: other, radius: 1, affects: [enemy]}
    - {do: status, status: braced, to: other}
    - {do: actions, to: self, amount: 1}
  icon: gfx/icons/cannonball.png
  particle: gfx/effects/rubble.png
  spray: wave
  emblem: gfx/icons/cannonball.png
  sound: sound/effects/cannonball.ogg

throw_wardrobe:
  name: Wardrobe
  help: Knocks back whoever is on a tile, and stays there to block shots, or to be thrown again.
  targets: [enemy, empty]
  range: 5
  min_range: 2
  ammo: 2
  cooldown: 2
  effects:
    - {do: damage, amount: 4}
    - {do: push, amount: 1}
    - {do: spawn, type: thrown_wardrobe}
  icon: gfx/icons/throw_wardrobe.png
  projectile: gfx/icons/throw_wardrobe.png
  flight: lob
  particle: gfx/effects/rubble.png
  spray: burst
  emblem: gfx/icons/throw_wardrobe.png
  colour: "#e0b07a"
  sound: sound/effects/throw_wardrobe.ogg
  impact_sound: sound/effects/smash.ogg

throw_piano:
  extends: throw_wardrobe
  name: Piano
  help: Lands like a wardrobe, with a chord that leaves every ghost beside it dizzy.
  effects:
    - {do: damage, amount: 5}
    - {do: cast, ability: piano_chord}
    - {do: push, amount: 1}
    - {do: spawn, type: thrown_piano}
  icon: gfx/icons/throw_piano.png
  projectile: gfx/icons/throw_piano.png
  particle: gfx/effects/note.png
  spray: burst
  emblem: gfx/icons/throw_piano.png
  colour: "#f2e6cf"
  sound: sound/effects/throw_piano.ogg

piano_chord:
  name: Crashing chord
  help: Leaves the ghosts on and around the tile dizzy.
  area: 1
  effects:
    - {do: status, status: dizzy, affects: [enemy]}
  icon: gfx/icons/throw_piano.png
  particle: gfx/effects/note.png
  spray: wave
  emblem: gfx/effects/ring.png
  colour: "#f2e6cf"
  sound: sound/effects/piano_chord.ogg

bear_hug:
  name: Bear hug
  help: Squeezes the attack out of a ghost, unless it is a boss.
  targets: [enemy]
  range: 1
  cooldown: 2
  effects:
    - {do: damage, amount: 5}
    - {do: cancel}
  icon: gfx/icons/bear_hug.png
  particle: gfx/icons/heart.png
  spray: gather
  emblem: gfx/icons/bear_hug.png
  colour: "#ff8fb8"
  sound: sound/effects/bear_hug.ogg

group_hug:
  name: Group hug
  help: Gathers in every ghost within two tiles, and squeezes the attack out of each.
  area: 2
  cooldown: 3
  effects:
    - {do: pull, amount: 1, affects: [enemy]}
    - {do: damage, amount: 4, affects: [enemy]}
    - {do: cancel, affects: [enemy]}
  icon: gfx/icons/group_hug.png
  particle: gfx/icons/heart.png
  spray: gather
  emblem: gfx/icons/group_hug.png
  colour: "#ff8fb8"
  sound: sound/effects/group_hug.ogg

hot_coals:
  name: Coal scuttle
  help: Flings a scuttle of coals, which sets alight every ghost in a cone.
  targets: [tile]
  range: 3
  shape: cone
  area: 3
  ammo: 2
  cooldown: 3
  effects:
    - {do: damage, amount: 1, element: fire, affects: [enemy, obstacle]}
    - {do: status, status: burning, affects: [enemy]}
  icon: gfx/icons/hot_coals.png
  particle: gfx/effects/flame.png
  spray: rain
  emblem: gfx/icons/hot_coals.png
  colour: "#ff8a3c"
  sound: sound/effects/hot_coals.ogg

whole_stove:
  name: The whole stove
  help: Throws a lit stove, which sets alight the ghosts around it, and the ground where it lands.
  targets: [tile]
  range: 5
  min_range: 2
  shape: cross
  area: 1
  ammo: 2
  cooldown: 3
  effects:
    - {do: damage, amount: 3, element: fire, affects: [enemy, obstacle]}
    - {do: status, status: burning, affects: [enemy]}
    - {do: terrain, type: fire, tag: floor, rounds: 2}
  icon: gfx/icons/whole_stove.png
  projectile: gfx/icons/whole_stove.png
  flight: lob
  particle: gfx/effects/flame.png
  spray: wave
  emblem: gfx/icons/whole_stove.png
  colour: "#ff8a3c"
  sound: sound/effects/whole_stove.ogg
  impact_sound: sound/effects/oil.ogg

have_a_go:
  name: Have a go
  help: Attacks that are locked on friends within five tiles follow Greta instead. She is shielded.
  area: 5
  through_walls: true
  cooldown: 3
  effects:
    - {do: divert, affects: [ally]}
    - {do: status, status: squared_up, to: self}
  icon: gfx/icons/have_a_go.png
  particle: gfx/effects/chevrons.png
  spray: gather
  emblem: gfx/icons/have_a_go.png
  colour: "#ffd166"
  sound: sound/effects/have_a_go.ogg

hard_enough:
  extends: have_a_go
  name: Hot temper
  help: Attacks that are locked on friends follow Greta instead. She is shielded, and ghosts that hurt her catch fire.
  effects:
    - {do: divert, affects: [ally]}
    - {do: status, status: squared_up, to: self}
    - {do: status, status: hot_tempered, to: self}
  icon: gfx/icons/hard_enough.png
  particle: gfx/effects/flame.png
  spray: gather
  emblem: gfx/icons/hard_enough.png
  colour: "#ff8a3c"
  sound: sound/effects/hard_enough.ogg

belly_flop:
  name: Belly flop
  help: Leaps onto a tile, over anything, and hurls back the ghosts beside it.
  targets: [empty]
  range: 4
  min_range: 2
  area: 1
  ammo: 1
  cooldown: 3
  effects:
    - {do: throw, affects: [self]}
    - {do: damage, amount: 3, affects: [enemy]}
    - {do: push, amount: 1, affects: [enemy]}
  icon: gfx/icons/belly_flop.png
  particle: gfx/effects/smoke.png
  spray: wave
  emblem: gfx/icons/belly_flop.png
  colour: "#ff8fb8"
  sound: sound/effects/belly_flop.ogg

comet_flop:
  extends: belly_flop
  name: Comet
  help: A belly flop that lands in flames, and sets the ghosts alight.
  effects:
    - {do: throw, affects: [self]}
    - {do: damage, amount: 3, element: fire, affects: [enemy]}
    - {do: status, status: burning, affects: [enemy]}
    - {do: push, amount: 1, affects: [enemy]}
  icon: gfx/icons/comet_flop.png
  particle: gfx/effects/flame.png
  spray: wave
  emblem: gfx/icons/comet_flop.png
  colour: "#ff8a3c"
  sound: sound/effects/comet_flop.ogg
