# See `wave_briar` in abilities.yaml. The trigger below casts it.
name: "Recipe: a wave"
help: Stand on the marked tile, and nothing can rise there.
fog: none
grid: |
  ############
  #..........#
  #.A........#
  #.D......b.#
  #.I........#
  #..........#
  ############
legend: {A: andy, D: danny, I: izzy, b: briar}
objectives:
  - {goal: survive, rounds: 4, text: Outlast the briars}
triggers:
  - when: round
    every: 1
    times: 3
    actions: [{do: cast, ability: wave_briar, at: [6, 1]}]
