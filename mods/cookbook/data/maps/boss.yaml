# See `colossus` in units.yaml. A large unit is placed by its top left tile, and needs the rest free.
name: "Recipe: a boss with phases"
help: It is too big for the gaps, and it gets worse.
fog: none
grid: |
  ################
  #..#...........#
  #p.....=.......#
  #.A#.......C...#
  #D.#...........#
  #.I....=.......#
  #..#...........#
  ################
legend: {A: andy, D: danny, I: izzy, C: colossus, p: pancakes, "=": cover}
