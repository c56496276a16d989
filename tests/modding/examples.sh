#!/usr/bin/env bash
# Runs the pages on modding from top to bottom. A yaml or lua block is added to the file that
# its first line names or, if that is in mods/, must be lines of that file. In a console block, "$ "
# starts a command, and other lines are all that it prints. A command must fail if those hold an
# error, and must otherwise succeed, with no warning but those.
# Usage: examples.sh GAME
set -euo pipefail
export GAME=$1 SDL_VIDEODRIVER=dummy
top=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
ln -s "$top/mods" mods
cat >sdl2TBS <<'END'
#!/usr/bin/env bash
[[ $* =~ --(new-mod|pack-mod|check|simulate) ]] || set -- "$@" --user-dir user --mute --window 640x360 --ticks 5
exec "$GAME" "$@"
END
chmod +x sdl2TBS

command="" expected="" commands=0
run() {
    [[ $command ]] || return 0
    local status=0 wanted=0 output
    output=$(bash -c "$command" 2>&1 </dev/null) || status=$?
    [[ $expected != *error:* ]] || wanted=1
    if ((status != wanted)) || [[ ($output == *warning:* && $expected != *warning:*) || ($expected && $output$'\n' != "$expected") ]]; then
        printf '%s\nexited with %d, and printed:\n%s\n' "$command" "$status" "$output"
        exit 1
    fi
    command="" expected="" commands=$((commands + 1))
}

block="" indent="" file=""
while IFS= read -r line; do
    if [[ $line =~ ^(\ *)\`\`\`([a-z]*)$ ]]; then
        indent=${BASH_REMATCH[1]} block=${BASH_REMATCH[2]} file=""
        run
        continue
    fi
    line=${line#"$indent"}
    if [[ $block == yaml || $block == lua ]]; then
        file=${file:-${line#* }}
        [[ $file == */*.$block ]] || { echo "a $block block names no file: $line" && exit 1; }
        if [[ $file != mods/* ]]; then
            mkdir -p "${file%/*}"
            printf '%s\n' "$line" >>"$file"
        elif [[ $line != "# $file" ]] && ! grep -qxF -e "$line" "$file"; then
            echo "$file has no such line: $line" && exit 1
        fi
    elif [[ $block == console && $line == '$ '* ]]; then
        run
        command=${line#'$ '}
    elif [[ $block == console ]]; then
        expected+=$line$'\n'
    fi
done < <(cat "$top"/docs/{modding,rules,modding-runs,modding-campaigns,testing-mods,translating,combining-mods}.md)

echo "$commands commands ran"
((commands > 0))
