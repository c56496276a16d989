# Danny's copy aims a Fireball at Izzy and two lanterns. Her Swap leaves him to receive it.
name: Abridged editions
help: Each wizard is shut in with a copy of a friend. Win alone, or run for company.
theme: library
fog: mapped
grid: |
  ###############################
  #..=..,,,.###.b.k.b.###s.=....#
  #.A*..,i,..##.o=.=..##....LIL.#
  #..w..,,...+.........+.d......#
  #.##....=..##.#...#.##...=..#.#
  #c.......####..rc.r.####.....p#
  #############.#...#.###########
  #############p......###########
  ################+##############
  ###########p...~~~~..##########
  ##########.*D.=..~a~..#########
  ##########..w.=.#..=..#########
  ###########..........##########
  ###############################
legend:
  A: andy
  D: danny
  I: izzy
  a: {type: andy_double, terrain: oil}
  d: danny_double
  i: {type: izzy_double, terrain: water}
  w: white_ghost
  s: wisp
  o: {type: gold_ghost, temperament: posted_sniper}
  b: {type: blue_ghost, temperament: posted_sniper}
  r: {type: red_ghost, temperament: posted_bold}
  k: lectern
  L: lantern
  p: pancakes
  c: crystal
  "+": door
  "=": cover
  ",": water
  "~": oil
  "*": embers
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
      - {do: look, at: [5, 3]}
      - {do: say, who: andy, mood: worried, text: "The shelves moved! Is everyone all right? I have got an Izzy here, but she is smiling."}
      - {do: say, who: izzy, mood: cross, text: "That’s not me. Meet in the middle."}
      - {do: hint, text: "The copies have your old spells, and can be caught in their own blasts. {next_unit} goes from room to room."}
  - when: death
    type: danny_double
    actions:
      - {do: say, who: izzy, mood: happy, text: "I have wanted to do that since the boiler room. Love you, Danny."}
  - when: death
    type: andy_double
    actions:
      - {do: say, who: danny, mood: worried, text: "He didn’t even tell me what step we were on. Creepy."}
  - when: death
    type: izzy_double
    actions:
      - {do: say, who: andy, mood: worried, text: "Sorry! Sorry. Izzy, I am very sorry."}
  - when: round
    round: 2
    actions:
      - {do: cast, ability: wave_grey, at: [16, 2]}
      - {do: cast, ability: wave_grey, at: [16, 4]}
      - {do: hint, text: "More ghosts are climbing out of the book in the middle hall. Next turn they will come for whoever is still alone."}
  - when: round
    round: 3
    actions:
      - {do: status, status: hunting, side: ghosts}
      - {do: cast, ability: wave_green, at: [15, 3]}
      - {do: cast, ability: wave_teal, at: [17, 3]}
      - {do: hint}
