# shellcheck shell=bash
# The voices and attacks of the ghosts that only runs have.

# --- Voices ------------------------------------------------------------------

effect_voice_barger() {
  # "Mind your backs!", over a rolling barrel.
  voice 0 0 0.2 0.02 131/147 900 tremolo 30 50
  voice 0.22 -3 0.14 0.02 123/117 600
  voice 0.38 0 0.45 0.03 175/110 1100 tremolo 30 50
  notes knock -7 0.07 0.05:140 0.25:130 0.45:145 0.65:125
}

effect_voice_poltergeist() {
  # Three raps on a table, and a cackle.
  notes knock -1 0.06 0:260 0.11:260 0.22:260
  voice 0.34 0 0.1 0.01 587/523 1900
  voice 0.46 -1 0.1 0.01 554/494 1900
  voice 0.58 -2 0.28 0.01 523/330 1700 tremolo 19 80
}

effect_voice_blancmange() {
  # A quivering "wub-wub-wub".
  voice 0 0 0.9 0.06 196/147 450 tremolo 9 100
  notes tone -6 0.1 0.05:160/320 0.28:150/300 0.5:140/280
}

effect_voice_dollop() {
  set_mix "$((NORMAL - 3))" 20
  voice 0 0 0.3 0.02 523/698 1100 tremolo 16 100
  tone 0.26 -3 0.07 500/1300
}

effect_voice_scuttle() {
  # A sooty cough in a tin bucket.
  whoosh 0 0 0.14 0.01 700/450 300
  whoosh 0.2 -1 0.2 0.01 650/380 300
  voice 0.2 -4 0.22 0.01 147/98 700 tremolo 45 90
  notes chime -11 0.12 0.02:466 0.22:440
  crackle -7
}

effect_voice_angler() {
  # A whistle while it waits, and a plop.
  layer 0 -2 0.25 0.04 sine 1175/1320
  layer 0.24 -1 0.4 0.04 sine 1568/1175 tremolo 7 30
  tone 0.68 0 0.09 260/820
  whoosh 0.72 -14 0.2 0.02 2400/1500 700
}

effect_voice_digger() {
  # Snuffling, and a puzzled "hm?".
  notes breath -3 0.07 0:1900 0.1:2100 0.2:1800 0.3:2300
  voice 0.42 0 0.35 0.04 117/185 380
}

effect_voice_draught() {
  # Wind in a keyhole, and chattering teeth.
  set_mix "$NORMAL" 55
  whoosh 0 0 0.6 0.25 520/880 25
  whoosh 0.4 -1 0.7 0.15 880/440 25
  notes knock -11 0.025 0.6:1100 0.67:1150 0.74:1100 0.81:1170 0.88:1100
}

effect_voice_snail() {
  # A very slow "hel-lo".
  voice 0 -1 0.55 0.2 147/156 1000
  voice 0.5 0 0.9 0.2 124/104 520
  notes tone -13 0.05 0.3:400/800 0.95:350/700
}

effect_voice_matchmaker() {
  # "Coo-ee!", and a kiss.
  voice 0 0 0.3 0.04 659/698 800
  voice 0.3 -1 0.36 0.03 554/523 2400 tremolo 8 40
  tone 0.7 -5 0.05 1400/3200
  noise 0.7 -9 0.03 3800
}

effect_voice_lodger() {
  # Two knocks at a door, and an oily "only me".
  set_mix "$NORMAL" 50
  notes knock -2 0.08 0:175 0.16:175
  voice 0.36 0 0.2 0.04 233/247 600
  voice 0.56 -2 0.14 0.03 196/196 1800
  voice 0.7 0 0.5 0.05 294/208 2000
}

effect_voice_looking_glass() {
  # A wet finger on a glass, and a vain sigh.
  set_mix "$((NORMAL - 2))" 65
  layer 0 -3 0.9 0.3 sine 1397 tremolo 6 50
  layer 0.1 -7 0.8 0.3 sine 2099
  voice 0.3 0 0.6 0.12 466/349 1200
}

effect_voice_usher() {
  # The click of a torch, and "this way, please".
  notes noise -3 0.015 0:3000 0.06:2200
  voice 0.14 -1 0.13 0.02 262/262 2000
  voice 0.3 0 0.22 0.03 330/349 1400
  voice 0.56 -2 0.3 0.03 247/220 2200
  whoosh 0.78 -11 0.16 0.04 6000/5500 900
}

# --- Attacks -----------------------------------------------------------------

effect_barge() {
  notes knock -4 0.06 0:120 0.09:135 0.17:150 0.24:170
  rumble 0 -3 0.4 0.2 500 tremolo 14 70
  tone 0.32 0 0.2 150/55 overdrive 10 0
}

effect_hurl_chairs() {
  # Legs scrape on boards, and tumble through the air.
  voice 0 -3 0.16 0.01 190/260 1300 tremolo 60 100
  whoosh 0.12 0 0.45 0.15 500/1300 300 tremolo 11 90
  notes knock -6 0.05 0.14:330 0.24:392 0.36:294
}

effect_wobble() {
  tone 0 0 0.45 140/330 tremolo 17 100
  tone 0.05 -6 0.4 420/250 tremolo 13 100
  noise 0.3 -8 0.08 900
}

effect_split_in_two() {
  whoosh 0 -4 0.25 0.15 400/1500 200 tremolo 35 90
  notes tone 0 0.09 0.22:240/760 0.34:320/980
}

effect_dollop_splat() {
  set_mix "$((NORMAL - 3))" 15
  tone 0 -2 0.08 420/900
  noise 0.09 0 0.09 1200
  tone 0.09 -4 0.08 300/120
}

effect_spill_coals() {
  notes knock -4 0.04 0:520 0.05:410 0.11:610 0.18:370 0.26:480
  rumble 0.08 0 0.6 0.12 1500
  crackle -5
}

effect_reel_in() {
  whoosh 0 -1 0.2 0.08 1500/4200 500
  notes noise -2 0.012 0.24:2600 0.28:2700 0.32:2800 0.355:2900 0.39:3000 0.42:3100 0.45:3200 0.48:3300
  tone 0.22 -7 0.3 330/520
}

effect_tunnel_up() {
  rumble 0 -2 0.45 0.3 350 tremolo 18 80
  tone 0.36 0 0.2 70/190 overdrive 8 0
  notes noise -6 0.04 0.4:900 0.48:1400 0.57:700 0.66:1100
}

effect_icy_draught() {
  set_mix "$NORMAL" 45
  whoosh 0 0 0.7 0.2 600/1500 120
  whoosh 0.1 -6 0.6 0.2 3000/5200 900
  notes chime -11 0.15 0.35:2794 0.44:3322 0.55:2489
}

effect_eye_stalks() {
  # A record that runs down.
  voice 0 0 0.7 0.05 392/110 900 tremolo 7 70
  tone 0 -8 0.7 784/220
}

effect_bouquet() {
  whoosh 0 -3 0.3 0.1 2200/4200 1000 tremolo 28 80
  notes chime 0 0.22 0.08:1047 0.17:1319 0.26:1568
}

effect_betroth() {
  # A peal of wedding bells.
  set_mix "$((NORMAL - 2))" 55
  notes chime 0 0.45 0:1175 0.13:988 0.26:880 0.39:587
  notes chime -5 0.6 0.55:1175 0.55:740
}

effect_move_in() {
  # A creaking hinge, a breath in, and a door that shuts.
  voice 0 -5 0.3 0.05 420/640 2000 tremolo 48 100
  whoosh 0.1 -1 0.45 0.35 500/2400 300
  knock 0.52 0 0.14 110
}

effect_possessed_fit() {
  # Two voices from one throat.
  set_mix "$NORMAL" 45
  voice 0 0 0.6 0.03 220/370 1100 tremolo 21 80
  voice 0 -1 0.6 0.03 156/78 600 tremolo 27 80
  whoosh 0.1 -6 0.45 0.1 1800/500 400
}

effect_glare() {
  layer 0 -2 0.5 0.15 sine 1760/2640 tremolo 40 40
  layer 0 0 0.5 0.15 sine 880/1320
  whoosh 0.1 -8 0.4 0.1 5000/7000 900
}

effect_reflection() {
  chime 0 0 0.25 2349
  tone 0.03 -2 0.2 500/2400
  noise 0 -6 0.02 5200
}

effect_wrong_seat() {
  # A ticket is torn, and two seats tip up.
  whoosh 0 -2 0.14 0.02 2500/4200 1200 tremolo 90 100
  notes tone -3 0.14 0.14:400/900 0.2:900/400
  notes knock 0 0.07 0.36:196 0.45:233
}
