# The whole recipe is below: the ghosts have an objective of their own, and win if one of them gets there.
name: "Recipe: hold the gate"
help: Stop them reaching the stairs for five rounds.
theme: garden
fog: none
grid: |
  ####################
  ###.....,,.......w.#
  ###..A..,,..=......#
  #>..D............g.#
  ###..I..,,..=......#
  ###.....,,.......w.#
  ####################
legend: {A: andy, D: danny, I: izzy, w: wisp, g: grey_ghost, ">": stairs, "=": cover, ",": water}
objectives:
  - {goal: survive, rounds: 5, text: Hold the gate}
  - {goal: reach, side: ghosts, count: 1, area: {from: [1, 3], to: [1, 3]}, text: Reach the stairs}
triggers:
  - when: round
    round: 2
    every: 1
    times: 3
    actions:
      - {do: spawn, type: wisp, at: [18, 1]}
      - {do: spawn, type: grey_ghost, at: [18, 5]}
