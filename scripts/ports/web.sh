#!/usr/bin/env bash
# The browser build. Sourced from the top of the repository, after scripts/ports/libraries.sh.

# shellcheck source=scripts/ports/node.sh
source scripts/ports/node.sh

# Writes dist/web/, and the same as a zip.
package_web() {
    local build=build-ports/web version
    # The program is over half of what must arrive before the title, so it is compiled for size.
    configure_port web "$build" -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE='-Os -DNDEBUG' \
        -DCMAKE_EXE_LINKER_FLAGS_RELEASE=-O2 -DSDL2TBS_UNITY=ON
    # Debian's Emscripten finds its optimiser's parser there.
    NODE_PATH=/usr/share/nodejs quiet_build "$build" --target sdl2TBS --parallel "$(cores)"
    rm -rf dist/web dist/*-web.zip
    cp /usr/share/doc/emscripten/copyright "$build/emscripten.txt"
    # shellcheck disable=SC2154
    node web/tools/build_site.js "$build" dist/web \
        LICENSE fonts/*-licence.txt "$libraries"/licences/*.txt "$build/emscripten.txt"
    version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")
    (cd dist/web && zip -qr "../sdl2TBS-$version-web.zip" .)
    echo "Wrote dist/web/ and dist/sdl2TBS-$version-web.zip"
}

# Checks the page's script, and plays dist/web/ in Chromium.
test_web() {
    need_packages chromium zip
    lint_page && npm test --silent --prefix web
}

# run_web FOLDER ARGUMENT...: runs dist/web/ as a command line, with FOLDER as its working folder.
run_web() {
    need_packages chromium
    need_node_modules
    node web/tools/run.js "$@"
}
