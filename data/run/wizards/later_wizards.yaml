# The wizards who are unlocked by feats.
mabel: {unit: mabel, portrait: gfx/portraits/izzy.png, families: [overwatch, collision, ice]}
otto: {unit: otto, portrait: gfx/portraits/andy.png, families: [summon, slime]}
greta: {unit: greta, portrait: gfx/portraits/danny.png, families: [collision, fire]}
