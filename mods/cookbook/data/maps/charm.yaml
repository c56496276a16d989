# See `charm` in abilities.yaml, and `charmed` in statuses.yaml.
name: "Recipe: charm"
help: Borrow their best fighter.
theme: library
fog: none
grid: |
  ##############
  #....#.....b.#
  #.I.....r....#
  #...=........#
  #.A......=.b.#
  #....#.......#
  ##############
legend:
  I: {type: izzy, abilities: [izzy_bolt, charm, mend, staff]}
  A: andy
  r: red_ghost
  b: blue_ghost
  "=": cover
