# See `dig` in abilities.yaml, and `earth` in terrain.yaml.
name: "Recipe: digging"
help: There is no door, so make one.
fog: none
grid: |
  ###############
  #....%%#....b.#
  #.A..%%%..=...#
  #..D.%%.......#
  #.I..%%%..=.r.#
  #....%##......#
  ###############
legend:
  D: {type: danny, abilities: [danny_bolt, dig, fireball, staff]}
  A: andy
  I: izzy
  b: blue_ghost
  r: red_ghost
  "%": earth
  "=": cover
