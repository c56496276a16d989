# How the bosses of a run die. Times are in seconds, and sizes in tiles.

# She boils over, and leaves her hat.
cook:
  motion: rise
  dissolves_at: 1.9
  seconds: 2.9
  mark: gfx/marks/cook_hat.png
  mark_size: 1.4
  beats:
    - {at: 0, sound: sound/effects/cook_boils_over.ogg, ring: 3, colour: "#ffc48a"}
    - {at: 0.1, times: 7, every: 0.25, particle: gfx/effects/smoke.png, spray: rise, count: 4, size: 0.6, shake: 2}
    - {at: 1.9, sound: sound/effects/hot_gravy.ogg, shake: 12, ring: 8, light: 10, emblem: gfx/effects/blast.png, emblem_size: 3, colour: "#ffb35c"}
    - {at: 1.9, particle: gfx/effects/blob.png, thrown: true, count: 20, size: 0.45, colour: "#d9964c"}
    - {at: 1.9, particle: gfx/icons/ladle_of_soup.png, thrown: true, count: 4, size: 0.6, colour: "#d9deee"}

# Its rivets pop one by one, and then the rest of it.
old_boiler:
  motion: shudder
  dissolves_at: 2.3
  seconds: 3.4
  zoom: 1.5
  mark: crater_mark
  mark_size: 3.5
  beats:
    - {at: 0, sound: sound/effects/boiler_bursts.ogg, ring: 5, colour: "#ff8a3c"}
    - {at: 0.2, times: 8, every: 0.25, ray: 4.5, shake: 4, light: 5, particle: gfx/effects/dot.png, thrown: true, count: 2, size: 0.2, colour: "#ffcf9a"}
    - {at: 2.3, sound: sound/effects/crater.ogg, shake: 14, ring: 9, light: 16, emblem: gfx/effects/blast.png, emblem_size: 5, colour: "#ffb35c"}
    - {at: 2.3, particle: gfx/effects/cog.png, thrown: true, count: 18, size: 0.55, colour: "#e08a4c"}
    - {at: 2.4, times: 3, every: 0.25, particle: gfx/effects/smoke.png, spray: wave, count: 10, size: 0.9}

# It chases its tail until it has no leaves left.
privet_boar:
  motion: spin
  dissolves_at: 1.8
  seconds: 2.8
  mark: gfx/marks/clippings.png
  mark_size: 2
  beats:
    - {at: 0, sound: sound/effects/boar_squeal.ogg, ring: 3, colour: "#b6ff8f"}
    - {at: 0.1, times: 8, every: 0.2, particle: gfx/effects/leaf.png, spray: whirl, count: 6, size: 0.4, shake: 2, colour: "#7fd060"}
    - {at: 1.8, sound: sound/effects/overgrowth.ogg, shake: 9, ring: 7, light: 8, particle: gfx/effects/leaf.png, count: 36, size: 0.5, colour: "#8dff6a"}
    - {at: 2, times: 3, every: 0.2, particle: gfx/effects/leaf.png, spray: rain, count: 5, colour: "#e0b050"}

# He goes to seed.
head_gardener:
  motion: sway
  dissolves_at: 2.1
  seconds: 3.2
  mark: gfx/marks/daisies.png
  mark_size: 1.8
  beats:
    - {at: 0, sound: sound/effects/gardener_wilts.ogg, light: 6, colour: "#b6ff8f"}
    - {at: 0.3, times: 6, every: 0.3, particle: gfx/icons/flower.png, spray: rise, count: 2, size: 0.4, colour: "#fff0b8"}
    - {at: 2.1, sound: sound/effects/bloom.ogg, ring: 8, light: 10, emblem: gfx/icons/flower.png, emblem_size: 2.6, particle: gfx/effects/petal.png, count: 30, size: 0.45, colour: "#ffb3d9"}

# The school bell rings, and she goes up in chalk dust.
governess:
  motion: still
  dissolves_at: 1.4
  seconds: 2.3
  mark: gfx/marks/slate.png
  mark_size: 1.2
  beats:
    - {at: 0, sound: sound/effects/class_dismissed.ogg, ring: 4, colour: "#f0e4ff"}
    - {at: 0.2, times: 4, every: 0.3, emblem: gfx/icons/cross_out.png, emblem_size: 1.6, shake: 3, light: 4, colour: "#ff6a7a"}
    - {at: 1.4, sound: sound/effects/porter_pop.ogg, shake: 8, ring: 7, light: 9, particle: gfx/effects/smoke.png, count: 22, size: 0.8}

# Every bill that she ever sent comes back at once.
landlady:
  motion: shudder
  dissolves_at: 2.8
  seconds: 4.1
  mark: gfx/marks/bills.png
  mark_size: 2.2
  beats:
    - {at: 0, sound: sound/effects/landlady_evicted.ogg, ring: 6, colour: "#ff9ee0"}
    - {at: 0.2, times: 10, every: 0.25, particle: gfx/icons/final_demand.png, spray: gather, count: 5, size: 0.45, ray: 5, shake: 3, light: 6, colour: "#ffe4e8"}
    - {at: 2.8, sound: sound/effects/king_burst.ogg, shake: 14, ring: 9, light: 18, emblem: gfx/effects/blast.png, emblem_size: 5, colour: "#ffd0e8"}
    - {at: 2.8, particle: gfx/effects/key.png, thrown: true, count: 22, size: 0.5, colour: "#ffcf4d"}
    - {at: 3, times: 4, every: 0.25, particle: gfx/icons/final_demand.png, spray: rain, count: 6, size: 0.4}
