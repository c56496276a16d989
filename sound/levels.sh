#!/usr/bin/env bash
# Measures every OGG, and fails if one is near clipping, or a loop is short, uneven or would click.
# Levels are in dBFS. An effect's loudness is the RMS of its loudest 50 ms; music's, of the whole.
set -euo pipefail
export LC_ALL=C
cd "$(dirname "$0")"

# level LABEL: the first figure in that row of sox's stats, from standard input.
level() { awk -v label="$1" 'index($0, label) == 1 { $0 = substr($0, 12); print $1 }'; }

# The largest step from one sample to the next in a mono WAV, on standard input.
largest_step() { sox -t wav - -n "$@" stat 2>&1 | awk '/^Maximum delta/ { print $3 }'; }

status=0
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
  peak=$(level 'Pk lev dB' <<<"$stats")
  loudness=$(level 'RMS Pk dB' <<<"$stats")
  join=
  expect "$file" "$peak <= -3"
  case $file in
    music/victory.ogg | music/defeat.ogg | effects/*) ;;
    *)
      loudness=$(level 'RMS lev dB' <<<"$stats")
      # 441 samples either side of the point where the end meets the start.
      seam() { sox -V1 "|sox $file -p trim -441s" "|sox $file -p trim 0 441s" -t wav - remix -; }
      step=$(seam | largest_step trim 440s 2s)
      nearby=$(seam | largest_step trim 0 441s)
      join="$step / $nearby"
      expect "$file" "$seconds >= 60 && $loudness >= -25 && $loudness <= -23 && $step <= $nearby"
      ;;
  esac
  printf '%-36s %8.2f %7s %9s %s\n' "$file" "$seconds" "$peak" "$loudness" "$join"
done
exit "$status"
