# How images are cut into frames. A PNG that is one still picture needs no entry here.
# A unit's rows are idle, walk, cast, hurt and death.

andy: {image: gfx/units/andy.png, columns: 4, rows: 5}
danny: {image: gfx/units/danny.png, columns: 4, rows: 5}
izzy: {image: gfx/units/izzy.png, columns: 4, rows: 5}
quill: {image: gfx/units/quill.png, columns: 4, rows: 5}
white_ghost: {image: gfx/units/white_ghost.png, columns: 4, rows: 5}
lilac_ghost: {image: gfx/units/lilac_ghost.png, columns: 4, rows: 5}
blue_ghost: {image: gfx/units/blue_ghost.png, columns: 4, rows: 5}
red_ghost: {image: gfx/units/red_ghost.png, columns: 4, rows: 5}
green_ghost: {image: gfx/units/green_ghost.png, columns: 4, rows: 5}
grey_ghost: {image: gfx/units/grey_ghost.png, columns: 4, rows: 5}
gold_ghost: {image: gfx/units/gold_ghost.png, columns: 4, rows: 5}
teal_ghost: {image: gfx/units/teal_ghost.png, columns: 4, rows: 5}
wisp: {image: gfx/units/wisp.png, columns: 4, rows: 5}
ghost_king: {image: gfx/units/ghost_king.png, columns: 4, rows: 5}
ghost_king_enraged: {image: gfx/units/ghost_king_enraged.png, columns: 4, rows: 5}
ghost_king_overtired: {image: gfx/units/ghost_king_overtired.png, columns: 4, rows: 5}
midnight_king: {image: gfx/units/midnight_king.png, columns: 4, rows: 5}
midnight_king_exposed: {image: gfx/units/midnight_king_exposed.png, columns: 4, rows: 5}
night_porter: {image: gfx/units/night_porter.png, columns: 4, rows: 5}
andy_double: {image: gfx/units/andy_double.png, columns: 4, rows: 5}
danny_double: {image: gfx/units/danny_double.png, columns: 4, rows: 5}
izzy_double: {image: gfx/units/izzy_double.png, columns: 4, rows: 5}
urn: {image: gfx/units/urn.png, columns: 4, rows: 5}
candle: {image: gfx/units/candle.png, columns: 4, rows: 5}
sapling: {image: gfx/units/sapling.png, columns: 4, rows: 5, tile_size: 100}
seedling: {image: gfx/units/seedling.png, columns: 4, rows: 5, tile_size: 108}

slime_pool: {image: gfx/objects/slime_pool.png, columns: 4, joined: slime_puddle}
slime_puddle: {image: gfx/objects/slime_puddle.png, columns: 10, rows: 2, fps: 0}
pancakes: {image: gfx/objects/pancakes.png, columns: 4}
crystal: {image: gfx/objects/crystal.png, columns: 4}
tombstone: {image: gfx/objects/tombstone.png}
restless_grave: {image: gfx/objects/restless_grave.png, columns: 4}
stairs: {image: gfx/objects/stairs.png, block: staircase}
staircase: {image: gfx/objects/staircase.png}
page: {image: gfx/objects/page.png, columns: 4}
lantern: {image: gfx/objects/lantern.png, columns: 4, fps: 6}
bell: {image: gfx/objects/bell.png, columns: 4}
great_bell: {image: gfx/objects/great_bell.png, columns: 4}
great_bell_rung: {image: gfx/objects/great_bell_rung.png}
lever: {image: gfx/objects/lever.png}
lever_pulled: {image: gfx/objects/lever_pulled.png}
cover: {image: gfx/objects/cover.png, columns: 4, fps: 0}
door: {image: gfx/objects/door.png, columns: 2, fps: 0}
open_door: {image: gfx/objects/open_door.png, columns: 2, fps: 0}

stove: {image: gfx/landmarks/stove.png, columns: 4, fps: 6}
boiler: {image: gfx/landmarks/boiler.png, columns: 4, fps: 6}
bell_board: {image: gfx/landmarks/bell_board.png, columns: 4}
royal_tomb: {image: gfx/landmarks/royal_tomb.png}
fountain: {image: gfx/landmarks/fountain.png, columns: 4, fps: 6}
wheelbarrow: {image: gfx/landmarks/wheelbarrow.png}
topiary: {image: gfx/landmarks/topiary.png}
buffet: {image: gfx/landmarks/buffet.png}
book_pile: {image: gfx/landmarks/book_pile.png}
catalogue: {image: gfx/landmarks/catalogue.png}
lectern: {image: gfx/landmarks/lectern.png, columns: 4}
royal_bed: {image: gfx/landmarks/royal_bed.png}

water: {image: gfx/crypt/water.png, columns: 10, rows: 2, fps: 0}
embers: {image: gfx/crypt/embers.png, columns: 10, rows: 2, fps: 0}
pit: {image: gfx/terrain/pit.png, columns: 10, rows: 2, fps: 0}
ice: {image: gfx/terrain/ice.png, columns: 10, rows: 2, fps: 0}
oil: {image: gfx/terrain/oil.png, columns: 10, rows: 2, fps: 0}
grass: {image: gfx/terrain/grass.png, columns: 10, rows: 2, fps: 0}
rubble: {image: gfx/terrain/rubble.png, columns: 4, fps: 0}
cracks: {image: gfx/terrain/cracks.png, columns: 2, fps: 0}
fire: {image: gfx/terrain/fire.png, columns: 6, fps: 10}

crypt_floor: {image: gfx/crypt/floor.png, columns: 8, rows: 2, fps: 0}
crypt_face: {image: gfx/crypt/face.png, columns: 8, fps: 0}
crypt_rim: {image: gfx/crypt/rim.png, columns: 8, rows: 2, fps: 0}
crypt_trim: {image: gfx/crypt/trim.png, columns: 6, fps: 0}
crypt_rock: {image: gfx/crypt/rock.png, columns: 4, fps: 0}
crypt_decor: {image: gfx/crypt/decor.png, columns: 8, rows: 2, fps: 0}
crypt_torch: {image: gfx/crypt/torch.png, columns: 6, fps: 10}

garden_floor: {image: gfx/garden/floor.png, columns: 8, rows: 2, fps: 0}
garden_face: {image: gfx/garden/face.png, columns: 8, fps: 0}
garden_rim: {image: gfx/garden/rim.png, columns: 8, rows: 2, fps: 0}
garden_trim: {image: gfx/garden/trim.png, columns: 6, fps: 0}
garden_rock: {image: gfx/garden/rock.png, columns: 4, fps: 0}
garden_decor: {image: gfx/garden/decor.png, columns: 8, rows: 2, fps: 0}
garden_torch: {image: gfx/garden/torch.png, columns: 6, fps: 6}
garden_cover: {image: gfx/garden/cover.png, columns: 4, fps: 0}
garden_door: {image: gfx/garden/door.png, columns: 2, fps: 0}
garden_open_door: {image: gfx/garden/open_door.png, columns: 2, fps: 0}
garden_water: {image: gfx/garden/water.png, columns: 10, rows: 2, fps: 0}

library_floor: {image: gfx/library/floor.png, columns: 8, rows: 2, fps: 0}
library_face: {image: gfx/library/face.png, columns: 8, fps: 0}
library_rim: {image: gfx/library/rim.png, columns: 8, rows: 2, fps: 0}
library_trim: {image: gfx/library/trim.png, columns: 6, fps: 0}
library_rock: {image: gfx/library/rock.png, columns: 4, fps: 0}
library_decor: {image: gfx/library/decor.png, columns: 8, rows: 2, fps: 0}
library_torch: {image: gfx/library/torch.png, columns: 6, fps: 10}
library_cover: {image: gfx/library/cover.png, columns: 4, fps: 0}
library_door: {image: gfx/library/door.png, columns: 2, fps: 0}
library_open_door: {image: gfx/library/open_door.png, columns: 2, fps: 0}
library_water: {image: gfx/library/water.png, columns: 10, rows: 2, fps: 0}

# Marks on the floor
scorch_mark: {image: gfx/marks/scorch.png, columns: 3, fps: 0}
burn_mark: {image: gfx/marks/burn.png, columns: 3, fps: 0}
rime_mark: {image: gfx/marks/rime.png, columns: 3, fps: 0}
stain_mark: {image: gfx/marks/stain.png, columns: 3, fps: 0}
rubble_mark: {image: gfx/marks/rubble.png, columns: 3, fps: 0}
crater_mark: {image: gfx/marks/crater.png, columns: 3, fps: 0}
crown_mark: {image: gfx/marks/crown.png}
nightcap_mark: {image: gfx/marks/nightcap.png}
cap_mark: {image: gfx/marks/cap.png}
clock_mark: {image: gfx/marks/clock.png}
