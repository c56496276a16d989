# What stands in an arena, placed in this order. docs/reference.md lists every field.

# Somewhere to push a ghost.
pit:
  terrain: pit
  patterns: [xx, xxx, xx/xx, xx/x.]
  spot: behind_ghost
  percent: 70
  count: 1-2

embers:
  terrain: embers
  patterns: [xx, xxx, xx/x.]
  spot: behind_ghost
  percent: 55

# Something to set off.
lantern:
  object: lantern
  patterns: [o]
  spot: beside_ghost
  percent: 85
  count: 1-2

grass:
  terrain: grass
  patterns: [.xx./xxxx/.xxx, xxx/xxx/.xx, xxxx./.xxxx]
  spot: beside_ghost
  percent: 60

# Something to stand behind.
wizard_cover:
  terrain: cover
  patterns: [x, xx]
  spot: before_wizard
  count: 2

ghost_cover:
  terrain: cover
  patterns: [x, xx]
  spot: before_ghost
  count: 1-2

# Something in the way.
cracked_wall:
  terrain: cracked_wall
  patterns: [xx, xxx]
  spot: middle
  percent: 45

pool:
  terrain: water
  patterns: [xx./xxx, .xx/xxx/xx., xxx/xxx]
  spot: middle
  percent: 45

slime:
  object: slime_pool
  patterns: [oo, oo/o.]
  spot: middle
  percent: 30

spare_cover:
  terrain: cover
  patterns: [x, xx]
  count: 1-2
