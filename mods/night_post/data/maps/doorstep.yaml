name: The doorstep
help: The palace staff would like to sign for it themselves.
theme: garden
fog: none
grid: |
  ###############
  #......=....w.#
  #.A...........#
  #.D...,,..=.r.#
  #.I...,,......#
  #...=......w..#
  #.p...........#
  ###############
legend:
  A: andy
  D: danny
  I: izzy
  w: {type: white_ghost, orders: grab}
  r: {type: red_ghost, orders: door}
  p: pancakes
  ",": water
  "=": cover
orders:
  - {id: grab, targets: [post_hat, andy]}
  - {id: door, guard: here, radius: 2, text: "Minds the door, and will not be lured away"}
triggers:
  - when: round
    round: 2
    if: vars.opened
    actions:
      - {do: say, who: ghost, text: "Tampering with the royal mail!"}
      - {do: spawn, type: blue_ghost, at: [13, 6]}
