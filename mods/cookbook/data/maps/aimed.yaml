# See `cannonball` in abilities.yaml.
name: "Recipe: an aimed intent"
help: Shove one gunner into the line of another.
fog: none
grid: |
  ############
  #..........#
  #.A......g.#
  #.D...g....#
  #.I......g.#
  #..........#
  ############
legend: {A: andy, D: danny, I: izzy, g: gunner}
