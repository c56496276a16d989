# See `briar` in units.yaml. Danny has only his staff, so he cannot avoid the thorns.
name: "Recipe: thorns"
help: Danny has only his staff, and briars hit back.
theme: garden
fog: none
grid: |
  ##############
  #.....,,...B.#
  #.I.=........#
  #...D...B....#
  #.....=....B.#
  #..p...,,....#
  ##############
legend:
  D: {type: danny, abilities: [staff], power: 4}
  I: izzy
  B: briar
  p: pancakes
  "=": cover
  ",": water
