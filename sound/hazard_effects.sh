# shellcheck shell=bash
# The hazards and objectives of a run's fights.

effect_plaster_fall() {
  noise 0 -4 0.05 2200
  rumble 0.08 0 0.5 0.01 700
  notes knock -3 0.08 0.1:150 0.19:210 0.3:170 0.42:260
  crackle -8
}

effect_grate_gust() {
  # Air through bars, which rattle.
  whoosh 0 0 0.8 0.12 300/1100 300
  whoosh 0.1 -8 0.6 0.2 900/1400 30
  notes chime -15 0.05 0.08:620 0.16:655 0.24:620 0.33:655
}

effect_drain_gurgle() {
  notes tone 0 0.09 0:150/340 0.12:190/420 0.21:140/300 0.34:220/520
  whoosh 0.25 -6 0.4 0.08 900/1500 600
}

effect_drain_surge() {
  notes tone -3 0.09 0:120/300 0.1:160/380
  whoosh 0.12 0 0.7 0.1 600/1700 800
  notes tone -10 0.05 0.5:700/1300 0.62:850/1500
}

effect_drain_torrent() {
  set_mix "$LOUD" 40
  rumble 0 -2 0.9 0.1 350
  whoosh 0.05 0 1 0.15 450/2000 1100
  notes tone -10 0.05 0.6:650/1200 0.74:900/1600 0.85:750/1400
}

effect_spark_shower() {
  whoosh 0 -2 0.6 0.05 3200/900 700
  rumble 0.15 -4 0.5 0.1 500
  crackle 0
}

effect_hoar_frost() {
  # Ice that creeps, and creaks.
  set_mix "$NORMAL" 55
  whoosh 0 -5 0.7 0.3 3000/5200 500
  notes chime -3 0.25 0.05:2637 0.17:2349 0.27:1976 0.35:1760
  noise 0.5 0 0.04 1500
}

effect_slime_drip() {
  tone 0 -6 0.22 900/260
  tone 0.22 0 0.14 110/330
  whoosh 0.22 -3 0.25 0.01 700/300 350 tremolo 28 70
}

effect_trapdoor_drop() {
  # A bolt, a hinge, and two leaves that hit the sides.
  noise 0 -3 0.03 2800
  voice 0.05 -7 0.25 0.02 310/470 1800 tremolo 55 90
  notes knock 0 0.16 0.3:105 0.37:92
}

effect_roof_lightning() {
  set_mix "$LOUD" 55
  noise 0 0 0.09 3400
  noise 0.05 -2 0.14 1500
  rumble 0.08 -1 1.2 0.03 260 tremolo 7 50
}

effect_page_whirl() {
  whoosh 0 0 0.85 0.25 1500/3400 900 tremolo 21 90
  whoosh 0.05 -6 0.8 0.3 350/750 150
}

effect_barrel_roll() {
  rumble 0 -2 0.7 0.15 300 tremolo 11 70
  notes knock -4 0.08 0.05:120 0.19:135 0.31:120 0.42:135
  knock 0.56 0 0.2 88
}

effect_pollen_cloud() {
  # A puff, and a sneeze.
  whoosh 0 -5 0.3 0.04 1100/600 500
  voice 0.25 -5 0.2 0.08 330/440 1100
  whoosh 0.5 0 0.2 0.005 3800/2200 1200
}

effect_hurl_cutlery() {
  whoosh 0 -6 0.25 0.05 1400/2600 400
  notes chime 0 0.12 0:2960 0.06:3520 0.15:2637 0.2:3136
}

effect_pocket_goblet() {
  notes chime 0 0.5 0:1319 0.09:1976
  whoosh 0.15 -12 0.2 0.04 900/500 400
}

effect_voice_burglar() {
  # A snigger, over a clinking sack.
  notes breath -4 0.06 0:2000 0.14:2000 0.28:1900
  voice 0.03 0 0.09 0.01 247/220 1500
  voice 0.17 -1 0.09 0.01 233/208 1500
  voice 0.31 -1 0.22 0.01 220/165 1300
  notes chime -13 0.1 0.4:2794 0.48:3322
}
