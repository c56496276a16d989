name: Closing time
help: Far too many ghosts, and six oil lanterns. Make each one count.
theme: library
fog: none
grid: |
  ###########################
  #....###....p......###....#
  #.......L..##+##..L.......#
  #..##.....#.....#.....##..#
  #..##..=.....A.....=..##..#
  #....L.=...D.c.I...=.L....#
  #..##..=...........=..##..#
  #..##.....#.....#.....##..#
  #.......L..##+##..L.......#
  #....###..c...p....###....#
  ###########################
legend:
  A: andy
  D: danny
  I: izzy
  L: lantern
  p: pancakes
  c: crystal
  "+": door
  "=": cover
camera:
  zones:
    - {boxes: {from: [0, 0], to: [26, 10]}, zoom: 0.75}
objectives:
  - {goal: survive, rounds: 8, text: Buy Quill some time}
  - {id: porter, goal: banish, type: night_porter, optional: true, hidden: true, text: Banish the Night Porter}
triggers:
  - when: round
    actions:
      - {do: spawn, type: red_ghost, at: [3, 5], status: hunting}
      - {do: spawn, type: blue_ghost, at: [4, 5], status: hunting}
      - {do: spawn, type: green_ghost, at: [5, 4], status: hunting}
      - {do: spawn, type: red_ghost, at: [25, 5], status: hunting}
      - {do: hint, text: "Shoot a lantern to burn everyone within two tiles of it. There are only six, so wait for a crowd."}
  - when: death
    type: lantern
    actions:
      - {do: say, who: quill, text: "I did not hear that. I am looking at the catalogue, and I did not hear that."}
      - {do: hint}
  - when: round
    round: 2
    every: 4
    times: 2
    actions:
      - {do: spawn, type: blue_ghost, at: [25, 2], status: hunting}
      - {do: spawn, type: green_ghost, at: [25, 1], status: hunting}
      - {do: spawn, type: wisp, at: [25, 8], status: hunting}
  - when: round
    round: 3
    every: 4
    times: 2
    actions:
      - {do: spawn, type: red_ghost, at: [1, 8], status: hunting}
      - {do: spawn, type: teal_ghost, at: [1, 9], status: hunting}
      - {do: spawn, type: wisp, at: [1, 2], status: hunting}
  - when: round
    round: 4
    actions:
      - {do: spawn, type: night_porter, at: [25, 5], status: hunting}
      - {do: look, at: [24, 5]}
      - {do: say, who: ghost, text: "THE LIBRARY IS NOW CLOSED. Kindly take your belongings and your remains."}
      - {do: objective, objective: porter}
  - when: round
    round: 5
    actions:
      - {do: spawn, type: blue_ghost, at: [1, 2], status: hunting}
      - {do: spawn, type: green_ghost, at: [1, 5], status: hunting}
      - {do: spawn, type: green_ghost, at: [1, 8], status: hunting}
  - when: round
    round: 7
    actions:
      - {do: say, who: quill, text: "Paddles, Padlocks, Pageants… Nearly there! Do try to stay alive."}
