# See `vampire` in units.yaml.
name: "Recipe: vampire"
help: Every bite heals it.
fog: none
grid: |
  ##############
  #....#....V..#
  #.A......=...#
  #D..=........#
  #.I......=.V.#
  #....#.....V.#
  ##############
legend: {A: andy, D: danny, I: izzy, V: vampire, "=": cover}
