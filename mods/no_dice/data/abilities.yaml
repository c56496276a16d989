# `accuracy: null` removes the chance to miss. Whatever extends one of these changes with it.

# The wizards' bolts do little harm themselves. Walls, spikes and other ghosts do the rest.

andy_bolt:
  name: Shove
  help: Knocks a ghost back. It is hurt by whatever it hits.
  range: 5
  accuracy: null
  falloff: null
  ammo: 0
  cooldown: 1
  effects:
    - {do: damage, amount: 2}
    - {do: push, amount: 2}

danny_bolt:
  range: 4
  accuracy: null
  falloff: null
  effects:
    - {do: damage, amount: 4}
    - {do: push, amount: 1}

izzy_bolt:
  accuracy: null
  falloff: null
  effects:
    - {do: damage, amount: 1}
    - {do: push, amount: 3}

staff:
  accuracy: null
  effects: [{do: damage, amount: 3}]

fireball:
  effects: [{do: damage, amount: 5}]

roll_keg:
  name: Powder keg
  help: Sets down a keg. Any hit bursts it.
  targets: [empty]
  range: 4
  cooldown: 3
  effects: [{do: spawn, type: keg}]
  icon: gfx/icons/burst.png
  colour: "#ffb35c"

keg_blast:
  extends: explosion
  name: Keg blast
  effects: [{do: damage, amount: 8}]
  particle: gfx/effects/flame.png
  colour: "#ff8a3c"

# A ghost's bolt marks the ground and lands on its next turn, on whoever is there by then.

ghost_bolt:
  help: Lands next turn, on wizard and ghost alike.
  targets: [tile]
  min_range: 2
  area: 1
  intent: ground
  graze: null
  accuracy: null
  falloff: null
  effects: [{do: damage, amount: 9}]

red_bolt:
  intent: ground
  effects: [{do: damage, amount: 11}]

royal_bolt:
  area: 2
  min_range: 3
  effects: [{do: damage, amount: 12}]

chill_touch:
  accuracy: null
  effects: [{do: damage, amount: 4}]

claw:
  effects: [{do: damage, amount: 7}]

nip:
  effects: [{do: damage, amount: 2}]

anvil_swing:
  extends: chill_touch
  name: Swing
  effects:
    - {do: damage, amount: 3}
    - {do: push, amount: 2}

# The campaign's upgrades

chain_bolt:
  effects: [{do: damage, amount: 4, affects: [enemy, obstacle]}]

frying_pan:
  accuracy: null
  effects: [{do: damage, amount: 6}, {do: push, amount: 3}]

polite_fireball:
  effects: [{do: damage, amount: 5, affects: [enemy, obstacle]}]

meteor:
  effects: [{do: damage, amount: 8}]

dragon_bolt:
  effects: [{do: damage, amount: 4}, {do: status, status: burning}, {do: push, amount: 1}]

bramble_bolt:
  effects: [{do: damage, amount: 1}, {do: status, status: tangled}, {do: push, amount: 3}]
