# A dumpling reaches the Cook in one or two turns. The squad then has one turn to burst it beside her.
name: The kitchen
help: Dinner has been nearly ready for a hundred and forty years.
theme: crypt
fog: none
deployment: {from: [2, 3], to: [4, 7]}
grid: |
  ##################
  ####.......#..R..#
  #c..............m#
  #....=...........#
  #..A......u......#
  #...I.......K....#
  #..D.............#
  #....=....b......#
  #.......#.....r..#
  ####c..........###
  ##################
legend:
  A: andy
  D: danny
  I: izzy
  K: cook
  u: dumpling
  b: blancmange
  m: blue_ghost
  r: barger
  R: kitchen_range
  c: crystal
  "=": cover
objectives:
  - {goal: banish, type: cook, text: Banish the Cook}
triggers:
  - when: round
    actions:
      - {do: status, status: hunting}
      - {do: say, who: cook, text: "Out of my kitchen! Or into my pot. I’m not fussy."}
      - {do: hint, text: "The Cook heals by eating dumplings. Let one reach her, and then burst it."}
  - {when: round, round: 2, every: 2, times: 6, actions: [{do: spawn, type: dumpling, at: [14, 9]}]}
  - {when: round, round: 3, every: 2, times: 6, actions: [{do: spawn, type: dumpling, at: [15, 1]}, {do: hint}]}
  - {when: round, round: 2, every: 2, times: 4, actions: [{do: cast, ability: wave_blue, at: [9, 1]}]}
  - when: kill
    type: cook
    ability: gobble
    actions: [{do: say, who: cook, text: "Needs salt."}]
  - when: hurt
    type: cook
    if: self.hp <= self.max_hp // 2
    actions:
      - {do: say, who: cook, text: "Right! Who’s for pudding?"}
      - {do: spawn, type: blancmange, at: [13, 2], status: hunting}
  - {when: round, round: 13, actions: [{do: hint, text: "After round 14, a growing chill hurts everyone."}]}
  - {when: round, round: 15, every: 1, times: 99, actions: [{do: damage, amount: round - 14, side: any}]}
