# Once a bell has been rung, Andy's Gust bursts all three Huggers against the King.
name: Bedtime
help: The King is three hundred years past his bedtime. Wear him out.
theme: library
fog: none
grid: |
  #######################
  ######..c..###.B..k.###
  ###.......#.......b...#
  ##...=....#.L......=..#
  #....I........g.......#
  #.B....A...*g..K......#
  #.............g....p..#
  #....D..=.............#
  ##........#.L....r.=..#
  ###..p....#...........#
  ######.....###.B..c.###
  #######################
legend:
  A: andy
  D: danny
  I: izzy
  K: midnight_king
  g: green_ghost
  k: royal_bed
  b: blue_ghost
  r: red_ghost
  B: great_bell
  L: lantern
  p: pancakes
  c: crystal
  "*": embers
  "=": cover
camera:
  zones:
    - {boxes: {from: [0, 0], to: [22, 11]}, zoom: 0.68}
  flyover:
    - {at: [15, 2], zoom: 1.2, hold: 0.6}
    - {at: [16, 6], zoom: 1.8, hold: 1.4}
    - {at: [15, 9], zoom: 1.2, hold: 0.6}
objectives:
  - {goal: banish, type: midnight_king, text: Wear out the King}
  - {goal: protect, optional: true, text: Nobody falls}
triggers:
  - when: round
    actions:
      - {do: status, status: hunting}
      - {do: say, who: quill, mood: happy, text: "The bedtime bells! Nothing else will make him so much as blink."}
      - {do: hint, text: "Ring a great bell, and the King can be hurt for two turns. He keeps his Huggers very close, and Andy has seen this before."}
  - when: round
    round: 2
    actions:
      - {do: hint, text: "Each bell needs four rounds to settle, so send someone ahead to the next. The King’s attacks strike his own court too."}
  - when: round
    round: 2
    every: 2
    times: 20
    actions:
      - {do: cast, ability: wave_green, at: [11, 6]}
  - when: round
    round: 3
    every: 4
    times: 10
    actions:
      - {do: cast, ability: wave_blue, at: [20, 4]}
  - when: hurt
    type: midnight_king_exposed
    actions:
      - {do: say, who: king, text: "You dare? We have had people shushed for less!"}
  - when: hurt
    type: midnight_king_exposed
    if: self.hp <= self.max_hp // 2
    actions:
      - {do: say, who: king, mood: cross, text: "We are NOT tired! Guards! Bring Us the ceiling!"}
      - {do: cast, ability: wave_red, at: [13, 2]}
      - {do: cast, ability: wave_white, at: [13, 9]}
      - {do: hint, text: "He now strikes a ring around himself as well. Be inside it, or well outside."}
  - when: hurt
    type: midnight_king_exposed
    if: self.hp <= self.max_hp // 4
    actions:
      - {do: say, who: king, mood: cross, text: "Five more minutes! One more chapter! It is not FAIR!"}
      - {do: cast, ability: wave_grey, at: [8, 2]}
      - {do: cast, ability: wave_blue, at: [8, 9]}
      - {do: say, who: izzy, mood: happy, text: "He’s rubbing his eyes. Nearly there, everyone."}
      - {do: hint}
