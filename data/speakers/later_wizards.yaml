mabel: {name: Mabel, portrait: gfx/portraits/izzy.png, colour: "#ffd95e"}
otto: {name: Otto, portrait: gfx/portraits/andy.png, colour: "#9be88a"}
greta: {name: Greta, portrait: gfx/portraits/danny.png, colour: "#ff8f9e"}
