# See `harvest` in abilities.yaml, and scripts/harvest.lua.
name: "Recipe: a script"
help: Harvest wastes none of its damage.
fog: none
grid: |
  ###############
  #....#....w...#
  #.I......w.r.w#
  #...=.....w...#
  #.A........w.w#
  #....#......w.#
  ###############
legend:
  I: {type: izzy, abilities: [izzy_bolt, harvest, mend, staff]}
  A: andy
  w: wisp
  r: red_ghost
  "=": cover
