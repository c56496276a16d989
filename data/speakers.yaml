# Who can speak in dialogue. docs/reference.md lists every field.
andy: {name: Andy, portrait: andy, colour: "#8fdcff"}
danny: {name: Danny, portrait: danny, colour: "#ffb35c"}
izzy: {name: Izzy, portrait: izzy, colour: "#d9a6ff"}
