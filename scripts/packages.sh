#!/usr/bin/env bash
# The Debian packages that each script needs. Sourced, not run.
# shellcheck disable=SC2034

font_packages=(fonts-vollkorn fonts-open-sans fonts-wqy-microhei)
build_packages=(gcc libc6-dev make cmake pkg-config libsdl2-dev libsdl2-image-dev libsdl2-ttf-dev
    libsdl2-mixer-dev libyaml-dev libcjson-dev libexpat1-dev zlib1g-dev libzstd-dev
    libzip-dev libutf8proc-dev liblua5.4-dev libvorbis-dev "${font_packages[@]}")
test_packages=(ninja-build mold libcmocka-dev clang-format clang-tidy shellcheck lua-check xvfb
    xauth libgl1-mesa-dri libgl1 appstream desktop-file-utils mandoc mingw-w64-common)
# For scripts/package windows and web, which build the libraries themselves.
port_packages=(cmake ninja-build pkg-config dpkg-dev zip "${font_packages[@]}")
windows_packages=(gcc-mingw-w64-x86-64-win32 nsis icoutils librsvg2-bin)
asset_packages=(librsvg2-bin xsltproc optipng pngquant fonts-vollkorn sox libsox-fmt-base abcmidi
    fluidsynth fluid-soundfont-gm)

# Installs those that are missing, saying which first.
need_packages() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian or Ubuntu, so nothing is installed for you." \
            "docs/building.md lists the packages." >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        if ! dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]})) || return 0
    echo "Installing: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

cores() {
    getconf _NPROCESSORS_ONLN
}
