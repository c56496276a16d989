# The battles behind the title and in --demo, in order. The seed chooses where the list starts.
# Every third has a boss. docs/reference.md explains each field.
first_night:
  upgrades: [gale]
kitchen_brawl:
  size: [15, 10]
  squad: [greta, danny, izzy]
  upgrades: [frying_pan, bramble_bolt]
dinner_time:
  map: boss-cook
  squad: [andy, greta, danny]
  upgrades: [gale, chain_bolt, meteor, frying_pan]
wildfire:
  haunting: horde
  upgrades: [wildfire, meteor, gale, mirror_ward, chain_bolt]
petting_zoo:
  squad: [otto, mabel, izzy]
  upgrades: [bramble_bolt, bloom, haste]
topiary:
  map: boss-boar
  squad: [danny, mabel, andy]
  upgrades: [wildfire, dragon_bolt, meteor, chain_bolt, ice_lance]
musical_chairs:
  squad: [andy, greta, izzy]
  upgrades: [switcheroo, gale, bramble_bolt]
thunderstorm:
  size: [15, 10]
  haunting: horde
  upgrades: [chain_bolt, thunder_step, earthquake, frying_pan, ghost_step, bloom]
royal_visit:
  haunting: court
  upgrades: [frost_nova, chain_bolt, dragon_bolt, polite_fireball, bloom, haste]
cold_snap:
  squad: [andy, mabel, otto]
  upgrades: [frost_nova, ice_lance, chain_bolt]
removals:
  size: [15, 10]
  squad: [greta, mabel, danny]
  upgrades: [earthquake, dragon_bolt]
full_steam:
  map: boss-boiler
  squad: [andy, otto, izzy]
  upgrades: [frost_nova, ice_lance, chain_bolt, bramble_bolt, haste]
full_house:
  size: [23, 14]
  haunting: horde
  upgrades: [gale, chain_bolt, stop_the_clock, meteor, earthquake, dragon_bolt, switcheroo, haste]
barbecue:
  squad: [danny, otto, greta]
  upgrades: [wildfire, polite_fireball, meteor]
detention:
  map: boss-governesses
  squad: [greta, andy, izzy]
  upgrades: [gale, chain_bolt, ice_lance, switcheroo, bramble_bolt, haste]
crossfire:
  squad: [mabel, andy, izzy]
  upgrades: [gale, dig_in, lookouts, bramble_bolt]
frog_chorus:
  size: [15, 10]
  squad: [otto, andy, danny]
  upgrades: [gale, thunder_step, frying_pan]
weeding:
  map: boss-gardener
  squad: [danny, otto, izzy]
  upgrades: [wildfire, meteor, dragon_bolt, bloom, haste]
bowling:
  squad: [greta, andy, mabel]
  upgrades: [gale, chain_bolt]
wet_feet:
  upgrades: [frost_nova, ice_lance, wellingtons, bramble_bolt]
rent_day:
  map: boss-landlady
  upgrades: [gale, chain_bolt, ice_lance, meteor, dragon_bolt, frying_pan, bloom, haste]
