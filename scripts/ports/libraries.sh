#!/usr/bin/env bash
# Builds the game's libraries for Windows or the browser, and configures the game against them.
# Sourced from the top of the repository, after scripts/packages.sh.
# shellcheck disable=SC2154

# shellcheck source=scripts/ports/sources.sh
source scripts/ports/sources.sh

library_sources=(libsdl2 libsdl2-image libsdl2-ttf libsdl2-mixer freetype libogg libvorbis libyaml
    cjson expat zlib bzip2 libzstd libzip utf8proc lua5.4)

game_version() {
    sed -n 's/^project(sdl2TBS VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt
}

toolchain_file() {
    case $1 in
    windows) echo "$PWD/packaging/windows/toolchain.cmake" ;;
    web) echo /usr/share/emscripten/cmake/Modules/Platform/Emscripten.cmake ;;
    esac
}

# quiet_build FOLDER [OPTION...]: builds, and prints only what the compiler says.
quiet_build() {
    cmake --build "$@" | { grep -v '^\[[0-9]*/[0-9]*\] \|^ninja: no' || true; } >&2
}

build_libraries() {
    local work=$ports_cache/$1-work tests=()
    [[ $1 != windows ]] || tests=(cmocka)
    need_sources "${library_sources[@]}" "${tests[@]}"
    echo "Building the libraries for $1, which takes a few minutes the first time" >&2
    rm -rf "$work"
    cmake -S packaging/libraries -B "$work" -G Ninja --log-level=WARNING --toolchain "$(toolchain_file "$1")" \
        -DSOURCES="$ports_cache/sources" -DCMAKE_INSTALL_PREFIX="$libraries" >/dev/null
    quiet_build "$work" --parallel "$(cores)"
    cmake --install "$work" >/dev/null
    touch "$libraries/complete"
    rm -rf "$work"
}

# need_libraries windows|web: installs the compiler, builds the libraries unless this recipe's are
# in the cache, and sets $libraries to their prefix. Their licences are in $libraries/licences.
need_libraries() {
    case $1 in
    windows) need_packages "${port_packages[@]}" "${windows_packages[@]}" ;;
    web) need_packages "${port_packages[@]}" emscripten ;;
    esac
    libraries=$ports_cache/$1-$(cat packaging/libraries/* | cksum | cut -d ' ' -f 1)
    [[ ! -f $libraries/complete ]] || return 0
    mkdir -p "$ports_cache"
    (
        flock 9
        [[ -f $libraries/complete ]] || build_libraries "$1"
    ) 9>"$ports_cache/lock"
}

# configure_port windows|web FOLDER [CMAKE_OPTION...]
configure_port() {
    need_libraries "$1"
    # CMake would keep the paths that pkg-config gave it for an earlier recipe.
    grep -qsx "PORT_LIBRARIES:PATH=$libraries" "$2/CMakeCache.txt" || rm -f "$2/CMakeCache.txt"
    PKG_CONFIG_PATH='' PKG_CONFIG_LIBDIR=$libraries/lib/pkgconfig \
        cmake -S . -B "$2" -G Ninja --log-level=WARNING --no-warn-unused-cli \
        --toolchain "$(toolchain_file "$1")" -DPORT_LIBRARIES:PATH="$libraries" \
        -DCMAKE_FIND_ROOT_PATH="$libraries" "${@:3}" >/dev/null
}
