# shellcheck shell=bash
# Recipes for relics, scars, elite modifiers and tiers. They are short and quiet, since they play over
# the spell that sets them off. layers.sh explains the calls.

effect_relic_box_of_matches() {
  # A strike, and the flare.
  set_mix "$QUIET" 15
  noise 0 0 0.07 3400 tremolo 90 70
  whoosh 0.07 -1 0.3 0.05 900/2200 700
}

effect_relic_warming_pan() {
  # A copper lid, and a sizzle.
  set_mix "$QUIET" 15
  chime 0 0 0.2 466
  noise 0.06 -6 0.32 5200 tremolo 38 60
}

effect_relic_oven_gloves() {
  # Two padded claps.
  set_mix "$QUIET" 15
  noise 0 0 0.07 380 lowpass 900
  noise 0.13 0 0.08 440 lowpass 1000
  whoosh 0.16 -8 0.2 0.06 700/1400 400
}

effect_relic_bellows() {
  # In, and out.
  set_mix "$QUIET" 15
  whoosh 0 -5 0.16 0.1 400/800 350
  whoosh 0.17 0 0.28 0.04 1300/500 600
}

effect_relic_fire_poker() {
  # Iron in coals.
  set_mix "$QUIET" 15
  chime 0 -2 0.1 740
  notes noise 0 0.02 0.07:2600 0.11:3900 0.18:1900 0.24:3300
}

effect_relic_toasting_fork() {
  # A tuning fork over the fire.
  set_mix "$QUIET" 15
  tone 0 0 0.4 1319 tremolo 11 40
  notes noise -3 0.02 0.03:3000 0.14:2200
}

effect_relic_leaky_oil_can() {
  # Three glugs.
  set_mix "$QUIET" 15
  tone 0 0 0.08 180/330
  tone 0.11 0 0.08 200/370
  tone 0.22 0 0.1 230/440
}

effect_relic_peppermint() {
  # A wrapper, and a cold breath.
  set_mix "$QUIET" 15
  notes noise -2 0.025 0:4200 0.04:5200 0.07:3600
  whoosh 0.08 -3 0.25 0.08 3000/4400 400
  tone 0.1 -6 0.25 2349
}

effect_relic_snow_globe() {
  # A music box.
  set_mix "$QUIET" 15
  notes chime 0 0.22 0:2093 0.08:1760 0.16:1397 0.24:1760
}

effect_relic_cold_shoulder() {
  # A haughty "hm".
  set_mix "$QUIET" 15
  voice 0 0 0.16 0.02 330/247 600
  chime 0.14 -3 0.2 2349
}

effect_relic_ice_pick() {
  # A chip of ice.
  set_mix "$QUIET" 15
  knock 0 0 0.04 1568
  noise 0.02 -2 0.12 5600
  notes tone -5 0.07 0.07:3136 0.12:2637
}

effect_relic_toffee_hammer() {
  # A tap, and the pieces.
  set_mix "$QUIET" 15
  knock 0 0 0.05 988
  notes chime -4 0.08 0.07:2794 0.1:3520 0.15:2349 0.2:3136
}

effect_relic_weather_glass() {
  # A knuckle on the dial, and the needle drops.
  set_mix "$QUIET" 15
  notes knock -2 0.04 0:1397 0.09:1397
  tone 0.17 0 0.24 1760/1175
}

effect_relic_ice_skates() {
  # Two strokes.
  set_mix "$QUIET" 15
  whoosh 0 0 0.16 0.05 3200/4800 350
  whoosh 0.17 -1 0.2 0.05 4600/3000 350
}

effect_relic_crash_helmet() {
  # A hollow bonk.
  set_mix "$QUIET" 15
  knock 0 0 0.16 311
  tone 0.02 -6 0.22 622/587 tremolo 22 60
}

effect_relic_boxing_glove() {
  # A punch, and the ring's bell.
  set_mix "$QUIET" 15
  noise 0 0 0.07 260 lowpass 900
  tone 0 -1 0.09 170/90
  chime 0.1 -4 0.28 1480
}

effect_relic_desk_toy() {
  # Steel balls, settling.
  set_mix "$QUIET" 15
  notes knock 0 0.025 0:2093 0.13:1976
  notes knock -5 0.02 0.23:2093 0.3:1976 0.35:2093
}

effect_relic_dinner_gong() {
  # A small gong.
  set_mix "$QUIET" 15
  chime 0 0 0.6 196
  tone 0 -5 0.55 311 tremolo 6 50
  noise 0 -10 0.2 900
}

effect_relic_rolling_pin() {
  # A clout, and birds.
  set_mix "$QUIET" 15
  knock 0 0 0.08 392
  tone 0.12 -6 0.06 2200/2900
  tone 0.22 -6 0.06 2200/2900
}

effect_relic_skittle() {
  # Wooden pins, falling.
  set_mix "$QUIET" 15
  notes knock 0 0.06 0:587 0.05:784 0.11:523 0.15:698 0.23:466
}

effect_relic_blunderbuss() {
  # A stubby bang.
  set_mix "$QUIET" 15
  rumble 0 0 0.2 0.003 1100
  tone 0 -3 0.12 220/80
  notes noise -9 0.02 0.12:3000 0.19:2400
}

effect_relic_alarm_clock() {
  # The bell.
  set_mix "$QUIET" 15
  tone 0 0 0.34 1976 tremolo 26 95
  tone 0 -5 0.34 2637 tremolo 26 95
}

effect_relic_mousetrap() {
  # A snap, and the spring.
  set_mix "$QUIET" 15
  noise 0 0 0.025 2800
  knock 0.01 0 0.05 698
  tone 0.04 -7 0.2 440/520 tremolo 34 90
}

effect_relic_picnic_hamper() {
  # Wicker, and a cork.
  set_mix "$QUIET" 15
  noise 0 -5 0.13 1500 tremolo 55 90
  tone 0.16 0 0.06 350/900
}

effect_relic_opera_glasses() {
  # A soprano, far off.
  set_mix "$QUIET" 15
  noise 0 -6 0.02 3200
  voice 0.04 0 0.34 0.06 698/880 1200
}

effect_relic_cuckoo_clock() {
  # The bird.
  set_mix "$QUIET" 15
  layer 0 0 0.15 0.02 sine 880 gain -12
  layer 0.18 0 0.24 0.02 sine 698 gain -12
  noise 0 -12 0.03 1800
}

effect_relic_police_whistle() {
  # A pea whistle.
  set_mix "$QUIET" 15
  layer 0 0 0.3 0.015 sine 2350/2480 gain -12 tremolo 42 80
  noise 0 -14 0.25 2400
}

effect_relic_nightcap() {
  # A snore.
  set_mix "$QUIET" 15
  voice 0 0 0.26 0.12 73/87 500 tremolo 28 70
  layer 0.28 -8 0.2 0.05 sine 1320/880 gain -12
}

effect_relic_jam_jar() {
  # The lid pops.
  set_mix "$QUIET" 15
  noise 0 -7 0.1 1900 tremolo 60 90
  tone 0.11 0 0.05 420/1100
  chime 0.17 -4 0.22 1568
}

effect_relic_butterfly_net() {
  # A swish, and a flutter.
  set_mix "$QUIET" 15
  whoosh 0 0 0.16 0.08 900/2600 500
  tone 0.15 -5 0.2 1568/2093 tremolo 24 90
}

effect_relic_party_cracker() {
  # A crack, and a toot.
  set_mix "$QUIET" 15
  noise 0 0 0.04 2200
  layer 0.07 -4 0.2 0.01 sawtooth 466:587 gain -24 lowpass 2400
}

effect_relic_jack_in_the_box() {
  # Two notes of the tune, and the spring.
  set_mix "$QUIET" 15
  notes chime -4 0.07 0:880 0.08:1047
  tone 0.17 0 0.28 260/700 tremolo 20 80
}

effect_relic_rubber_bone() {
  # A squeaker.
  set_mix "$QUIET" 15
  layer 0 0 0.11 0.02 triangle 1200/1900 gain -12
  layer 0.13 -2 0.14 0.02 triangle 1800/1150 gain -12
}

effect_relic_teddy_bear() {
  # The growler in its stomach.
  set_mix "$QUIET" 15
  voice 0 0 0.34 0.08 196/147 520
  chime 0.05 -12 0.3 1175
}

effect_relic_top_hat() {
  # Ta-da.
  set_mix "$QUIET" 15
  notes chime -2 0.07 0:698 0:880
  notes chime 0 0.32 0.11:1047 0.11:1397
  whoosh 0 -10 0.12 0.04 1500/3000 500
}

effect_relic_wellingtons() {
  # Two squelches.
  set_mix "$QUIET" 15
  whoosh 0 0 0.1 0.02 300/900 250
  whoosh 0.16 0 0.11 0.02 850/280 250
  tone 0.2 -6 0.06 240/480
}

effect_relic_jelly_mould() {
  # A wobble.
  set_mix "$QUIET" 15
  tone 0 0 0.38 294/196 tremolo 15 95
  tone 0 -7 0.06 500/250
}

effect_relic_garden_snail() {
  # A slow slurp.
  set_mix "$QUIET" 15
  whoosh 0 0 0.32 0.2 350/1300 200 tremolo 30 70
  tone 0.3 -4 0.05 600/1100
}

effect_relic_salt_cellar() {
  # Three shakes.
  set_mix "$QUIET" 15
  notes noise 0 0.06 0:6000 0.1:5400 0.2:6200
}

effect_relic_tin_of_treacle() {
  # One thick drip.
  set_mix "$QUIET" 15
  knock 0 -5 0.05 830
  layer 0.05 0 0.32 0.1 sine 330/110 gain -12
  tone 0.33 -3 0.07 140/300
}

effect_relic_plum_pudding() {
  # Brandy catches, to sleigh bells.
  set_mix "$QUIET" 15
  whoosh 0 0 0.26 0.03 250/700 400
  notes chime -7 0.08 0.12:2349 0.2:2349 0.28:2349
}

effect_relic_marsh_lantern() {
  # A bubble, and a faint voice.
  set_mix "$QUIET" 15
  tone 0 0 0.07 200/560
  voice 0.08 -3 0.3 0.1 587/784 900
}

effect_relic_piggy_bank() {
  # Two coins, and an oink.
  set_mix "$QUIET" 15
  notes chime 0 0.09 0:2637 0.07:3136
  voice 0.17 -2 0.12 0.01 175/233 1100 tremolo 45 80
}

effect_relic_teapot() {
  # Pouring, and a spoon.
  set_mix "$QUIET" 15
  whoosh 0 -3 0.26 0.06 800/1500 200 tremolo 24 60
  notes chime 0 0.12 0.26:2794 0.34:2794
}

effect_relic_monkeys_paw() {
  # Knuckles, and a sour chord.
  set_mix "$QUIET" 15
  notes knock -2 0.025 0:1245 0.06:1109
  notes chant 0 0.34 0.12:147 0.12:208
}

effect_relic_pocket_watch() {
  # Ticking, and the repeater.
  set_mix "$QUIET" 15
  notes noise -2 0.014 0:4200 0.07:3200 0.14:4200 0.21:3200
  chime 0.27 0 0.2 1760
}

effect_relic_smelling_salts() {
  # A sniff, and a gasp.
  set_mix "$QUIET" 15
  breath 0 -3 0.08 2600
  breath 0.1 -3 0.08 3000
  voice 0.2 0 0.18 0.02 294/587 1100
}

effect_relic_poison_pen() {
  # A scratchy nib.
  set_mix "$QUIET" 15
  whoosh 0 0 0.08 0.02 3400/2400 500 tremolo 80 80
  whoosh 0.1 0 0.08 0.02 2400/3600 500 tremolo 80 80
  tone 0.21 -3 0.16 622/440
}

effect_relic_bad_knee() {
  # A creak.
  set_mix "$QUIET" 15
  layer 0 0 0.24 0.05 sawtooth 60:110 gain -24 bandpass 900 2q
  knock 0.23 -2 0.04 932
}

effect_relic_cracked_spectacles() {
  # A lens cracks.
  set_mix "$QUIET" 15
  noise 0 0 0.03 5000
  notes tone -3 0.1 0.02:3322 0.07:3136
}

effect_relic_slow_starter() {
  # A yawn.
  set_mix "$QUIET" 15
  voice 0 0 0.5 0.16 294/147 800
  breath 0 -10 0.4 900
}

effect_relic_jumpy() {
  # A yelp.
  set_mix "$QUIET" 15
  voice 0 0 0.12 0.01 440/880 1300
  tone 0.08 -6 0.16 400/1000 tremolo 30 80
}

effect_relic_glass_jaw() {
  # A thump on a tumbler.
  set_mix "$QUIET" 15
  noise 0 0 0.05 320
  tone 0.03 -2 0.34 1865/1760 tremolo 9 70
}

effect_relic_guilty_conscience() {
  # Tut, tut.
  set_mix "$QUIET" 15
  notes knock -2 0.025 0:1661 0.12:1661
  voice 0.2 0 0.24 0.04 233/220 700
}

effect_relic_fear_of_the_dark() {
  # Chattering teeth.
  set_mix "$QUIET" 15
  notes knock 0 0.02 0:1319 0.05:1175 0.1:1319 0.15:1175 0.2:1319 0.25:1175
}

effect_relic_hay_fever() {
  # A small sneeze.
  set_mix "$QUIET" 15
  voice 0 -6 0.16 0.1 330/494 1100
  noise 0.19 0 0.14 3600
  voice 0.22 -4 0.1 0.01 440/262 700
}

effect_relic_elite_armoured() {
  # A visor drops.
  set_mix "$QUIET" 15
  chime 0 0 0.1 554
  chime 0.07 0 0.2 415
  noise 0.07 -4 0.05 2400
}

effect_relic_elite_leaden() {
  # A dead weight.
  set_mix "$QUIET" 15
  knock 0 0 0.26 110
  rumble 0 -4 0.22 0.004 300
}

effect_relic_elite_shielded() {
  # A bubble closes.
  set_mix "$QUIET" 15
  layer 0 0 0.3 0.12 sine 415/831 gain -12
  chime 0.22 -4 0.16 1245
}

effect_relic_elite_furious() {
  # A snarl.
  set_mix "$QUIET" 15
  voice 0 0 0.32 0.03 98/147 900 tremolo 36 90
  noise 0.05 -10 0.25 2000
}

effect_relic_elite_commanding() {
  # A bugle.
  set_mix "$QUIET" 15
  notes chant 0 0.1 0:294 0.11:294
  chant 0.22 0 0.22 440
}

effect_relic_elite_teeming() {
  # A pop, and two giggles.
  set_mix "$QUIET" 15
  tone 0 0 0.06 250/800
  voice 0.08 -3 0.12 0.01 784/988 1400
  voice 0.18 -3 0.12 0.01 932/1175 1400
}

effect_relic_elite_dreadful() {
  # A low moan.
  set_mix "$QUIET" 15
  voice 0 0 0.5 0.15 110/104 450
  voice 0 -3 0.5 0.15 156/147 450
}

effect_relic_elite_hungry() {
  # A bite, and a gulp.
  set_mix "$QUIET" 15
  notes noise 0 0.04 0:1400 0.09:1100
  tone 0.2 0 0.12 320/130
}

effect_relic_tier_ectoplasm() {
  # A wet slap.
  set_mix "$QUIET" 15
  noise 0 0 0.08 700
  tone 0.03 -2 0.14 420/150 tremolo 40 70
}

effect_relic_tier_old_money() {
  # A heavy purse.
  set_mix "$QUIET" 15
  notes chime -3 0.07 0:1865 0.04:2217 0.09:1661
  chant 0.1 0 0.26 147
}

effect_relic_tier_clammy_hands() {
  # A shiver.
  set_mix "$QUIET" 15
  whoosh 0 0 0.32 0.05 1800/1100 250 tremolo 19 95
  voice 0 -6 0.3 0.05 262/220 700 tremolo 19 95
}

effect_relic_tier_mourning() {
  # A sob.
  set_mix "$QUIET" 15
  voice 0 0 0.14 0.03 392/349 650
  voice 0.17 0 0.26 0.03 349/277 650
}

effect_relic_tier_cornered() {
  # A hiss.
  set_mix "$QUIET" 15
  whoosh 0 0 0.28 0.03 4200/5200 900
  voice 0 -8 0.16 0.02 220/311 1200
}

effect_relic_tier_witching_hour() {
  # A distant bell.
  set_mix "$QUIET" 15
  chime 0 0 0.7 294
  tone 0 -6 0.7 349
}

# --- The tame wisp -----------------------------------------------------------

effect_voice_tame_wisp() {
  voice 0 0 0.1 0.02 880/1175 1500
  voice 0.11 -1 0.2 0.02 1047/1397 1500
  chime 0.1 -10 0.25 2093
}

effect_tame_sting() {
  set_mix "$NORMAL" 15
  tone 0 0 0.14 900/1800 tremolo 32 85
  notes chime -4 0.1 0.1:1760 0.15:2093
}
