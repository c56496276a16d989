# shellcheck shell=bash
# More recipes like those in effects.sh, for heavy hits, chains of kills and the deaths of bosses.

effect_wind_up() {
  set_mix "$QUIET" 35
  whoosh 0 0 0.55 0.4 300/1800 400
  layer 0 -6 0.55 0.4 sine 160/520 gain -12
}

effect_heavy_hit() {
  set_mix "$LOUD" 35
  tone 0 0 0.32 150/42
  noise 0 -3 0.06 1100
  rumble 0.01 -5 0.4 0.002 500
}

effect_chain_two() {
  set_mix "$NORMAL" 45
  notes chime 0 0.35 0:784 0.07:988
}

effect_chain_three() {
  set_mix "$NORMAL" 45
  notes chime 0 0.4 0:988 0.06:1175 0.12:1568
}

effect_chain_more() {
  set_mix "$NORMAL" 50
  notes chime 0 0.5 0:1175 0.05:1568 0.1:1976 0.15:2349
}

effect_close_up() {
  # Time slows down.
  set_mix "$NORMAL" 60
  whoosh 0 0 1.1 0.1 1400/160 300
  tone 0 -3 1.1 220/55
}

effect_king_wail() {
  set_mix "$LOUD" 65
  voice 0 0 2 0.25 110/262 1000 tremolo 9 70
  voice 0 -5 2 0.25 55/131 600
  rumble 0 -7 2 1.2 400
}

effect_king_burst() {
  # A blast, and then his crown rings on the floor.
  set_mix "$LOUD" 60
  tone 0 0 0.7 170/36
  rumble 0 -1 1.2 0.003 900
  notes chime -9 0.25 0.75:1760 0.98:1760 1.13:1864 1.22:1864 1.28:1976
}

effect_king_yawn() {
  set_mix "$NORMAL" 60
  breath 0 -8 0.4 900
  voice 0.15 0 0.6 0.3 123/185 950
  voice 0.6 0 1.1 0.1 185/73 700
}

effect_king_snore() {
  set_mix "$NORMAL" 50
  voice 0 0 0.7 0.3 58/69 450 tremolo 24 100
  layer 0.75 -11 0.6 0.1 sine 1300/780 gain -12
}

effect_porter_spin() {
  # He whirls away, with his keys rattling.
  set_mix "$NORMAL" 45
  voice 0 0 1.6 0.1 147/587 1100 tremolo 11 90
  notes chime -9 0.12 0.1:2637 0.35:3136 0.55:2349 0.75:2960 0.9:2637 1.05:3322 1.2:2794 1.3:3136
}

effect_porter_pop() {
  # A cork, and the bell on his desk.
  set_mix "$NORMAL" 55
  tone 0 0 0.09 260/900
  noise 0 -6 0.04 1500
  chime 0.22 -1 1.2 2093
}

effect_midnight_stroke() {
  set_mix "$NORMAL" 60
  notes chime 0 0.7 0:196 0:294
  noise 0 -10 0.03 1200
}

effect_daybreak() {
  # The clock bursts, and a major chord opens out.
  set_mix "$LOUD" 70
  tone 0 0 0.8 140/34
  rumble 0 -2 1.3 0.003 1100
  crackle -9
  notes chime -6 1.6 0.35:523 0.5:659 0.65:784 0.8:1047 0.95:1319
}
