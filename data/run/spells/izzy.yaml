# The spells that Izzy can learn in a run. docs/reference.md lists every field.
ward: {wizard: izzy, ability: ward, improved: mirror_ward, starting: true, ai_pick: 55}
swap: {wizard: izzy, ability: swap, improved: switcheroo, starting: true, ai_pick: 55}
poultice: {wizard: izzy, ability: poultice, improved: herb_garden, replaces: mend, ai_pick: 55}
haste: {wizard: izzy, ability: haste, improved: quickstep, ai_pick: 50}
lookouts: {wizard: izzy, ability: lookouts, improved: all_eyes, families: [overwatch], ai_pick: 45}
plant_snapdragon: {wizard: izzy, ability: plant_snapdragon, improved: plant_flytrap, families: [summon], ai_pick: 55}
briar_coat: {wizard: izzy, ability: briar_coat, improved: rose_hedge, ai_pick: 50}
sundew: {wizard: izzy, ability: sundew, improved: flypaper, families: [slime, collision], ai_pick: 50}
