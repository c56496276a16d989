# Only one sister can be hurt in each round, so the squad must keep both in reach.
name: The schoolroom
help: They have not agreed on anything since 1851, except about you.
theme: library
fog: none
deployment: {from: [2, 3], to: [4, 7]}
grid: |
  ##################
  ###..c...L.....###
  #...........P....#
  #....=..=........#
  #.A........#...g.#
  #..I.......#.....#
  #.D..............#
  #....=..=........#
  #...........Q....#
  ###..c.........###
  ##################
legend:
  A: andy
  D: danny
  I: izzy
  P: miss_prim
  Q: miss_proper
  g: poltergeist
  L: school_lectern
  c: crystal
  "=": cover
objectives:
  - {goal: banish, type: miss_prim, text: Dismiss Miss Prim}
  - {goal: banish, type: miss_proper, text: Dismiss Miss Proper}
triggers:
  - when: round
    actions:
      - {do: status, status: hunting}
      - {do: say, who: miss_prim, text: "You are late."}
      - {do: say, who: miss_proper, text: "And slouching."}
      - {do: hint, text: "The sisters take turns to be aloof. When one falls the other hits harder, so wear both down."}
  - {when: round, round: 3, actions: [{do: hint}]}
  - {when: round, round: 2, every: 3, times: 4, actions: [{do: cast, ability: wave_blue, at: [15, 6]}]}
  - when: death
    tag: governess
    actions:
      - {do: dispel, status: aloof, side: ghosts}
      - {do: status, status: bereft, tag: governess}
      - {do: say, who: miss_proper, if: self.type == 'miss_prim', text: "Now who am I to correct?"}
      - {do: say, who: miss_prim, if: self.type == 'miss_proper', text: "She had not been excused!"}
  - {when: round, round: 13, actions: [{do: hint, text: "After round 14, a growing chill hurts everyone."}]}
  - {when: round, round: 15, every: 1, times: 99, actions: [{do: damage, amount: round - 14, side: any}]}
