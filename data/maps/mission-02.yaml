name: The boiler room
help: Green ghosts burst. It would be a shame if they bumped into each other.
theme: crypt
fog: mapped
grid: |
  ###############################
  ################..*......*.####
  ###......######..=*..gb..*..###
  ##........w.###...*......*...##
  #.....=...g..#..............gc#
  #..A...g*.g......=..***..w..b.#
  #.D.......w..#......***.....=.#
  ##.I..=.....##...=...........w#
  ###.....c.#####...*..gb..*...##
  ###############.p.*......*.p###
  ###############################
legend:
  A: andy
  D: danny
  I: izzy
  w: white_ghost
  b: blue_ghost
  g: green_ghost
  p: pancakes
  c: crystal
  "*": embers
  "=": cover
camera:
  zones:
    - {boxes: {from: [0, 1], to: [14, 9]}, zoom: 1.1, confine: false}
    - {boxes: {from: [12, 0], to: [30, 10]}, zoom: 0.85}
objectives:
  - {goal: banish, text: Banish every ghost}
  - {goal: protect, optional: true, text: Nobody falls}
triggers:
  - when: round
    actions:
      - {do: say, who: andy, text: "One green ghost, one bed of embers, four friends. Nobody move. I have been waiting all my life for this."}
      - {do: hint, text: "Press {spell_3} for Andy’s Gust, and aim at the nearest green ghost. The preview shows where it will land."}
  - when: cast
    ability: gust
    actions:
      - {do: hint, text: "A pushed ghost is hurt by embers, walls and whoever it hits. If a plan goes wrong, {rewind} rewinds the turn."}
  - when: death
    type: green_ghost
    actions:
      - {do: say, who: danny, text: "Do it again!"}
  - when: hurt
    actions:
      - {do: hint, text: "Izzy can Mend and Ward. A wizard who falls is back for the next mission, but costs you this medal."}
  - when: enter
    area: {from: [14, 4], to: [16, 7]}
    actions:
      - {do: hint, text: "Green ghosts burst on everyone beside them, wizards too. Pop them while they stand by their friends."}
  - when: enter
    area: {from: [19, 1], to: [29, 9]}
    actions:
      - {do: spawn, type: green_ghost, at: [9, 4], status: hunting}
      - {do: spawn, type: green_ghost, at: [9, 6], status: hunting}
      - {do: look, at: [11, 5]}
      - {do: say, who: izzy, text: "Two more behind us. They look as if they want a hug."}
      - {do: hint, text: "If a green ghost gets close, step away before you shoot, or push it off with Gust or Danny’s Shockwave."}
