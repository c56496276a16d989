#!/usr/bin/env bash
# Rebuilds every OGG from effects.sh, campaign.sh and the scores in music/.
#
# Usage: build.sh [NAME...]    (all effects and music when no name is given)
# Needs: sox abcmidi fluidsynth fluid-soundfont-gm
# Set SOUNDFONT if FluidR3_GM.sf2 is not where Debian puts it.
set -euo pipefail
export LC_ALL=C

readonly RATE=44100
readonly SOUNDFONT=${SOUNDFONT:-/usr/share/sounds/sf2/FluidR3_GM.sf2}
# Highest peak in dBFS, a little under -3 because Vorbis overshoots.
readonly CEILING=-4
# 40 bars of 4/4 at 100 beats a minute: keep in step with music/crypt.abc.
readonly CRYPT_SECONDS=96
# Likewise 72 bars of 3/4 at 150, 40 of 6/8 at 80 and 44 of 4/4 at 125.
readonly TITLE_SECONDS=86.4 GARDEN_SECONDS=90 LIBRARY_SECONDS=84.48

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# shellcheck source-path=SCRIPTDIR source=effects.sh disable=SC1091
source "$here/effects.sh"
# shellcheck source-path=SCRIPTDIR source=campaign.sh disable=SC1091
source "$here/campaign.sh"

die() {
  echo "build.sh: $*" >&2
  exit 1
}

# Fixed random seed and no dither, so that every run gives the same bytes.
sox() { command sox -R -D "$@"; }

# measure LABEL FILE [EFFECT...]: a level from sox's stats, in hundredths of a dB.
measure() {
  local label=$1 file=$2
  shift 2
  sox "$file" -n "$@" stats 2>&1 | grep "^$label" | tr -dc '0-9-'
}

# encode_effect FILE NAME LEVEL: brings the loudest moment to LEVEL dBFS RMS,
# or as near as CEILING allows. Deep bass is discounted, as it is by the ear.
encode_effect() {
  local file=$1 name=$2 level=$3 loudness peak gain headroom
  loudness=$(measure 'RMS Pk dB' "$file" highpass -1 150 pad 0.3 0.3)
  peak=$(measure 'Pk lev dB' "$file")
  gain=$((level * 100 - loudness))
  headroom=$((CEILING * 100 - peak))
  if ((gain > headroom)); then gain=$headroom; fi
  sox "$file" -C 5 --comment '' "$here/effects/$name.ogg" gain "${gain}e-2"
}

build_effect() {
  local name=$1 level=$PLAIN reverberance=30
  local layers=()
  "effect_$name"
  # Mix, add the crypt's echo, cut the inaudible tail and soften both ends.
  sox -m "${layers[@]}" "$work/effect.wav" \
    highpass 45 lowpass 11000 pad 0 1.5 reverb "$reverberance" 60 55 0 6 -5 \
    gain -n -6 reverse silence 1 0.002 -54d fade h 0.03 reverse \
    fade h 0.001 pad 0.003 0.01
  encode_effect "$work/effect.wav" "$name" "$level"
}

# render_score NAME: plays music/NAME.abc into $work/NAME.wav, echo and all.
render_score() {
  local name=$1 report
  [[ -r $SOUNDFONT ]] || die "cannot read the soundfont $SOUNDFONT"
  report=$(abc2midi "$here/music/$name.abc" -o "$work/$name.mid" 2>&1) || die "$report"
  if grep -Eqi 'error|warning' <<<"$report"; then die "$name.abc: $report"; fi
  fluidsynth -niq -R 0 -C 0 -g 0.4 -r "$RATE" -O s32 -F "$work/dry.wav" \
    "$SOUNDFONT" "$work/$name.mid"
  sox "$work/dry.wav" "$work/$name.wav" highpass 40 pad 0 4 reverb 60 55 90 80 15 -4
}

# build_loop NAME SECONDS PEAK: whatever rings on past the end is folded onto the
# start. Each PEAK (dBFS) is chosen to bring its loop to about -24 dBFS RMS.
build_loop() {
  local name=$1 seconds=$2 peak=$3
  render_score "$name"
  sox "$work/$name.wav" "$work/body.wav" trim 0 "$seconds"
  sox "$work/$name.wav" "$work/tail.wav" trim "$seconds"
  sox -m "$work/body.wav" "$work/tail.wav" -C 3 --comment '' "$here/music/$name.ogg" \
    gain -n "$peak"
}

build_sting() {
  local name=$1
  render_score "$name"
  sox "$work/$name.wav" -C 4 --comment '' "$here/music/$name.ogg" \
    fade h 0.003 4.4 0.8 gain -n -5
}

build() {
  case $1 in
    crypt) build_loop crypt "$CRYPT_SECONDS" -6 ;;
    title) build_loop title "$TITLE_SECONDS" -7.1 ;;
    garden) build_loop garden "$GARDEN_SECONDS" -7.3 ;;
    library) build_loop library "$LIBRARY_SECONDS" -7.9 ;;
    victory | defeat) build_sting "$1" ;;
    *)
      declare -F "effect_$1" >/dev/null || die "no sound is called '$1'"
      build_effect "$1"
      ;;
  esac
}

if (($# == 0)); then
  mapfile -t effects < <(compgen -A function effect_)
  set -- "${effects[@]#effect_}" crypt title garden library victory defeat
fi
mkdir -p "$here/effects"
for sound in "$@"; do
  build "$sound"
done
