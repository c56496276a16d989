#!/usr/bin/env bash
# Installs, moves the result, and plays from an unrelated folder.
# Usage: install.sh BUILD_FOLDER
set -euo pipefail
build=$1
tests=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=support/script.sh
source "$tests/support/script.sh"

cmake --install "$build" --prefix first >/dev/null
prefix="$scratch/Spiele für 幽霊"
mv first "$prefix"
game=$prefix/bin/sdl2TBS
share=$prefix/share

desktop-file-validate "$share"/applications/*.desktop
appstreamcli validate --no-net "$share"/metainfo/*.metainfo.xml
mandoc -T lint -W warning "$share/man/man6/sdl2TBS.6"
for option in $("$game" --help | grep -o '^  --[a-z-]*'); do
    grep -qF -- "${option//-/\\-}" "$share/man/man6/sdl2TBS.6" || fail "the man page lacks $option"
done
# shellcheck source=../packaging/sdl2TBS.bash
source "$share/bash-completion/completions/sdl2TBS"
_sdl2TBS "$game" --ve ""
[[ ${COMPREPLY[*]} == "--verify --version" ]] || fail "--ve completes as ${COMPREPLY[*]}"

if [[ -e /etc/debian_version ]]; then
    grep -q "MIT License" "$share/doc/sdl2tbs/copyright" || fail "the package has no copyright file"
fi

chmod -R a-w "$prefix"
touch before
expect 0 "" "$game" --check
expect 0 "" "$game" --replay "$tests/fixtures/format-1/battle.replay" --ticks 600 --trace trace.csv \
    --screenshot frame.png
[[ -s frame.png && $(tail -n 1 trace.csv | cut -d, -f9) -gt 300 ]] || fail "the replay did not play"
expect 0 "" "$game" --map mission-01 --ticks 30
compgen -G "$HOME/.local/share/sdl2TBS/saves/autosave*.sav" >/dev/null || fail "no autosave in the user's folder"
[[ -z $(find "$prefix" -newer before) ]] || fail "it wrote in its own folder"

# Behaviour that depends on the desktop's environment.
expect 0 "there is no sound device" "$game" --ticks 1
expect 1 "there is no display" env -u SDL_VIDEODRIVER -u DISPLAY -u WAYLAND_DISPLAY -u XDG_RUNTIME_DIR \
    timeout 60 "$game"
mkdir other
expect 0 "" env HOME="$scratch/other" XDG_DATA_HOME= "$game" --ticks 1
[[ -d other/.local/share/sdl2TBS ]] || fail "an empty XDG_DATA_HOME was used"
for language in en_GB de_DE; do
    expect 0 "" env LANG=$language.UTF-8 "$game" --user-dir $language --ticks 1 --screenshot $language.png
done
cmp en_GB.png de_DE.png || fail "--ticks followed the system's language"

# It must read the installed files, not those in the source tree.
chmod -R u+w "$prefix"
echo "andy: [" >>"$share/sdl2TBS/data/units.yaml"
expect 1 "$prefix/" "$game" --check
