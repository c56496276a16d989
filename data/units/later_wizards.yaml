# The wizards who are unlocked by feats. docs/reference.md lists every field.

mabel:
  extends: andy
  name: Mabel
  help: The builder. Puts walls in the way of attacks, and traps in the way of ghosts.

otto:
  extends: andy
  name: Otto
  help: The summoner. His familiars fight by themselves, and every one of them has a name.

greta:
  extends: andy
  name: Greta
  help: The brawler. Throws ghosts, friends and furniture.
