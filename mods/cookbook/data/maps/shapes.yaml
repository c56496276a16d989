# See `sunbeam` and `dragon_breath` in abilities.yaml.
name: "Recipe: line and cone"
help: Line them up, or let them crowd in.
theme: library
fog: none
grid: |
  ###############
  #.....#########
  #.A......w.w.w#
  #.....#########
  #.D.......w.w.#
  #..........w.w#
  ###############
legend:
  A: {type: andy, abilities: [sunbeam, staff]}
  D: {type: danny, abilities: [dragon_breath, staff]}
  w: {type: wisp, hp: 9}
