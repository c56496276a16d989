cook: {name: The Cook, portrait: gfx/portraits/cook.png, colour: "#ffc48a"}
old_boiler: {name: The Old Boiler, portrait: gfx/portraits/old_boiler.png, colour: "#ff9a5c"}
privet_boar: {name: The Privet Boar, portrait: gfx/portraits/privet_boar.png, colour: "#b6ff8f"}
head_gardener: {name: The Head Gardener, portrait: gfx/portraits/head_gardener.png, colour: "#b6ff8f"}
miss_prim: {name: Miss Prim, portrait: gfx/portraits/miss_prim.png, colour: "#a9b8ff"}
miss_proper: {name: Miss Proper, portrait: gfx/portraits/miss_proper.png, colour: "#ff8a9a"}
landlady:
  name: The Landlady
  portrait: gfx/portraits/landlady.png
  colour: "#ff9ee0"
  units: [landlady, landlady_cross, landlady_livid]
