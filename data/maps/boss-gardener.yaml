# The brambles take one column from each end in each of the first five rounds, and leave four.
name: The potting house
help: He does not hold with weeds, slugs or visitors.
theme: garden
fog: none
deployment: {from: [3, 3], to: [5, 7]}
grid: |
  ##################
  #%......F.......%#
  #%....c......n..%#
  #%.....=....s...%#
  #%..A...........%#
  #%...I......K...%#
  #%..D...........%#
  #%........=..d..%#
  #%......s...c...%#
  #%.......B......%#
  ##################
legend:
  A: andy
  D: danny
  I: izzy
  K: head_gardener
  s: nipper
  d: digger
  n: snail
  F: fountain
  B: empty_barrow
  c: crystal
  "%": brambles
  "=": cover
objectives:
  - {goal: banish, type: head_gardener, text: Banish the Head Gardener}
triggers:
  - when: round
    actions:
      - {do: status, status: hunting}
      - {do: say, who: head_gardener, text: "Wizards. And I only sprayed on Tuesday."}
      - {do: hint, text: "Brambles close in from both ends. They scratch ghosts too, for each tile that one is pushed."}
      - {do: cast, ability: overgrowth, at: [2, 5]}
      - {do: cast, ability: overgrowth, at: [15, 5]}
  - when: round
    round: 2
    actions: [{do: cast, ability: overgrowth, at: [3, 5]}, {do: cast, ability: overgrowth, at: [14, 5]}]
  - when: round
    round: 3
    actions: [{do: cast, ability: overgrowth, at: [4, 5]}, {do: cast, ability: overgrowth, at: [13, 5]}, {do: hint}]
  - when: round
    round: 4
    actions: [{do: cast, ability: overgrowth, at: [5, 5]}, {do: cast, ability: overgrowth, at: [12, 5]}]
  - when: round
    round: 5
    actions:
      - {do: cast, ability: overgrowth, at: [6, 5]}
      - {do: cast, ability: overgrowth, at: [11, 5]}
      - {do: say, who: head_gardener, text: "Coming along lovely, they are."}
  - {when: round, round: 2, every: 2, times: 3, actions: [{do: cast, ability: wave_blue, at: [9, 8]}]}
  - when: hurt
    type: head_gardener
    if: self.hp <= self.max_hp // 2
    actions:
      - {do: say, who: head_gardener, text: "You’ll do nicely under the roses."}
      - {do: spawn, type: angler, at: [9, 2], status: hunting}
  - {when: round, round: 13, actions: [{do: hint, text: "After round 14, a growing chill hurts everyone."}]}
  - {when: round, round: 15, every: 1, times: 99, actions: [{do: damage, amount: round - 14, side: any}]}
