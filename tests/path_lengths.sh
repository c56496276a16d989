#!/usr/bin/env bash
# Checks the lengths that `sdl2TBS-bench paths` prints.
# Usage: path_lengths.sh BENCH small|corpus
set -euo pipefail
bench=$1
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

# The Moving AI benchmarks give the optimum in their last column, to six figures.
corpus() {
    if [[ -z ${SDL2TBS_CORPUS:-} ]]; then
        echo "skipped: SDL2TBS_CORPUS is not set"
        exit 77
    fi
    for map in "$SDL2TBS_CORPUS"/paths/*.map; do
        "$bench" paths "$map" "$map.scen" >"$folder/lengths"
        awk 'NF == 9 { print $9 }' "$map.scen" | paste - "$folder/lengths" | awk -v map="$map" '
            NF != 2 || ($1 - $2) ^ 2 > 1e-6 { print map, "problem " NR ":", $0; wrong = 1 }
            END { exit wrong || NR < 100 }'
    done
}

# refused FILE EDIT MESSAGE: after that edit to the file, the program must fail with that message.
refused() {
    local status=0
    cp good.map bad.map && cp good.scen bad.scen
    sed "$2" "good.$1" >"bad.$1"
    "$bench" paths bad.map bad.scen 2>errors || status=$?
    if ((status != 1)) || ! grep -qF "bad.$1:$3" errors; then
        echo "Expected status 1 and '$3', but got $status and:" && cat errors && exit 1
    fi
}

small() {
    cd "$folder"
    printf '%s\n' 'type octile' 'height 3' 'width 6' map '....@.' '.T..@.' '....@.' >good.map
    printf 'version 1\n' >good.scen
    printf '0\tgood.map\t6\t3\t%s\t0\n' '0 0 3 0' '0 0 3 2' '0 1 2 1' '2 2 2 2' '0 0 5 0' >>good.scen
    printf '%s\n' 3.00000 4.41421 4.00000 0.00000 inf >expected
    "$bench" paths good.map good.scen | diff expected -

    for ending in map scen; do
        { printf '\xEF\xBB\xBF' && sed 's/$/ \r\n/' "good.$ending"; } >"windows.$ending"
    done
    "$bench" paths windows.map windows.scen | diff expected -

    refused map 's/width 6/width 513/' '3:7: error: expected a width, from 1 to 512'
    refused map 's/T/?/' '6:1: error: expected a row of 6 tiles'
    refused map 7d '7:1: error: expected a row of 6 tiles'
    refused scen 's/0 0 5 0/0 0 6 0/' '6:20: error: expected a column, from 0 to 5'
}

case $2 in
small) small ;;
corpus) corpus ;;
*) exit 2 ;;
esac
