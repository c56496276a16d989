# Greta's spells in a run. docs/reference.md lists every field.

hurl:
  wizard: greta
  ability: hurl
  improved: skittles
  starting: true
  families: [collision]
  ai_pick: 55

body_check:
  wizard: greta
  ability: body_check
  improved: stampede
  starting: true
  families: [collision]
  ai_pick: 55

leg_up:
  wizard: greta
  ability: leg_up
  improved: cannonball
  ai_pick: 55

throw_wardrobe:
  wizard: greta
  ability: throw_wardrobe
  improved: throw_piano
  families: [collision]
  ai_pick: 55

bear_hug:
  wizard: greta
  ability: bear_hug
  improved: group_hug
  ai_pick: 55

hot_coals:
  wizard: greta
  ability: hot_coals
  improved: whole_stove
  families: [fire]
  ai_pick: 55

have_a_go:
  wizard: greta
  ability: have_a_go
  improved: hard_enough
  ai_pick: 55

belly_flop:
  wizard: greta
  ability: belly_flop
  improved: comet_flop
  families: [collision]
  ai_pick: 55
