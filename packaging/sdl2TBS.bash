# shellcheck shell=bash
# Bash completion for sdl2TBS. The options come from its own --help.

_sdl2TBS() {
    local word=$2 words=""
    case $3 in
    --wizards | --ghosts) words="human easy normal hard" ;;
    --haunting) words="few usual horde court" ;;
    --map | --render-map) words="skirmish arena cellar mirror ossuary $(echo mission-{01..12})" ;;
    --pack-mod)
        compopt +o default -o dirnames
        return
        ;;
    --command | --side | --seed | --size | --window | --speed | --ticks | --simulate | --jobs)
        compopt +o default
        return
        ;;
    *) [[ $word == -* ]] && words=$("$1" --help | grep -o '^  --[a-z-]*') ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}

complete -o default -F _sdl2TBS sdl2TBS
