# shellcheck shell=bash
# The voices, attacks and deaths of a run's bosses.

# --- The Cook ----------------------------------------------------------------

effect_voice_cook() {
  # A ladle on a pan, and "din-ner!".
  set_mix "$LOUD" 45
  notes chime -4 0.2 0:622 0.14:622 0.28:622
  voice 0.42 0 0.25 0.03 294/311 1700 tremolo 28 50
  voice 0.68 0 0.65 0.04 247/208 1000 tremolo 7 50
}

effect_voice_dumpling() {
  set_mix "$((NORMAL - 4))" 20
  voice 0 0 0.1 0.02 466/523 900
  voice 0.13 -1 0.2 0.02 698/622 1300
}

effect_ladle_of_soup() {
  chime 0 -6 0.12 784
  whoosh 0.04 0 0.35 0.1 700/1800 500 tremolo 24 70
  notes tone -5 0.06 0.12:300/700 0.21:380/820 0.3:260/640
}

effect_gobble() {
  notes noise 0 0.05 0:1100 0.14:950 0.28:1200
  notes tone -2 0.08 0:190/120 0.14:180/110 0.28:200/120
  tone 0.46 0 0.16 330/90
}

effect_hot_gravy() {
  tone 0 0 0.16 260/70 overdrive 8 0
  noise 0 -2 0.14 800
  whoosh 0.06 -6 0.55 0.05 5200/3600 1400
  notes tone -8 0.05 0.18:350/800 0.29:420/900 0.41:300/700
}

effect_cook_boils_over() {
  # A kettle's whistle climbs over a rattling lid.
  set_mix "$NORMAL" 45
  voice 0 0 0.8 0.05 330/196 1000 tremolo 8 60
  layer 0.4 -3 1.7 1.2 sine 1200/2600 tremolo 13 40
  notes chime -8 0.06 0.6:700 0.8:740 0.97:700 1.11:760 1.23:720 1.34:780 1.44:740 1.53:800 1.61:760 1.68:820
}

# --- The Old Boiler ----------------------------------------------------------

effect_voice_old_boiler() {
  # Pipes knock, and iron groans.
  set_mix "$LOUD" 60
  notes chime -3 0.25 0:185 0.2:175 0.33:196
  voice 0.4 0 1.1 0.2 82/62 500 tremolo 24 70
  whoosh 1 -9 0.5 0.1 4200/3200 1200
}

effect_spit_cinder() {
  chime 0 -3 0.12 311
  tone 0.05 0 0.14 120/300 overdrive 12 0
  whoosh 0.08 -4 0.35 0.05 1800/900 600
  crackle -9
}

effect_blow_off_steam() {
  set_mix "$LOUD" 45
  whoosh 0 0 1.1 0.03 4200/2400 1800
  layer 0 -5 0.8 0.05 sine 740/698
  layer 0 -6 0.8 0.05 sine 932/880
  rumble 0 -3 0.7 0.02 500
}

effect_boiler_bursts() {
  set_mix "$NORMAL" 55
  voice 0 0 2.4 1.6 62/165 600 tremolo 19 80
  notes chime -2 0.12 0.2:1245 0.45:1397 0.7:1175 0.95:1568 1.2:1319 1.45:1760 1.7:1480 1.95:2093
  whoosh 0.3 -6 2.1 1.5 3000/6000 1400
}

# --- The Privet Boar ---------------------------------------------------------

effect_voice_privet_boar() {
  set_mix "$LOUD" 35
  whoosh 0 -6 0.45 0.1 3200/4400 1300 tremolo 21 90
  voice 0.25 0 0.16 0.02 87/117 700 tremolo 42 100
  voice 0.46 0 0.16 0.02 92/123 750 tremolo 42 100
  voice 0.68 0 0.4 0.03 110/196 1200 tremolo 38 100
}

effect_boar_charge() {
  notes knock 0 0.06 0:110 0.07:131 0.2:110 0.27:131 0.38:117 0.44:139
  voice 0.05 -3 0.45 0.05 131/262 1300 tremolo 40 100
  whoosh 0 -8 0.55 0.2 2600/3800 1200
}

effect_thorn_volley() {
  whoosh 0 -3 0.14 0.04 5200/2600 700
  notes knock 0 0.03 0.1:880 0.15:1047 0.19:784 0.25:988
}

effect_bee_swarm() {
  voice 0 0 0.9 0.1 233/277 2200 tremolo 11 40
  voice 0.05 -1 0.85 0.1 247/220 2600 tremolo 14 40
  voice 0.1 -3 0.7 0.1 311/349 2400 tremolo 9 50
}

effect_boar_squeal() {
  set_mix "$NORMAL" 45
  voice 0 0 0.6 0.04 392/880 2200 tremolo 31 80
  voice 0.5 -1 1.3 0.1 880/147 1600 tremolo 5 90
  whoosh 0.1 -6 1.7 0.5 2600/4600 1300 tremolo 5 100
}

# --- The Head Gardener -------------------------------------------------------

effect_voice_head_gardener() {
  # Two snips, and "ooh-arr".
  set_mix "$LOUD" 45
  notes noise -5 0.04 0:4200 0.15:4600
  voice 0.28 -1 0.35 0.06 123/156 450
  voice 0.58 0 0.7 0.05 156/98 1000 tremolo 26 60
}

effect_voice_nipper() {
  set_mix "$((NORMAL - 3))" 20
  whoosh 0 -2 0.3 0.15 3400/5200 800
  notes knock 0 0.04 0.28:740 0.38:831
}

effect_shears() {
  whoosh 0 -1 0.12 0.08 3000/6000 500
  whoosh 0.2 0 0.12 0.08 3200/6400 500
  notes chime -2 0.08 0.1:2217 0.3:2349
}

effect_garden_hose() {
  notes noise -4 0.05 0:700 0.08:900
  whoosh 0.1 0 0.55 0.04 2400/1700 1400 tremolo 19 55
  notes tone -11 0.04 0.4:600/1200 0.52:700/1400
}

effect_sow_nipper() {
  notes noise -3 0.02 0:3600 0.04:2900 0.09:4100 0.13:3200
  tone 0.2 0 0.3 196/587 tremolo 22 70
}

effect_snap() {
  whoosh 0 -5 0.12 0.08 900/2200 400
  knock 0.11 0 0.06 554
  noise 0.11 -2 0.025 2800
}

effect_overgrowth() {
  set_mix "$((NORMAL - 2))" 30
  voice 0 -2 0.5 0.1 98/175 1400 tremolo 33 100
  whoosh 0.05 0 0.55 0.2 1800/3400 1100 tremolo 26 80
  crackle -4
}

effect_gardener_wilts() {
  # A long sigh, and then a blackbird.
  set_mix "$NORMAL" 55
  voice 0 0 1.4 0.1 185/73 800 tremolo 6 50
  whoosh 0 -10 1.4 0.3 1400/500 300
  notes tone -7 0.09 1.3:2200/3000 1.43:2600/2000 1.56:2400/3300 1.75:3100/2500
}

# --- The governesses ---------------------------------------------------------

effect_voice_miss_prim() {
  # A ruler on a desk, and a rising "a-hem".
  set_mix "$NORMAL" 45
  notes knock -2 0.04 0:660 0.13:660
  voice 0.3 -2 0.1 0.01 349/330 1300
  voice 0.45 0 0.35 0.03 415/523 1900
}

effect_voice_miss_proper() {
  # "Tut, tut", and a falling "well!".
  set_mix "$NORMAL" 45
  notes noise -2 0.025 0:3400 0.16:3100
  voice 0.34 0 0.55 0.05 370/196 1100 tremolo 7 50
}

effect_ruled_lines() {
  whoosh 0 -3 0.22 0.03 2600/2900 300
  whoosh 0.24 -3 0.22 0.03 3300/3000 300
  knock 0.48 0 0.07 587
  tone 0.48 -5 0.25 147 tremolo 30 100
}

effect_cross_out() {
  # Chalk squeaks twice.
  layer 0 -2 0.17 0.02 sine 2300/2900 tremolo 70 80
  layer 0.21 0 0.2 0.02 sine 3000/2100 tremolo 64 80
  notes breath -5 0.18 0:3600 0.21:3200
}

effect_sharp_word() {
  whoosh 0 -4 0.1 0.03 6000/5000 900
  voice 0.08 0 0.16 0.01 587/440 2300
  noise 0.24 -5 0.02 4000
}

effect_class_dismissed() {
  set_mix "$NORMAL" 55
  voice 0 0 0.7 0.04 523/294 1600 tremolo 8 60
  notes chime -2 0.3 0.2:1319 0.38:1245 0.56:1319 0.74:1245 0.92:1319 1.1:1245
}

# --- The Landlady ------------------------------------------------------------

effect_voice_landlady() {
  # Three thumps on a door, and "re-ent!".
  set_mix "$LOUD" 55
  notes knock 0 0.1 0:117 0.17:117 0.34:117
  voice 0.5 -1 0.3 0.05 220/349 1700 tremolo 34 70
  voice 0.75 0 0.6 0.03 349/262 1900 tremolo 34 70
  noise 1.25 -8 0.03 4200
}

effect_final_demand() {
  # A rubber stamp, and a till.
  knock 0 0 0.08 147
  notes noise -6 0.02 0.14:2200 0.18:2600 0.22:2400
  notes chime -1 0.5 0.28:2093 0.3:2637
}

effect_clean_sweep() {
  whoosh 0 -2 0.2 0.1 1500/3000 1300 tremolo 60 50
  whoosh 0.2 0 0.3 0.1 3200/1200 1300 tremolo 60 50
  tone 0.3 -5 0.1 170/90
}

effect_landlady_evicted() {
  # A shriek that runs down, while a till rings faster and faster.
  set_mix "$LOUD" 60
  voice 0 0 0.7 0.05 330/622 1900 tremolo 30 60
  voice 0.55 -1 2.2 0.2 622/110 1400 tremolo 7 70
  notes chime -7 0.25 0.3:2093 0.8:2217 1.2:2349 1.55:2489 1.85:2637 2.1:2794 2.3:2960 2.47:3136 2.6:3322
}
