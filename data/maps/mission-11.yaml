name: Abridged editions
help: Each wizard is shut in with a copy of a friend. Win alone, or run for company.
theme: library
fog: mapped
grid: |
  ###############################
  #..A..=...###.b.r.o.###...=.I.#
  #.....=.#..##..=.=..##.#..=...#
  #.##.......+.........+.....##.#
  #....=..i..##.#...#.##.d..=...#
  #c.......####...c...####.....p#
  #############.#...#.###########
  #############p......###########
  ################+##############
  ###########p.........##########
  ##########..D.=...#..a#########
  ##########....=.#..=..#########
  ###########..........##########
  ###############################
legend:
  A: andy
  D: danny
  I: izzy
  a: andy_double
  d: danny_double
  i: izzy_double
  o: gold_ghost
  b: blue_ghost
  r: red_ghost
  p: pancakes
  c: crystal
  "+": door
  "=": cover
camera:
  room_scrolling: true
  transition: jump
  keep_playing: true
  rooms:
    - {boxes: {from: [0, 0], to: [11, 6]}, zoom: 1.1}
    - {boxes: {from: [21, 0], to: [30, 6]}, zoom: 1.1}
    - {boxes: [{from: [12, 0], to: [20, 7]}, {from: [16, 8], to: [16, 8]}], zoom: 0.95}
    - {boxes: {from: [9, 8], to: [22, 13]}, zoom: 1.1}
  flyover:
    - {at: [26, 3]}
    - {at: [16, 10]}
objectives:
  - {goal: banish, text: Banish every ghost}
  - {goal: protect, optional: true, text: Nobody falls}
triggers:
  - when: round
    actions:
      - {do: say, who: andy, text: "The shelves moved! Is everyone all right? I have got an Izzy here, but she is smiling."}
      - {do: say, who: izzy, text: "That’s not me. Meet in the middle."}
      - {do: hint, text: "The copies have your old spells, and two shots a turn. {next_unit} goes from room to room."}
  - when: death
    type: danny_double
    actions:
      - {do: say, who: izzy, text: "I have wanted to do that since the boiler room. Love you, Danny."}
  - when: death
    type: andy_double
    actions:
      - {do: say, who: danny, text: "He didn’t even tell me what step we were on. Creepy."}
  - when: death
    type: izzy_double
    actions:
      - {do: say, who: andy, text: "Sorry! Sorry. Izzy, I am very sorry."}
  - when: round
    round: 3
    actions:
      - {do: hint, text: "More ghosts wait in the middle hall. Its three doors let you flank them, if you go in together."}
