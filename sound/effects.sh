# shellcheck shell=bash
# Recipes for sound effects: the function effect_NAME becomes effects/NAME.ogg.
# layers.sh explains the calls. Pitched effects keep near D minor, the key of the music.

# --- Interface ---------------------------------------------------------------

effect_click() {
  set_mix "$QUIET" 5
  knock 0 0 0.05 880
}

effect_hover() {
  set_mix "$FAINT" 5
  tone 0 0 0.035 1175/1250
  noise 0 -6 0.02 2400 lowpass 4000
}

effect_select() {
  set_mix "$QUIET" 15
  knock 0 -2 0.07 587
  chime 0.055 0 0.2 880
}

effect_refuse() {
  set_mix "$QUIET" 10
  notes knock 0 0.11 0:233 0.11:185
  voice 0.11 -5 0.16 0.01 185/165 700
}

effect_target() {
  set_mix "$QUIET" 15
  noise 0 -4 0.02 3000
  notes chime 0 0.12 0:1175 0.04:1319
}

effect_undo() {
  set_mix "$QUIET" 10
  whoosh 0 -4 0.16 0.05 2200/600 300
  notes knock 0 0.08 0:698 0.08:523
}

effect_back() {
  set_mix "$QUIET" 5
  knock 0 0 0.05 698
  knock 0.05 -3 0.07 440
}

effect_toggle() {
  set_mix "$QUIET" 5
  noise 0 -3 0.015 2600
  knock 0.03 0 0.04 1175
}

effect_slide() {
  # Short and dry, so that it bears repeating.
  set_mix "$QUIET" 0
  tone 0 0 0.04 698/784
  noise 0 -8 0.025 1500 lowpass 3500
}

effect_confirm() {
  set_mix "$QUIET" 20
  knock 0 -3 0.05 698
  notes chime 0 0.22 0.03:880 0.11:1397
}

effect_page() {
  set_mix "$QUIET" 10
  whoosh 0 -2 0.17 0.07 1500/3600 900 tremolo 47 45
  noise 0.14 0 0.06 1300 lowpass 4500
}

effect_end_turn() {
  set_mix "$QUIET" 25
  notes knock 0 0.1 0:440 0.1:294
  chime 0.1 -4 0.35 587
}

effect_rewind() {
  # Chimes played backwards over a clock running ever faster.
  set_mix "$QUIET" 25
  tone 0 -2 0.3 1175 reverse
  tone 0.14 -1 0.3 880 reverse
  tone 0.28 0 0.3 587 reverse
  whoosh 0 -7 0.65 0.3 700/2800 300 tremolo 18 70
  notes knock -6 0.03 0:880 0.16:698 0.29:880 0.39:698 0.47:880 0.53:698 0.58:880
}

effect_save() {
  # Two strokes of a quill and a full stop.
  set_mix "$QUIET" 20
  whoosh 0 -4 0.09 0.03 2600/3800 500 tremolo 70 60
  whoosh 0.1 -4 0.1 0.03 3600/2400 500 tremolo 70 60
  notes chime 0 0.3 0.21:698 0.21:1047
}

effect_talk() {
  set_mix "$QUIET" 5
  layer 0 0 0.08 0.012 sine 440/523 gain -12
  voice 0 -9 0.07 0.012 220/262 800
}

effect_objective() {
  set_mix "$QUIET" 40
  notes chime -1 0.25 0:587 0.12:587
  chime 0.24 0 0.6 880
  voice 0.22 -8 0.55 0.1 440 900
}

effect_medal() {
  set_mix "$QUIET" 50
  noise 0 -6 0.02 4200
  notes chime -2 0.25 0:880 0.07:1175 0.14:1480
  notes chime -2 0.9 0.26:1175 0.26:1760 0.27:2349
  whoosh 0.2 -18 0.8 0.2 5500/8000 700 tremolo 16 70
}

effect_turn_wizards() {
  set_mix "$NORMAL" 45
  notes chime 0 0.6 0:349 0.09:440 0.18:523 0.27:698
  voice 0 -8 0.8 0.15 175 700
}

effect_turn_ghosts() {
  set_mix "$NORMAL" 55
  notes chime -3 0.55 0:587 0.14:415 0.28:294
  voice 0.1 0 0.9 0.3 220/208 500
  whoosh 0 -12 0.9 0.3 900/400 150
}

# --- Moving about ------------------------------------------------------------

effect_step() {
  set_mix "$FAINT" 10
  tone 0 -2 0.06 190/100
  noise 0 0 0.05 650 lowpass 2500
  noise 0.03 -12 0.06 1900 lowpass 4000
}

effect_drift() {
  set_mix "$FAINT" 20
  whoosh 0 0 0.26 0.09 550/850 160
  voice 0 -10 0.24 0.08 294/330 500
}

effect_latch() {
  set_mix "$QUIET" 15
  notes noise 0 0.025 0:2100 0.07:1500
  chime 0.07 -8 0.08 1245
}

effect_door() {
  knock 0 -2 0.06 420
  # A slow sawtooth ringing two resonances is a hinge that sticks and slips.
  layer 0.04 0 0.6 0.15 sawtooth 28/95 gain -30 highpass 400 \
    equalizer 720 14q 22 equalizer 1350 14q 20 lowpass 2500
  rumble 0.04 -14 0.55 0.15 350
  knock 0.52 -2 0.16 130
}

# --- Fighting ----------------------------------------------------------------

effect_bolt() {
  noise 0 -5 0.04 3500
  tone 0 0 0.26 1900/380 flanger 0 2 40 80 9
  whoosh 0 -3 0.32 0.01 4200/900 500 tremolo 45 60
}

effect_bolt_fire() {
  tone 0 -3 0.24 900/170 overdrive 14 0
  rumble 0 0 0.38 0.01 1900 tremolo 36 50
  whoosh 0 -3 0.32 0.01 2400/500 500
  notes noise -5 0.018 0:2800 0.09:3600 0.16:2200 0.26:3900 0.33:2600
}

effect_bolt_leaf() {
  # A green twig twangs and leaves flutter after it.
  knock 0 -2 0.07 523
  tone 0 0 0.24 587/1568 tremolo 27 70
  whoosh 0.02 -2 0.38 0.04 2600/5200 1100 tremolo 23 95
}

effect_ghost_bolt() {
  voice 0 0 0.4 0.015 740/220 1000 tremolo 22 60
  whoosh 0 -4 0.42 0.03 1900/450 250
}

effect_red_bolt() {
  noise 0 -3 0.04 1800
  voice 0 0 0.36 0.008 440/110 1500 tremolo 48 80 gain -n -3 overdrive 16 0
  whoosh 0 -4 0.34 0.01 3000/600 600 tremolo 48 60
}

effect_chill() {
  set_mix "$NORMAL" 50
  whoosh 0 0 0.5 0.12 3800/1500 350 tremolo 14 70
  voice 0.04 -4 0.45 0.08 622/523 900 tremolo 14 90
  notes chime -9 0.25 0.1:2489 0.18:2349
}

effect_nip() {
  set_mix "$NORMAL" 10
  tone 0 -3 0.06 1200/2400
  notes knock 0 0.04 0.05:1047 0.11:1319
  notes noise -2 0.025 0.05:3400 0.11:4200
}

effect_staff() {
  whoosh 0 -5 0.13 0.06 500/1500 350
  knock 0.08 0 0.15 310
  tone 0.08 -3 0.14 160/80
}

effect_claw() {
  whoosh 0 -2 0.12 0.01 3400/1300 700 tremolo 90 70
  whoosh 0.055 -1 0.12 0.01 2900/1100 700 tremolo 80 70
  whoosh 0.11 0 0.2 0.01 2500/700 600 tremolo 70 70
}

effect_slime() {
  whoosh 0 -3 0.35 0.02 1100/300 200 tremolo 28 90
  notes tone 0 0.09 0:170/420 0.08:230/560 0.19:150/380 0.27:290/720
}

effect_splat() {
  noise 0 0 0.09 1400
  tone 0 -1 0.11 380/110
  whoosh 0.01 -3 0.24 0.01 600/2200 400 tremolo 38 90
  notes tone -10 0.05 0.12:600/1300 0.19:850/1700 0.27:700/1500
}

effect_hit() {
  tone 0 0 0.17 280/75 overdrive 18 0
  noise 0 0 0.09 1100
  noise 0 -7 0.03 3200
}

effect_miss() {
  whoosh 0 0 0.3 0.1 2300/600 300
  whoosh 0.02 -8 0.26 0.1 2800/1100 30
}

effect_bump() {
  knock 0 0 0.17 165
  rumble 0 -2 0.16 0.002 700
  knock 0.12 -9 0.1 196
}

effect_smash() {
  # The urn cracks, its hollow rings, and the shards skitter.
  set_mix "$LOUD" 35
  noise 0 0 0.12 2400
  knock 0 0 0.14 392
  rumble 0 -4 0.28 0.002 1600
  notes knock -5 0.06 0.03:1370 0.08:1910 0.15:1130 0.21:2240
  notes chime -12 0.08 0.12:2710 0.29:1830 0.37:2480 0.48:2090 0.55:2950
  crackle -9
}

effect_burst() {
  set_mix "$LOUD" 45
  noise 0 -3 0.1 1500
  tone 0 -2 0.45 170/42 overdrive 16 0
  rumble 0 0 0.85 0.003 900
  crackle -14
}

effect_dissolve() {
  set_mix "$NORMAL" 55
  tone 0 -3 0.06 300/800
  voice 0 0 0.75 0.04 330/1175 1200 tremolo 13 60
  whoosh 0 -9 0.9 0.2 1200/6000 600
  notes chime -13 0.3 0.35:1397 0.46:1760 0.57:2349
}

effect_fall() {
  set_mix "$LOUD" 40
  voice 0 0 0.7 0.02 392/147 850
  rumble 0.5 -3 0.25 0.003 500
  tone 0.5 -1 0.25 160/60
  # The dropped staff clatters to rest.
  notes knock -11 0.07 0.66:440 0.8:466 0.89:440 0.95:466
}

effect_spotted() {
  notes chime -3 0.3 0:831 0.08:1175
  voice 0 0 0.3 0.02 311/622 1100
  noise 0 -8 0.04 2000
}

effect_moan() {
  set_mix "$QUIET" 75
  voice 0 0 1 0.4 196/277 520
  voice 0.5 -1 1.3 0.35 262/175 450
  whoosh 0 -16 1.7 0.5 700/400 120
}

effect_overwatch() {
  notes knock -5 0.05 0:587 0.07:880
  voice 0.05 -3 0.55 0.15 294 1200 tremolo 12 60
  chime 0.14 -3 0.45 1175
}

# --- Things to pick up -------------------------------------------------------

effect_pancakes() {
  # Two bites, a gulp and a contented hum.
  notes noise -2 0.07 0:1100 0.14:900
  notes tone -3 0.08 0:300/170 0.14:270/150 0.29:170/480
  voice 0.4 0 0.45 0.07 220/294 500
  notes chime -10 0.35 0.42:880 0.52:1175
}

effect_crystal() {
  set_mix "$NORMAL" 55
  notes chime 0 0.5 0:1175 0.06:1480 0.12:1760 0.18:2349
  whoosh 0 -18 0.6 0.15 5000/7500 700 tremolo 20 70
}

# --- Spells ------------------------------------------------------------------

effect_frost() {
  set_mix "$NORMAL" 45
  whoosh 0 0 0.65 0.03 5500/2200 900 tremolo 33 40
  notes chime -6 0.2 0:2637 0.07:1976 0.16:2960 0.22:2217 0.33:1760
  crackle -6
}

effect_gust() {
  whoosh 0 0 0.6 0.16 350/1200 280
  whoosh 0.22 -2 0.6 0.16 1100/400 280
  whoosh 0.05 -9 0.7 0.25 800/1500 25
}

effect_blink() {
  tone 0 0 0.15 400/2400 flanger 0 2 40 80 9
  whoosh 0 -7 0.16 0.04 1200/5000 500
  tone 0.16 -1 0.05 1100/500
  chime 0.18 -5 0.28 1760
}

effect_fireball() {
  set_mix "$LOUD" 35
  rumble 0 0 0.75 0.07 1000 tremolo 24 45
  whoosh 0 -2 0.6 0.08 300/1400 400
  tone 0 -6 0.3 80/190
  crackle -9
}

effect_blast() {
  set_mix "$LOUD" 40
  tone 0 -1 0.3 210/55 overdrive 14 0
  rumble 0 0 0.6 0.004 1500
  crackle -8
}

effect_ignite() {
  whoosh 0 -5 0.09 0.005 2000/3800 900 tremolo 85 70
  rumble 0.04 0 0.55 0.07 1300 tremolo 17 40
  crackle -3
}

effect_shockwave() {
  set_mix "$LOUD" 45
  noise 0 -5 0.05 900
  tone 0 0 0.65 240/48 overdrive 20 0 gain -6 tremolo 19 60
  whoosh 0 -1 0.75 0.01 1800/150 300 tremolo 19 50
}

effect_mend() {
  set_mix "$NORMAL" 55
  notes chime -2 0.6 0:523 0.11:698 0.22:880 0.33:1047
  voice 0 -3 1 0.35 349 800
  voice 0.1 -7 0.9 0.35 440 900
}

effect_ward() {
  set_mix "$NORMAL" 45
  whoosh 0 -6 0.22 0.08 500/2200 250
  voice 0 -2 0.7 0.1 147 900
  notes chime -3 0.7 0.12:587 0.12:593 0.12:880
}

effect_swap() {
  tone 0 0 0.36 330/1320 tremolo 26 70
  tone 0 0 0.36 1320/330 tremolo 21 70
  whoosh 0 -5 0.36 0.12 900/2400 350
  notes knock -3 0.07 0.28:880 0.35:587
}

effect_bell() {
  set_mix "$LOUD" 60
  # A church bell on D: hum, beating prime, minor third, fifth and upper partials.
  noise 0 -3 0.03 2200
  notes tone -6 2.2 0:147 0:293 0:295
  notes tone -4 1.6 0:351 0:587
  notes tone -10 0.9 0:442 0:884 0:1181
  notes tone -14 0.35 0:1566 0:1993 0:2460
}

effect_blessing() {
  set_mix "$NORMAL" 65
  voice 0 0 1 0.25 294 900
  voice 0 -3 1 0.25 440 1000
  # A suspended fourth settles on the major third.
  voice 0 -3 0.5 0.15 392 1000
  voice 0.35 -2 0.7 0.15 370 1000
  notes chime -8 0.5 0.1:1760 0.24:1480 0.38:1175
}

# --- The boss ----------------------------------------------------------------

effect_summon() {
  set_mix "$NORMAL" 60
  voice 0 0 1.1 0.3 110/220 600
  voice 0.15 -2 1 0.35 156/311 750
  whoosh 0 -4 1.1 0.5 250/1800 220 tremolo 11 50
  tone 0.8 -8 0.1 200/620
}

effect_doom() {
  set_mix "$NORMAL" 55
  notes knock -2 0.2 0:110 0.22:104
  voice 0 0 1 0.08 147 700 tremolo 9 50
  voice 0 -2 1 0.08 208 700 tremolo 9 50
  chime 0 -12 0.8 622
}

effect_strike() {
  set_mix "$LOUD" 50
  whoosh 0 0 0.2 0.003 4500/600 1200
  notes tone -2 0.35 0.03:220/50 0.12:160/45
  rumble 0.03 0 0.7 0.003 1500 tremolo 31 60
  notes chime -12 0.6 0.03:294 0.03:415
}

effect_roar() {
  set_mix "$LOUD" 60
  voice 0 -2 0.55 0.08 82/131 800 tremolo 34 70
  voice 0.22 0 1.35 0.2 131/62 700 tremolo 29 70 gain -n -3 overdrive 12 0
  voice 0.22 -5 1.25 0.2 185/87 1100 tremolo 37 60
  whoosh 0 -5 1.5 0.25 1100/350 400 tremolo 29 60
}

effect_royal_bolt() {
  set_mix "$LOUD" 45
  noise 0 -4 0.05 2400
  voice 0 0 0.55 0.01 587/147 1400 tremolo 26 50
  voice 0 -2 0.55 0.01 880/220 1600 tremolo 26 50
  tone 0 -3 0.35 220/60 overdrive 14 0
  whoosh 0 -4 0.55 0.02 3200/400 450
  chime 0 -7 0.5 1175
}

effect_great_doom() {
  # Doom an octave down, with three knocks and a tolling tritone.
  set_mix "$LOUD" 65
  notes knock -1 0.28 0:110 0.26:104 0.52:98
  voice 0 -1 1.7 0.3 73 600 tremolo 7 50
  voice 0 -2 1.7 0.3 104 700 tremolo 7 50
  voice 0.5 -3 1.2 0.3 294/311 900 tremolo 9 50
  rumble 0.2 -6 1.5 0.5 500
  notes chime -7 1.2 0.52:311 0.52:440
}

# --- Voices, for when a creature is first seen -------------------------------

effect_voice_white() {
  # A yawn, and a smack of the lips.
  set_mix "$NORMAL" 40
  voice 0 -3 0.5 0.25 220/330 800
  voice 0.25 0 1 0.2 330/147 600
  whoosh 0 -14 1.1 0.4 1200/450 200
  notes tone -14 0.04 1.12:500/800 1.25:450/720
}

effect_voice_lilac() {
  # "Ee-eek!"
  set_mix "$NORMAL" 25
  voice 0 -3 0.09 0.01 1047/1397 2800
  voice 0.12 0 0.24 0.015 1175/1976 3000
  tone 0.12 -6 0.2 1175/1900
}

effect_voice_blue() {
  # Two snaps of the fingers and a smooth "oh yeah".
  notes noise -2 0.03 0:2300 0.24:2300
  voice 0.26 -2 0.22 0.04 147/175 500
  voice 0.46 0 0.55 0.07 196/131 1000
  tone 0.46 -10 0.5 196/131
}

effect_voice_red() {
  voice 0 -2 0.35 0.05 98/156 1100 tremolo 38 95 gain -n -3 overdrive 18 0
  voice 0.18 0 0.5 0.05 165/92 1600 tremolo 43 90 gain -n -3 overdrive 20 0
  whoosh 0.05 -4 0.6 0.15 2400/1300 600 tremolo 41 80
}

effect_voice_green() {
  # Five hiccuping giggles, and a fuse of bubbles.
  voice 0 0 0.09 0.012 740/659 2200
  voice 0.11 0 0.09 0.012 831/740 2200
  voice 0.22 -1 0.09 0.012 740/659 2200
  voice 0.33 -2 0.09 0.012 659/587 2000
  voice 0.44 -2 0.13 0.012 587/784 2000
  whoosh 0.35 -6 0.75 0.2 4500/7000 1400 tremolo 53 70
  notes tone -9 0.04 0.6:700/1500 0.69:1000/2100 0.75:800/1700 0.86:1200/2500
}

effect_voice_grey() {
  # All breath and no pitch: "ss-ha-shaa".
  set_mix "$((NORMAL - 3))" 55
  whoosh 0 -5 0.22 0.08 6000/5200 900
  whoosh 0.17 -1 0.25 0.06 1100/1400 220
  whoosh 0.17 -6 0.25 0.06 2500/2300 300
  whoosh 0.42 -2 0.28 0.09 3400/2900 800
  whoosh 0.6 0 0.55 0.1 1300/800 220
  whoosh 0.6 -6 0.5 0.1 2400/2100 300
}

effect_voice_gold() {
  # Plainchant over a drone.
  set_mix "$NORMAL" 75
  voice 0 -5 1.5 0.2 147 500
  notes chant 0 0.4 0:220 0.28:220 0.56:262
  chant 0.84 0 0.75 220
  chime 0 -14 0.7 1175
}

effect_voice_teal() {
  set_mix "$NORMAL" 45
  notes chant 0 0.13 0:415 0.08:554 0.16:415 0.24:587 0.32:440 0.4:622 0.48:466
  voice 0.54 0 0.4 0.04 622/415 1000 tremolo 12 95
  whoosh 0 -14 0.85 0.2 700/1400 80 tremolo 12 90
}

effect_voice_wisp() {
  set_mix "$((NORMAL - 3))" 30
  notes tone 0 0.06 0:2100/3300 0.09:2300/3600
  tone 0.19 -1 0.12 3600/2500 tremolo 45 60
}

effect_voice_king() {
  # He clears his throat, then "ho, ho, hoooo".
  set_mix "$LOUD" 55
  voice 0 -4 0.16 0.02 98/123 450 tremolo 32 80
  notes breath -13 0.1 0.24:800 0.5:750 0.76:900
  voice 0.28 0 0.24 0.03 147/131 650
  voice 0.54 0 0.24 0.03 110/98 600
  voice 0.8 0 0.85 0.06 175/110 700 tremolo 6 35
  voice 0.8 -7 0.8 0.06 87/55 400
}

effect_voice_owl() {
  # "Hoo, hu-hoooo": nearly pure tones with a little breath.
  set_mix "$NORMAL" 45
  layer 0 0 0.3 0.05 sine 415/380 gain -12
  layer 0.42 -4 0.12 0.03 sine 370/392 gain -12
  layer 0.56 0 0.6 0.07 sine 420/349 gain -12 tremolo 11 35
  notes breath -18 0.25 0:800 0.56:800
}
