# See `kindle` in abilities.yaml, and `blaze` in terrain.yaml. Danny's bolt sets the game's own grass alight.
name: "Recipe: burning ground"
help: Set the floor alight under their feet.
theme: garden
fog: none
grid: |
  ###############
  #....#""....z.#
  #.D..#""..zz..#
  #..........z..#
  #.I..#""..zz..#
  #....#"""...z.#
  ###############
legend:
  D: {type: danny, abilities: [danny_bolt, kindle, staff]}
  I: izzy
  z: {type: white_ghost, temperament: clinger}
  '"': grass
