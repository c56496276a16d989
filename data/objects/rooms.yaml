# What stands in the rooms of a run, and what their objectives and hazards bring.

cursed_goblet:
  name: Cursed goblet
  help: End a move here to pick it up. It holds a little ammunition.
  on_pickup: pocket_goblet
  sprite: cursed_goblet
  light: "#c9b8ff58"

floor_grate:
  name: Floor grate
  help: Every other round, it blows everyone along its row and column.
  flat: true
  sprite: floor_grate

blocked_drain:
  name: Blocked drain
  help: It overflows, further each time.
  flat: true
  sprite: blocked_drain
  light: "#7fb4ff38"

garden_barrow:
  extends: wheelbarrow
  help: Somebody meant to come back for it.

garden_topiary:
  extends: topiary
  help: It was a peacock when it was last clipped.

attic_lectern:
  extends: lectern
  name: Lectern
  help: The pages turn by themselves, a little too fast.

attic_catalogue:
  extends: catalogue
  name: Card index
  help: Everything is filed under M, for Miscellaneous.
