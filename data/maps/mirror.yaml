name: The mirror
help: Three wizards against their own reflections, on ground that favours neither.
fog: mapped
grid: |
  ###########################
  ###......####c####......###
  ##...=.....#...#.....=...##
  #......##....=....##......#
  #.A....##.=.....=.##....a.#
  #...=.......,,,.......=...#
  #.D......#..,#,..#......d.#
  #...=.......,,,.......=...#
  #.I....##.=.....=.##....i.#
  #......##....*....##......#
  ##...=.....#...#.....=...##
  ###......####p####......###
  ###########################
legend:
  A: andy
  D: danny
  I: izzy
  a: {type: andy, side: ghosts, name: Ydna, tint: "#ff9aa8"}
  d: {type: danny, side: ghosts, name: Ynnad, tint: "#ff9aa8"}
  i: {type: izzy, side: ghosts, name: Yzzi, tint: "#ff9aa8"}
  p: pancakes
  c: crystal
  "=": cover
  ",": water
  "*": embers
