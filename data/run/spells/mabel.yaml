# Mabel's spells in a run. docs/reference.md lists every field.

brick_wall:
  wizard: mabel
  ability: brick_wall
  improved: jerry_built_wall
  starting: true
  families: [collision]
  ai_pick: 55

build_sentry:
  wizard: mabel
  ability: build_sentry
  improved: build_ballista
  starting: true
  families: [overwatch, summon]
  ai_pick: 55

mousetraps:
  wizard: mabel
  ability: mousetraps
  improved: better_mousetraps
  families: [collision]
  ai_pick: 55

open_trapdoor:
  wizard: mabel
  ability: open_trapdoor
  improved: ice_chute
  families: [collision]
  ai_pick: 55

burst_pipe:
  wizard: mabel
  ability: burst_pipe
  improved: burst_main
  families: [ice, collision]
  ai_pick: 55

put_up_scaffold:
  wizard: mabel
  ability: put_up_scaffold
  improved: put_up_watchtower
  families: [overwatch]
  ai_pick: 55

wrecking_ball:
  wizard: mabel
  ability: wrecking_ball
  improved: demolition
  families: [collision]
  ai_pick: 55

build_fan:
  wizard: mabel
  ability: build_fan
  improved: build_cold_fan
  families: [summon, collision]
  ai_pick: 55
