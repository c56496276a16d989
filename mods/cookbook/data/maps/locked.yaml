# See `hex` in abilities.yaml.
name: "Recipe: a locked intent"
help: You cannot step aside from a hex, but you can hide from it.
fog: none
grid: |
  ############
  #....#.....#
  #.A.=....h.#
  #D.....=...#
  #.I.=....h.#
  #....#.....#
  ############
legend: {A: andy, D: danny, I: izzy, h: hexer, "=": cover}
