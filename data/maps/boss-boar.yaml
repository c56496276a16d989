# Wherever the Boar stops, a hive is within a push or two.
name: The topiary walk
help: It was meant to be a peacock.
theme: garden
fog: none
deployment: {from: [2, 3], to: [4, 7]}
grid: |
  ##################
  ###..c...T.....###
  #......H.....H...#
  #..=.............#
  #.A.......H......#
  #..I..H.......K..#
  #.D..........H...#
  #..=.....H.....n.#
  #....H......H....#
  ###.....c......###
  ##################
legend:
  A: andy
  D: danny
  I: izzy
  K: privet_boar
  n: snail
  H: beehive
  T: topiary
  c: crystal
  "=": cover
objectives:
  - {goal: banish, type: privet_boar, text: Prune the Privet Boar}
triggers:
  - when: round
    actions:
      - {do: status, status: hunting}
      - {do: say, who: privet_boar, text: "Rustle. Rustle. OINK."}
      - {do: hint, text: "Push the Boar into a beehive, break one beside it, or let it charge into one."}
  - {when: round, round: 3, actions: [{do: hint}]}
  - {when: round, round: 2, every: 3, times: 4, actions: [{do: cast, ability: wave_teal, at: [11, 1]}]}
  - {when: round, round: 3, every: 3, times: 4, actions: [{do: cast, ability: wave_blue, at: [11, 9]}]}
  - when: hurt
    type: privet_boar
    element: sting
    actions: [{do: say, who: privet_boar, text: "Buzz OFF!"}]
  - when: hurt
    type: privet_boar
    if: self.hp <= self.max_hp // 2
    actions:
      - {do: say, who: privet_boar, text: "I was supposed to be a PEACOCK!"}
      - {do: spawn, type: barger, at: [16, 5], status: hunting}
      - {do: spawn, type: beehive, at: [8, 5]}
      - {do: spawn, type: beehive, at: [5, 3]}
  - {when: round, round: 13, actions: [{do: hint, text: "After round 14, a growing chill hurts everyone."}]}
  - {when: round, round: 15, every: 1, times: 99, actions: [{do: damage, amount: round - 14, side: any}]}
