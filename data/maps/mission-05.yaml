# On the first turn, Andy's bolt into the lake sets off four ghosts. Frozen, the lake lets
# Izzy drag the far Surveyor across it.
name: The lake on the lawn
help: The surveyors strike wherever you stood a moment ago, and the water is slow going.
theme: garden
fog: mapped
grid: |
  ############################
  ####...#,,f,,.....,,,,##...#
  ##.....,,,B,,c....,,c,,..t.#
  #..=.A.,,TgT,,.=..,,,,,.=..#
  #......,,,,,,,...t,,,,.....#
  #......,,,,,,..=...,,...#.b#
  #.D..,,,,,T,..=..r.........#
  #...I.,,,,,,.....,,,,,.=.r.#
  ##.=...,,,...,,.t,,,,c,..t.#
  ###........w.,,p..,,,,,##.p#
  #####..##.,,,,,,..,,,#######
  ############################
legend:
  A: andy
  D: danny
  I: izzy
  T: {type: teal_ghost, terrain: water}
  B: {type: blue_ghost, terrain: water}
  g: {type: green_ghost, terrain: water}
  w: white_ghost
  t: {type: teal_ghost, temperament: posted_sniper}
  b: {type: blue_ghost, temperament: posted_sniper}
  r: {type: red_ghost, temperament: posted_bold}
  p: pancakes
  c: {type: crystal, terrain: water}
  f: {type: fountain, terrain: water}
  ",": water
  "=": cover
camera:
  zones:
    - {boxes: {from: [0, 0], to: [27, 11]}, zoom: 0.85}
  flyover:
    - {at: [24, 5], hold: 0.6}
    - {at: [14, 5], hold: 0.6}
objectives:
  - {goal: banish, type: teal_ghost, text: Banish the surveyors}
  - {goal: collect, type: crystal, optional: true, text: Fish out the crystals}
triggers:
  - when: round
    actions:
      - {do: say, who: ghost, mood: happy, text: "Hold still, please. You are standing in a proposed crater."}
      - {do: hint, text: "A Surveyor’s mark stays where it is. Step off it, or banish the Surveyor. Andy’s lightning shocks everyone in a pool."}
  - when: round
    round: 2
    actions:
      - {do: hint, text: "Andy’s frost turns a pool to ice. Wizards can walk on it, and whoever is pushed or pulled slides to its end."}
  - when: round
    round: 3
    actions:
      - {do: say, who: izzy, text: "It occurs to me that the marks don’t care who is standing on them."}
      - {do: hint, text: "Marks hurt ghosts too. Push one onto them, or stand on a mark and have Izzy Swap with it."}
  - when: round
    round: 2
    every: 2
    times: 4
    actions:
      - {do: cast, ability: wave_green, at: [13, 9]}
      - {do: cast, ability: wave_red, at: [19, 4]}
  - when: round
    round: 3
    every: 2
    times: 3
    actions:
      - {do: cast, ability: wave_blue, at: [20, 8]}
      - {do: cast, ability: wave_white, at: [12, 4]}
      - {do: cast, ability: wave_wisp, at: [8, 8]}
