# yaml-language-server: $schema=../schemas/units.schema.json
# New ids add units. An id that the game has, such as red_ghost, changes only the fields named.

bog_ghost:
  extends: blue_ghost
  name: Bog ghost
  help: Slow and stubborn. Spits slime to pen you in.
  hp: 14
  move: 3
  abilities: [ghost_bolt, slime_shot]
  temperament: bold
  sprite: white_ghost # or a picture of your own, such as gfx/bog_ghost.png
  tint: "#a8c060"
  light: "#a8c06050"
  spawn_weight: 10 # how often it turns up on generated maps
