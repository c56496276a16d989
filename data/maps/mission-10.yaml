# Waves are announced in the ghosts' turn, so they rise before any attack lands. On the first turn,
# Izzy's Swap turns the Spitter on a lantern, which bursts just after four ghosts rise around it.
name: Closing time
help: Far too many ghosts, and six oil lanterns. Make each one count.
theme: library
fog: none
grid: |
  #####################
  #....###..k..###....#
  #.....L..p....L.....#
  #..##.........b.##..#
  #......=.A...=......#
  #..L~~....I.....~L..#
  #......=...D...r....#
  #..##.....c.=...##..#
  #.....L.......L.....#
  #....###..p..###....#
  #####################
legend:
  A: andy
  D: danny
  I: izzy
  b: blue_ghost
  r: red_ghost
  k:
    type: catalogue
    triggers:
      - when: spawn # before the opening, which a map's triggers wait for
        actions:
          - {do: cast, ability: wave_green, at: [2, 4]}
          - {do: cast, ability: wave_blue, at: [2, 5]}
          - {do: cast, ability: wave_green, at: [2, 6]}
          - {do: cast, ability: wave_red, at: [1, 5]}
  L: lantern
  p: pancakes
  c: crystal
  "~": oil
  "=": cover
objectives:
  - {goal: survive, rounds: 8, text: Buy Quill some time}
  - {id: porter, goal: banish, type: night_porter, optional: true, hidden: true, text: Banish the Night Porter}
triggers:
  - when: round
    actions:
      - {do: hint, text: "Four ghosts will rise by the far lantern, too late for any shot of yours. But the Spitter fires after they rise, from wherever it then stands."}
  - when: round
    round: 2
    actions:
      - {do: hint, text: "Shoot a lantern to burn everyone within two tiles of it. There are only six, so wait for a crowd."}
  - when: death
    type: lantern
    actions:
      - {do: say, who: quill, mood: cross, text: "I did not hear that. I am looking at the catalogue, and I did not hear that."}
  - when: turn
    side: ghosts
    if: round % 4 == 1
    times: 2
    actions:
      - {do: cast, ability: wave_green, at: [18, 4]}
      - {do: cast, ability: wave_teal, at: [18, 5]}
      - {do: cast, ability: wave_blue, at: [18, 6]}
      - {do: cast, ability: wave_grey, at: [19, 5]}
  - when: turn
    side: ghosts
    if: round % 4 == 2
    times: 2
    actions:
      - {do: cast, ability: wave_red, at: [5, 8]}
      - {do: cast, ability: wave_blue, at: [4, 8]}
      - {do: cast, ability: wave_green, at: [5, 2]}
      - {do: cast, ability: wave_white, at: [4, 2]}
  - when: turn
    side: ghosts
    if: round >= 3 and vars.porter == 0
    times: 4
    actions:
      - {do: cast, ability: wave_porter, at: [15, 8]}
  - when: turn
    side: ghosts
    if: round == 3
    actions:
      - {do: cast, ability: wave_grey, at: [16, 8]}
      - {do: cast, ability: wave_blue, at: [15, 2]}
  - when: turn
    side: ghosts
    if: round == 4
    actions:
      - {do: cast, ability: wave_grey, at: [1, 5]}
      - {do: cast, ability: wave_teal, at: [5, 2]}
      - {do: cast, ability: wave_green, at: [15, 2]}
  - when: round
    round: 4
    actions:
      - {do: look, at: [15, 8]}
      - {do: say, who: ghost, mood: cross, text: "THE LIBRARY IS NOW CLOSED. Kindly take your belongings and your remains."}
      - {do: hint, text: "Stand on the Night Porter’s mark to keep him out, or let him in and try for the medal."}
  - when: spawn
    type: night_porter
    actions:
      - {do: set, name: porter, amount: 1}
      - {do: objective, objective: porter}
      - {do: hint}
  - when: round
    round: 7
    actions:
      - {do: say, who: quill, mood: worried, text: "Paddles, Padlocks, Pageants… Nearly there! Do try to stay alive."}
