#!/usr/bin/env bash
# `scripts/measure ports`: builds the three packages, and checks what a player would unpack from them.
# Sourced by scripts/measure, whose check() it uses.
# shellcheck disable=SC2154

# shellcheck source=scripts/ports/libraries.sh
source scripts/ports/libraries.sh
# shellcheck source=scripts/ports/linux.sh
source scripts/ports/linux.sh
# shellcheck source=scripts/ports/windows.sh
source scripts/ports/windows.sh
# shellcheck source=scripts/ports/wine.sh
source scripts/ports/wine.sh
# shellcheck source=scripts/ports/web.sh
source scripts/ports/web.sh

systems=(linux windows web)

# check_command WHAT COMMAND...: the command stops at its first failure, and only then is it heard.
check_command() {
    local result
    set +e
    (
        set -e
        "${@:2}"
    ) >"$scratch/log" 2>&1
    result=$?
    set -e
    ((result == 0)) || tail -n 60 "$scratch/log"
    check "  $1" "$result == 0"
}

fail() {
    echo "$*" >&2
    exit 1
}

# run_on SYSTEM ARGUMENT...: runs that system's package in the folder $scratch/play.
run_on() {
    case $1 in
    linux) (cd "$scratch/play" && "$scratch/linux/bin/sdl2TBS" "${@:2}") ;;
    windows) (cd "$scratch/play" && wine "$windows_folder/sdl2TBS.com" "${@:2}") | tr -d '\r' ;;
    web) run_web "$scratch/play" "${@:2}" ;;
    esac
}

check_hashes() {
    local system hash hashes=()
    for system in "${systems[@]}"; do
        hash=$(run_on "$system" --json --jobs 1 "$@" | jq -er .hash) || hash="none-on-$system"
        hashes+=("$hash")
    done
    check "  $*: ${hashes[*]}" "$(printf '%s\n' "${hashes[@]}" | sort -u | wc -l) == 1"
}

# All of a save but its checksum and label, which hold the time.
battle_in() {
    sed -n '/^setup:/,$p' "$scratch/play/$1"
}

# Each system must carry on from the writer's save to the same state, and verify its replay.
pass_save_around() {
    local reader
    run_on "$1" --user-dir "user-$1" --map arena --seed 3 --wizards normal --ghosts normal --speed 8 \
        --ticks 300 --mute --save "$1.sav" --record "$1.replay"
    grep -q 'do=cast' "$scratch/play/$1.sav" || fail "the battle had not begun"
    for reader in "${systems[@]}"; do
        run_on "$reader" --user-dir "user-$reader" --verify "$1.replay"
        run_on "$reader" --user-dir "user-$reader" --load "$1.sav" --ticks 0 --mute --save "$1-$reader.sav"
        [[ -n $(battle_in "$1-$reader.sav") ]] || fail "$reader wrote no battle"
        diff <(battle_in "$1-linux.sav") <(battle_in "$1-$reader.sav")
    done
}

check_one_game() {
    local system
    package_linux >/dev/null
    mkdir -p "$scratch"/{linux,play}
    tar -xzf dist/sdl2TBS-*-Linux.tar.gz -C "$scratch/linux" --strip-components=1
    cp -r mods/cookbook "$scratch/play"
    echo "The same hashes on Linux, under Wine and in Chromium"
    check_hashes --simulate 20
    check_hashes --simulate 4 --mod cookbook --map script
    check_hashes --simulate 2 --run
    echo "Saves and replays"
    for system in "${systems[@]}"; do
        check_command "Those from $system open on all three" pass_save_around "$system"
    done
}

# Debian does not package actionlint.
lint_workflows() {
    PATH+=:$ports_cache/actionlint/bin
    if ! command -v actionlint && command -v micromamba; then
        micromamba create -y -q -p "$ports_cache/actionlint" -c conda-forge actionlint
    fi
    command -v actionlint || fail "Install actionlint, or micromamba to fetch it."
    actionlint .github/workflows/*.yml
}

# measure_ports [PART...]
measure_ports() {
    local parts=" ${*:-same windows web workflow} "
    scratch=$(mktemp -d)
    trap 'stop_wine; rm -rf "$scratch"' EXIT
    export SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy
    mkdir -p dist
    if [[ $parts =~ same|windows ]]; then
        package_windows >/dev/null
        start_wine
    fi
    [[ ! $parts =~ same|web ]] || package_web >/dev/null
    [[ $parts != *same* ]] || check_one_game
    [[ $parts != *windows* ]] || check_windows
    if [[ $parts == *web* ]]; then
        echo "The browser"
        check_command "The page's script is linted, and its tests pass in Chromium" test_web
    fi
    if [[ $parts == *workflow* ]]; then
        echo "GitHub Actions"
        need_packages shellcheck
        check_command "actionlint accepts the workflow" lint_workflows
    fi
}
