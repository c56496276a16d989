# See `bog_ghost` in units.yaml. Danny can set one alight with Ignite.
name: "Recipe: regeneration"
help: Wounds close in the bog, unless they burn.
theme: garden
fog: none
grid: |
  ###############
  #.....,,,...B.#
  #.A.=..,,.....#
  #D......,..B..#
  #.I.=..,,.....#
  #.....,,,...B.#
  ###############
legend: {A: andy, D: danny, I: izzy, B: bog_ghost, "=": cover, ",": water}
