# The spells that Danny can learn in a run. docs/reference.md lists every field.
fireball: {wizard: danny, ability: fireball, improved: polite_fireball, starting: true, families: [fire], ai_pick: 60}
shockwave: {wizard: danny, ability: shockwave, improved: earthquake, starting: true, families: [collision], ai_pick: 50}
ignite: {wizard: danny, ability: ignite, improved: wildfire, starting: true, families: [fire], ai_pick: 55}
pan_swat: {wizard: danny, ability: pan_swat, improved: flambe, families: [collision], ai_pick: 50}
put_kettle_on: {wizard: danny, ability: put_kettle_on, improved: put_chips_on, families: [collision], ai_pick: 50}
batter: {wizard: danny, ability: batter, improved: raising_batter, families: [slime, fire], ai_pick: 50}
bacon_grease: {wizard: danny, ability: bacon_grease, improved: spitting_fat, families: [fire], ai_pick: 50}
rocket_hop: {wizard: danny, ability: rocket_hop, improved: afterburner, families: [fire], ai_pick: 45}
