# What stands in an arena, placed in this order. docs/reference.md lists every field.

# Something to protect.
candle:
  unit: candle
  patterns: [o]
  spot: middle
  count: 2

# Waves.
restless_grave:
  object: restless_grave
  patterns: [o]
  spot: beside_ghost

sunken_grave:
  object: sunken_grave
  patterns: [o]

forgotten_grave:
  object: forgotten_grave
  patterns: [o]

# Something for an element to run through.
oil:
  terrain: oil
  patterns: [xxx./.xxx, xx../xxxx/..xx, xxxx/x..., .xx/xxx/xx.]
  spot: before_ghost
  percent: 70

pool:
  terrain: water
  patterns: [xxx./xxxx, .xx/xxx/xx., xxxx/.xxx]
  spot: beside_ghost
  percent: 70

embers:
  terrain: embers
  patterns: [x, xx, xx/x.]
  spot: middle
  percent: 55

# Somewhere to push a ghost.
pit:
  terrain: pit
  patterns: [x, xx, xx/x.]
  spot: behind_ghost
  percent: 45

# Something to set off.
lantern:
  object: lantern
  patterns: [o]
  percent: 50

grass:
  terrain: grass
  patterns: [xxx/.xx, xxx./.xxx]
  spot: beside_ghost
  percent: 25

# Something to stand behind.
wizard_cover:
  terrain: cover
  patterns: [x, xx]
  spot: before_wizard
  count: 1-2

ghost_cover:
  terrain: cover
  patterns: [x, xx]
  spot: before_ghost
  count: 1-2

# Something in the way.
cracked_wall:
  terrain: cracked_wall
  patterns: [x, xx]
  spot: middle
  percent: 45

slime:
  object: slime_pool
  patterns: [oo, oo/o.]
  spot: middle
  percent: 20

spare_cover:
  terrain: cover
  patterns: [x]
  count: 1-2
