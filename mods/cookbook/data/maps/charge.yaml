# See `ram` in abilities.yaml.
name: "Recipe: charge"
help: Take a run-up.
theme: garden
fog: none
grid: |
  ###############
  #.....=....b..#
  #.D...........#
  #........r....#
  #.I...........#
  #.....=....b..#
  ###############
legend:
  D: {type: danny, abilities: [staff, ram, shockwave]}
  I: izzy
  r: red_ghost
  b: blue_ghost
  "=": cover
