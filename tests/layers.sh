#!/usr/bin/env bash
# Checks the layout of src/: which folder may include which, that no two folders include each
# other, that no folder is crowded, and that no header has the name of a system header. The linker
# cannot check the first of these, since SDL's headers compile without any flag.
set -euo pipefail
cd "$(dirname "$0")/../src"

most_files=20
headless="base rules script mapgen camera data content save"
declare -A may_use=(
    [base]=""
    [rules]="base"
    [script]="base rules"
    [mapgen]="base rules"
    [ai]="base rules"
    [camera]="base"
    [data]="base"
    [content]="base rules script mapgen camera data"
    [save]="base rules script mapgen camera data content"
    [match]="$headless ai"
    [run]="$headless ai match"
    [project]="$headless ai match run simulation"
    [simulation]="$headless ai match run"
    [console]="$headless match"
    [engine]="$headless SDL"
    [ui]="$headless engine SDL"
    [stage]="$headless ai match engine ui SDL"
    [editor]="$headless ai match run simulation project engine ui stage SDL"
    [screens]="$headless ai match run project simulation console engine ui stage editor SDL"
    [cli]="$headless ai match run project simulation console engine ui stage screens SDL"
)

status=0
fail() {
    echo "$*"
    status=1
}

# Prints "FILE FOLDER" for each include of one of our headers, and "FILE SDL" for one of SDL's.
list_includes() {
    grep -rE '^\s*#\s*include\s*("[a-z_/]+/|[<"]SDL)' -- */ |
        sed -E 's|:\s*#\s*include\s*[<"]SDL.*| SDL|; s|:\s*#\s*include\s*"(.*)/.*| \1|'
}

while read -r file used; do
    layer=${file%%/*}
    [[ " $layer ${may_use[$layer]} " == *" ${used%%/*} "* ]] || fail "src/$file must not include $used"
done < <(list_includes)

# Drawing and cards get a read-only view of what the player has been shown, never the true battle.
while read -r file used; do
    if [[ $file =~ ^stage/(state|cards|draw|ground)/ && $used =~ ^(match|stage|stage/(core|hud|playback))$ ]]; then
        fail "src/$file must not include $used"
    fi
done < <(list_includes)

# tsort names the folders of each cycle.
list_includes | sed -E 's|/[^/ ]+ | |' | sort -u | tsort >/dev/null ||
    fail "Those folders include each other"

while read -r count folder; do
    ((count <= most_files)) || fail "src/$folder has $count .c files; split it"
done < <(find -- */ -name '*.c' -printf '%h\n' | sort | uniq -c)

while read -r header; do
    [[ ! -e /usr/include/${header##*/} ]] || fail "src/$header has the name of a system header"
done < <(find -- */ -name '*.h')

if grep -rnE '_WIN32|__APPLE__|__EMSCRIPTEN__|__linux__|<(unistd|fcntl|windows)\.h>' . --exclude='platform_*.c'; then
    fail "What differs between systems belongs in src/base/platform_*.c"
fi
exit $status
