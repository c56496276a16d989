# See `pot` in abilities.yaml, `potted` in statuses.yaml, and `potted_ghost` in units.yaml.
name: "Recipe: polymorph"
help: Pot the porter, and deal with his friends.
theme: garden
fog: none
grid: |
  ##############
  #....,,....w.#
  #.I......P...#
  #...=........#
  #.A......=.b.#
  #....,,......#
  ##############
legend:
  I: {type: izzy, abilities: [izzy_bolt, pot, mend, staff]}
  A: andy
  P: night_porter
  b: blue_ghost
  w: wisp
  "=": cover
  ",": water
