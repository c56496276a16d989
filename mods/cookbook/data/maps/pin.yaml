# See `limpet` in units.yaml, and `stuck` in statuses.yaml.
name: "Recipe: a pin"
help: Push a limpet off, or leave by a spell.
fog: none
grid: |
  ###########
  #.........#
  #.A...l...#
  #.D....l..#
  #.I...l...#
  #.........#
  ###########
legend: {A: andy, D: danny, I: izzy, l: limpet}
