# See `owls` in sides.yaml, and `wild_owl` in units.yaml. A map has each side that one of its units is on.
name: "Recipe: a neutral side"
help: The owls are on nobody's side.
theme: garden
fog: none
grid: |
  ################
  #....o....##..o#
  #.A..........r.#
  #D..=....=.....#
  #.I..o.......o.#
  #......##...=..#
  #......##.b...r#
  ################
legend: {A: andy, D: danny, I: izzy, o: wild_owl, r: red_ghost, b: blue_ghost, "=": cover}
