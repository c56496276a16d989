# The figures of what relics bring into a fight.
tame_wisp: {image: gfx/units/tame_wisp.png, columns: 4, rows: 5}
