# The wizards who are unlocked by feats. docs/reference.md lists every field.
mabel: {unit: mabel, portrait: gfx/portraits/mabel.png, families: [overwatch, collision, ice], unlock: clerk_of_works}
otto: {unit: otto, portrait: gfx/portraits/otto.png, families: [summon, slime], unlock: animal_lover}
greta: {unit: greta, portrait: gfx/portraits/greta.png, families: [collision, fire], unlock: heavy_lifting}
