#!/usr/bin/env bash
# Builds each OGG from its recipe, and keeps sound/checksums up to date.
#
# Usage: sound/build.sh            rebuild what is stale
#        sound/build.sh NAME...    rebuild those effects or tunes
#        sound/build.sh --all      rebuild everything
#        sound/build.sh --check    list what is stale, and fail if anything is; needs no sound tools
# Needs: sox abcmidi fluidsynth fluid-soundfont-gm
# Set SOUNDFONT if FluidR3_GM.sf2 is not where Debian puts it.
set -euo pipefail
export LC_ALL=C
cd "$(dirname "$0")/.."
# shellcheck source=scripts/checksums.sh
source scripts/checksums.sh

readonly RECORD=sound/checksums
readonly EFFECT_FILES=(sound/layers.sh sound/*effects.sh)

# recipe_text RECIPE FILE...: all in the files that can affect a recipe. That is every line outside the
# recipes, the recipe itself, and the recipes that it calls. A recipe ends at a } in the first column.
recipe_text() {
  local recipe=$1
  shift
  awk -v wanted="$recipe" '
    function show(name,    words, count, i) {
      if (shown[name]++) return
      printf "%s", recipes[name]
      count = split(recipes[name], words, /[^A-Za-z0-9_]+/)
      for (i = 1; i <= count; i++) if (words[i] in recipes) show(words[i])
    }
    /^[ \t]*(#|\r?$)/ { next }
    /^(effect|music)_[A-Za-z0-9_@]+\(\)/ { current = substr($0, 1, index($0, "(") - 1) }
    { recipes[current] = recipes[current] $0 "\n" }
    /^}/ || /^[^ \t].*; *}/ { current = "" }
    END { show(""); show(wanted) }
  ' "$@"
}

# Prints "SOURCE_HASH FILE" for every sound that has a recipe.
list_sounds() {
  local recipe score
  for recipe in $(compgen -A function effect_); do
    echo "$(recipe_text "$recipe" sound/render.sh "${EFFECT_FILES[@]}" | hash_text)" \
      "sound/effects/${recipe#effect_}.ogg"
  done
  for recipe in $(compgen -A function music_); do
    score=sound/music/${recipe#music_}.abc
    echo "$(recipe_text "$recipe" sound/render.sh sound/music.sh | cat - "$score" | hash_text)" "${score%.abc}.ogg"
  done
}

# sound_file NAME: the file that an effect or a tune is built into.
sound_file() {
  if declare -F "music_$1" >/dev/null; then
    echo "sound/music/$1.ogg"
  elif declare -F "effect_$1" >/dev/null; then
    echo "sound/effects/$1.ogg"
  else
    die "no sound is called '$1'"
  fi
}

for file in sound/render.sh sound/music.sh "${EFFECT_FILES[@]}"; do
  # shellcheck source=/dev/null
  source "$file"
done
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

sounds=$(list_sounds)
case ${1-} in
  --check)
    check_record "$RECORD" "$sounds" ogg
    exit
    ;;
  --all) files=$(cut -d ' ' -f 2 <<<"$sounds") ;;
  -*) die "no option is called '$1'" ;;
  '') files=$(stale_files "$RECORD" "$sounds" | cut -d : -f 1) ;;
  *) files=$(for name; do sound_file "$name"; done) ;;
esac
for file in $files; do
  echo "Building $file"
  render_sound "$file"
  update_record "$RECORD" "$sounds" "$file"
done
update_record "$RECORD" "$sounds"
(($# > 0)) || check_record "$RECORD" "$sounds" ogg
