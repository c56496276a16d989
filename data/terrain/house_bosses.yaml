brambles:
  name: Brambles
  help: Scratch whoever enters them, and whoever ends a turn there. Fire clears them.
  cost: 150
  damage: 3
  triggers:
    - {when: turn_end, actions: [{do: damage, to: other, amount: 2}]}
    - {when: hurt, element: fire, actions: [{do: terrain, type: floor}]}
  style: patch
  sprite: brambles
  colour: "#6a3a5c"
