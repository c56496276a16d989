# shellcheck shell=bash
# More recipes like those in effects.sh, for intents, the ground's reactions and the last boss.

# --- Intents and near misses -------------------------------------------------

effect_announce() {
  # A low tritone under one soft knock. Short and dry, as it plays many times a turn.
  set_mix "$QUIET" 10
  knock 0 -4 0.08 208
  voice 0 0 0.28 0.04 147/139 600
  voice 0.03 -3 0.25 0.05 208/196 800
  chime 0.02 -15 0.2 831
}

effect_cancel() {
  # The same tritone snaps, and rises to a fifth.
  set_mix "$((NORMAL - 3))" 25
  voice 0 -3 0.1 0.02 208 800
  noise 0.06 0 0.03 3200
  tone 0.06 -4 0.12 1400/350
  notes chime -2 0.3 0.1:1175 0.17:1760
}

effect_graze() {
  set_mix "$((NORMAL - 4))" 15
  noise 0 -2 0.03 2600
  tone 0 -5 0.06 330/150
  whoosh 0 0 0.18 0.005 3600/2000 500 tremolo 85 60
  tone 0.02 -9 0.22 2800/1500
}

effect_bolt_blast() {
  set_mix "$NORMAL" 20
  tone 0 0 0.18 190/60 overdrive 12 0
  rumble 0 -1 0.28 0.003 1200
  notes noise -11 0.018 0.07:2600 0.15:3400
}

effect_dodge() {
  set_mix "$((NORMAL - 4))" 15
  whoosh 0 0 0.18 0.06 700/2600 350
  notes knock -7 0.05 0.12:587 0.18:880
}

effect_explore() {
  # A breath out, and a suspended chord that settles on D major.
  set_mix "$((NORMAL - 4))" 55
  whoosh 0 -13 0.7 0.15 1300/500 250
  notes chime -2 0.5 0:440 0.14:784
  notes chime -1 0.9 0.32:740 0.34:587 0.5:1175
  voice 0.25 -8 1 0.3 147 600
}

effect_wave() {
  # A crowd of moans rises out of the floor.
  set_mix "$NORMAL" 60
  rumble 0 -4 0.8 0.25 450 tremolo 13 60
  voice 0 -1 0.7 0.25 147/220 600
  voice 0.14 0 0.7 0.25 175/294 750
  voice 0.28 -1 0.7 0.2 208/415 900
  notes tone -9 0.06 0.5:250/700 0.62:300/850 0.71:350/1000
}

# --- Ghosts' attacks ---------------------------------------------------------

effect_flail() {
  # Three swings, and a sleepy grunt.
  whoosh 0 -2 0.17 0.07 450/1300 300
  whoosh 0.13 -1 0.17 0.07 550/1600 300
  whoosh 0.26 0 0.24 0.07 1800/450 350
  voice 0.04 -6 0.45 0.12 262/175 600 tremolo 8 70
}

effect_spit() {
  # A gargle, and "ptoo".
  set_mix "$NORMAL" 15
  voice 0 -5 0.16 0.06 110/156 1200 tremolo 42 100
  noise 0.14 0 0.035 2000
  tone 0.15 0 0.13 820/240
  whoosh 0.15 -3 0.26 0.01 3200/1100 600 tremolo 34 80
  notes tone -12 0.04 0.29:600/1300 0.36:800/1600
}

effect_long_claw() {
  # An arm stretches out before the claws rake.
  whoosh 0 -4 0.3 0.15 400/1800 200
  whoosh 0.16 -2 0.2 0.01 3200/1100 700 tremolo 75 70
  whoosh 0.24 -1 0.22 0.01 2700/900 700 tremolo 65 70
  whoosh 0.32 0 0.34 0.01 2200/500 600 tremolo 55 70
}

effect_ring_for_help() {
  set_mix "$((NORMAL - 2))" 35
  notes chime 0 0.22 0:1760 0.09:1772 0.2:1760 0.29:1772
  chime 0.4 0 0.55 1760
  notes noise -9 0.015 0:4200 0.09:3800 0.2:4200 0.29:3800 0.4:4200
}

# --- The wizards' doubles ----------------------------------------------------
# Each is a wizard's own spell, with an echo and two voices a semitone apart.

effect_abridged_spark_bolt() {
  effect_bolt
  set_mix "$NORMAL" 70
  voice 0 -4 0.55 0.05 587/440 1100 tremolo 15 60
  voice 0.04 -6 0.55 0.05 622/469 1100 tremolo 13 60
}

effect_abridged_fire_bolt() {
  effect_bolt_fire
  set_mix "$NORMAL" 70
  voice 0 -4 0.55 0.05 294/220 1100 tremolo 15 60
  voice 0.04 -6 0.55 0.05 311/235 1100 tremolo 13 60
}

effect_abridged_vine_bolt() {
  effect_bolt_leaf
  set_mix "$NORMAL" 70
  voice 0 -4 0.55 0.05 440/330 1100 tremolo 15 60
  voice 0.04 -6 0.55 0.05 466/352 1100 tremolo 13 60
}

effect_abridged_frost() {
  effect_frost
  set_mix "$NORMAL" 70
  voice 0 -4 0.55 0.05 698/523 1100 tremolo 15 60
  voice 0.04 -6 0.55 0.05 739/558 1100 tremolo 13 60
}

effect_abridged_gust() {
  effect_gust
  set_mix "$NORMAL" 70
  voice 0 -4 0.55 0.05 349/261 1100 tremolo 15 60
  voice 0.04 -6 0.55 0.05 369/279 1100 tremolo 13 60
}

effect_abridged_fireball() {
  effect_fireball
  set_mix "$NORMAL" 70
  voice 0 -4 0.55 0.05 220/165 1100 tremolo 15 60
  voice 0.04 -6 0.55 0.05 233/176 1100 tremolo 13 60
}

effect_abridged_ignite() {
  effect_ignite
  set_mix "$NORMAL" 70
  voice 0 -4 0.55 0.05 262/196 1100 tremolo 15 60
  voice 0.04 -6 0.55 0.05 277/209 1100 tremolo 13 60
}

effect_abridged_shockwave() {
  effect_shockwave
  set_mix "$NORMAL" 70
  voice 0 -4 0.55 0.05 175/131 1100 tremolo 15 60
  voice 0.04 -6 0.55 0.05 185/140 1100 tremolo 13 60
}

# --- The ground --------------------------------------------------------------

effect_ice_slide() {
  set_mix "$((NORMAL - 4))" 25
  whoosh 0 0 0.5 0.06 4200/2400 900 tremolo 58 35
  layer 0 -7 0.45 0.08 sine 1760/1175 gain -12 tremolo 23 50
  rumble 0 -11 0.4 0.05 500
}

effect_shock() {
  # A crack, a buzz, and water that fizzes.
  set_mix "$NORMAL" 30
  notes noise 0 0.035 0:4200 0.11:3300 0.24:4600
  layer 0 0 0.55 0.004 sawtooth 98 gain -24 highpass 500 lowpass 4500 tremolo 27 85
  whoosh 0.05 -6 0.65 0.1 6500/4500 1600 tremolo 63 80
  notes tone -8 0.05 0.2:500/1200 0.33:700/1600 0.42:600/1400 0.53:900/1900
}

effect_freeze() {
  # Cracks come ever faster, and the sheet of ice rings.
  set_mix "$NORMAL" 50
  whoosh 0 -5 0.5 0.25 1200/6000 700
  notes knock -3 0.03 0:1245 0.12:1661 0.21:1397 0.28:1865 0.33:1568 0.37:2093
  tone 0.4 -1 0.22 2400/300
  notes chime -4 0.55 0.4:2349 0.42:3520
}

effect_oil_fire() {
  # A soft thump, and flames that run away over the slick.
  set_mix "$LOUD" 40
  layer 0 -1 0.35 0.04 sine 65/150 gain -12 overdrive 12 0
  rumble 0.03 0 1.2 0.12 1300 tremolo 12 45
  whoosh 0.05 -2 0.9 0.25 250/2000 450
  crackle -7
  notes noise -10 0.018 0.67:3400 0.79:2300 0.94:3000
}

# --- The King at midnight ----------------------------------------------------

effect_great_bell() {
  # The bell of effects.sh an octave down, with a heavier clapper and a longer ring.
  set_mix "$LOUD" 70
  noise 0 -2 0.05 1300
  knock 0 -3 0.16 110
  notes tone -6 3.6 0:73.4 0:146.8 0:148.3
  notes tone -3 2.8 0:175 0:293.7
  notes tone -7 2 0:221 0:442 0:590 0:592.5
  notes tone -12 0.9 0:783 0:997 0:1230 0:1610
}

effect_king_slam() {
  set_mix "$LOUD" 55
  whoosh 0 -6 0.14 0.08 1500/300 400
  noise 0.1 -2 0.08 900
  tone 0.1 0 0.7 165/38 overdrive 24 0
  rumble 0.1 0 1.2 0.003 700 tremolo 14 55
  notes chime -7 0.9 0.1:147 0.1:208
  notes knock -10 0.07 0.42:294 0.55:233 0.71:349 0.84:262
}

effect_royal_doom() {
  # Doom a fifth down, with a heavier tread.
  set_mix "$LOUD" 55
  notes knock -1 0.26 0:82 0.28:78
  voice 0 0 1.2 0.12 98 650 tremolo 8 50
  voice 0 -2 1.2 0.12 139 650 tremolo 8 50
  chime 0.28 -9 0.9 415
}

effect_clock_hands() {
  # Tick, tock, tick, tock, over a ratchet.
  set_mix "$NORMAL" 45
  notes knock 0 0.14 0:349 0.24:233 0.48:349 0.72:220
  notes tone -4 0.14 0.24:130/70 0.72:120/60
  whoosh 0 -13 0.95 0.3 1500/1900 500 tremolo 25 100
}

effect_quarter_past() {
  set_mix "$NORMAL" 60
  notes chime 0 0.6 0:698 0.2:659 0.4:587
  notes chime -1 0.9 0.6:415 0.6:208
}

effect_midnight_tantrum() {
  # Three stamps and a growl.
  set_mix "$LOUD" 45
  notes tone 0 0.26 0:180/50 0.2:170/48 0.4:160/40
  notes noise -4 0.06 0:800 0.2:700 0.4:600
  rumble 0.4 -2 0.6 0.003 650
  voice 0 -4 0.8 0.15 110/165 1000 tremolo 34 80
}

effect_voice_midnight_king() {
  # A clock strikes, and he bellows "a-wake".
  set_mix "$LOUD" 65
  notes chime -5 1.2 0:294 0:415
  voice 0.2 -2 0.3 0.05 87/98 900 tremolo 31 60
  voice 0.48 0 1.2 0.1 147/69 1100 tremolo 29 60 gain -n -3 overdrive 14 0
  voice 0.48 -5 1.2 0.1 73/46 500
}

effect_voice_midnight_king_exposed() {
  # A wobbling groan, with ringing in his ears.
  set_mix "$LOUD" 55
  voice 0 0 1.3 0.08 196/87 700 tremolo 6 80
  voice 0 -4 1.3 0.08 202/92 900 tremolo 5 80
  notes chime -11 0.25 0.2:2349 0.38:1976 0.56:2349 0.74:1976 0.92:1760
}
