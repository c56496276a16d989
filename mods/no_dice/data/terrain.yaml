spikes:
  name: Spikes
  help: Silver, so they hurt ghosts too.
  cost: 200
  damage: 5
  style: prop
  sprite: gfx/spikes.png
  colour: "#aab4d4"

cover:
  name: Clutter
  help: Something to be shoved into.
  cover: 0
