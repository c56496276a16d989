# See `ambush` in abilities.yaml.
name: "Recipe: a watched area"
help: They must come through the gap.
fog: none
grid: |
  ###############
  #.....#.....v.#
  #.....#......v#
  #.A...........#
  #.D...#.......#
  #.....#.......#
  ###############
legend:
  A: {type: andy, abilities: [andy_bolt, ambush]}
  D: {type: danny, abilities: [danny_bolt, ambush]}
  v: {type: vampire, hp: 10}
