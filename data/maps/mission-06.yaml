name: Gerald
help: Keep the diggers off a moon sapling until it has drunk the flood.
theme: garden
fog: none
grid: |
  #########################
  ###########...###########
  ####,,,,.........,,,,####
  ###,,,..#..=.=..#..,,,###
  #,,,..c...........p..,,,#
  #.......=..A....=.......#
  #.....s.....S.....s.....#
  #.......=..D.I..=.......#
  #,,,..p...........c..,,,#
  ###,,,..#..=.=..#..,,,###
  ####,,,,.........,,,,####
  ###########...###########
  #########################
legend:
  A: andy
  D: danny
  I: izzy
  S: {type: sapling, name: Gerald}
  s: seedling
  p: pancakes
  c: crystal
  ",": water
  "=": cover
camera:
  zones:
    - {boxes: {from: [0, 0], to: [24, 12]}, zoom: 0.75}
objectives:
  - {goal: survive, rounds: 8, text: Hold out until moonset}
  - {goal: protect, type: sapling, text: Keep Gerald alive}
  - {goal: protect, type: seedling, optional: true, text: Save both seedlings}
triggers:
  - when: round
    actions:
      - {do: spawn, type: green_ghost, at: [1, 5], status: hunting}
      - {do: spawn, type: white_ghost, at: [4, 7], status: hunting}
      - {do: spawn, type: blue_ghost, at: [23, 6], status: hunting}
      - {do: hint, text: "Let them come. Take cover, then press {spell_5} for Overwatch: the wizard shoots the first ghost that moves in reach."}
  - when: round
    round: 2
    actions:
      - {do: spawn, type: blue_ghost, at: [1, 6], status: hunting}
      - {do: spawn, type: wisp, at: [1, 5], status: hunting}
      - {do: spawn, type: wisp, at: [1, 7], status: hunting}
      - {do: hint, text: "Izzy can Mend and Ward the plants. The next diggers will come from the north."}
  - when: round
    round: 3
    actions:
      - {do: spawn, type: red_ghost, at: [12, 1], status: hunting}
      - {do: spawn, type: green_ghost, at: [11, 1], status: hunting}
      - {do: look, at: [12, 2]}
      - {do: hint, text: "Something is splashing about to the east."}
  - when: round
    round: 4
    actions:
      - {do: spawn, type: teal_ghost, at: [23, 6], status: hunting}
      - {do: spawn, type: wisp, at: [23, 5], status: hunting}
      - {do: say, who: izzy, text: "A surveyor. Gerald can’t dodge, so that one goes first."}
      - {do: hint, text: "The hedge is rustling to the south."}
  - when: round
    round: 5
    actions:
      - {do: spawn, type: red_ghost, at: [12, 11], status: hunting}
      - {do: spawn, type: green_ghost, at: [13, 11], status: hunting}
      - {do: look, at: [12, 10]}
      - {do: hint, text: "The last of them will come from east and west together."}
  - when: round
    round: 6
    actions:
      - {do: spawn, type: red_ghost, at: [1, 6], status: hunting}
      - {do: spawn, type: blue_ghost, at: [23, 6], status: hunting}
      - {do: spawn, type: wisp, at: [23, 7], status: hunting}
      - {do: say, who: danny, text: "The water’s going down! Come on, Gerald! Big gulps!"}
      - {do: hint}
  - when: round
    round: 7
    actions:
      - {do: spawn, type: blue_ghost, at: [1, 5], status: hunting}
      - {do: spawn, type: green_ghost, at: [23, 5], status: hunting}
