#!/usr/bin/env bash
# Checks the Windows packages under Wine. Sourced by scripts/ports/checks.sh.
# shellcheck disable=SC2154

# A new Windows whose code page is 1252, with a user and a game folder that it cannot spell.
start_wine() {
    need_packages wine wine64 unzip
    export WINEPREFIX=$scratch/wine WINEDEBUG=-all USER="Zoë 幽灵" LC_ALL=C.UTF-8
    export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=" # no downloads, and no desktop entries
    DISPLAY='' wineboot --init >/dev/null 2>&1
    drive=$WINEPREFIX/drive_c
    roaming=$drive/users/$USER/AppData/Roaming
    unzip -q dist/sdl2TBS-*-windows.zip -d "$drive"
    windows_folder="$drive/Spiele für 幽灵"
    mv "$drive"/sdl2TBS-*-windows "$windows_folder"
}

stop_wine() {
    [[ ${WINEPREFIX:-} != "$scratch/wine" ]] || wineserver --kill --wait || true
}

# Wine has DLLs that Windows lacks, such as zlib1.dll, so running the game would not show this.
imports_only_windows() {
    local own='advapi32|gdi32|imm32|kernel32|msvcrt|ole32|oleaut32|setupapi|shell32|user32|version|winmm'
    local imports
    imports=$(x86_64-w64-mingw32-objdump -p "$windows_folder"/sdl2TBS.{exe,com} | sed -n 's/.*DLL Name: //p')
    [[ -n $imports ]] || fail "objdump listed no imports"
    ! grep -viEx "($own)\.dll" <<<"$imports"
}

carries_licences() {
    local name font
    for name in "${library_sources[@]}" mingw-w64; do
        [[ -s $windows_folder/licences/$name.txt ]] || fail "there is no licence for $name"
    done
    for font in fonts/*.ttf; do
        [[ -s $windows_folder/$font && -s $windows_folder/${font%.ttf}-licence.txt ]] ||
            fail "$font or its licence is missing"
    done
}

# in_console LINE: what cmd shows for the line, in a console whose code page is 437.
in_console() {
    printf '@%s\r\n' "$1" >"$windows_folder/line.bat"
    (cd "$windows_folder" && script -qc "stty cols 200; wine cmd /c line.bat" /dev/null </dev/null) |
        sed 's/\x1b\[[0-9]*C/ /g; s/\x1b\[[0-9;?]*[a-zA-Z]//g'
}

shows() {
    local shown
    shown=$(in_console "$1")
    [[ $shown == *"$2"* ]] || fail "'$1' did not show '$2': $shown"
}

prints_in_a_console() {
    x86_64-w64-mingw32-objdump -p "$windows_folder/sdl2TBS.exe" | grep 'Subsystem.*Windows GUI'
    wine "$windows_folder/sdl2TBS.com" --help | grep -e '--simulate N'
    shows 'sdl2TBS --help' '--simulate N'
    shows 'sdl2TBS --simulate 1' 'Hash'
    shows 'sdl2TBS --check "%APPDATA%\absent.zip"' "$USER/AppData/Roaming/absent.zip"
    shows 'sdl2TBS --check && echo passed' passed
    shows 'sdl2TBS --nonsense || echo refused' refused
    in_console 'sdl2TBS --version >out.txt'
    grep "^sdl2TBS $(game_version)" "$windows_folder/out.txt"
    in_console 'sdl2TBS --check "%APPDATA%\absent.zip" 2>out.txt'
    grep -F "$USER" "$windows_folder/out.txt"
}

takes_unicode_paths() {
    cd "$windows_folder" || exit
    wine sdl2TBS.com --new-mod 'C:\Mods é\沼泽 1'
    (cd "$drive/Mods é" && zip -qr 沼泽.zip '沼泽 1')
    wine sdl2TBS.com --mod 'C:\Mods é\沼泽.zip' --map boathouse --ticks 30 --save 'C:\Mods é\存档.sav'
    wine sdl2TBS.com --load 'C:\Mods é\存档.sav' --ticks 1 --screenshot 'C:\Mods é\图.png'
    [[ -s "$drive/Mods é/图.png" ]] || fail "there is no screenshot"
}

installs_and_uninstalls() {
    local folder=$drive/users/$USER/AppData/Local/Programs/sdl2TBS saves
    local shortcut="$roaming/Microsoft/Windows/Start Menu/Programs/Wizards vs Ghosts.lnk"
    local key='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\sdl2TBS'
    wine dist/sdl2TBS-*-setup.exe /S
    wine dist/sdl2TBS-*-setup.exe /S # over itself, as an update is
    diff -r -x 'uninstall-*' -x line.bat -x out.txt "$folder" "$windows_folder"
    [[ -f $shortcut ]] || fail "there is no Start menu entry"
    wine reg query "$key"
    wine "$folder/sdl2TBS.com" --map mission-01 --ticks 30
    saves=$(cksum "$roaming"/sdl2TBS/saves/*.sav)

    echo "the player's own" >"$folder/mods/notes.txt"
    wine "$folder/uninstall-sdl2TBS.exe" /S
    wineserver --wait # the uninstaller carries on as a copy of itself
    [[ $(cd "$folder" && find . | sort | xargs) == ". ./mods ./mods/notes.txt" ]] || fail "$(find "$folder")"
    [[ $(cksum "$roaming"/sdl2TBS/saves/*.sav) == "$saves" ]] || fail "the saves have changed"
    [[ ! -e $shortcut ]] || fail "the Start menu entry is still there"
    ! wine reg query "$key"
}

passes_tests() {
    local folders='rules|content|save|data' programs
    mapfile -t programs < <(ctest --test-dir "$windows_build" -N -L "$folders" | sed -n 's/^ *Test *#[0-9]*: //p')
    quiet_build "$windows_build" --parallel "$(cores)" --target "${programs[@]}"
    env -u SDL2TBS_CORPUS ctest --test-dir "$windows_build" -L "$folders" --no-tests=error \
        --parallel "$(cores)" --output-on-failure
}

check_windows() {
    local -x DISPLAY=''
    echo "The Windows packages, under Wine"
    check_command "Only Windows' own DLLs are imported" imports_only_windows
    check_command "Every library and font has its licence" carries_licences
    check_command "The game has no console of its own, and prints in cmd's" prints_in_a_console
    check_command "Paths may have spaces, accents and Chinese" takes_unicode_paths
    check_command "It installs, and uninstalls all but the player's files" installs_and_uninstalls
    check_command "The rules, content, save and data tests pass" passes_tests
}
