mabel: {name: Mabel, portrait: gfx/portraits/mabel.png, colour: "#ffd95e"}
otto: {name: Otto, portrait: gfx/portraits/otto.png, colour: "#9be88a"}
greta: {name: Greta, portrait: gfx/portraits/greta.png, colour: "#ff8f9e"}
