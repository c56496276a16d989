# Who can speak in dialogue. docs/reference.md lists every field.
andy: {name: Andy, portrait: gfx/portraits/andy.png, colour: "#8fdcff"}
danny: {name: Danny, portrait: gfx/portraits/danny.png, colour: "#ffb35c"}
izzy: {name: Izzy, portrait: gfx/portraits/izzy.png, colour: "#d9a6ff"}
quill: {name: Quill, portrait: gfx/portraits/quill.png, colour: "#ffe9a8"}
king:
  name: The King
  portrait: gfx/portraits/king.png
  colour: "#ff8a9a"
  units: [ghost_king, ghost_king_enraged, sleepless_king, sleepless_king_enraged, sleepless_king_overtired,
          midnight_king, midnight_king_exposed]
ghost:
  name: A ghost
  portrait: gfx/portraits/ghost.png
  colour: "#d8e2ff"
  units: [white_ghost] # the only one that looks like the portrait
