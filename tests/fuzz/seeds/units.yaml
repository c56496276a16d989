red_ghost: &r {hp: 20, traits: [floats, phases], tint: "#ff0000"}
bog: {extends: green_ghost, name: Bog, move: 3, <<: *r, becomes: andy, becomes_at: 2, sprite: gfx/icon.png}
wisp: null
