grid: |
  A.:.r
  D.:.b
  I,..t
legend:
  A: {type: andy, fight_moves: 1}
  D: danny
  I: izzy
  r: {type: red_ghost, traits: [boss, invulnerable]}
  b: blue_ghost
  t: teal_ghost
  ":": oil
  ",": water
explore: true
triggers:
  - {when: round, actions: [{do: cast, ability: wave_white, at: [3, 2]}, {do: cancel, type: blue_ghost, if: target.intent}]}
  - {when: round, round: 2, actions: [{do: damage, amount: 1, at: [2, 0], spread: oil}]}
