name: The smithy
help: One room, and nothing in it is left to chance.
fog: none
grid: |
  ##############
  #....^..=..b.#
  #.A.....k.N.^#
  #...=........#
  #D....^^..g.r#
  #...=........#
  #.I.....k.N.^#
  #....^..=..y.#
  ##############
legend:
  A: andy
  D: danny
  I: izzy
  N: anvil
  b: blue_ghost
  r: red_ghost
  g: green_ghost
  y: grey_ghost
  k: keg
  "^": spikes
  "=": cover
objectives:
  - {goal: banish, text: Banish every ghost}
  - {goal: hurry, rounds: 4, optional: true, text: Finish within four rounds}
triggers:
  - when: round
    actions:
      - {do: hint, text: "Shove ghosts onto spikes, into walls, or onto the tiles that their friends have marked."}
