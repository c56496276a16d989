# Mabel, Otto and Greta, and what they bring in. docs/reference.md lists every field.

mabel: {image: gfx/units/mabel.png, columns: 4, rows: 5}
otto: {image: gfx/units/otto.png, columns: 4, rows: 5}
greta: {image: gfx/units/greta.png, columns: 4, rows: 5}
sentry: {image: gfx/units/sentry.png, columns: 4, rows: 5}
ballista: {image: gfx/units/ballista.png, columns: 4, rows: 5}
extractor_fan: {image: gfx/units/extractor_fan.png, columns: 4, rows: 5}
cold_fan: {image: gfx/units/cold_fan.png, columns: 4, rows: 5}
frog_familiar: {image: gfx/units/frog_familiar.png, columns: 4, rows: 5}
bullfrog_familiar: {image: gfx/units/bullfrog_familiar.png, columns: 4, rows: 5}
goat_familiar: {image: gfx/units/goat_familiar.png, columns: 4, rows: 5}
ram_familiar: {image: gfx/units/ram_familiar.png, columns: 4, rows: 5}
slime_familiar: {image: gfx/units/slime_familiar.png, columns: 4, rows: 5}
big_slime_familiar: {image: gfx/units/big_slime_familiar.png, columns: 4, rows: 5}
hedgehog_familiar: {image: gfx/units/hedgehog_familiar.png, columns: 4, rows: 5}
porcupine_familiar: {image: gfx/units/porcupine_familiar.png, columns: 4, rows: 5}
goose_familiar: {image: gfx/units/goose_familiar.png, columns: 4, rows: 5}
swan_familiar: {image: gfx/units/swan_familiar.png, columns: 4, rows: 5}

brickwork: {image: gfx/objects/brickwork.png}
loose_brickwork: {image: gfx/objects/loose_brickwork.png}
mousetrap: {image: gfx/objects/mousetrap.png}
steel_trap: {image: gfx/objects/steel_trap.png}
scaffold: {image: gfx/objects/scaffold.png}
watchtower: {image: gfx/objects/watchtower.png}
thrown_wardrobe: {image: gfx/objects/thrown_wardrobe.png}
thrown_piano: {image: gfx/objects/thrown_piano.png}
