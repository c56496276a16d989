name: The dead letter office
help: Two clerks walk their rounds. The stamps are in the far corners.
theme: library
fog: none
grid: |
  ##################
  #......#....=...s#
  #.A....#.w.......#
  #...b......##....#
  #.D....=...##..r.#
  #.I....#.......w.#
  #......#s...=..>>#
  ##################
legend:
  A: andy
  D: danny
  I: izzy
  w: {type: white_ghost, temperament: dozing, sight: 4, orders: rounds}
  r: {type: red_ghost, orders: counter}
  s: stamp
  b: dropped_hat
  ">": stairs
  "=": cover
orders:
  - {id: rounds, patrol: [[9, 2], [15, 2], [15, 5], [9, 5]]}
  - {id: counter, guard: here, radius: 2, targets: [post_hat]}
objectives:
  - {goal: reach, count: 1, text: Get a wizard to the stairs, area: {from: [15, 6], to: [16, 6]}}
  - {goal: collect, type: stamp, optional: true, text: Take both stamps}
