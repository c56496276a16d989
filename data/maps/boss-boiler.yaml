# The wine racks last for two blasts. The pillars stay, but are too far off to shoot from.
name: The boiler room
help: It has been told to keep the house warm, and nobody has told it to stop.
theme: crypt
fog: none
deployment: {from: [1, 3], to: [3, 7]}
grid: |
  ##################
  ###c.....L....####
  #...#..........m.#
  #......W.........#
  #.A.........W....#
  #..I..W...K......#
  #.D..............#
  #......W......s..#
  #...#......W.....#
  ###.....c.....####
  ##################
legend:
  A: andy
  D: danny
  I: izzy
  K: old_boiler
  s: scuttle
  m: blue_ghost
  W: wine_rack
  L: cellar_bells
  c: crystal
objectives:
  - {goal: banish, type: old_boiler, text: Burst the Old Boiler}
triggers:
  - when: round
    actions:
      - {do: status, status: hunting}
      - {do: say, who: old_boiler, text: "WHO. TOUCHED. THE THERMOSTAT."}
      - {do: hint, text: "Every other turn the Boiler scalds all that it can see. Hide, and then strike while its door hangs open."}
  - {when: round, round: 3, actions: [{do: hint}]}
  - {when: round, round: 2, every: 4, times: 3, actions: [{do: cast, ability: wave_blue, at: [5, 8]}]}
  - {when: round, round: 4, every: 4, times: 3, actions: [{do: cast, ability: wave_teal, at: [5, 2]}]}
  - when: hurt
    type: old_boiler
    if: self.hp <= self.max_hp // 2
    actions:
      - {do: say, who: old_boiler, text: "THAT KNOCKING. IS PERFECTLY. NORMAL."}
      - {do: spawn, type: scuttle, at: [15, 7], status: hunting}
  - {when: round, round: 13, actions: [{do: hint, text: "After round 14, a growing chill hurts everyone."}]}
  - {when: round, round: 15, every: 1, times: 99, actions: [{do: damage, amount: round - 14, side: any}]}
