# For the rooms, objectives and hazards of runs.
burglar: {image: gfx/units/burglar.png, columns: 4, rows: 5}
cursed_goblet: {image: gfx/objects/cursed_goblet.png, columns: 4}
floor_grate: {image: gfx/objects/floor_grate.png, columns: 4}
blocked_drain: {image: gfx/objects/blocked_drain.png, columns: 4}
trapdoor: {image: gfx/terrain/trapdoor.png}
