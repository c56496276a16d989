# What the run's spells of Danny and Izzy put on the map.
snapdragon: {image: gfx/units/snapdragon.png, columns: 4, rows: 5}
flytrap: {image: gfx/units/flytrap.png, columns: 4, rows: 5}
boiling_kettle: {image: gfx/objects/boiling_kettle.png, columns: 4, fps: 10}
boiling_chip_pan: {image: gfx/objects/boiling_chip_pan.png, columns: 4, fps: 8}
