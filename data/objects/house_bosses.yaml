wine_rack:
  name: Wine rack
  help: Shelters whoever is behind it, but two blasts of steam bring it down.
  hp: 10
  blocks_move: true
  blocks_sight: true
  sprite: gfx/objects/wine_rack.png
  death_sound: sound/effects/smash.ogg

beehive:
  name: Beehive
  help: Any hit or collision breaks it, and the bees sting everyone beside it.
  hp: 1
  blocks_move: true
  on_death: bee_swarm
  triggers:
    - {when: collide, actions: [{do: kill}]}
  sprite: gfx/objects/beehive.png
  light: "#ffd16640"
  death_sound: sound/effects/smash.ogg

# Landmarks. These have the art of the campaign's, with other words.

kitchen_range: {extends: stove, name: Kitchen range, help: Something has been simmering on it since 1887.}
cellar_bells: {extends: bell_board, help: Every room is ringing about the hot water.}
empty_barrow: {extends: wheelbarrow, help: It is full of the last gardener.}
school_lectern: {extends: lectern, name: Punishment book, help: Your names are already in it.}
rent_books: {extends: catalogue, name: Rent books, help: Nobody has ever got their deposit back.}
