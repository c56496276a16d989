# See `owls` in sides.yaml, and `wild_owl` in units.yaml. A map has each side that one of its units is on.
name: "Recipe: a neutral side"
help: The owls are on nobody's side.
theme: garden
fog: none
grid: |
  ################
  #....o....##..o#
  #oA..........r.#
  #D..=....=.....#
  #.Io.........o.#
  #......##...=..#
  #......##.b...r#
  ################
legend: {A: andy, D: danny, I: izzy, o: {type: wild_owl, hp: 20}, r: red_ghost, b: blue_ghost, "=": cover}
