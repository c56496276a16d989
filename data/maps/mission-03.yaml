# Every route to the stairs meets one Tattler, and the medal needs both. On the first turn, Izzy can
# Swap the Hugger into the attacks that are meant for her.
name: Below stairs
help: Six rooms, two bell-ringers and the guards that they call. You need not meet them all.
theme: crypt
fog: mapped
explore: true
grid: |
  #################################
  ##......####..=.k....###..p....##
  #....w....##......B..##...=..R..#
  #.r..I....+....=......+....W....#
  #....w..r.##....G.R..##..=...=l.#
  #t.......g##..=....W.##.....B...#
  ##..A.D..####...c..#####.W.....##
  #####+##########+##########+#####
  #####.##########.##########.#####
  ##.....~.###.W.......###.......##
  #..=...~~.##..=...=R.##..=..=B..#
  #W.....=..+...........+.......>>#
  #.G..=.~R.##.R..#..W.##....R..>>#
  #..B....c.##......=l.##...=..G..#
  ##p......####...p...####.......##
  #################################
legend:
  A: andy
  D: danny
  I: izzy
  w: white_ghost
  r: red_ghost
  g: green_ghost
  l: {type: lilac_ghost, temperament: posted_timid}
  W: {type: white_ghost, temperament: dozing}
  B: {type: blue_ghost, temperament: posted_sniper}
  R: {type: red_ghost, temperament: posted_bold}
  G: {type: green_ghost, temperament: posted_clinger}
  p: pancakes
  c: crystal
  t: old_grave
  k: bell_board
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
      - {do: say, who: izzy, mood: worried, text: "I said that I would go ahead and find the staff. I have found them."}
      - {do: hint, text: "A Spitter hits whoever is first in its line. Izzy could step aside, or Swap and let somebody else stand there."}
  - when: death
    type: red_ghost
    times: 2
    actions:
      - {do: hint, text: "The stairs are in the far corner, and red arrows point to the bell-ringers. Every route meets one of them."}
  - when: sight
    type: lilac_ghost
    actions:
      - {do: hint, text: "A Tattler rings for the guards in other rooms. Banish it before it can."}
  - when: cast
    ability: alarm_bell
    actions:
      - {do: say, who: andy, mood: worried, text: "There go steps two to eleven."}
      - {do: hint, text: "The guards are coming. A shut door stops a shot that is already announced."}
  - when: cast
    ability: ring_for_help
    actions:
      - {do: hint, text: "No ghost can rise under somebody’s feet. Push another onto the marked tile, and it takes the knock."}
  - when: cast
    ability: slime_shot
    actions:
      - {do: say, who: danny, mood: worried, text: "It’s in my boots. It’s warm. Why is it warm?"}
      - {do: hint, text: "Slime stops wizards, but not ghosts. Any attack clears it, and Andy can Blink past."}
  # A room's guards all notice whoever comes in.
  - when: enter
    area: &room2 {from: [10, 1], to: [21, 7]}
    actions: [{do: status, status: hunting, side: ghosts, area: *room2}]
  - when: enter
    area: &room3 {from: [22, 1], to: [31, 7]}
    actions: [{do: status, status: hunting, side: ghosts, area: *room3}]
  - when: enter
    area: &room4 {from: [1, 8], to: [9, 14]}
    actions: [{do: status, status: hunting, side: ghosts, area: *room4}]
  - when: enter
    area: &room5 {from: [10, 8], to: [21, 14]}
    actions: [{do: status, status: hunting, side: ghosts, area: *room5}]
  - when: enter
    area: &room6 {from: [22, 8], to: [31, 14]}
    actions:
      - {do: status, status: hunting, side: ghosts, area: *room6}
      - {do: set, name: last_room, amount: 1}
      - {do: hint, text: "Every wizard still standing must be on the stairs at once. Izzy’s Swap can fetch a straggler."}
  - when: turn
    if: vars.last_room == 1
    times: 2
    actions:
      - {do: cast, ability: wave_red, at: [29, 9]}
      - {do: cast, ability: wave_green, at: [28, 14]}
