# shellcheck shell=bash
# The building blocks of sound effects. A recipe calls these, each call adds one or more layers to the
# array `layers`, and render_effect in render.sh mixes them.
# shellcheck disable=SC2034,SC2154 # Variables are shared with render.sh.

# Loudness classes: the RMS of an effect's loudest moment, in dBFS.
readonly FAINT=-35 QUIET=-29 NORMAL=-20 LOUD=-17

# set_mix LOUDNESS REVERB: sets the effect's loudness class, and its reverb in per cent.
# Without it, an effect is NORMAL with 30.
set_mix() {
  level=$1
  reverberance=$2
}

# --- Layers ------------------------------------------------------------------
# Most take START (seconds), GAIN (dB) and LENGTH (seconds) first. A PITCH is in
# hertz, or is FROM/TO for a glide. Any further arguments are sox effects.

# layer START GAIN LENGTH ATTACK SYNTH...: adds one layer to the effect, from sox's
# synth arguments. It fades in for ATTACK seconds, and then fades out.
layer() {
  local start=$1 gain=$2 length=$3 attack=$4 file="$work/layer${#layers[@]}.wav"
  shift 4
  sox -r "$RATE" -c 1 -n -b 32 "$file" synth "$length" "$@" \
    fade q "$attack" fade t 0 "$length" "$length" fade q 0 "$length" "$length" \
    gain -n "$((gain - 6))" pad "$start"
  layers+=("$file")
}

# tone START GAIN LENGTH PITCH: a sine wave with a sharp attack.
tone() { layer "$1" "$2" "$3" 0.002 sine "$4" gain -12 "${@:5}"; }

# noise START GAIN LENGTH PITCH: a burst of noise around one fixed pitch.
noise() { layer "$1" "$2" "$3" 0.001 whitenoise gain -12 bandpass "$4" 1.5q "${@:5}"; }

# whoosh START GAIN LENGTH ATTACK PITCH WIDTH: a gliding band of noise.
whoosh() {
  layer "$1" "$2" "$3" "$4" whitenoise gain -12 lowpass "$6" lowpass "$6" \
    synth "$3" sine fmod "$5" "${@:7}"
}

# rumble START GAIN LENGTH ATTACK CUTOFF: distorted noise below CUTOFF hertz.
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
  noise "$1" $(($2 - 5)) 0.02 $(($4 * 3))
}

# chant START GAIN LENGTH PITCH: one sung "aah".
chant() { voice "$1" "$2" "$3" 0.04 "$4" 950; }

# breath START GAIN LENGTH PITCH: the "h" at the start of a syllable.
breath() { whoosh "$1" "$2" "$3" 0.03 "$4" 250; }

# notes INSTRUMENT GAIN LENGTH START:PITCH...: several notes on one instrument.
notes() {
  local instrument=$1 gain=$2 length=$3 note
  for note in "${@:4}"; do
    "$instrument" "${note%:*}" "$gain" "$length" "${note#*:}"
  done
}

# crackle GAIN: half a second of short clicks, for sparks or falling grit.
crackle() {
  notes noise "$1" 0.018 0.06:2600 0.13:3900 0.17:1800 0.27:3200 0.38:2200 0.43:4300 0.56:2800
}
