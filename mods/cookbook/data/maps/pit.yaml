# See `hook` in abilities.yaml. The pit is the game's own terrain.
name: "Recipe: a hook and a pit"
help: Mind the gap, and see that they do not.
fog: none
grid: |
  ##############
  #............#
  #.A..OOr.....#
  #..=.OO....b.#
  #.I..OO..r...#
  #....OO......#
  ##############
legend:
  A: {type: andy, abilities: [hook, staff]}
  I: izzy
  r: red_ghost
  b: blue_ghost
  O: pit
  "=": cover
