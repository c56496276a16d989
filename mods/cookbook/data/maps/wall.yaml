# See `raise_wall` in abilities.yaml.
name: "Recipe: a wall spell"
help: Wall off one passage while you clear the other.
fog: none
grid: |
  ##############
  #....###.....#
  #..I......r..#
  #....###...r.#
  #.A..###.....#
  #.D.......w..#
  #....###...w.#
  ##############
legend:
  I: {type: izzy, abilities: [izzy_bolt, raise_wall, mend, staff]}
  A: andy
  D: danny
  r: red_ghost
  w: wisp
