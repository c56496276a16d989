# What stands in an arena, placed in this order. docs/reference.md lists every field.

# Something to protect.
candle:
  unit: candle
  patterns: [o]
  spot: behind_wizard
  count: 2
  scales: false

# Waves.
restless_grave:
  object: restless_grave
  patterns: [o]
  spot: middle
  scales: false

sunken_grave:
  object: sunken_grave
  patterns: [o]
  scales: false

forgotten_grave:
  object: forgotten_grave
  patterns: [o]
  spot: beside_ghost
  scales: false

# Something for an element to run through.
oil:
  terrain: oil
  patterns: [xxx./.xxx, xx../xxxx/..xx, xxxx/x..., .xx/xxx/xx.]
  spot: before_ghost
  group: ground
  percent: 45
  count: 2

grass:
  terrain: grass
  patterns: [xxx/xxx/.xx, xxxx./.xxxx]
  spot: before_ghost
  group: ground
  percent: 20
  count: 2

pool:
  terrain: water
  patterns: [xxx./xxxx, .xx/xxx/xx., xxxx/.xxx]
  spot: before_ghost
  group: ground
  count: 2

# Something to push a ghost into, or to set off.
embers:
  terrain: embers
  patterns: [xx, xxx, xx/x.]
  spot: middle
  group: hazard
  percent: 35
  count: 2

pit:
  terrain: pit
  patterns: [xx, xx/x.]
  spot: middle
  group: hazard
  percent: 45

lantern:
  object: lantern
  patterns: [o]
  spot: beside_ghost
  group: hazard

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

cracked_wall:
  terrain: cracked_wall
  patterns: [xx, xxx]
  spot: middle
  percent: 45

spare_cover:
  terrain: cover
  patterns: [x]
  count: 2
