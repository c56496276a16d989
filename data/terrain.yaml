# The ground. docs/reference.md lists every field.

floor:
  name: Floor

wall:
  name: Wall
  blocks_move: true
  blocks_sight: true
  style: wall
  colour: "#211c36"

cover:
  name: Low cover
  help: Protects whoever stands right behind it, but not from the flank.
  blocks_move: true
  cover: 35
  style: prop
  sprite: cover
  colour: "#3a3558"

water:
  name: Water
  help: Slow to wade through. Lightning shocks everyone in the pool, and frost freezes it.
  cost: 200
  skimmed: true
  triggers:
    - {when: hurt, element: lightning, actions: [{do: damage, amount: 4, element: shock, spread: water}]}
    - {when: hurt, element: frost, actions: [{do: terrain, type: ice, spread: water}]}
  style: patch
  sprite: water
  colour: "#3d5c9a"

oil:
  name: Oil
  help: Fire runs through the whole slick, and burns everyone on it.
  triggers:
    - when: hurt
      element: fire
      actions:
        - {do: damage, amount: 4, element: fire, spread: oil}
        - {do: terrain, type: fire, spread: oil, rounds: 2}
  style: patch
  sprite: oil
  colour: "#3a2f3f"

embers:
  name: Embers
  help: Burns whoever walks, drifts or is pushed onto it. A gust carries its flames.
  tags: [flames]
  cost: 200
  damage: 3
  element: fire
  style: patch
  sprite: embers
  colour: "#b8552e"
  light: "#ff7a2e38"

pit:
  name: Pit
  help: Swallows whoever is pushed in.
  swallows: true
  style: patch
  sprite: pit
  colour: "#08060f"

ice:
  name: Ice
  help: Whoever is pushed on it slides to its end. Fire melts it into water.
  slippery: true
  triggers:
    - {when: hurt, element: fire, actions: [{do: terrain, type: water}]}
  style: patch
  sprite: ice
  colour: "#9fd4ee"

fire:
  name: Fire
  help: Burns whoever enters it, and sets alight whoever stays. A gust carries its flames.
  tags: [flames]
  damage: 3
  element: fire
  triggers:
    - {when: turn_end, actions: [{do: status, to: other, status: burning}]}
  style: prop
  sprite: fire
  colour: "#f07a2a"
  light: "#ff8a3060"

grass:
  name: Dry grass
  help: Fire sets it alight, with the grass around it.
  tags: [flammable]
  triggers:
    - when: hurt
      element: fire
      actions: [{do: terrain, type: fire, tag: flammable, radius: 1, rounds: 2}]
  style: patch
  sprite: grass
  colour: "#4f8a4c"

rubble:
  name: Rubble
  help: Slow to climb over. Ghosts skim over it.
  cost: 150
  skimmed: true
  style: patch
  sprite: rubble
  colour: "#5d5780"

cracked_wall:
  name: Cracked wall
  help: Any hit brings it down.
  blocks_move: true
  blocks_sight: true
  triggers:
    - {when: hurt, actions: [{do: terrain, type: rubble}]}
  style: wall
  sprite: cracks
  colour: "#3b3050"
