# shellcheck shell=bash
# The record of what each committed PNG and OGG was built from. Sourced, from the top of the project, by
# scripts/assets and sound/build.sh.
#
# A record has a line for each built file: "SOURCE_HASH FILE_HASH FILE", as they were when it was built.
# TARGETS is what the sources call for now: lines of "SOURCE_HASH FILE". A file is stale if either hash differs.
# Paths have no spaces.

readonly ASSET_FOLDERS=(data gfx mods sound tiled)
readonly HASH_LENGTH=16

die() {
    echo "$(basename "$0"): $*" >&2
    exit 1
}

# Hashes standard input. Line endings do not count, since git may change them on checkout.
hash_text() {
    local hash
    hash=$(tr -d '\r' | sha256sum)
    echo "${hash:0:HASH_LENGTH}"
}

# record_lines TARGETS: the lines that the record would have if every file that exists had just been built.
record_lines() {
    local source_hash file file_hash existing=()
    local -A source_hashes
    while read -r source_hash file; do
        [[ -f $file ]] || continue
        existing+=("$file")
        source_hashes[$file]=$source_hash
    done <<<"$1"
    ((${#existing[@]})) || return 0
    sha256sum --binary "${existing[@]}" | while read -r file_hash file; do
        file=${file#\*}
        echo "${source_hashes[$file]} ${file_hash:0:HASH_LENGTH} $file"
    done
}

# stale_files RECORD TARGETS: prints "FILE: reason" for each target that needs building.
stale_files() {
    record_lines "$2" | awk '
        { sub(/\r$/, "") }
        input == "record" { recordedSource[$3] = $1; recordedFile[$3] = $2; next }
        input == "files" { fileHash[$3] = $2; next }
        !($2 in fileHash) { print $2 ": has not been built"; next }
        !($2 in recordedSource) { print $2 ": is not in the record"; next }
        recordedSource[$2] != $1 "" { print $2 ": its source has changed"; next }
        recordedFile[$2] != fileHash[$2] "" { print $2 ": was changed after it was built" }
    ' input=record "$1" input=files - input=targets <(echo "$2")
}

# check_record RECORD TARGETS ENDING: fails, saying why, if a target is stale or a file has no source.
check_record() {
    local problems
    problems=$(
        stale_files "$1" "$2" &&
            find "${ASSET_FOLDERS[@]}" -iname "*.$3" | sort | comm -23 - <(cut -d ' ' -f 2 <<<"$2" | sort) |
            sed 's/$/: has no source/'
    ) || return
    [[ -n $problems ]] || return 0
    echo "$problems"
    echo "Run scripts/assets to rebuild, and delete any file that has no source." >&2
    return 1
}

# update_record RECORD TARGETS [FILE]: notes that FILE has just been built, and forgets files that are not targets.
update_record() {
    local lines
    lines=$(
        awk 'NR == FNR { isTarget[$2]; next } { sub(/\r$/, "") } $3 in isTarget && $3 != file' \
            file="${3-}" <(echo "$2") "$1"
        record_lines "$(awk '$2 == file' file="${3-}" <<<"$2")"
    )
    sort -k 3 <<<"$lines" >"$1"
}
