# Otto's spells in a run. docs/reference.md lists every field.

call_frog:
  wizard: otto
  ability: call_frog
  improved: call_bullfrog
  starting: true
  families: [summon]
  ai_pick: 55

call_goat:
  wizard: otto
  ability: call_goat
  improved: call_ram
  starting: true
  families: [summon]
  ai_pick: 55

call_slime:
  wizard: otto
  ability: call_slime
  improved: call_big_slime
  families: [summon, slime]
  ai_pick: 55

call_goose:
  wizard: otto
  ability: call_goose
  improved: call_swan
  families: [summon, collision]
  ai_pick: 55

call_hedgehog:
  wizard: otto
  ability: call_hedgehog
  improved: call_porcupine
  families: [summon]
  ai_pick: 55

send_bees:
  wizard: otto
  ability: send_bees
  improved: send_hornets
  ai_pick: 65

pond_water:
  wizard: otto
  ability: pond_water
  improved: frogspawn
  families: [slime]
  ai_pick: 55

feeding_time:
  wizard: otto
  ability: feeding_time
  improved: second_helpings
  families: [summon]
  ai_pick: 55
