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
  help: Slow to wade through. Ghosts skim over it.
  cost: 200
  skimmed: true
  style: patch
  sprite: water
  colour: "#3d5c9a"

embers:
  name: Embers
  help: Burns whoever walks, drifts or is pushed onto it.
  cost: 200
  damage: 3
  style: patch
  sprite: embers
  colour: "#b8552e"
  light: "#ff7a2e38"
