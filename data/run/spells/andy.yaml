# The spells that Andy can learn in a run. docs/reference.md lists every field.
frost: {wizard: andy, ability: frost, improved: frost_nova, starting: true, families: [ice], ai_pick: 55}
gust: {wizard: andy, ability: gust, improved: domino_gust, starting: true, families: [collision], ai_pick: 55}
blink: {wizard: andy, ability: blink, improved: thunder_step, ai_pick: 50}
icicle: {wizard: andy, ability: icicle, improved: glacier_spike, families: [ice], ai_pick: 55}
time_out: {wizard: andy, ability: time_out, improved: borrowed_time, ai_pick: 50}
slipway: {wizard: andy, ability: slipway, improved: ice_rink, families: [ice, collision], ai_pick: 50}
cold_watch: {wizard: andy, ability: cold_watch, improved: long_winter, families: [overwatch, ice], ai_pick: 45}
whirlwind: {wizard: andy, ability: whirlwind, improved: waterspout, starting: true, families: [collision], ai_pick: 55}
