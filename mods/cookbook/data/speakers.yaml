# Speaks in maps/counter.yaml.
porter: {name: The Night Porter, portrait: gfx/portraits/ghost.png, colour: "#d8e2ff"}
