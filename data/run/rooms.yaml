# The rooms of a run's fights. The generator flips each, starts the squad around one @, and leaves out
# each `optional` letter in half of all fights. docs/reference.md lists every field.

# One great pit, with a fight on each side of it.
coal_hole:
  name: The Coal Hole
  acts: [cellars]
  grid: |
    ################
    ###.......::..##
    #.....o.....a..#
    #..@...XX......#
    #.....XXXX..o..#
    #.....XXXXb....#
    #..@...XX......#
    #....a......:..#
    ##::.....o....##
    ################
  legend: {o: cover, X: pit, ":": rubble, a: cover, b: pit}
  optional: ab
  props: [{terrain: cover, count: 1-2}]

# Three aisles, in which a straight shot hits whoever is first.
wine_vault:
  name: The Wine Vault
  acts: [cellars]
  grid: |
    #################
    #...............#
    #..@............#
    #....ooo.ooao...#
    #...............#
    #..@....b.......#
    #...............#
    #....oaoo.ooo...#
    #...............#
    #.........b.....#
    #################
  legend: {o: cover, a: cover, b: lantern}
  optional: ab
  props: [{terrain: cover, count: 0-1}]

# Embers around the boiler, to push into and to blow across.
boiler_room:
  name: The Boiler Room
  acts: [cellars]
  grid: |
    ################
    ##......#.....##
    #....o.....a...#
    #..@....**.....#
    #......*K**....#
    #......***..o..#
    #..@.a.........#
    #...........bb.#
    ##.....#....b.##
    ################
  legend: {o: cover, "*": embers, K: boiler, a: cover, b: embers}
  optional: ab
  props: [{terrain: cover, count: 1-2}]

# A flooded aisle that slows wizards, and carries lightning from end to end.
flooded_crypt:
  name: The Flooded Crypt
  acts: [cellars]
  grid: |
    #################
    ###.....#.....###
    #....o.....o....#
    #..@...aa.......#
    #.....~~~~~~~~..#
    #....~~~~~~~~~~.#
    #......~~~~~~~..#
    #..@.......bb...#
    #....o...o......#
    ###....#......###
    #################
  legend: {o: cover, "~": water, a: water, b: water}
  optional: ab
  props: [{terrain: cover, count: 1-2}]

# Oil between pillars, and a lantern to light it.
lamp_store:
  name: The Lamp Store
  acts: [cellars]
  grid: |
    ################
    #..............#
    #.....#..%%#...#
    #..@....%%%....#
    #......%%L%%a..#
    #.......%%%aa..#
    #..@..#..%.#...#
    #....o...b.....#
    #........bb..o.#
    ################
  legend: {o: cover, "%": oil, L: lantern, a: oil, b: oil}
  optional: ab
  props: [{terrain: cover, count: 1-2}]

# A sheet of ice, on which the least push ends at a wall.
ice_house:
  name: The Ice House
  acts: [cellars]
  grid: |
    ################
    ####........####
    ##....======..##
    #..@..=======..#
    #.....===o===a.#
    #.....=======a.#
    #..@..=o=====..#
    ##....======..##
    ####....bb..####
    ################
  legend: {o: cover, "=": ice, a: ice, b: ice}
  optional: ab
  props: [{terrain: cover, count: 1-2}]

# One gap in the wall, until somebody makes another.
priest_hole:
  name: The Priest Hole
  acts: [cellars]
  grid: |
    ################
    #......#.......#
    #......+....o..#
    #..@...+.......#
    #..............#
    #..............#
    #..@.o.a..o....#
    #......+.......#
    #......#....b..#
    ################
  legend: {o: cover, "+": cracked_wall, a: cracked_wall, b: lantern}
  optional: ab
  props: [{terrain: cover, count: 1-2}]
  ghost_distance: 5-7

# A round room with a well in the middle and puddles beside it.
old_well:
  name: The Old Well
  acts: [cellars]
  grid: |
    ###############
    #####.....#####
    ###....a....###
    ##.......~~..##
    #..@..o...~...#
    #......XX.....#
    #......XX..o..#
    ##..@.b......##
    ###...bb..a.###
    #####.....#####
    ###############
  legend: {o: cover, X: pit, "~": water, a: cover, b: water}
  optional: ab
  props: [{terrain: cover, count: 1-2}]

# A corner to fight round, with grease on one side and suds on the other.
scullery:
  name: The Scullery
  acts: [cellars]
  grid: |
    ################
    #........#######
    #..@.....#######
    #......%%..K####
    #....o.%%%.....#
    #.......aa..o..#
    ####...........#
    ####.@...~~~...#
    ####....b~~b...#
    ################
  legend: {o: cover, "~": water, "%": oil, K: stove, a: oil, b: water}
  optional: ab
  props: [{terrain: cover, count: 1-2}]

# Rows of tombs, so that every push ends in a collision.
family_vault:
  name: The Family Vault
  acts: [cellars]
  grid: |
    #################
    ##.............##
    #.....o..o..a...#
    #..@............#
    #......a..o..o..#
    #...............#
    #.....o..b..o...#
    #..@............#
    #......o..a..b..#
    ##.............##
    #################
  legend: {o: cover, a: cover, b: pit}
  optional: ab

# A trench with two bridges, which can be shot across.
great_drain:
  name: The Great Drain
  acts: [cellars]
  grid: |
    ################
    #.......X......#
    #....o.........#
    #..@...........#
    #.......X..o...#
    #......bXX.....#
    #..@....X...~~.#
    #.......a...~..#
    #.....o........#
    #.......X......#
    ################
  legend: {o: cover, X: pit, "~": water, a: pit, b: pit}
  optional: ab
  props: [{terrain: cover, count: 1-2}]

# Tubs in pairs, with dry grass running between them.
orangery:
  name: The Orangery
  acts: [conservatory]
  grid: |
    #################
    ##.............##
    #.....oo...oo...#
    #..@....,,,.....#
    #......,,,,,,a..#
    #.....a,,,,,,...#
    #..@....,,,.....#
    #.....oo...bb...#
    ##.............##
    #################
  legend: {o: cover, ",": grass, a: grass, b: cover}
  optional: ab
  props: [{terrain: cover, count: 0-1}]

# A ring of water around a fountain, to shock or to freeze.
lily_pond:
  name: The Lily Pond
  acts: [conservatory]
  grid: |
    ################
    ###..........###
    #.....~~~~..o..#
    #..@.~~~~~~....#
    #....~~.K~~~...#
    #....a~..~~~...#
    #.....~~~~~a...#
    #..@...~~~.....#
    #....o.......b.#
    ###..........###
    ################
  legend: {o: cover, "~": water, K: fountain, a: water, b: cover}
  optional: ab
  props: [{terrain: cover, count: 1-2}]

# Short hedges that break every line of sight.
knot_garden:
  name: The Knot Garden
  acts: [conservatory]
  grid: |
    #################
    #.......#.......#
    #..@....a...#...#
    #...........#...#
    #.....##........#
    #.........b#....#
    #..........#..o.#
    #..@...#........#
    #......#..cc....#
    #...............#
    #################
  legend: {o: cover, a: wall, b: wall, c: wall}
  optional: abc
  props: [{terrain: grass, tiles: 6}]
  ghost_distance: 4-7

# A cramped room, where lamp oil stands among the straw.
potting_shed:
  name: The Potting Shed
  acts: [conservatory]
  grid: |
    ###############
    ###..........##
    #.....o..,,...#
    #..@....,,L,..#
    #........,,.K.#
    #.....a.......#
    #..@....,,..a.#
    #......,b,,...#
    ##.o....,,..###
    ###############
  legend: {o: cover, ",": grass, L: lantern, K: garden_barrow, a: cover, b: lantern}
  optional: ab
  props: [{terrain: cover, count: 1-2}]

# A ditch right behind the ghosts, and another beside the squad.
ha_ha:
  name: The Ha-Ha
  acts: [conservatory]
  grid: |
    #################
    ##...XXXX......##
    #...........X...#
    #..@...o....X...#
    #...........Xa..#
    #........o......#
    #..@........Xa..#
    #.....b.....X...#
    ##.....XXX.....##
    #################
  legend: {o: cover, X: pit, a: pit, b: cover}
  optional: ab
  props: [{terrain: cover, count: 1-2}]

# A cross of walks, with the squad caught near the middle.
palm_house:
  name: The Palm House
  acts: [conservatory]
  grid: |
    #################
    #####.......#####
    #####..a.,,.#####
    #.......o,,.....#
    #.~~..........b.#
    #.~~..@...@..~~.#
    #.b..........~~.#
    #.....,,o.......#
    #####.,,.a..#####
    #####.......#####
    #################
  legend: {o: cover, "~": water, ",": grass, a: cover, b: water}
  optional: ab
  props: [{terrain: cover, count: 1-2}]
  ghost_distance: 4-7

# Ice that ends in holes, for a long slide and a short drop.
frozen_fountain:
  name: The Frozen Fountain
  acts: [conservatory]
  grid: |
    ################
    ##.....X......##
    #.....===..o...#
    #..@..====.....#
    #.....==K====X.#
    #......======a.#
    #..@.o..===....#
    #.......===..b.#
    ##.......X....##
    ################
  legend: {o: cover, X: pit, "=": ice, K: fountain, a: pit, b: cover}
  optional: ab
  props: [{terrain: cover, count: 1-2}]

# A long avenue with no cover in it, and a path behind each hedge.
topiary_walk:
  name: The Topiary Walk
  acts: [conservatory]
  grid: |
    ##################
    #................#
    #....#a#..#K#.#..#
    #................#
    #..@.............#
    #.........b......#
    #................#
    #....#K#..#a#.#..#
    #.......,,,,.....#
    ##################
  legend: {",": grass, K: garden_topiary, a: cover, b: lantern}
  optional: ab

# Embers in a dry meadow: one gust sets it all alight.
bonfire:
  name: The Bonfire
  acts: [conservatory]
  grid: |
    ################
    ###..........###
    #.....,,.,,,...#
    #..@..,,..,,,..#
    #.......**..a..#
    #....o..**..a..#
    #..@..b....,,..#
    #.....bb,,,,,o.#
    ###.....,,...###
    ################
  legend: {o: cover, "*": embers, ",": grass, a: grass, b: grass}
  optional: ab
  props: [{terrain: cover, count: 1-2}]

# Three channels, each with a dry crossing in another place.
watercress_beds:
  name: The Watercress Beds
  acts: [conservatory]
  grid: |
    #################
    #.....~..~......#
    #.....~..~..~.o.#
    #..@.....~..~...#
    #........a..~...#
    #.....~..~..b...#
    #.....~..~......#
    #..@..~.....~...#
    #.....~o....~...#
    #.....~..~..~...#
    #################
  legend: {o: cover, "~": water, a: water, b: water}
  optional: ab
  props: [{terrain: cover, count: 1-2}]

# A ruin in the middle, which hides whoever is in it until its walls come down.
folly:
  name: The Folly
  acts: [conservatory]
  grid: |
    #################
    ##.............##
    #......+a.+#....#
    #..@...+...+..o.#
    #...............#
    #........b.:....#
    #..@...+...+....#
    #....o.#+.a+....#
    ##......::.....##
    #################
  legend: {o: cover, ":": rubble, "+": cracked_wall, a: cracked_wall, b: lantern}
  optional: ab
  props: [{terrain: cover, count: 1-2}]

# Long desks to duck behind, and to be flanked round.
reading_room:
  name: The Reading Room
  acts: [attic_library]
  grid: |
    #################
    ##......K......##
    #...............#
    #..@..o...o..a..#
    #.....o...o..a..#
    #...............#
    #.......o...o...#
    #..@....o...o...#
    #....b..........#
    ##.......b.....##
    #################
  legend: {o: cover, K: attic_lectern, a: cover, b: book_pile}
  optional: ab

# Tall shelves, and a tower of books to topple down each aisle.
stacks:
  name: The Stacks
  acts: [attic_library]
  grid: |
    #################
    #...............#
    #..@......B.....#
    #.....###..##...#
    #...............#
    #.........a.....#
    #.....##..#b#...#
    #..@............#
    #........B......#
    #################
  legend: {B: book_pile, a: book_pile, b: wall}
  optional: ab
  props: [{terrain: cover, count: 1-2}]
  ghost_distance: 5-7

# Four holes in the floor, so that any push may be the last.
rafters:
  name: The Rafters
  acts: [attic_library]
  grid: |
    ################
    ##............##
    #.....XX..aa...#
    #..@..XX..XX...#
    #..............#
    #..............#
    #..@...XX..XX..#
    #......bb..XX..#
    ##............##
    ################
  legend: {X: pit, a: pit, b: pit}
  optional: ab
  props: [{terrain: cover, count: 1-2}]

# Clutter that is never in the same place twice.
box_room:
  name: The Box Room
  acts: [attic_library]
  grid: |
    ###############
    ###.........###
    #......a......#
    #..@.......b..#
    #........o....#
    #.....b.......#
    #..@.......a..#
    #.......o.....#
    ###.........###
    ###############
  legend: {o: cover, a: cover, b: cracked_wall}
  optional: ab
  props: [{terrain: cover, count: 3-5}, {type: book_pile, count: 1}]

# A leaking tank, and the rotten boards that it has dripped on.
cistern_loft:
  name: The Cistern Loft
  acts: [attic_library]
  grid: |
    ################
    #........####..#
    #....o..~####..#
    #..@...~~~~~~..#
    #.......~~~~a..#
    #........~~....#
    #..@..o...~X...#
    #.......b.XX.o.#
    ###...........##
    ################
  legend: {o: cover, X: pit, "~": water, a: water, b: pit}
  optional: ab
  props: [{terrain: cover, count: 1-2}]

# Spilt oil in one long trail, which burns like a fuse.
bindery:
  name: The Bindery
  acts: [attic_library]
  grid: |
    #################
    ##.............##
    #......%%%%%a...#
    #..@...%..o.%...#
    #.....%%....%%L.#
    #.....%..#...%..#
    #..@..%......%..#
    #......o..bb%%..#
    ##.............##
    #################
  legend: {o: cover, "%": oil, L: lantern, a: oil, b: oil}
  optional: ab
  props: [{terrain: cover, count: 1-2}]

# A round room, with frost under the open dome.
observatory:
  name: The Observatory
  acts: [attic_library]
  grid: |
    ###############
    #####.....#####
    ###.....o...###
    ##....===....##
    #..@.=====..a.#
    #....==K===...#
    #....======...#
    ##.@..====...##
    ###.a.....b.###
    #####.....#####
    ###############
  legend: {o: cover, "=": ice, K: attic_lectern, a: cover, b: pit}
  optional: ab
  props: [{terrain: cover, count: 1-2}]

# A balcony around a stairwell: close enough to shoot, and far to walk.
gallery:
  name: The Long Gallery
  acts: [attic_library]
  grid: |
    ##################
    ##..............##
    #.......o....a...#
    #..@.............#
    #.....XXXbXXX....#
    #.....XXXbXXX....#
    #..@.............#
    #.....a....o.....#
    ##..............##
    ##################
  legend: {o: cover, X: pit, a: cover, b: pit}
  optional: ab
  props: [{terrain: cover, count: 1-2}]

# Two chimneys that split the room, with hot hearths on both.
chimney_breast:
  name: The Chimney Breast
  acts: [attic_library]
  grid: |
    ################
    #......##......#
    #......##*..o..#
    #..@...**a.....#
    #..............#
    #....o.........#
    #..@.....a**...#
    #........*##.b.#
    #.........##...#
    ################
  legend: {o: cover, "*": embers, a: embers, b: lantern}
  optional: ab
  props: [{terrain: cover, count: 1-2}]

# Towers of books in line with each other, which fall one after another.
card_index:
  name: The Card Index
  acts: [attic_library]
  grid: |
    #################
    ###.....K.....###
    #...............#
    #..@....B...B...#
    #...............#
    #.....o...o.....#
    #...............#
    #..@....a...B...#
    #.............b.#
    ###...........###
    #################
  legend: {o: cover, B: book_pile, K: attic_catalogue, a: book_pile, b: cover}
  optional: ab
  props: [{terrain: cover, count: 1-2}]

# Small rooms with thin partitions, which a stray attack knocks through.
servants_rooms:
  name: The Servants’ Rooms
  acts: [attic_library]
  grid: |
    #################
    #.....#....#....#
    #.....+....+....#
    #..@............#
    #...............#
    #.....#+.a+#b.+##
    #...............#
    #..@............#
    #.....+..o.+....#
    #.....#....#....#
    #################
  legend: {o: cover, "+": cracked_wall, a: cracked_wall, b: cracked_wall}
  optional: ab
  props: [{terrain: cover, count: 1-2}]
  ghost_distance: 4-7
