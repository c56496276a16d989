# shellcheck shell=bash
# More recipes like those in effects.sh, for the blessings and curses that events lend the squad.

# --- Blessings ---------------------------------------------------------------

effect_stewed_tea() {
  # It is poured, and stirred.
  set_mix "$((NORMAL - 3))" 25
  notes tone -5 0.06 0:350/700 0.07:420/800 0.14:500/950 0.21:600/1100
  notes chime 0 0.14 0.32:2637 0.42:2794 0.52:2637
}

effect_starched_robes() {
  set_mix "$((NORMAL - 3))" 30
  notes noise 0 0.07 0:1500 0.11:2100
  notes chime -3 0.45 0.2:587 0.22:880
}

effect_tip_off() {
  # Tiptoes, and a gasp.
  set_mix "$((NORMAL - 3))" 30
  notes knock -4 0.05 0:523 0.13:622 0.26:740
  voice 0.38 0 0.25 0.03 330/660 1100
}

effect_live_coal() {
  set_mix "$((NORMAL - 3))" 20
  knock 0 -3 0.08 180
  rumble 0.03 0 0.45 0.15 900
  crackle -4
}

effect_beeswax() {
  # Three squeaks of a polishing cloth.
  set_mix "$((NORMAL - 4))" 20
  notes tone 0 0.11 0:1100/1700 0.14:1600/1150 0.28:1200/2100
  whoosh 0 -8 0.4 0.1 2000/2600 700 tremolo 7 90
}

effect_snapdragon_cutting() {
  set_mix "$((NORMAL - 3))" 25
  notes noise -1 0.03 0:4400 0.07:3600
  layer 0.14 0 0.3 0.1 sine 330/990 gain -12 tremolo 22 60
  knock 0.44 -2 0.05 1319
}

# --- Curses ------------------------------------------------------------------

effect_pins_and_needles() {
  set_mix "$((NORMAL - 4))" 20
  notes tone -2 0.03 0:3100 0.05:2500 0.11:3400 0.15:2300 0.22:2900 0.3:2100
  voice 0.1 0 0.45 0.1 233/165 700 tremolo 26 80
}

effect_wet_socks() {
  set_mix "$((NORMAL - 3))" 15
  notes noise -2 0.14 0:700 0.28:560
  notes tone 0 0.12 0.02:320/130 0.3:270/110
  tone 0.55 -6 0.05 700/1500
}

effect_head_cold() {
  # "Ah, ah, choo."
  set_mix "$((NORMAL - 2))" 25
  notes chant -5 0.16 0:220/262 0.22:262/330
  whoosh 0.46 0 0.25 0.005 3600/1500 1100
  voice 0.5 -3 0.2 0.01 294/165 600
}

effect_hue_and_cry() {
  # A watchman's rattle, and a shout.
  set_mix "$((NORMAL - 2))" 40
  notes knock -2 0.03 0:900 0.05:860 0.1:900 0.15:860 0.2:900 0.25:860
  notes chant 0 0.3 0.28:311/349 0.34:220/247
}
