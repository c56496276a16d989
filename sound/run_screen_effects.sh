# shellcheck shell=bash
# More recipes like those in effects.sh, for what happens between a run's fights.

effect_run_travel() {
  # Three steps on a wooden stair, and a creak.
  set_mix "$QUIET" 40
  notes knock 0 0.09 0:147 0.14:165 0.28:185
  voice 0.3 -12 0.25 0.05 310/420 1400 tremolo 38 90
}

effect_run_coins() {
  set_mix "$QUIET" 25
  notes chime 0 0.16 0:2637 0.05:3322 0.12:2960 0.16:3520
  chime 0.24 -2 0.35 3951
}

effect_run_heal() {
  set_mix "$NORMAL" 50
  layer 0 -3 0.8 0.15 sine 262
  notes chime -2 0.6 0.05:523 0.17:659 0.29:784
}

effect_run_wound() {
  knock 0 0 0.18 110
  noise 0 -5 0.09 900
  tone 0.04 -6 0.35 311/208
}

effect_run_learn() {
  # A page turns first.
  set_mix "$NORMAL" 45
  whoosh 0 -4 0.16 0.06 2400/4200 900
  notes chime 0 0.5 0.12:587 0.2:880 0.28:1175
}

effect_run_improve() {
  set_mix "$NORMAL" 45
  tone 0 -6 0.3 392/784
  notes chime 0 0.5 0.1:784 0.17:988 0.24:1175 0.31:1568
}

effect_run_relic() {
  set_mix "$NORMAL" 60
  knock 0 -3 0.08 330
  notes chime -2 0.9 0.08:698 0.08:1047 0.22:1397
}

effect_run_loss() {
  set_mix "$NORMAL" 55
  notes chime 0 0.6 0:466 0.18:440 0.36:311
  rumble 0.36 -8 0.5 0.02 260
}
