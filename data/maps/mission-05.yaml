name: The lake on the lawn
help: The surveyors strike wherever you stood a moment ago, and the water is slow going.
theme: garden
fog: mapped
grid: |
  #############################
  ####...##,,,,,....,,,,###...#
  ##......,,c,,.=.Tb.,,,,...T.#
  #...=.......,,....,,,,,.=...#
  #.A.....,,.,,,,.,,,,.......b#
  #D...=..,,.T.,,.,,,c,.=..#..#
  #.I.....,,.=................#
  #...=..,,,,..,,,,,.,,,,.=.r.#
  ##......,,,.,,c..=..,,,,..T.#
  ###..........,,.p..r,,,##..p#
  #####..##,,,,,,,..g.,,#######
  #############################
legend:
  A: andy
  D: danny
  I: izzy
  T: teal_ghost
  b: blue_ghost
  r: red_ghost
  g: green_ghost
  p: pancakes
  c: {type: crystal, terrain: water}
  ",": water
  "=": cover
camera:
  zones:
    - {boxes: {from: [0, 0], to: [28, 11]}, zoom: 0.85}
  flyover:
    - {at: [25, 5], hold: 0.6}
    - {at: [14, 6], hold: 0.6}
objectives:
  - {goal: banish, type: teal_ghost, text: Banish the surveyors}
  - {goal: collect, type: crystal, optional: true, text: Fish out the crystals}
triggers:
  - when: round
    actions:
      - {do: hint, text: "Wading costs double, and ghosts skim over it. Keep to the paths, or cross with Blink and Swap."}
  - when: cast
    ability: doom
    actions:
      - {do: say, who: ghost, text: "Hold still, please. You are standing in a proposed crater."}
      - {do: hint, text: "Marked tiles are struck when your turn ends. Step off them, or banish the ghost that marked them."}
  - when: enter
    area: {from: [14, 1], to: [20, 10]}
    actions:
      - {do: say, who: izzy, text: "It occurs to me that the marks don’t care who is standing on them."}
      - {do: hint, text: "Marks hurt ghosts too. Push one onto them, or stand on a mark and have Izzy Swap with it."}
