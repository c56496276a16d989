name: The toll gate
help: The guards keep to their posts, until one of them falls.
theme: garden
fog: none
grid: |
  ################
  #.......#......#
  #.A..=..#..b...#
  #........r..=..#
  #.D......r...p.#
  #.I..=..#..w...#
  #.......#......#
  ################
legend:
  A: andy
  D: danny
  I: izzy
  r: {type: red_ghost, orders: gate}
  b: {type: blue_ghost, orders: lookout}
  w: {type: white_ghost, orders: lookout}
  p: pancakes
  "=": cover
orders:
  - {id: gate, guard: here, radius: 1}
  - {id: lookout, guard: [11, 4], radius: 3}
  - {id: chase, targets: [post_hat, danny]}
triggers:
  - when: round
    if: vars.toll_paid
    actions: [{do: kill, type: blue_ghost}]
  - when: death
    type: red_ghost
    actions:
      - {do: say, who: ghost, text: "Never mind the gate. After them!"}
      - {do: order, side: ghosts, orders: chase}
