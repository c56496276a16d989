# Who can speak in dialogue. docs/reference.md lists every field.
andy: {name: Andy, portrait: andy, colour: "#8fdcff"}
danny: {name: Danny, portrait: danny, colour: "#ffb35c"}
izzy: {name: Izzy, portrait: izzy, colour: "#d9a6ff"}
quill: {name: Quill, portrait: lilac_ghost, colour: "#ffe9a8"}
king: {name: The King, portrait: ghost_king, colour: "#ff8a9a"}
ghost: {name: A ghost, portrait: white_ghost, colour: "#d8e2ff"}
