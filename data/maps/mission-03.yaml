name: Below stairs
help: Six rooms, two bell-ringers and the guards that they call. You need not meet them all.
theme: crypt
fog: mapped
grid: |
  #################################
  #........###..=......###..p.....#
  #.A.......##..l......##...=...r.#
  #D........+....=......+.........#
  #.I.......##....=..b.##..=......#
  #......t..##.w.......##...l.....#
  ##.......####...c..#####.w.....##
  #####+##########+##########+#####
  #####.##########.##########.#####
  ##.....~.###.......g.###.......##
  #..=...~~.##..=...=..##..=...=b.#
  #......r..+...........+.......>>#
  #....=.~..##....#....##.......>>#
  #.......c.##.w.......##...=.....#
  ##p......####...p...####.......##
  #################################
legend:
  A: andy
  D: danny
  I: izzy
  w: white_ghost
  l: lilac_ghost
  b: blue_ghost
  r: red_ghost
  g: green_ghost
  p: pancakes
  c: crystal
  t: old_grave
  ">": stairs
  "~": slime_pool
  "+": door
  "=": cover
camera:
  room_scrolling: true
  room_size: [11, 8]
  transition: jump
  flyover:
    - {at: [30, 11], hold: 1.2}
objectives:
  - goal: reach
    text: Get everyone to the stairs
    area: {from: [30, 11], to: [31, 12]}
  - {goal: banish, type: lilac_ghost, optional: true, text: Banish the bell-ringers}
triggers:
  - when: round
    actions:
      - {do: hint, text: "The stairs are in the far corner, and red arrows point to the bell-ringers. Gather at a door, and open it with actions to spare."}
  - when: sight
    type: lilac_ghost
    actions:
      - {do: hint, text: "A lilac ghost rings for the guards in other rooms. Banish it first."}
  - when: cast
    ability: alarm_bell
    actions:
      - {do: say, who: andy, text: "There go steps two to eleven."}
      - {do: hint, text: "The guards are coming. {threat} shows every tile under threat. A shut door blocks their shots."}
  - when: cast
    ability: slime_shot
    actions:
      - {do: say, who: danny, text: "It’s in my boots. It’s warm. Why is it warm?"}
      - {do: hint, text: "Slime stops wizards, but not ghosts. Any attack clears it, and Andy can Blink past."}
  - when: enter
    area: {from: [22, 8], to: [31, 14]}
    actions:
      - {do: hint, text: "Every wizard still standing must be on the stairs at once. Izzy’s Swap can fetch a straggler."}
