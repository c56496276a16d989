name: The garden party
help: Three gold hosts shield their guests and keep inviting more.
theme: garden
fog: none
grid: |
  ############################
  #########p.b.o.####..#>>####
  ####....#.=...=.##...#>>####
  ##...=................#L####
  #.........##..g##..=.......#
  #.A..=...,,,,...,,,...==.o.#
  #D.......,,#,.c.,#,........#
  #.I..=...,,,,...,,,...==.r.#
  #.........##.w.##..=......T#
  ##...=..................cp##
  ####....#.=...=.##...#######
  #########p.r.o.####..#######
  ############################
legend:
  A: andy
  D: danny
  I: izzy
  o: {type: gold_ghost, hp: 16}
  w: white_ghost
  b: blue_ghost
  r: red_ghost
  g: green_ghost
  T: teal_ghost
  p: pancakes
  c: crystal
  L: gate
  ">": stairs
  ",": water
  "=": cover
camera:
  zones:
    - {boxes: {from: [0, 0], to: [27, 12]}, zoom: 0.8}
  flyover:
    - {at: [13, 2], zoom: 1.3}
    - {at: [24, 5], zoom: 1.3}
    - {at: [13, 10], zoom: 1.3}
objectives:
  - {id: hosts, goal: banish, type: gold_ghost, text: Banish the three hosts}
  - id: leave
    goal: reach
    hidden: true
    text: Get everyone into the library
    area: {from: [22, 1], to: [23, 2]}
  - {goal: collect, type: pancakes, optional: true, text: Rescue the buffet}
triggers:
  - when: round
    actions:
      - {do: say, who: ghost, text: "Gatecrashers! How lovely. Have you come far? Do you know the King? Have you come far?"}
      - {do: hint, text: "Gold ghosts hide behind their guests, shield them and summon wisps. Blink or Swap gets you to the back."}
  - when: cast
    ability: blessing
    actions:
      - {do: hint, text: "A blessing soaks up four damage, then breaks. Hit someone else, or hit the host."}
  - when: death
    type: gold_ghost
    actions:
      - {do: say, who: ghost, text: "Oh, must I go? Thank goodness."}
      - {do: hint}
  - when: objective
    objective: hosts
    actions:
      - {do: door, at: [23, 3], type: open_door}
      - {do: look, at: [23, 3]}
      - {do: objective, objective: leave}
      - {do: spawn, type: grey_ghost, at: [13, 3], status: hunting}
      - {do: spawn, type: grey_ghost, at: [13, 9], status: hunting}
      - {do: say, who: quill, text: "That is all three keys. Inside, quickly, before the waiters bring the bill!"}
