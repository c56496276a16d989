#!/usr/bin/env bash
# The .deb and the tarball, which use the system's libraries. Sourced after scripts/ports/libraries.sh.

linux_build=build-ports/linux

package_linux() {
    # shellcheck disable=SC2154 # from scripts/packages.sh
    need_packages "${build_packages[@]}" ninja-build dpkg-dev file
    cmake -S . -B $linux_build -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=Release \
        -DSDL2TBS_UNITY=ON >/dev/null
    quiet_build $linux_build --parallel "$(cores)" --target sdl2TBS
    rm -rf $linux_build/packages dist/sdl2tbs_*.deb dist/sdl2TBS-*-Linux.tar.gz
    (cd $linux_build && umask 022 && cpack >/dev/null)
    mv $linux_build/packages/*.{deb,tar.gz} dist
    ls dist/*.{deb,tar.gz}
}
