#!/usr/bin/env bash
# Measures every OGG, and fails if one is near clipping, or a loop is too short, too loud, too quiet or clicks.
# Levels are in dBFS. An effect's loudness is the RMS of its loudest 50 ms; music's, of the whole.
set -euo pipefail
export LC_ALL=C
cd "$(dirname "$0")"

# read_stat LABEL: the first number in that row of sox's stats, from standard input.
read_stat() { awk -v label="$1" 'index($0, label) == 1 { $0 = substr($0, 12); print $1 }'; }

# The largest step from one sample to the next in a mono WAV, on standard input.
largest_step() { sox -t wav - -n "$@" stat 2>&1 | awk '/^Maximum delta/ { print $3 }'; }

# around_join FILE: the last 10 ms of a loop and then its first 10 ms (441 samples each), as a mono WAV.
around_join() { sox -V1 "|sox $1 -p trim -441s" "|sox $1 -p trim 0 441s" -t wav - remix -; }

# loop_loudness FILE: how loud that loop should be.
loop_loudness() {
  case $1 in
    *@fight.ogg) echo -26 ;;
    music/king.ogg | music/midnight.ogg | music/household.ogg) echo -22 ;;
    *) echo -24 ;;
  esac
}

status=0
# expect FILE CONDITION: reports the file unless the condition, in awk's syntax, is true.
expect() {
  awk "BEGIN { exit !($2) }" || {
    echo "$1: expected $2" >&2
    status=1
  }
}

printf '%-36s %8s %7s %9s %s\n' file seconds peak loudness 'step at the join / largest nearby'
for file in effects/*.ogg music/*.ogg; do
  stats=$(sox "$file" -n pad 0.3 0.3 stats 2>&1)
  seconds=$(soxi -D "$file")
  peak=$(read_stat 'Pk lev dB' <<<"$stats")
  loudness=$(read_stat 'RMS Pk dB' <<<"$stats")
  join=
  expect "$file" "$peak <= -3"
  case $file in
    music/victory.ogg | music/defeat.ogg | effects/*) ;; # These do not loop.
    *)
      loudness=$(read_stat 'RMS lev dB' <<<"$stats")
      # A loop clicks if the signal jumps further at the join than it does just before.
      step=$(around_join "$file" | largest_step trim 440s 2s)
      nearby=$(around_join "$file" | largest_step trim 0 441s)
      join="$step / $nearby"
      goal=$(loop_loudness "$file")
      expect "$file" "$seconds >= 60 && $loudness >= $goal - 1 && $loudness <= $goal + 1 && $step <= $nearby"
      ;;
  esac
  printf '%-36s %8.2f %7s %9s %s\n' "$file" "$seconds" "$peak" "$loudness" "$join"
done

# A fight layer must stay in step with its music, and the two together must not be near clipping.
for layer in music/*@fight.ogg; do
  file=${layer%@*}.ogg
  stats=$(sox -m -v 1 "$file" -v 1 "$layer" -n stats 2>&1)
  peak=$(read_stat 'Pk lev dB' <<<"$stats")
  expect "$layer" "$(soxi -s "$layer") == $(soxi -s "$file") && $peak <= -3"
  printf '%-36s %8.2f %7s %9s\n' "$file in a fight" "$(soxi -D "$file")" "$peak" "$(read_stat 'RMS lev dB' <<<"$stats")"
done
exit "$status"
