name: The cellar
help: Two rooms and one of each common ghost. A short first fight.
fog: mapped
grid: |
  ####################
  ####.....####...l.##
  ##....I...##..c....#
  #..p......##......~#
  #.....=.......=..w.#
  #..A..=...,,.......#
  #.D.......,,,.r..b.#
  ##......###..~~....#
  ###....#####..~g..##
  ####################
legend:
  A: andy
  D: danny
  I: izzy
  w: white_ghost
  l: lilac_ghost
  b: blue_ghost
  r: red_ghost
  g: green_ghost
  p: pancakes
  c: crystal
  "~": slime_pool
  "=": cover
  ",": water
