# shellcheck shell=bash
# How a recipe becomes an OGG. Sourced by build.sh, which sets `work` to a scratch folder.
# Every setting that affects the result belongs here, since a change to this file makes every sound stale.
# shellcheck disable=SC2154 # work and NORMAL come from build.sh and layers.sh.

readonly RATE=44100
readonly SOUNDFONT=${SOUNDFONT:-/usr/share/sounds/sf2/FluidR3_GM.sf2}
# The highest peak in dBFS. It is under the limit of -3 because Vorbis encoding raises peaks a little.
readonly MAX_PEAK=-4

# Fixed random seed and no dither, so that every run gives the same bytes.
sox() { command sox -R -D "$@"; }

# render_sound OUTPUT: builds sound/effects/NAME.ogg or sound/music/NAME.ogg from its recipe.
render_sound() {
  local output=$1 name
  name=$(basename "$output" .ogg)
  case $output in
    sound/effects/*) render_effect ;;
    sound/music/*) "music_$name" ;;
  esac
}

# --- Effects -----------------------------------------------------------------

render_effect() {
  local level=$NORMAL reverberance=30
  local layers=()
  "effect_$name"
  # Mix the layers, add reverb, cut the inaudible tail, and fade both ends so that they do not click.
  sox -m "${layers[@]}" "$work/effect.wav" \
    highpass 45 lowpass 11000 pad 0 1.5 reverb "$reverberance" 60 55 0 6 -5 \
    gain -n -6 reverse silence 1 0.002 -54d fade h 0.03 reverse \
    fade h 0.001 pad 0.003 0.01
  encode_effect "$work/effect.wav" "$level"
}

# measure LABEL FILE [EFFECT...]: a level from sox's stats, in hundredths of a dB.
measure() {
  local label=$1 file=$2
  shift 2
  sox "$file" -n "$@" stats 2>&1 | grep "^$label" | tr -dc '0-9-'
}

# encode_effect FILE LEVEL: brings the loudest moment to LEVEL dBFS RMS, or as near as MAX_PEAK allows.
# Deep bass is filtered out of the measurement, since the ear hears it as quieter than it is.
encode_effect() {
  local file=$1 level=$2 loudness peak gain headroom
  loudness=$(measure 'RMS Pk dB' "$file" highpass -1 150 pad 0.3 0.3)
  peak=$(measure 'Pk lev dB' "$file")
  gain=$((level * 100 - loudness))
  headroom=$((MAX_PEAK * 100 - peak))
  if ((gain > headroom)); then gain=$headroom; fi
  sox "$file" -C 5 --comment '' "$output" gain "${gain}e-2"
}

# --- Music -------------------------------------------------------------------

# Plays the score into $work/score.wav, with reverb.
play_score() {
  local report
  [[ -r $SOUNDFONT ]] || die "cannot read the soundfont $SOUNDFONT"
  report=$(abc2midi "sound/music/$name.abc" -o "$work/score.mid" 2>&1) || die "$report"
  if grep -Eqi 'error|warning' <<<"$report"; then die "$name.abc: $report"; fi
  fluidsynth -niq -R 0 -C 0 -g 0.4 -r "$RATE" -O s32 -F "$work/dry.wav" \
    "$SOUNDFONT" "$work/score.mid"
  sox "$work/dry.wav" "$work/score.wav" highpass 40 pad 0 4 reverb 60 55 90 80 15 -4
}

# render_loop SECONDS PEAK: music that repeats, with its highest peak at PEAK dBFS.
# The reverb that runs past the end is mixed into the start, so that the join cannot be heard.
render_loop() {
  local seconds=$1 peak=$2
  play_score
  sox "$work/score.wav" "$work/body.wav" trim 0 "$seconds"
  sox "$work/score.wav" "$work/tail.wav" trim "$seconds"
  sox -m "$work/body.wav" "$work/tail.wav" -C 3 --comment '' "$output" gain -n "$peak"
}

# Music that plays once, and fades out by 4.4 seconds.
render_jingle() {
  play_score
  sox "$work/score.wav" -C 4 --comment '' "$output" fade h 0.003 4.4 0.8 gain -n -5
}
