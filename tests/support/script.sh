# Helpers for the shell tests. Sourcing it changes to an empty folder, which is deleted at exit.
# shellcheck shell=bash

scratch=$(mktemp -d)
trap 'chmod -R u+w "$scratch"; rm -rf "$scratch"' EXIT
cd "$scratch" || exit
export HOME=$scratch/home SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=none
unset XDG_DATA_HOME
mkdir "$HOME"

fail() {
    echo "line ${BASH_LINENO[-2]}: $*" >&2
    exit 1
}

# expect STATUS TEXT COMMAND...: the command must exit with STATUS and print TEXT.
# Its output is left in `said`.
expect() {
    local wanted=$1 text=$2 status=0
    shift 2
    "$@" >said 2>&1 || status=$?
    ((status == wanted)) || fail "$* exited $status, not $wanted: $(cat said)"
    [[ $(cat said) == *"$text"* ]] || fail "$* did not say '$text': $(cat said)"
}
