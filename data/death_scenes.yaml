# How bosses die. A unit names one with `death_scene`. Times are in seconds, and sizes in tiles.

# Light breaks out of him until he bursts, and his crown drops.
ghost_king:
  motion: shudder
  dissolves_at: 2
  seconds: 3.1
  mark: crown_mark
  mark_size: 2
  beats:
    - {at: 0, sound: sound/effects/king_wail.ogg, ring: 4, colour: "#ff4a5e"}
    - {at: 0.2, times: 7, every: 0.25, ray: 4, light: 4, shake: 4, colour: "#ffd9a0"}
    - {at: 1.2, times: 3, every: 0.25, particle: gfx/effects/spark.png, spray: gather, count: 12, colour: "#ff4a5e"}
    - {at: 2, sound: sound/effects/king_burst.ogg, shake: 14, ring: 9, light: 12, emblem: gfx/effects/blast.png, emblem_size: 3.5, colour: "#ffd9a0"}
    - {at: 2, particle: gfx/effects/shard.png, thrown: true, count: 22, colour: "#ffcf4d"}
    - {at: 2.1, times: 3, every: 0.2, particle: gfx/effects/soul.png, spray: rise, count: 5, size: 0.6, ring: 6, colour: "#c9b8ff"}

# He yawns, nods off at last, and goes in a puff of feathers.
sleepless_king:
  motion: sway
  dissolves_at: 2.5
  seconds: 3.6
  mark: nightcap_mark
  mark_size: 1.3
  beats:
    - {at: 0, sound: sound/effects/king_yawn.ogg, light: 7, colour: "#8fa8ff"}
    - {at: 0.2, times: 5, every: 0.4, particle: gfx/effects/star.png, spray: whirl, count: 5, size: 0.3, light: 5, colour: "#ffe9a8"}
    - {at: 1, times: 6, every: 0.25, particle: gfx/effects/sleep.png, spray: rise, count: 1, size: 0.5, colour: "#dfe6ff"}
    - {at: 1.6, sound: sound/effects/king_snore.ogg}
    - {at: 2.5, sound: sound/effects/lullaby.ogg, ring: 7, light: 9, emblem: gfx/effects/crescent.png, emblem_size: 2.2, colour: "#ffe9a8"}
    - {at: 2.5, particle: gfx/effects/feather.png, count: 26, size: 0.5}
    - {at: 2.7, times: 3, every: 0.25, particle: gfx/effects/feather.png, spray: rain, count: 4, size: 0.45}

# He is shown the door: he spins away to nothing, and sheds his keys.
night_porter:
  motion: spin
  dissolves_at: 1.7
  seconds: 2.5
  mark: cap_mark
  mark_size: 1.3
  beats:
    - {at: 0, sound: sound/effects/porter_spin.ogg, ring: 3, colour: "#8fa8ff"}
    - {at: 0.1, times: 8, every: 0.2, particle: gfx/effects/wind.png, spray: whirl, count: 5, size: 0.5, light: 4, colour: "#b8c8ff"}
    - {at: 0.3, times: 7, every: 0.2, particle: gfx/effects/key.png, thrown: true, count: 2, size: 0.45, shake: 2, colour: "#ffcf4d"}
    - {at: 1.7, sound: sound/effects/porter_pop.ogg, shake: 8, ring: 6, light: 8, emblem: gfx/effects/blast.png, emblem_size: 1.8, particle: gfx/effects/smoke.png, count: 14, size: 0.7, colour: "#b8c8ff"}

# His clock strikes twelve, flies apart, and the day breaks.
midnight_king:
  motion: rise
  dissolves_at: 3.2
  seconds: 4.6
  zoom: 1.5
  mark: clock_mark
  mark_size: 4
  beats:
    - {at: 0, sound: sound/effects/voice_midnight_king_exposed.ogg, ring: 7, colour: "#c9b8ff"}
    - {at: 0.3, times: 12, every: 0.24, sound: sound/effects/midnight_stroke.ogg, ray: 5.5, ring: 6, light: 6, shake: 4, colour: "#ffd98a"}
    - {at: 0.8, times: 5, every: 0.48, particle: gfx/effects/cog.png, thrown: true, count: 3, size: 0.5, colour: "#ffcf4d"}
    - {at: 3.2, sound: sound/effects/daybreak.ogg, shake: 14, ring: 9, light: 18, emblem: gfx/effects/blast.png, emblem_size: 6, colour: "#fff0c8"}
    - {at: 3.2, particle: gfx/effects/cog.png, thrown: true, count: 26, size: 0.6, colour: "#ffcf4d"}
    - {at: 3.4, times: 4, every: 0.25, particle: gfx/effects/star.png, spray: rise, count: 8, ring: 9, light: 14, colour: "#ffc48a"}
