# If Izzy swaps with Danny, his Shockwave sends the four Sleepwalkers to flail at the other guests.
name: The garden party
help: Three gold hosts shield their guests and keep inviting more.
theme: garden
fog: none
grid: |
  #####################
  ########.pk.###>>####
  #####.......###>>#.o#
  ###......o..=.##L#..#
  ##.#.....s.......=r.#
  #.A..w.w....,,....s.#
  #.D...I....,,,,.c.T.#
  #....w.w....,,..=...#
  ##..*.....b.....#.g.#
  ###*......g..=...=b.#
  #####p.......##p...o#
  #####################
legend:
  A: andy
  D: danny
  I: izzy
  o: {type: gold_ghost, abilities: [summon_wisp]} # a host does not scold
  s: wisp
  w: white_ghost
  b: blue_ghost
  r: red_ghost
  g: green_ghost
  T: teal_ghost
  p: pancakes
  c: crystal
  k: buffet
  L: gate
  "*": embers
  ">": stairs
  ",": water
  "=": cover
camera:
  flyover:
    - {at: [18, 9], zoom: 1.3}
    - {at: [18, 3], zoom: 1.3}
    - {at: [9, 3], zoom: 1.3}
objectives:
  - {id: hosts, goal: banish, type: gold_ghost, text: Banish the three hosts}
  - id: leave
    goal: reach
    hidden: true
    text: Get everyone into the library
    area: {from: [15, 1], to: [16, 2]}
  - {goal: collect, type: pancakes, optional: true, text: Rescue the buffet}
triggers:
  - when: round
    actions:
      - {do: status, status: hunting}
      - {do: say, who: ghost, mood: happy, text: "Gatecrashers! How lovely. Have you come far? Do you know the King? Have you come far?"}
      - {do: hint, text: "Izzy is trapped in small talk. Who would be better in her place: a host, or Danny and his Shockwave?"}
  - when: round
    round: 2
    actions:
      - {do: hint, text: "A host blunts every spell at the guests near it, but not collisions or burns. Izzy’s Swap can fetch one from the back."}
  - when: round
    round: 2
    every: 2
    times: 2
    if: vars.keys == 0
    actions:
      - {do: cast, ability: wave_red, at: [11, 2]}
      - {do: cast, ability: wave_blue, at: [1, 7]}
      - {do: cast, ability: wave_green, at: [7, 10]}
  - when: death
    type: gold_ghost
    actions:
      - {do: say, by: self, text: "Oh, must I go? Thank goodness."}
  - when: objective
    objective: hosts
    actions:
      - {do: set, name: keys, amount: 1}
      - {do: door, at: [16, 3], type: open_door}
      - {do: look, at: [16, 3]}
      - {do: objective, objective: leave}
      - {do: cast, ability: wave_green, at: [16, 4]}
      - {do: cast, ability: wave_grey, at: [17, 7]}
      - {do: say, who: quill, mood: worried, text: "That is all three keys. Inside, quickly, before the waiters bring the bill!"}
      - {do: hint}
  - when: turn
    if: vars.keys == 1
    times: 6
    actions:
      - {do: cast, ability: wave_grey, at: [13, 4]}
