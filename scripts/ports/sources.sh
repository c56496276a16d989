#!/usr/bin/env bash
# Fetches Debian's source packages into a cache outside the repository. Sourced, not run.

ports_cache=${XDG_CACHE_HOME:-$HOME/.cache}/sdl2TBS

# apt-get with its own lists, so that it needs no root and changes nothing on the system.
source_apt() {
    local folder=$ports_cache/apt
    apt-get -qq -o Dir::Etc::SourceList="$folder/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o Dir::State::Lists="$folder/lists" -o Dir::Cache="$folder/cache" \
        -o APT::Sandbox::User="$(id -un)" "$@" >&2
}

# Lists the sources from the same archives as the system's own packages.
update_source_lists() {
    mkdir -p "$ports_cache"/apt/{lists/partial,cache}
    # shellcheck disable=SC2016 # the variables are apt's
    apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Identifier: Packages' 'Component: main' | sort -u >"$ports_cache/apt/sources.list"
    source_apt update
}

# An archive may have a newer build of a package, but not its source. Then take the release's own.
download_source() {
    source_apt source --download-only --only-source "$1" 2>/dev/null && return
    # shellcheck source=/dev/null
    source_apt source --download-only --only-source "$1/$(. /etc/os-release && echo "$VERSION_CODENAME")"
}

# need_sources PACKAGE...: unpacks each into $ports_cache/sources/PACKAGE, with Debian's patches.
need_sources() {
    local package updated='' download=$ports_cache/download
    for package in "$@"; do
        [[ ! -d $ports_cache/sources/$package ]] || continue
        [[ -n $updated ]] || update_source_lists
        updated=yes
        echo "Fetching the source of $package" >&2
        rm -rf "$download"
        mkdir -p "$download" "$ports_cache/sources"
        # apt has checked the files against the archive's signature.
        (cd "$download" && download_source "$package" && dpkg-source -q --no-check -x ./*.dsc unpacked >&2)
        mv "$download/unpacked" "$ports_cache/sources/$package"
        rm -rf "$download"
    done
}
