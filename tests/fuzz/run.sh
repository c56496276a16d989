#!/usr/bin/env bash
# Builds a libFuzzer target into build-fuzz/ and runs it. Inputs that it finds are kept there.
# Usage: tests/fuzz/run.sh units|text_map|tiled [SECONDS]
set -euo pipefail
target=${1:?name a target: units, text_map or tiled}
cd "$(dirname "$0")/../.."
# shellcheck source=scripts/packages.sh
source scripts/packages.sh

need_packages "${build_packages[@]}" ninja-build clang libclang-rt-dev
CC=clang cmake -S . -B build-fuzz -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=Debug \
    -DCMAKE_C_FLAGS_DEBUG="-O1 -g1" -DSDL2TBS_FUZZ=ON -DSDL2TBS_SANITIZE=ON
cmake --build build-fuzz --target "fuzz_$target"

found=build-fuzz/found/$target
mkdir -p "$found"
case $target in
units) cp tests/fuzz/seeds/units.yaml "$found" && cp data/units.yaml "$found/game.yaml" ;;
text_map) cp tests/fuzz/seeds/text_map.yaml data/maps/*.yaml "$found" ;;
tiled) cp tests/fuzz/seeds/*.tm? data/maps/*.tmx tiled/starter.tmx "$found" ;;
esac
# Every word of the reference and the seeds, since keys are compared in ways that libFuzzer cannot follow.
grep -ohE '[a-z_]{2,24}' docs/reference.md tests/fuzz/seeds/* | sort -u | sed 's/.*/"&"/' >build-fuzz/words

"build-fuzz/tests/fuzz/fuzz_$target" -max_total_time="${2:-600}" -timeout=10 -malloc_limit_mb=500 \
    -dict=build-fuzz/words -artifact_prefix=build-fuzz/ -print_final_stats=1 "$found"
