# shellcheck shell=bash
# More recipes like those in effects.sh, for the campaign's spells, props and creatures.
# Some upgrades call the recipe of the spell that they replace, so that the two sound related.

# --- Andy's upgrades ---------------------------------------------------------

effect_frost_nova() {
  effect_frost
  tone 0 -2 0.3 440/110
  notes chime -3 0.7 0.2:1175 0.26:1397 0.32:1760 0.38:2349
}

effect_gale() {
  effect_gust
  whoosh 0 0 1 0.3 600/2400 60 tremolo 7 50
  rumble 0.05 -4 0.9 0.25 500
}

effect_thunder_step() {
  set_mix "$LOUD" 55
  tone 0 -3 0.15 400/2400 flanger 0 2 40 80 9
  noise 0.14 0 0.08 3800
  rumble 0.15 0 1.1 0.004 1100 tremolo 11 70
}

effect_dig_in() {
  notes noise 0 0.12 0:700 0.2:560
  notes knock -3 0.09 0.03:196 0.23:175
  chime 0.4 -5 0.4 1175
}

effect_chain_bolt() {
  notes noise -2 0.03 0:4200 0.09:3600 0.19:4600
  notes tone -1 0.12 0:2100/600 0.09:2500/700 0.19:3000/800
  voice 0 -3 0.4 0.005 117 2200 tremolo 60 90
}

effect_ice_lance() {
  set_mix "$LOUD" 50
  whoosh 0 0 0.4 0.01 7000/1500 500
  tone 0 -3 0.5 3520/2349 tremolo 40 40
  knock 0 -2 0.12 220
  notes chime -7 0.4 0.14:2794 0.2:3136
}

effect_stop_the_clock() {
  # The ticks grow further apart, and the hour strikes.
  set_mix "$NORMAL" 45
  notes knock 0 0.05 0:1175 0.08:880 0.19:1175 0.34:880 0.55:1109
  tone 0 -9 0.8 587/147
  notes chime -2 0.9 0.8:294 0.8:587
}

# --- Danny's upgrades --------------------------------------------------------

effect_frying_pan() {
  whoosh 0 0 0.2 0.09 300/1100 250 tremolo 30 50
  tone 0 -9 0.18 180/360
}

effect_clang() {
  set_mix "$LOUD" 35
  noise 0 -2 0.03 2800
  notes tone -2 0.7 0:415 0:421
  notes tone -5 0.4 0:1093 0:1710 0:2630
}

effect_wildfire() {
  effect_ignite
  whoosh 0.15 0 0.7 0.2 400/2200 600 tremolo 13 60
  notes noise -3 0.02 0.62:3000 0.7:2100 0.81:3700
}

effect_griddle() {
  # A sizzle, a flip and the bell on the counter.
  whoosh 0 -5 0.7 0.05 6000/5200 2200 tremolo 61 60
  tone 0.3 -2 0.14 260/700
  chime 0.55 0 0.5 2093
}

effect_polite_fireball() {
  # Two short sung notes, like a cough, before the fireball.
  set_mix "$LOUD" 35
  notes chant -2 0.11 0:196 0.12:262
  rumble 0.15 0 0.6 0.07 1200 tremolo 24 45
  notes chime -5 0.3 0.2:880 0.32:698
}

effect_meteor() {
  set_mix "$LOUD" 45
  layer 0 -4 0.8 0.2 sine 2600/600 gain -12
  whoosh 0 -2 0.85 0.3 2400/400 500
  rumble 0 0 0.9 0.4 700
}

effect_crater() {
  set_mix "$LOUD" 60
  tone 0 0 0.7 150/36 overdrive 22 0
  rumble 0 0 1.3 0.003 800 tremolo 9 40
  notes knock -8 0.08 0.3:330 0.45:262 0.58:392 0.76:294
  crackle -10
}

effect_earthquake() {
  set_mix "$LOUD" 45
  rumble 0 0 1.3 0.05 420 tremolo 12 80
  notes knock -2 0.2 0:131 0.19:110 0.42:147 0.6:104
  crackle -13
}

effect_dragon_bolt() {
  effect_bolt_fire
  voice 0 0 0.5 0.03 196/98 1300 tremolo 39 80 gain -n -3 overdrive 16 0
}

# --- Izzy's upgrades ---------------------------------------------------------

effect_bramble_bolt() {
  noise 0 0 0.04 3000
  tone 0 -2 0.22 392/1047 tremolo 27 70
  whoosh 0.04 -3 0.4 0.05 1500/700 500 tremolo 33 100
  notes knock -3 0.04 0.16:784 0.22:988 0.3:698 0.36:880
}

effect_mirror_ward() {
  effect_ward
  notes chime -3 0.35 0.25:2349 0.33:1760 0.41:1760 0.49:2349
}

effect_lookouts() {
  # A whistle, and two answers.
  layer 0 0 0.22 0.03 sine 1175/1760 gain -12
  notes knock -4 0.05 0.26:587 0.33:880 0.44:698 0.51:1047
  chime 0.55 -5 0.4 1397
}

effect_haste() {
  notes chime -1 0.14 0:587 0.11:698 0.2:880 0.27:1175 0.32:1397 0.36:1760
  whoosh 0.1 -3 0.45 0.25 800/5000 500
}

effect_bloom() {
  effect_mend
  notes chime -4 0.5 0.44:1397 0.52:1760 0.6:2093
  whoosh 0.3 -10 0.7 0.2 3000/5000 1100 tremolo 19 90
}

effect_switcheroo() {
  # A slide whistle, up and down, and a cork.
  layer 0 0 0.26 0.06 sine 523/1568 gain -12
  layer 0.2 0 0.3 0.06 sine 1568/440 gain -12 tremolo 18 50
  tone 0.46 0 0.06 300/900
}

# --- Guests and props --------------------------------------------------------

effect_shush() {
  set_mix "$((NORMAL - 3))" 30
  whoosh 0 0 0.75 0.15 2900/3300 900
  whoosh 0 -7 0.7 0.15 5200/5600 900
}

effect_spill_wisp() {
  notes tone 0 0.1 0:220/330 0.12:262/415 0.22:330/587
  voice 0.25 -4 0.4 0.08 587/1175 1400 tremolo 16 60
}

effect_oil() {
  set_mix "$LOUD" 40
  notes chime -6 0.1 0:2710 0.05:3320
  rumble 0.04 0 1.1 0.1 1700 tremolo 15 50
  whoosh 0.04 -2 0.6 0.1 200/900 300
  crackle -5
}

effect_page_caught() {
  whoosh 0 -2 0.22 0.05 1800/4200 900 tremolo 37 80
  notes chime -2 0.45 0.16:880 0.27:1047 0.38:1397
}

effect_lullaby() {
  set_mix "$NORMAL" 65
  notes chime 0 0.9 0:880 0.22:880 0.44:1047 0.9:698
  voice 0.4 -9 1.3 0.4 349/330 600
}

# --- Voices ------------------------------------------------------------------

effect_voice_porter() {
  # Keys, and "clo-sing ti-ime".
  set_mix "$NORMAL" 50
  notes chime -9 0.09 0:3140 0.05:3710 0.12:2830 0.17:3420
  notes chant 0 0.26 0.25:165 0.48:165
  voice 0.72 0 0.7 0.05 196/131 900
}

effect_voice_urn() {
  # Breath across its mouth, and a rattling lid.
  set_mix "$NORMAL" 50
  whoosh 0 0 0.9 0.25 233/220 25
  notes knock -5 0.05 0.3:622 0.39:659 0.46:622 0.52:698 0.57:659
}

# double_voice PITCH FORMANT: the voice of a wizard's double: a page turn, then an echoing "aha".
double_voice() {
  set_mix "$NORMAL" 70
  whoosh 0 -6 0.17 0.07 1500/3600 900 tremolo 47 45
  voice 0.12 -3 0.16 0.03 "$1" "$2"
  voice 0.3 0 0.5 0.04 "$(($1 * 3 / 2))/$1" "$2" tremolo 15 60
}

effect_voice_andy_double() {
  double_voice 175 900
  notes chime -9 0.3 0.5:2637 0.6:1976
}

effect_voice_danny_double() {
  double_voice 110 650
  crackle -7
}

effect_voice_izzy_double() {
  double_voice 330 1500
  whoosh 0.4 -9 0.45 0.1 2600/5200 1100 tremolo 23 95
}

effect_voice_king_enraged() {
  # "Be-gone!"
  set_mix "$LOUD" 55
  voice 0 -2 0.2 0.02 123/131 1400 tremolo 36 70
  voice 0.22 0 0.8 0.03 175/82 750 tremolo 33 70 gain -n -3 overdrive 15 0
}

effect_voice_king_overtired() {
  # An enormous yawn that ends in a snore.
  set_mix "$LOUD" 55
  voice 0 -2 0.6 0.3 110/196 900
  voice 0.35 0 1 0.2 196/73 600
  rumble 1.15 -4 0.5 0.2 600 tremolo 26 100
}
