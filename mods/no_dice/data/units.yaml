andy:
  sight: 16
  abilities: [andy_bolt, frost, gust, blink, staff]

danny:
  abilities: [danny_bolt, fireball, roll_keg, shockwave, staff]

izzy:
  abilities: [izzy_bolt, mend, ward, swap, staff]

# The other ghosts extend this one.
white_ghost:
  sight: 16

anvil:
  extends: white_ghost
  name: Haunted anvil
  help: Too heavy to shove. Swings first, and sends you flying.
  hp: 14
  ap: 2
  move: 3
  traits: [anchored, crosses_slime]
  abilities: [anvil_swing]
  temperament: clinger
  spawn_weight: 14
  sprite: gfx/anvil.png # one still picture is enough for a unit
