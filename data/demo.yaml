# The battles behind the title and in --demo, in order. The seed chooses where the list starts.
# docs/reference.md explains each field.
first_night:
  upgrades: [gale]
kitchen_brawl:
  size: [15, 10]
  upgrades: [frying_pan, bramble_bolt, thunder_step]
wildfire:
  haunting: horde
  upgrades: [wildfire, meteor, gale, mirror_ward, chain_bolt]
royal_visit:
  haunting: court
  upgrades: [frost_nova, chain_bolt, dragon_bolt, polite_fireball, bloom, haste]
musical_chairs:
  upgrades: [switcheroo, gale, earthquake, bramble_bolt]
thunderstorm:
  size: [15, 10]
  haunting: horde
  upgrades: [chain_bolt, thunder_step, earthquake, frying_pan, ghost_step, bloom]
cold_snap:
  upgrades: [frost_nova, ice_lance, wellingtons, bramble_bolt]
regicide:
  size: [15, 10]
  haunting: court
  upgrades: [gale, ice_lance, meteor, frying_pan, switcheroo, haste, bloom]
full_house:
  size: [23, 14]
  haunting: horde
  upgrades: [gale, chain_bolt, stop_the_clock, meteor, earthquake, dragon_bolt, switcheroo, haste]
