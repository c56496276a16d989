# See `herald` in units.yaml, and `emboldened` in statuses.yaml.
name: "Recipe: aura"
help: Wisps are a nuisance until their herald is near.
theme: library
fog: none
grid: |
  ################
  #....#......w..#
  #.A.....=..w...#
  #D..=........H.#
  #.I.....=..w...#
  #....#......w..#
  ################
legend: {A: andy, D: danny, I: izzy, H: herald, w: {type: wisp, hp: 8}, "=": cover}
