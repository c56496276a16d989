# On the first turn, Danny's bolt on the Surveyor throws both Spitters into line with the Sleepwalkers.
name: Gerald
help: Keep the diggers off a moon sapling until it has drunk the flood.
theme: garden
fog: none
grid: |
  ###################
  ####,,k.....,,,####
  ##,,,...rTr...,,,##
  #,,...........p.,,#
  #,..............,,#
  #...w.=..D..=.w...#
  #...s....S....s...#
  #.....=A...I=.....#
  #,,.c...........,,#
  ##,,,..=...=..,,,##
  ####,,,.....,,,####
  ###################
legend:
  A: andy
  D: danny
  I: izzy
  S: {type: sapling, name: Gerald}
  s: seedling
  w: white_ghost
  r: red_ghost
  T: teal_ghost
  p: pancakes
  c: crystal
  k: wheelbarrow
  ",": water
  "=": cover
objectives:
  - {goal: survive, rounds: 8, text: Hold out until moonset}
  - {goal: protect, type: sapling, text: Keep Gerald alive}
  - {goal: protect, type: seedling, optional: true, text: Save both seedlings}
triggers:
  - when: round
    actions:
      - {do: cast, ability: wave_wisp, at: [9, 10]}
      - {do: cast, ability: wave_green, at: [17, 6]}
      - {do: hint, text: "Plants can’t dodge, but a Spitter’s line moves with it. Those two stand very close to the Surveyor."}
  - when: round
    round: 2
    actions:
      - {do: cast, ability: wave_blue, at: [1, 6]}
      - {do: cast, ability: wave_wisp, at: [2, 5]}
      - {do: cast, ability: wave_wisp, at: [2, 7]}
      - {do: hint, text: "Press {spell_5} to watch an area. The wizard shoots the first ghost that moves in it, before that ghost can take aim."}
  - when: round
    round: 3
    actions:
      - {do: cast, ability: wave_red, at: [9, 1]}
      - {do: cast, ability: wave_green, at: [11, 1]}
      - {do: cast, ability: wave_white, at: [9, 10]}
      - {do: hint, text: "Izzy can heal and shield the plants. Anyone who stands on a marked tile keeps its digger down."}
  - when: round
    round: 4
    actions:
      - {do: cast, ability: wave_teal, at: [17, 6]}
      - {do: cast, ability: wave_wisp, at: [17, 4]}
      - {do: cast, ability: wave_red, at: [17, 7]}
      - {do: say, who: izzy, mood: worried, text: "A surveyor. Gerald can’t dodge, so that one goes first."}
      - {do: hint}
  - when: round
    round: 5
    actions:
      - {do: cast, ability: wave_red, at: [8, 10]}
      - {do: cast, ability: wave_green, at: [9, 10]}
      - {do: cast, ability: wave_teal, at: [10, 10]}
      - {do: cast, ability: wave_white, at: [2, 5]}
  - when: round
    round: 6
    actions:
      - {do: cast, ability: wave_red, at: [1, 6]}
      - {do: cast, ability: wave_blue, at: [17, 6]}
      - {do: cast, ability: wave_wisp, at: [17, 8]}
      - {do: cast, ability: wave_white, at: [16, 5]}
      - {do: say, who: danny, mood: happy, text: "The water’s going down! Come on, Gerald! Big gulps!"}
  - when: round
    round: 7
    actions:
      - {do: cast, ability: wave_teal, at: [9, 1]}
      - {do: cast, ability: wave_blue, at: [1, 5]}
      - {do: cast, ability: wave_green, at: [17, 5]}
