#!/usr/bin/env bash
# `scripts/measure runs`: the targets of the run. Sourced by scripts/measure, whose helpers it uses.
# shellcheck disable=SC2154 # `game` is the caller's

run_win_rate='100 * .wins.wizards / .runs'

# simulate_runs RUNS LEVEL [OPTION...] prints the report. Consecutive seeds go through every squad.
simulate_runs() {
    "$game" --json --run --simulate "$1" --wizards "$2" "${@:3}"
}

# list_rates RESULT GROUP COUNTED prints "ID WIN_RATE" for each row of that group of the report.
list_rates() {
    jq -r ".$2 | to_entries[] | \"\(.key) \(100 * .value.wins / ([.value.$3, 1] | max))\"" <<<"$1"
}

measure_normal_runs() {
    local result id rate times
    times=$(mktemp)
    result=$(command time -o "$times" -f '%U + %S' "$game" --json --run --simulate "$1")
    echo "Tier 0, $1 runs of normal"
    between "Runs won, %" "$(jq "$run_win_rate" <<<"$result")" 25 60
    between "Rounds in a won run, mean" "$(jq '.won_runs.rounds / .wins.wizards' <<<"$result")" 50 90
    figure "  fewest" "$(jq .won_runs.fewest_rounds <<<"$result")"
    figure "  most" "$(jq .won_runs.most_rounds <<<"$result")"
    figure "Battles in a won run, mean" "$(jq '.won_runs.battles / .wins.wizards' <<<"$result")"
    at_most "Unfinished" "$(jq .unfinished <<<"$result")" 0
    at_most "Seconds of CPU for a run" "($(<"$times")) / $1" 2
    rm "$times"
    at_most "Spells that are never picked or never cast" \
        "$(jq '[.spells[] | select(.runs == 0 or .casts == 0)] | length' <<<"$result")" 0
    while read -r id rate; do
        between "$id, % of runs won" "$rate" 12 75
    done < <(list_rates "$result" squads runs)
    while read -r id rate; do
        figure "$id, % of runs won" "$rate"
    done < <(list_rates "$result" wizards runs)
    while read -r id rate; do
        figure "$id, % of battles won" "$rate"
    done < <(list_rates "$result" bosses battles)
}

measure_other_levels() {
    echo "Other levels"
    target "Tier 0, easy: % of $(($1 / 5)) runs won" \
        "$(simulate_runs $(($1 / 5)) easy | jq "$run_win_rate")" "under 15" ". < 15"
    between "Tier 10, hard: % of $(($1 / 10)) runs won" \
        "$(simulate_runs $(($1 / 10)) hard --tier 10 | jq "$run_win_rate")" 3 25
    check "  The hash of 20 runs is the same with 1 and 3 jobs" \
        "$(for jobs in 1 3; do simulate_runs 20 normal --jobs $jobs | jq .hash; done | uniq | wc -l) == 1"
}

# Each relic gets a few runs. One that seems to matter gets four times as many, on new seeds, and only
# those count: a relic that was lucky at first would otherwise look stronger than it is.
measure_relics() {
    local few=$(($1 / 25)) relic first more change runs
    first=$(simulate_runs "$few" normal)
    more=$(simulate_runs $((4 * few)) normal --seed $((few + 1)) | jq "$run_win_rate")
    echo "Each relic, granted at the start: points of win rate gained on the same seeds"
    for relic in $(jq -r '.relics | keys[]' <<<"$first"); do
        runs=$few
        change=$(simulate_runs "$runs" normal --relic "$relic" | jq "$run_win_rate - $(jq "$run_win_rate" <<<"$first")")
        if jq -en "$change | fabs >= 20" >/dev/null; then
            runs=$((4 * few))
            change=$(simulate_runs "$runs" normal --relic "$relic" --seed $((few + 1)) | jq "$run_win_rate - $more")
        fi
        between "$relic, $runs runs" "$change" -25 25
    done
}

# measure_runs RUNS [PART...]
measure_runs() {
    local game part parts=("${@:2}")
    game=$(release_game)
    ((${#parts[@]})) || parts=(normal levels relics)
    for part in "${parts[@]}"; do
        case $part in
        normal) measure_normal_runs "$1" ;;
        levels) measure_other_levels "$1" ;;
        relics) measure_relics "$1" ;;
        esac
    done
}
