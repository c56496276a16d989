#!/usr/bin/env bash
# Each folder of src/ may include only the folders below it, and only some may touch SDL. The
# linker cannot see to this, since SDL's headers compile without any flag.
set -euo pipefail
cd "$(dirname "$0")/../src"

declare -A may_use=(
    [base]=""
    [rules]="base"
    [tactics]="base rules"
    [camera]="base"
    [content]="base rules camera"
    [system]="base rules camera content SDL"
    [ui]="base rules camera content system SDL"
    [stage]="base rules camera content system ui tactics SDL"
    [screens]="base rules camera content system ui tactics stage SDL"
    [cli]="base rules camera content system ui tactics stage screens SDL"
)

status=0
for folder in */; do
    layer=${folder%/}
    while IFS=: read -r file line used; do
        if [[ " $layer ${may_use[$layer]} " != *" $used "* ]]; then
            echo "src/$file:$line: $layer must not include $used"
            status=1
        fi
    done < <(grep -rnE '^\s*#\s*include\s*("[a-z]+/|[<"]SDL)' "$layer" |
        sed -E 's/#\s*include\s*[<"](SDL|[a-z]+).*/\1/')
done

if grep -rnE '_WIN32|__APPLE__|__linux__|<(unistd|fcntl|windows)\.h>' . --exclude=platform.c; then
    echo "What differs between systems belongs in src/base/platform.c"
    status=1
fi
exit $status
