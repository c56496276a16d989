# The wizards who are unlocked by feats.
mabel: {unit: mabel, portrait: gfx/portraits/mabel.png, families: [overwatch, collision, ice]}
otto: {unit: otto, portrait: gfx/portraits/otto.png, families: [summon, slime]}
greta: {unit: greta, portrait: gfx/portraits/greta.png, families: [collision, fire]}
