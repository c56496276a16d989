# Andy's Gust sets off five ghosts in the first room, and blows the embers along the queue in the second.
name: The boiler room
help: Green ghosts burst. It would be a shame if they bumped into each other.
theme: crypt
fog: mapped
explore: true
grid: |
  #########################
  ###############..*.....##
  ###.......####..G*..=B..#
  ##.....=b.w..#.....*..W.#
  #.....=...g..#..=......c#
  #..A...g*.g..+.**WGGWk..#
  #D........w..#..=.......#
  ##.Ig.=......#.....*..W.#
  ###.....c.####..G*..=B.p#
  ###############p.*....###
  #########################
legend:
  A: andy
  D: danny
  I: izzy
  w: white_ghost
  b: blue_ghost
  g: green_ghost
  W: {type: white_ghost, temperament: dozing}
  B: {type: blue_ghost, temperament: posted_sniper}
  G: {type: green_ghost, temperament: posted_clinger}
  p: pancakes
  c: crystal
  k: boiler
  "+": door
  "*": embers
  "=": cover
camera:
  zones:
    - {boxes: {from: [0, 1], to: [12, 9]}, zoom: 1.1, confine: false}
    - {boxes: {from: [8, 0], to: [24, 10]}, zoom: 0.85}
objectives:
  - {goal: banish, text: Banish every ghost}
  - {goal: protect, optional: true, text: Nobody falls}
triggers:
  - when: round
    actions:
      - {do: say, who: andy, mood: happy, text: "One green ghost, one bed of embers, four friends. Nobody move. I have been waiting all my life for this."}
      - {do: say, who: izzy, mood: worried, text: "I can’t move. This one is hugging me."}
      - {do: hint, text: "Press {spell_3} for Andy’s Gust, and aim at the green ghost by the embers. The preview shows all that will follow."}
  - when: cast
    ability: gust
    actions:
      - {do: hint, text: "A Hugger pins whoever is beside it, and bursts on them if it dies. Push it off first, or Swap away. {rewind} rewinds the turn."}
  - when: death
    type: green_ghost
    actions:
      - {do: cast, ability: wave_green, at: [2, 3]}
      - {do: cast, ability: wave_green, at: [3, 8]}
      - {do: say, who: izzy, mood: worried, text: "Look at the floor. Two more are coming up, and they want a hug too."}
  - when: death
    ability: explosion
    actions:
      - {do: say, who: danny, mood: happy, text: "Do it again!"}
  - when: round
    round: 2
    actions:
      - {do: hint, text: "Izzy can Mend and Ward. A wizard who falls is back for the next mission, but costs you this medal."}
  - when: enter
    area: {from: [13, 1], to: [23, 9]}
    actions:
      - {do: status, status: hunting, side: ghosts}
      # The queue keeps its places while the other ghosts answer the sighting.
      - {do: status, status: stopped, side: ghosts, area: {from: [17, 5], to: [20, 5]}}
      - {do: set, name: inside, amount: 1}
      - {do: look, at: [18, 5]}
      - {do: say, who: ghost, mood: cross, text: "There is a queue, you know."}
      - {do: hint, text: "A Gust across embers carries the flames onward, in a straight line."}
  - when: turn
    if: vars.inside == 2
    actions:
      - {do: hint}
  - when: turn
    if: vars.inside == 1
    actions:
      - {do: set, name: inside, amount: 2}
      - {do: cast, ability: wave_green, at: [11, 3]}
      - {do: cast, ability: wave_green, at: [11, 7]}
      - {do: cast, ability: wave_blue, at: [9, 5]}
      - {do: look, at: [12, 5]}
      - {do: say, who: andy, mood: worried, text: "More behind us! I did not plan for behind."}
      - {do: hint, text: "Ghosts will rise from the marked tiles when your turn ends. Get ready for them, or get away."}
