#!/usr/bin/env bash
# The portable zip and the installer. Sourced after scripts/ports/libraries.sh.

windows_build="build-ports/windows"

# list_removals FOLDER: the uninstaller's commands for all that is in the folder, deepest first.
list_removals() {
    # shellcheck disable=SC2016 # the variable is the installer's
    find "$1" -mindepth 1 -depth \( -type d -printf 'RMDir' -o -printf 'Delete' \) -printf ' "$INSTDIR/%P"\n' |
        tr / '\134'
}

# The tests are configured too, so that `scripts/measure ports` runs them on the very same code.
package_windows() {
    configure_port windows $windows_build -DCMAKE_BUILD_TYPE=Release -DSDL2TBS_UNITY=ON -DSDL2TBS_TESTS=ON
    quiet_build $windows_build --parallel "$(cores)" --target sdl2TBS
    local name build=$PWD/$windows_build
    name=sdl2TBS-$(game_version)-windows
    rm -rf "$build/files" dist/sdl2TBS-*-windows{.zip,-setup.exe}
    cmake --install "$build" --prefix "$build/files/$name" --strip >/dev/null
    (cd "$build/files" && zip -qrX9 "$OLDPWD/dist/$name.zip" "$name")
    list_removals "$build/files/$name" >"$build/removals.nsh"
    LC_ALL=C.UTF-8 makensis -V2 -WX -INPUTCHARSET UTF8 -DVERSION="$(game_version)" \
        -DFILES="$build/files/$name" -DREMOVALS="$build/removals.nsh" -DICON="$build/sdl2TBS.ico" \
        -DOUTPUT="$PWD/dist/$name-setup.exe" packaging/windows/installer.nsi
    ls "dist/$name.zip" "dist/$name-setup.exe"
}
