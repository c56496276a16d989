# Who can be chosen for a run. docs/reference.md lists every field.
andy: {unit: andy, portrait: gfx/portraits/andy.png, families: [ice, collision]}
danny: {unit: danny, portrait: gfx/portraits/danny.png, families: [fire, collision]}
izzy: {unit: izzy, portrait: gfx/portraits/izzy.png, families: [collision]}
