name: The allotment
help: Somebody has been carving the prize pumpkins.
theme: garden
fog: mapped
grid: |
  ####################
  #.....##......=..J.#
  #.A.=.....,,.......#
  #D........,,..J..=.#
  #.I.=..##.....=....#
  #......##..w....G..#
  ##..c......=...p..##
  ####################
legend:
  A: andy
  D: danny
  I: izzy
  J: jack
  G: {type: jack, name: Best in show, hp: 22}
  w: white_ghost
  c: crystal
  p: pumpkin_pie
  "=": cover
  ",": water
