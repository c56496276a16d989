# shellcheck shell=bash
# More recipes like those in effects.sh, for the spells that Andy, Danny and Izzy have only in a run.
# An improved form calls the recipe of its plain one, so that the two sound related.

# --- Andy --------------------------------------------------------------------

effect_domino_gust() {
  effect_gust
  notes knock -1 0.06 0.25:660 0.34:740 0.41:831 0.47:932 0.52:1047
}

effect_icicle() {
  # It snaps off, and whistles away.
  set_mix "$NORMAL" 45
  noise 0 0 0.03 4200
  whoosh 0.03 -2 0.35 0.02 6000/2200 300
  notes chime -4 0.25 0:2637 0.12:2349 0.2:1976
}

effect_glacier_spike() {
  effect_icicle
  rumble 0.08 -1 0.7 0.02 700 tremolo 24 80
  tone 0.1 -5 0.5 150/75
  crackle -6
}

effect_time_out() {
  # Four ticks, and a referee's whistle.
  set_mix "$((NORMAL - 2))" 40
  notes knock -2 0.05 0:1175 0.1:880 0.2:1175 0.3:880
  layer 0.4 -2 0.5 0.02 sine 2200 gain -12 tremolo 38 80
  layer 0.4 -7 0.5 0.02 sine 2350 gain -12 tremolo 31 80
}

effect_borrowed_time() {
  # The ticks slow down, and then race.
  set_mix "$NORMAL" 45
  notes knock 0 0.05 0:1175 0.14:880 0.34:784 0.52:880 0.62:1175 0.69:1319 0.74:1568
  layer 0.35 -7 0.5 0.3 sine 294/1175 gain -12
  notes chime -2 0.6 0.8:1175 0.84:1760
}

effect_slipway() {
  set_mix "$NORMAL" 40
  whoosh 0 0 0.6 0.05 1800/5200 500 tremolo 60 40
  layer 0.1 -5 0.45 0.1 sine 500/1500 gain -12
  notes chime -7 0.3 0:1568 0.08:2093
}

effect_ice_rink() {
  # A bar of a waltz.
  effect_slipway
  chime 0.2 -1 0.4 392
  notes chime -4 0.25 0.42:988 0.42:1175 0.62:988 0.62:1568
}

effect_cold_watch() {
  set_mix "$((NORMAL - 2))" 55
  breath 0 -4 0.6 2400/1200
  notes knock -3 0.05 0:784 0.09:1047
  notes chime -2 0.7 0.2:1976 0.32:2093
}

effect_long_winter() {
  effect_cold_watch
  whoosh 0.1 -2 1.1 0.4 500/900 50 tremolo 4 50
  notes chime -4 0.7 0.5:1568 0.68:1319
}

effect_whirlwind() {
  whoosh 0 0 0.9 0.4 350/2000 200 tremolo 11 85
  whoosh 0.1 -5 0.8 0.4 700/2900 60 tremolo 14 70
  rumble 0 -7 0.8 0.3 400
}

effect_waterspout() {
  effect_whirlwind
  notes tone -3 0.07 0.3:300/800 0.41:380/1000 0.49:260/700 0.6:450/1200 0.72:340/900
  noise 0.65 -3 0.4 1800
}

# --- Danny -------------------------------------------------------------------

effect_pan_swat() {
  whoosh 0 0 0.16 0.09 400/1700 250
  chant 0 -6 0.16 165/220
}

effect_flambe() {
  effect_pan_swat
  rumble 0.08 0 0.55 0.06 1400
  crackle -8
}

effect_put_kettle_on() {
  # It clanks down, and begins to sing.
  set_mix "$((NORMAL - 2))" 25
  knock 0 0 0.1 330
  chime 0.01 -6 0.2 932
  layer 0.12 -4 0.7 0.4 sine 1500/2100 gain -12 tremolo 17 40
  whoosh 0.12 -10 0.7 0.3 3000/4200 600
}

effect_kettle_burst() {
  set_mix "$LOUD" 35
  tone 0 0 0.2 260/70 overdrive 10 0
  whoosh 0 -1 0.8 0.005 4500/2500 1400
  notes chime -8 0.15 0.3:1245 0.45:1245 0.54:1319
}

effect_put_chips_on() {
  set_mix "$((NORMAL - 2))" 20
  knock 0 0 0.12 247
  whoosh 0.06 -4 0.8 0.05 5200/4600 1500 tremolo 47 60
  crackle -4
}

effect_chip_pan_burst() {
  set_mix "$LOUD" 35
  tone 0 -1 0.3 170/55 overdrive 10 0
  rumble 0 0 0.9 0.04 1600
  whoosh 0.1 -9 0.8 0.05 5200/4600 1500 tremolo 47 60
  crackle -7
}

effect_batter() {
  # Three turns of the whisk, and a dollop.
  set_mix "$NORMAL" 15
  notes noise -5 0.07 0:2400 0.09:2800 0.18:2400
  tone 0.28 0 0.16 420/120
  noise 0.3 -3 0.16 800
  notes tone -8 0.05 0.44:250/600 0.53:300/700
}

effect_raising_batter() {
  effect_batter
  voice 0.4 -2 0.5 0.3 131/392 900 tremolo 18 50
}

effect_bacon_grease() {
  set_mix "$((NORMAL - 1))" 15
  notes tone 0 0.08 0:180/380 0.11:200/420 0.21:230/480 0.3:260/560
  whoosh 0.15 -7 0.6 0.15 4600/5400 1300 tremolo 39 60
}

effect_spitting_fat() {
  effect_bacon_grease
  crackle 0
  notes tone -6 0.05 0.38:2600/1200 0.5:3000/1400
}

effect_rocket_hop() {
  tone 0 0 0.15 200/70 overdrive 10 0
  rumble 0 -1 0.55 0.01 1500
  layer 0.05 -7 0.5 0.1 sine 500/1900 gain -12
}

effect_afterburner() {
  effect_rocket_hop
  tone 0.26 0 0.15 280/90 overdrive 10 0
  whoosh 0.26 -1 0.6 0.02 700/3200 600 tremolo 45 50
}

# --- Izzy --------------------------------------------------------------------

effect_poultice() {
  # A strip of bandage, and two pats.
  set_mix "$((NORMAL - 1))" 35
  whoosh 0 -5 0.2 0.08 1800/3400 700 tremolo 70 80
  notes knock -4 0.06 0.22:262 0.33:294
  notes chime -1 0.5 0.42:784 0.52:988
}

effect_herb_garden() {
  effect_poultice
  notes chime -2 0.6 0.62:1175 0.72:1319 0.82:1568
  whoosh 0.45 -11 0.7 0.2 3000/4000 900 tremolo 16 70
}

effect_quickstep() {
  effect_haste
  notes knock -1 0.04 0:1047 0.14:1047 0.21:1319 0.28:1047 0.42:1568
}

effect_all_eyes() {
  effect_lookouts
  notes tone -3 0.06 0.3:700/1400 0.4:880/1760 0.5:1047/2093
  chime 0.58 -4 0.5 1568
}

effect_plant_snapdragon() {
  # A trowel, a shoot, and two snaps.
  set_mix "$NORMAL" 20
  noise 0 -3 0.1 600
  layer 0.08 -3 0.25 0.1 sine 220/660 gain -12 tremolo 28 60
  notes knock 0 0.05 0.36:988 0.48:1109
}

effect_plant_flytrap() {
  effect_plant_snapdragon
  voice 0.3 -2 0.4 0.05 110/82 700 tremolo 30 80
  tone 0.68 -2 0.12 320/110
}

effect_briar_coat() {
  set_mix "$((NORMAL - 1))" 25
  voice 0 -4 0.4 0.1 98/165 1400 tremolo 36 100
  whoosh 0 -6 0.4 0.15 1500/3200 700
  notes tone -1 0.04 0.26:2200/3000 0.33:2500/3400 0.4:2800/3800
}

effect_rose_hedge() {
  effect_briar_coat
  notes chime -2 0.6 0.42:659 0.52:831 0.62:1245
}

effect_sundew() {
  # It sticks, stretches and lets go.
  set_mix "$NORMAL" 15
  noise 0 -2 0.07 1100
  voice 0.05 -1 0.4 0.15 175/440 1100 tremolo 24 70
  tone 0.42 0 0.08 300/1100
}

effect_flypaper() {
  effect_sundew
  voice 0.45 -3 0.45 0.03 233/208 2200 tremolo 12 80
  whoosh 0.1 -6 0.3 0.1 2200/3600 700 tremolo 80 90
}
