# shellcheck shell=bash
# More recipes like those in effects.sh, for Mabel, Otto and Greta.

# --- Mabel -------------------------------------------------------------------

effect_mabel_bolt() {
  # A steel rule, twanged on the edge of a bench.
  set_mix "$NORMAL" 15
  knock 0 -2 0.05 660
  layer 0.01 0 0.36 0.002 sawtooth 180:300 gain -18 lowpass 2400 tremolo 34 90
  whoosh 0.02 -8 0.2 0.02 1400/3400 400
}

effect_brick_wall() {
  # A trowel scrapes, and three bricks go down.
  set_mix "$NORMAL" 20
  whoosh 0 -6 0.16 0.03 2600/4200 700 tremolo 70 50
  notes knock 0 0.1 0.14:220 0.26:247 0.38:294
  notes noise -7 0.05 0.14:900 0.26:1000 0.38:1200
}

effect_jerry_built_wall() {
  effect_brick_wall
  notes knock -4 0.06 0.5:415 0.58:370 0.64:415 0.69:370
  voice 0.5 -9 0.3 0.08 310/250 1500 tremolo 38 100
}

effect_bricks_fall() {
  set_mix "$((NORMAL - 2))" 25
  rumble 0 -3 0.4 0.004 900
  notes knock 0 0.08 0:262 0.07:196 0.16:233 0.22:175 0.33:208
  crackle -13
}

effect_build_sentry() {
  # A ratchet winds up, and latches.
  set_mix "$NORMAL" 15
  notes knock -4 0.03 0:900 0.06:980 0.12:1060 0.17:1150 0.22:1250 0.26:1360
  knock 0.36 0 0.09 330
  chime 0.37 -7 0.3 1568
}

effect_build_ballista() {
  set_mix "$NORMAL" 25
  notes knock -2 0.05 0:392 0.1:415 0.2:440 0.3:466
  voice 0 -7 0.45 0.15 90/150 1300 tremolo 32 100
  knock 0.46 0 0.16 147
  chime 0.47 -7 0.35 784
}

effect_sentry_shot() {
  set_mix "$((NORMAL - 2))" 15
  knock 0 -2 0.04 700
  layer 0 0 0.18 0.002 triangle 330:250 gain -12 tremolo 55 70
  whoosh 0.02 -5 0.16 0.01 3400/1800 400
}

effect_ballista_shot() {
  set_mix "$NORMAL" 20
  knock 0 0 0.08 260
  layer 0 0 0.32 0.002 triangle 147:104 gain -12 tremolo 38 80
  whoosh 0.03 -4 0.26 0.01 2200/900 400
}

effect_machine_breaks() {
  set_mix "$((NORMAL - 1))" 25
  noise 0 0 0.07 1500
  notes knock -2 0.07 0:300 0.09:520 0.17:410 0.3:610
  tone 0.08 -6 0.4 500/900 tremolo 22 100
}

effect_mousetraps() {
  set_mix "$((NORMAL - 2))" 15
  tone 0 -7 0.2 700/1300 tremolo 45 100
  notes knock 0 0.04 0.2:1175 0.29:1047 0.38:1319 0.47:988
}

effect_better_mousetraps() {
  set_mix "$((NORMAL - 1))" 25
  voice 0 -5 0.24 0.06 180/320 2000 tremolo 40 100
  notes chime -2 0.12 0.22:1245 0.31:1109 0.4:1397 0.49:932
  notes noise -4 0.02 0.22:3000 0.31:3000 0.4:3000 0.49:3000
}

effect_trap_snaps() {
  set_mix "$NORMAL" 15
  noise 0 0 0.03 3400
  knock 0 0 0.08 620
  tone 0.02 -8 0.25 1100/950 tremolo 40 100
}

effect_open_trapdoor() {
  # A bolt, a hinge, and the flap banging below.
  set_mix "$NORMAL" 50
  knock 0 -4 0.04 880
  voice 0.05 -4 0.32 0.08 420/240 1700 tremolo 36 100
  knock 0.38 0 0.22 110
  rumble 0.38 -6 0.4 0.004 400
}

effect_ice_chute() {
  effect_open_trapdoor
  tone 0.1 -8 0.55 2400/600
}

effect_chute_ice() {
  set_mix "$((NORMAL - 5))" 45
  notes chime 0 0.2 0:2637 0.06:2217 0.12:1976 0.18:1661
  whoosh 0 -6 0.35 0.03 5000/3000 700
}

effect_burst_pipe() {
  # The pipe hammers, and then it sprays.
  notes tone -2 0.1 0:311 0.1:311 0.18:330
  notes tone -8 0.08 0:870 0.1:870 0.18:920
  whoosh 0.22 0 0.6 0.01 3400/2200 1400 tremolo 24 30
  notes chime -12 0.2 0.5:2349 0.6:2794
}

effect_burst_main() {
  set_mix "$LOUD" 40
  notes tone -1 0.2 0:156 0.14:165
  notes tone -8 0.15 0:437 0.14:461
  rumble 0.22 -3 0.8 0.02 1100
  whoosh 0.22 0 0.85 0.02 2400/1200 1400 tremolo 15 40
  notes chime -11 0.3 0.6:1760 0.7:2093 0.8:2637
}

effect_put_up_scaffold() {
  # Three poles ring, and a plank drops across them.
  set_mix "$NORMAL" 30
  notes chime -3 0.2 0:523 0.11:587 0.22:698
  notes noise -9 0.02 0:2800 0.11:2800 0.22:2800
  notes knock 0 0.1 0.36:196 0.43:208
}

effect_put_up_watchtower() {
  effect_put_up_scaffold
  voice 0.48 -2 0.14 0.02 392 1300
  voice 0.62 -1 0.35 0.02 523 1400
}

effect_wrecking_ball() {
  notes chime -10 0.06 0:1900 0.05:2300 0.11:1700 0.16:2100
  whoosh 0.05 0 0.55 0.3 160/520 160
}

effect_demolition() {
  # The foreman's whistle comes first.
  layer 0 -5 0.3 0.02 sine 2350 gain -12 tremolo 38 80
  notes chime -11 0.06 0.2:1500 0.26:1900 0.33:1400
  whoosh 0.2 0 0.6 0.3 120/420 150
}

effect_build_fan() {
  knock 0 -2 0.04 1000
  layer 0.04 0 0.55 0.25 sawtooth 50:190 gain -18 lowpass 1100 tremolo 26 60
}

effect_build_cold_fan() {
  effect_build_fan
  notes chime -9 0.3 0.25:2093 0.36:2489 0.47:3136
}

effect_fan_draught() {
  set_mix "$((NORMAL - 4))" 20
  whoosh 0 0 0.45 0.1 500/900 350 tremolo 26 80
  voice 0 -10 0.4 0.1 165/185 700
}

effect_cold_fan_draught() {
  set_mix "$((NORMAL - 4))" 40
  whoosh 0 0 0.5 0.1 900/1700 350 tremolo 26 80
  whoosh 0.05 -5 0.5 0.15 1800/2500 25
}

# --- Otto --------------------------------------------------------------------

effect_otto_bolt() {
  # The whistle that calls a dog.
  set_mix "$((NORMAL - 2))" 30
  layer 0 -2 0.11 0.02 sine 1100/1700 gain -12
  layer 0.13 0 0.24 0.02 sine 1050/2100 gain -12
  breath 0 -14 0.3 2000
}

effect_call_frog() {
  set_mix "$NORMAL" 20
  tone 0 -6 0.07 300/800
  voice 0.1 0 0.12 0.01 210/260 1100 tremolo 48 100
  voice 0.26 0 0.14 0.01 260/350 1500 tremolo 56 100
}

effect_call_bullfrog() {
  set_mix "$NORMAL" 25
  tone 0 -5 0.1 170/480
  voice 0.12 0 0.2 0.02 85/110 650 tremolo 28 100
  voice 0.35 0 0.38 0.03 115/80 550 tremolo 24 100
}

effect_frog_tongue() {
  set_mix "$((NORMAL - 3))" 10
  tone 0 -2 0.09 350/1500
  noise 0.09 -2 0.03 1700
  tone 0.12 0 0.12 1300/280 tremolo 50 60
}

effect_bullfrog_tongue() {
  set_mix "$((NORMAL - 2))" 10
  tone 0 -2 0.13 180/900
  noise 0.13 -1 0.04 1100
  tone 0.17 0 0.26 850/130 tremolo 32 80
}

effect_call_goat() {
  set_mix "$NORMAL" 25
  chime 0 -7 0.15 988
  voice 0.08 0 0.55 0.03 370/330 1800 tremolo 12 85
}

effect_call_ram() {
  set_mix "$NORMAL" 25
  notes knock -5 0.05 0:330 0.09:294
  voice 0.15 0 0.6 0.03 185/155 1200 tremolo 10 85
}

effect_ram_butt() {
  set_mix "$((NORMAL - 1))" 15
  notes knock -6 0.04 0:392 0.06:330 0.12:392 0.18:330
  knock 0.26 0 0.14 165
}

effect_call_slime() {
  # A jelly leaves its mould, and wobbles.
  set_mix "$NORMAL" 15
  whoosh 0 -6 0.14 0.05 500/1500 200 tremolo 40 90
  tone 0.13 0 0.06 260/800
  tone 0.19 -1 0.4 330/440 tremolo 13 100
}

effect_call_big_slime() {
  set_mix "$NORMAL" 20
  whoosh 0 -5 0.22 0.08 300/1000 200 tremolo 30 90
  notes tone 0 0.08 0.2:150/500 0.32:240/760
  tone 0.38 -1 0.5 196/262 tremolo 9 100
}

effect_slime_pounce() {
  set_mix "$((NORMAL - 3))" 10
  tone 0 0 0.2 220/660 tremolo 24 70
  noise 0.2 -3 0.06 1100
  tone 0.2 -2 0.08 420/160
}

effect_call_goose() {
  set_mix "$NORMAL" 25
  voice 0 0 0.15 0.01 330/415 1400 overdrive 14 0
  voice 0.2 0 0.22 0.01 392/440 1600 overdrive 14 0
}

effect_call_swan() {
  # Wings, and a honk with a fanfare's rhythm.
  set_mix "$NORMAL" 40
  notes breath -6 0.12 0:500 0.13:600
  voice 0.2 -1 0.1 0.01 392 1500 overdrive 10 0
  voice 0.32 -1 0.1 0.01 392 1500 overdrive 10 0
  voice 0.44 0 0.4 0.01 523 1700 overdrive 10 0
}

effect_goose_peck() {
  set_mix "$((NORMAL - 1))" 10
  voice 0 -3 0.09 0.01 440/494 1600 overdrive 14 0
  notes knock 0 0.04 0.1:1245 0.17:1109
}

effect_swan_hiss() {
  set_mix "$((NORMAL - 3))" 20
  whoosh 0 0 0.55 0.06 4200/5200 1500
  voice 0 -12 0.4 0.05 130/110 2000 tremolo 45 100
}

effect_call_hedgehog() {
  # Snuffles, and a squeak.
  set_mix "$((NORMAL - 2))" 15
  notes breath -2 0.07 0:1500 0.09:1800 0.18:1500 0.27:1900
  tone 0.38 0 0.12 1500/2300
}

effect_call_porcupine() {
  set_mix "$((NORMAL - 2))" 15
  whoosh 0 0 0.42 0.08 3000/3800 1200 tremolo 30 100
  notes tone -1 0.1 0.36:900/1400 0.48:1000/1700
}

effect_hedgehog_spines() {
  set_mix "$((NORMAL - 5))" 15
  notes tone 0 0.04 0:2600/3400 0.05:2200/3000 0.1:2900/3700
  notes noise -5 0.015 0:4500 0.05:4500 0.1:4500
}

effect_porcupine_quills() {
  set_mix "$((NORMAL - 4))" 15
  whoosh 0 -1 0.14 0.005 4400/2400 400
  whoosh 0.06 0 0.14 0.005 3800/2000 400
  whoosh 0.12 -1 0.16 0.005 4800/2600 400
  notes knock -7 0.03 0.16:1500 0.22:1800 0.27:1350
}

effect_send_bees() {
  set_mix "$((NORMAL - 2))" 15
  voice 0 0 0.7 0.15 220/262 2200 tremolo 9 40
  voice 0.08 -2 0.6 0.15 247/228 2000 tremolo 13 40
}

effect_send_hornets() {
  set_mix "$((NORMAL - 1))" 15
  voice 0 0 0.75 0.1 131/185 2400 overdrive 10 0 tremolo 15 40
  voice 0.05 -1 0.7 0.1 156/139 2200 overdrive 10 0 tremolo 21 40
  voice 0.2 -4 0.5 0.1 294/370 2500
}

effect_pond_water() {
  set_mix "$NORMAL" 20
  knock 0 -5 0.09 350
  whoosh 0.03 0 0.42 0.12 500/1500 500 tremolo 14 70
  notes tone -6 0.05 0.2:400/900 0.31:520/1100
}

effect_frogspawn() {
  effect_pond_water
  notes tone -3 0.04 0.36:700/1500 0.42:850/1800 0.48:620/1300 0.53:950/2000
}

effect_hatch_frog() {
  set_mix "$((NORMAL - 3))" 15
  tone 0 0 0.05 500/1400
  voice 0.08 -1 0.12 0.01 380/520 1900 tremolo 64 100
}

effect_feeding_time() {
  # A spoon on a tin bowl.
  set_mix "$((NORMAL - 1))" 30
  notes chime 0 0.16 0:1319 0.11:1319 0.22:1319
  notes noise -9 0.015 0:3600 0.11:3600 0.22:3600
  notes knock -6 0.04 0.38:520 0.47:470 0.56:520
}

effect_second_helpings() {
  effect_feeding_time
  notes chime -1 0.35 0.5:1568 0.61:1976
}

effect_familiar_leaves() {
  set_mix "$((NORMAL - 3))" 35
  tone 0 0 0.06 900/300
  whoosh 0 -3 0.3 0.02 1500/500 500
  notes chime -8 0.25 0.1:1175 0.2:880
}

# --- Greta -------------------------------------------------------------------

effect_greta_bolt() {
  # Out, grab, and back.
  set_mix "$NORMAL" 15
  whoosh 0 -2 0.14 0.03 700/2400 350
  noise 0.13 0 0.04 1300
  tone 0.14 -1 0.22 620/170 tremolo 28 50
}

effect_hurl() {
  # "Hup!"
  set_mix "$NORMAL" 20
  breath 0 -8 0.07 1100
  voice 0.04 0 0.15 0.015 233/330 850
  whoosh 0.14 -2 0.42 0.14 350/1500 300
}

effect_skittles() {
  effect_hurl
  rumble 0.15 -5 0.5 0.15 350 tremolo 20 60
}

effect_skittles_scatter() {
  set_mix "$NORMAL" 35
  notes knock 0 0.08 0:620 0.03:830 0.08:700 0.12:990 0.19:560 0.25:880 0.35:740
}

effect_body_check() {
  set_mix "$NORMAL" 15
  notes knock -4 0.07 0:123 0.1:131 0.2:139
  tone 0.3 0 0.18 170/55 overdrive 10 0
  noise 0.3 -3 0.06 800
}

effect_stampede() {
  set_mix "$LOUD" 25
  notes knock -2 0.07 0:110 0.07:131 0.14:110 0.21:139 0.28:117 0.35:147
  rumble 0 -4 0.6 0.2 500
  voice 0.1 -5 0.4 0.05 220/294 950
}

effect_leg_up() {
  # A slide whistle.
  set_mix "$((NORMAL - 2))" 25
  knock 0 -3 0.06 220
  layer 0.03 0 0.45 0.05 sine 520/1560 gain -12 tremolo 8 25
}

effect_cannonball() {
  set_mix "$NORMAL" 35
  tone 0 0 0.2 150/50 overdrive 12 0
  rumble 0 -3 0.3 0.003 1000
  layer 0.1 -5 0.6 0.08 sine 1900/700 gain -12
}

effect_throw_wardrobe() {
  # Coat hangers jangle.
  voice 0 -2 0.2 0.03 175/247 750
  whoosh 0.1 0 0.45 0.2 220/700 200
  notes chime -11 0.1 0.18:2200 0.25:2650 0.3:1980 0.4:2420
}

effect_throw_piano() {
  voice 0 -2 0.25 0.03 165/247 750
  whoosh 0.12 -2 0.45 0.2 180/600 200
  notes chime -6 0.15 0.16:523 0.21:587 0.26:659 0.31:784 0.36:880 0.41:1047
}

effect_piano_chord() {
  set_mix "$LOUD" 45
  notes chime 0 1.1 0:110 0:156 0.01:233 0.01:247 0.02:349 0.02:466 0.03:659
}

effect_bear_hug() {
  # A creak, and the squeak of a toy.
  set_mix "$NORMAL" 15
  voice 0 -2 0.32 0.1 147/220 700 tremolo 30 80
  layer 0.3 0 0.16 0.02 triangle 1200:1900 gain -12
  layer 0.46 -4 0.14 0.02 triangle 1700:1000 gain -12
}

effect_group_hug() {
  effect_bear_hug
  layer 0.38 -2 0.16 0.02 triangle 900:1400 gain -12
  layer 0.54 -2 0.18 0.02 triangle 1500:2400 gain -12
}

effect_hot_coals() {
  knock 0 -5 0.08 480
  whoosh 0.02 0 0.55 0.05 900/2600 900
  notes knock -7 0.04 0.16:700 0.23:560 0.31:820 0.42:640
  crackle -6
}

effect_whole_stove() {
  notes tone -4 0.3 0:185 0:497
  voice 0.03 -3 0.22 0.03 165/233 750
  rumble 0.12 0 0.55 0.2 900 tremolo 11 50
  crackle -10
}

effect_have_a_go() {
  # Knuckles crack, and the bell rings for round one.
  set_mix "$NORMAL" 30
  notes knock -5 0.025 0:1300 0.05:1000 0.09:1500
  notes chime 0 0.5 0.2:1047 0.36:1047
}

effect_hard_enough() {
  effect_have_a_go
  rumble 0.15 -3 0.65 0.2 1200
  crackle -11
}

effect_belly_flop() {
  set_mix "$NORMAL" 25
  tone 0 -2 0.25 130/390 tremolo 20 70
  voice 0.08 0 0.5 0.06 330/494 2000
}

effect_comet_flop() {
  effect_belly_flop
  rumble 0.1 0 0.7 0.35 1500
  crackle -9
}
