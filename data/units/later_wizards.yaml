# The wizards who are unlocked by feats. docs/reference.md lists every field.

mabel:
  extends: andy
  name: Mabel
  help: The builder. Puts walls in the way of attacks, and traps in the way of ghosts.
  hp: 16
  abilities: [mabel_bolt, brick_wall, build_sentry, mousetraps, wrecking_ball, overwatch, staff, shut_door]
  sprite: mabel
  light: "#ffd95e30"

otto:
  extends: andy
  name: Otto
  help: The summoner. His familiars fight by themselves, and every one of them has a name.
  hp: 15
  traits: [takes_pickups, opens_doors, crosses_slime]
  abilities: [otto_bolt, call_frog, call_goat, call_goose, pond_water, overwatch, staff, shut_door]
  sprite: otto
  light: "#9be88a30"

greta:
  extends: andy
  name: Greta
  help: The brawler. Throws ghosts, friends and furniture.
  hp: 19
  abilities: [greta_bolt, hurl, body_check, leg_up, throw_wardrobe, overwatch, staff, shut_door]
  temperament: brawler
  sprite: greta
  light: "#ff8fb830"
