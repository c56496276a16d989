# shellcheck shell=bash
# The sound effects, sourced by build.sh: effect_NAME becomes effects/NAME.ogg.
# Each stacks two or more layers. Pitched ones keep near the music's D minor.
# shellcheck disable=SC2034,SC2154 # Variables are shared with build.sh.

# Loudness classes: the RMS of an effect's loudest moment, in dBFS.
readonly FAINT=-35 QUIET=-29 PLAIN=-20 LOUD=-17

# mix_as CLASS REVERBERANCE: for effects that are not PLAIN with 30% of echo.
mix_as() {
  level=$1
  reverberance=$2
}

# --- Layers ------------------------------------------------------------------
# All begin with START (seconds), GAIN (dB) and LENGTH (seconds). A PITCH is in
# hertz, and FROM/TO glides. Any further arguments are sox effects.

# layer START GAIN LENGTH ATTACK SYNTH...: swells for ATTACK, then dies away.
layer() {
  local start=$1 gain=$2 length=$3 attack=$4 file="$work/layer${#layers[@]}.wav"
  shift 4
  sox -r "$RATE" -c 1 -n -b 32 "$file" synth "$length" "$@" \
    fade q "$attack" fade t 0 "$length" "$length" fade q 0 "$length" "$length" \
    gain -n "$((gain - 6))" pad "$start"
  layers+=("$file")
}

# tone START GAIN LENGTH PITCH: a struck sine; a thump when low, a bubble when rising.
tone() { layer "$1" "$2" "$3" 0.002 sine "$4" gain -12 "${@:5}"; }

# tap START GAIN LENGTH PITCH: a burst of noise around one fixed pitch.
tap() { layer "$1" "$2" "$3" 0.001 whitenoise gain -12 bandpass "$4" 1.5q "${@:5}"; }

# whoosh START GAIN LENGTH ATTACK PITCH WIDTH: a gliding band of noise.
whoosh() {
  layer "$1" "$2" "$3" "$4" whitenoise gain -12 lowpass "$6" lowpass "$6" \
    synth "$3" sine fmod "$5" "${@:7}"
}

# rumble START GAIN LENGTH ATTACK CUTOFF: dark, roughened noise.
rumble() {
  layer "$1" "$2" "$3" "$4" pinknoise gain -12 lowpass "$5" highpass 60 \
    gain -n -3 overdrive 8 0 gain -12 "${@:6}"
}

# voice START GAIN LENGTH ATTACK PITCH FORMANT: a wavering, hollow "ooh".
voice() {
  # The glide is made linear (:), as a falling exponential sawtooth breaks in sox.
  layer "$1" "$2" "$3" "$4" sawtooth "${5/\//:}" gain -24 equalizer "$6" 3q 12 \
    lowpass "$6" lowpass 2500 flanger 1 1.2 0 70 5.5 "${@:7}"
}

# chime START GAIN LENGTH PITCH: a small bell; PITCH is a whole number.
chime() {
  tone "$1" "$2" "$3" "$4"
  tone "$1" $(($2 - 12)) "$3" $(($4 * 2 + 3)) fade l 0 "$3" "$3"
  tone "$1" $(($2 - 14)) 0.12 $(($4 * 276 / 100))
}

# knock START GAIN LENGTH PITCH: hollow wood; PITCH is a whole number.
knock() {
  tone "$1" "$2" "$3" "$4/$(($4 * 9 / 10))"
  tone "$1" $(($2 - 8)) 0.035 $(($4 * 26 / 10))
  tap "$1" $(($2 - 5)) 0.02 $(($4 * 3))
}

# run INSTRUMENT GAIN LENGTH START:PITCH...: several notes on one instrument.
run() {
  local instrument=$1 gain=$2 length=$3 note
  for note in "${@:4}"; do
    "$instrument" "${note%:*}" "$gain" "$length" "${note#*:}"
  done
}

# crackle GAIN: half a second of sparks or falling grit.
crackle() {
  run tap "$1" 0.018 0.06:2600 0.13:3900 0.17:1800 0.27:3200 0.38:2200 0.43:4300 0.56:2800
}

# --- Interface ---------------------------------------------------------------

effect_click() {
  mix_as "$QUIET" 5
  knock 0 0 0.05 880
}

effect_hover() {
  mix_as "$FAINT" 5
  tone 0 0 0.035 1175/1250
  tap 0 -6 0.02 2400 lowpass 4000
}

effect_select() {
  mix_as "$QUIET" 15
  knock 0 -2 0.07 587
  chime 0.055 0 0.2 880
}

effect_refuse() {
  mix_as "$QUIET" 10
  run knock 0 0.11 0:233 0.11:185
  voice 0.11 -5 0.16 0.01 185/165 700
}

effect_target() {
  mix_as "$QUIET" 15
  tap 0 -4 0.02 3000
  run chime 0 0.12 0:1175 0.04:1319
}

effect_undo() {
  mix_as "$QUIET" 10
  whoosh 0 -4 0.16 0.05 2200/600 300
  run knock 0 0.08 0:698 0.08:523
}

effect_turn_wizards() {
  mix_as "$PLAIN" 45
  run chime 0 0.6 0:349 0.09:440 0.18:523 0.27:698
  voice 0 -8 0.8 0.15 175 700
}

effect_turn_ghosts() {
  mix_as "$PLAIN" 55
  run chime -3 0.55 0:587 0.14:415 0.28:294
  voice 0.1 0 0.9 0.3 220/208 500
  whoosh 0 -12 0.9 0.3 900/400 150
}

# --- Moving about ------------------------------------------------------------

effect_step() {
  mix_as "$FAINT" 10
  tone 0 -2 0.06 190/100
  tap 0 0 0.05 650 lowpass 2500
  tap 0.03 -12 0.06 1900 lowpass 4000
}

effect_drift() {
  mix_as "$FAINT" 20
  whoosh 0 0 0.26 0.09 550/850 160
  voice 0 -10 0.24 0.08 294/330 500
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
  tap 0 -5 0.04 3500
  tone 0 0 0.26 1900/380 flanger 0 2 40 80 9
  whoosh 0 -3 0.32 0.01 4200/900 500 tremolo 45 60
}

effect_ghost_bolt() {
  voice 0 0 0.4 0.015 740/220 1000 tremolo 22 60
  whoosh 0 -4 0.42 0.03 1900/450 250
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
  run tone 0 0.09 0:170/420 0.08:230/560 0.19:150/380 0.27:290/720
}

effect_splat() {
  tap 0 0 0.09 1400
  tone 0 -1 0.11 380/110
  whoosh 0.01 -3 0.24 0.01 600/2200 400 tremolo 38 90
  run tone -10 0.05 0.12:600/1300 0.19:850/1700 0.27:700/1500
}

effect_hit() {
  tone 0 0 0.17 280/75 overdrive 18 0
  tap 0 0 0.09 1100
  tap 0 -7 0.03 3200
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

effect_burst() {
  mix_as "$LOUD" 45
  tap 0 -3 0.1 1500
  tone 0 -2 0.45 170/42 overdrive 16 0
  rumble 0 0 0.85 0.003 900
  crackle -14
}

effect_dissolve() {
  mix_as "$PLAIN" 55
  tone 0 -3 0.06 300/800
  voice 0 0 0.75 0.04 330/1175 1200 tremolo 13 60
  whoosh 0 -9 0.9 0.2 1200/6000 600
  run chime -13 0.3 0.35:1397 0.46:1760 0.57:2349
}

effect_fall() {
  mix_as "$LOUD" 40
  voice 0 0 0.7 0.02 392/147 850
  rumble 0.5 -3 0.25 0.003 500
  tone 0.5 -1 0.25 160/60
  # The dropped staff clatters to rest.
  run knock -11 0.07 0.66:440 0.8:466 0.89:440 0.95:466
}

effect_spotted() {
  run chime -3 0.3 0:831 0.08:1175
  voice 0 0 0.3 0.02 311/622 1100
  tap 0 -8 0.04 2000
}

effect_moan() {
  mix_as "$QUIET" 75
  voice 0 0 1 0.4 196/277 520
  voice 0.5 -1 1.3 0.35 262/175 450
  whoosh 0 -16 1.7 0.5 700/400 120
}

effect_overwatch() {
  run knock -5 0.05 0:587 0.07:880
  voice 0.05 -3 0.55 0.15 294 1200 tremolo 12 60
  chime 0.14 -3 0.45 1175
}

# --- Things to pick up -------------------------------------------------------

effect_pancakes() {
  # Two bites, a gulp and a contented hum.
  run tap -2 0.07 0:1100 0.14:900
  run tone -3 0.08 0:300/170 0.14:270/150 0.29:170/480
  voice 0.4 0 0.45 0.07 220/294 500
  run chime -10 0.35 0.42:880 0.52:1175
}

effect_crystal() {
  mix_as "$PLAIN" 55
  run chime 0 0.5 0:1175 0.06:1480 0.12:1760 0.18:2349
  whoosh 0 -18 0.6 0.15 5000/7500 700 tremolo 20 70
}

# --- Spells ------------------------------------------------------------------

effect_frost() {
  mix_as "$PLAIN" 45
  whoosh 0 0 0.65 0.03 5500/2200 900 tremolo 33 40
  run chime -6 0.2 0:2637 0.07:1976 0.16:2960 0.22:2217 0.33:1760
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
  mix_as "$LOUD" 35
  rumble 0 0 0.75 0.07 1000 tremolo 24 45
  whoosh 0 -2 0.6 0.08 300/1400 400
  tone 0 -6 0.3 80/190
  crackle -9
}

effect_ignite() {
  whoosh 0 -5 0.09 0.005 2000/3800 900 tremolo 85 70
  rumble 0.04 0 0.55 0.07 1300 tremolo 17 40
  crackle -3
}

effect_shockwave() {
  mix_as "$LOUD" 45
  tap 0 -5 0.05 900
  tone 0 0 0.65 240/48 overdrive 20 0 gain -6 tremolo 19 60
  whoosh 0 -1 0.75 0.01 1800/150 300 tremolo 19 50
}

effect_mend() {
  mix_as "$PLAIN" 55
  run chime -2 0.6 0:523 0.11:698 0.22:880 0.33:1047
  voice 0 -3 1 0.35 349 800
  voice 0.1 -7 0.9 0.35 440 900
}

effect_ward() {
  mix_as "$PLAIN" 45
  whoosh 0 -6 0.22 0.08 500/2200 250
  voice 0 -2 0.7 0.1 147 900
  run chime -3 0.7 0.12:587 0.12:593 0.12:880
}

effect_swap() {
  tone 0 0 0.36 330/1320 tremolo 26 70
  tone 0 0 0.36 1320/330 tremolo 21 70
  whoosh 0 -5 0.36 0.12 900/2400 350
  run knock -3 0.07 0.28:880 0.35:587
}

effect_bell() {
  mix_as "$LOUD" 60
  # A church bell on D: hum, beating prime, minor third, fifth and upper partials.
  tap 0 -3 0.03 2200
  run tone -6 2.2 0:147 0:293 0:295
  run tone -4 1.6 0:351 0:587
  run tone -10 0.9 0:442 0:884 0:1181
  run tone -14 0.35 0:1566 0:1993 0:2460
}

# --- The boss ----------------------------------------------------------------

effect_summon() {
  mix_as "$PLAIN" 60
  voice 0 0 1.1 0.3 110/220 600
  voice 0.15 -2 1 0.35 156/311 750
  whoosh 0 -4 1.1 0.5 250/1800 220 tremolo 11 50
  tone 0.8 -8 0.1 200/620
}

effect_doom() {
  mix_as "$PLAIN" 55
  run knock -2 0.2 0:110 0.22:104
  voice 0 0 1 0.08 147 700 tremolo 9 50
  voice 0 -2 1 0.08 208 700 tremolo 9 50
  chime 0 -12 0.8 622
}

effect_strike() {
  mix_as "$LOUD" 50
  whoosh 0 0 0.2 0.003 4500/600 1200
  run tone -2 0.35 0.03:220/50 0.12:160/45
  rumble 0.03 0 0.7 0.003 1500 tremolo 31 60
  run chime -12 0.6 0.03:294 0.03:415
}

effect_roar() {
  mix_as "$LOUD" 60
  voice 0 -2 0.55 0.08 82/131 800 tremolo 34 70
  voice 0.22 0 1.35 0.2 131/62 700 tremolo 29 70 gain -n -3 overdrive 12 0
  voice 0.22 -5 1.25 0.2 185/87 1100 tremolo 37 60
  whoosh 0 -5 1.5 0.25 1100/350 400 tremolo 29 60
}
