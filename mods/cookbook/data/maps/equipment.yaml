# See `dropped_sword` in objects.yaml, and relics.yaml.
name: "Recipe: equipment"
help: Arm yourselves before they arrive.
theme: library
fog: none
grid: |
  ##################
  #.../..#.......r.#
  #.A....#..=......#
  #..............r.#
  #.I....#..=......#
  #...0..#.........#
  ##################
legend: {A: andy, I: izzy, /: dropped_sword, "0": dropped_shield, r: red_ghost, "=": cover}
