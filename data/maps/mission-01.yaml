name: Things that go bump
help: Something is moaning under the village. It is keeping everyone up.
theme: crypt
fog: mapped
grid: |
  ##############################
  ######.w..w.###.......########
  ######......###..=.....##...##
  #....#......##......=b.#.....#
  #.A.........##..=......#..=.b#
  #D...........+.........+.....#
  #.I.........##..=...w..#..=..#
  #....##..t..##.......c.#p...w#
  ########...####.p..t..###...##
  ##############################
legend:
  A: andy
  D: danny
  I: izzy
  w: white_ghost
  b: blue_ghost
  p: pancakes
  c: crystal
  t: old_grave
  "+": door
  "=": cover
objectives:
  - {goal: banish, text: Banish every ghost}
  - {goal: collect, type: pancakes, optional: true, text: Leave no pancake behind}
triggers:
  - when: round
    actions:
      - {do: hint, text: "Andy is selected. Choose a lit tile to his right to walk there."}
  - when: move
    actions:
      - {do: hint, text: "The moaning comes from the next room. Keep going, or press {undo} to take back a move."}
  - when: sight
    actions:
      - {do: say, who: ghost, text: "Woo. Sorry, it’s been a long night. Woooo."}
      - {do: hint, text: "Choose a ghost to aim and see your chances. Choose it again to fire."}
  - when: cast
    actions:
      - {do: hint, text: "Each wizard has two actions a turn, and a move or a spell takes one. Press {next_unit} for the next wizard."}
  - when: spent
    actions:
      - {do: hint, text: "When everybody has acted, press {end_turn} to end the turn."}
  - when: round
    round: 2
    actions:
      - {do: hint, text: "White ghosts only hurt whoever is next to them. Nearer shots hit more often. To open a door, walk into it."}
  - when: sight
    type: blue_ghost
    actions:
      - {do: say, who: andy, text: "That one shoots back. Get behind something!"}
      - {do: hint, text: "Stand right behind low cover to be harder to hit. Ghosts do it too: shoot them from the side."}
  - when: death
    type: blue_ghost
    actions:
      - {do: hint, text: "Drag with the right button to look around, and zoom with the wheel. {overview} shows the whole map."}
  - when: hurt
    actions:
      - {do: say, who: danny, text: "Ouch. Wait, I smell pancakes. Pancakes fix everything."}
      - {do: hint, text: "End a move on pancakes to heal. Bolts use ammunition, and crystals refill it."}
  - when: enter
    area: {from: [23, 5], to: [24, 5]}
    actions:
      - {do: say, who: izzy, text: "A pantry, in a crypt. The royal cook must have taken work home."}
      - {do: hint, text: "Try the spells on the bar below: Frost and Fireball ignore cover. For the medal, eat up before the last ghost goes."}
