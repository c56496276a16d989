# See `chain_lightning` in abilities.yaml.
name: "Recipe: chain lightning"
help: One bolt, four ghosts.
theme: library
fog: none
grid: |
  ###############
  #....#...w....#
  #.A.....w...b.#
  #...=.....w...#
  #.I.....g...w.#
  #....#........#
  ###############
legend:
  A: {type: andy, abilities: [andy_bolt, chain_lightning, blink, staff]}
  I: izzy
  w: wisp
  g: green_ghost
  b: blue_ghost
  "=": cover
