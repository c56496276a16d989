# Her own bills do most of the damage, and each phase makes them harder to deliver.
name: The top of the house
help: Nobody leaves Gravy Lane owing rent. Nobody leaves.
theme: library
fog: none
deployment: {from: [2, 3], to: [4, 7]}
grid: |
  ##################
  ####.c...R....####
  ##.............g##
  #....=....#......#
  #..A.............#
  #...I.......K....#
  #..D.............#
  #....=....#......#
  ##............l.##
  ####.c........####
  ##################
legend:
  A: andy
  D: danny
  I: izzy
  K: landlady
  l: lodger
  g: poltergeist
  R: rent_books
  c: crystal
  "=": cover
objectives:
  - {goal: banish, type: landlady, text: Evict the Landlady}
triggers:
  - when: round
    actions:
      - {do: status, status: hunting}
      - {do: say, who: landlady, text: "Three floors, three guests, and breakages. Cash, is it?"}
      - {do: hint, text: "Her bill cannot be dodged. Take it to within two tiles of her, and away from your friends."}
  - {when: round, round: 3, actions: [{do: hint}]}
  - {when: round, round: 2, every: 2, times: 4, actions: [{do: cast, ability: wave_grey, at: [15, 5]}]}
  - when: hurt
    type: landlady
    element: paperwork
    actions: [{do: say, who: landlady, text: "HOW much?"}]
  - when: hurt
    type: landlady
    if: self.hp <= 130
    actions:
      - {do: say, who: landlady, text: "I have just DONE that floor!"}
      - {do: spawn, type: usher, at: [12, 1], status: hunting}
  - when: hurt
    type: landlady
    if: self.hp <= 70
    actions:
      - {do: say, who: landlady, text: "That’s it. The rent is going up."}
      - {do: spawn, type: looking_glass, at: [12, 9], status: hunting}
  - {when: round, round: 13, actions: [{do: hint, text: "After round 14, a growing chill hurts everyone."}]}
  - {when: round, round: 15, every: 1, times: 99, actions: [{do: damage, amount: round - 14, side: any}]}
