# See `ember_ghost` and `snow_ghost` in units.yaml, and the two darts in abilities.yaml.
name: "Recipe: resistance"
help: Choose the right dart for each ghost.
fog: none
grid: |
  ###############
  #......**..E..#
  #.A.=...*....S#
  #.............#
  #.D.=...~....E#
  #......~~..S..#
  ###############
legend:
  A: {type: andy, abilities: [frost_dart, fire_dart]}
  D: {type: danny, abilities: [fire_dart, frost_dart]}
  E: ember_ghost
  S: snow_ghost
  "=": cover
  "*": embers
  "~": ice
