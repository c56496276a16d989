name: Bedtime
help: The King is three hundred years past his bedtime. Wear him out.
theme: library
fog: none
grid: |
  ############################
  ##########..B..c..####..####
  #######.....##.......b...###
  ##...##..=......L..=......##
  #........=..#......=..#....#
  #.A.=...............*......#
  #D...p.c....=..p....*...K..#
  #.I.=...............*......#
  #........=..#......=..#....#
  ##...##..=......L..=......##
  #######.....##.......r...###
  ##########..B..p..####..####
  ############################
legend:
  A: andy
  D: danny
  I: izzy
  K: sleepless_king
  b: blue_ghost
  r: red_ghost
  B: bell
  L: lantern
  p: pancakes
  c: crystal
  "*": embers
  "=": cover
camera:
  zones:
    - {boxes: {from: [0, 2], to: [6, 10]}, zoom: 1, confine: false}
    - {boxes: {from: [5, 0], to: [27, 12]}, zoom: 0.75}
  flyover:
    - {at: [12, 2], zoom: 1.2, hold: 0.6}
    - {at: [24, 6], zoom: 1.8, hold: 1.4}
    - {at: [12, 10], zoom: 1.2, hold: 0.6}
objectives:
  - {goal: banish, type: sleepless_king, text: Wear out the King}
  - {goal: protect, optional: true, text: Nobody falls}
triggers:
  - when: round
    actions:
      - {do: status, status: hunting}
      - {do: say, who: quill, text: "The bedtime bells! No courtier can resist them. But each will ring only once."}
      - {do: hint, text: "End a move on a bell, and every ghost within twelve tiles loses two actions. Save them for the worst moments."}
  - when: hurt
    type: sleepless_king
    actions:
      - {do: say, who: king, text: "You dare? We have had people shushed for less!"}
      - {do: hint}
  - when: sight
    type: sleepless_king_enraged
    actions:
      - {do: say, who: king, text: "We are NOT tired! Guards! Bring Us the ceiling!"}
      - {do: spawn, type: green_ghost, at: [23, 1], status: hunting}
      - {do: spawn, type: gold_ghost, at: [23, 11], status: hunting}
      - {do: hint, text: "His marks are now five tiles wide, and he flings away whoever comes close. Keep an action for moving."}
  - when: sight
    type: sleepless_king_overtired
    actions:
      - {do: say, who: king, text: "Five more minutes! One more chapter! It is not FAIR!"}
      - {do: spawn, type: green_ghost, at: [2, 5], status: hunting}
      - {do: spawn, type: blue_ghost, at: [2, 7], status: hunting}
      - {do: say, who: izzy, text: "He’s rubbing his eyes. Nearly there, everyone."}
      - {do: hint, text: "He now has three actions and drifts through shelves. Finish it!"}
