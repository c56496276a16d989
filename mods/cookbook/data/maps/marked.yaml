# See `hail` in abilities.yaml.
name: "Recipe: an intent on the ground"
help: Leave the marked tiles, and put a ghost there instead.
fog: none
grid: |
  ############
  #..........#
  #.A......w.#
  #.D...b....#
  #.I......w.#
  #..........#
  ############
legend: {A: andy, D: danny, I: izzy, w: weatherman, b: briar}
