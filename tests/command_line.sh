#!/usr/bin/env bash
# The options that open a window, as a script would use them.
# Usage: command_line.sh PROGRAM
set -euo pipefail
game=$1
# shellcheck source=support/script.sh
source "$(dirname "$0")/support/script.sh"
play() {
    "$game" --user-dir "user für 幽霊" --window 480x270 "$@"
}

expect 0 "--simulate" "$game" --help
expect 0 "sdl2TBS " "$game" --version
expect 2 "did you mean '--seed'" "$game" --sede 1
expect 2 "512x512" "$game" --size 513x20
expect 2 "18446744073709551615" "$game" --seed 18446744073709551616
expect 1 "did you mean 'cellar'" play --map celar --ticks 1
expect 1 "absent.sav" play --load absent.sav --ticks 1
expect 1 "cannot write" play --demo --ticks 1 --save absent/x.sav
expect 1 "cannot write" play --ticks 1 --screenshot absent/x.png

expect 0 "" play --ticks 0 --screenshot none.png --trace none.csv
[[ -s none.png && $(wc -l <none.csv) -eq 1 ]] || fail "--ticks 0 ran a tick or drew nothing"

demo=(--demo --seed 5 --size 50x34 --ticks 900)
expect 0 "" play "${demo[@]}" --trace one.csv --screenshot one.png --record one.replay --save one.sav
expect 0 "" play "${demo[@]}" --trace two.csv --screenshot two.png
cmp one.csv two.csv
cmp one.png two.png
[[ $(head -n 1 one.csv) == tick,x,y,zoom,angle,scrolling,target_x,target_y,logic_ticks ]]
awk -F, 'NR > 1 { held += $6; if ($9 != $1 - held) exit 1 } END { exit !(held > 0 && NR == 901) }' \
    one.csv || fail "logic ran while the camera scrolled"
[[ ! -e "user für 幽霊/saves" ]] || fail "a demo wrote saves"

expect 0 "" "$game" --verify one.replay
expect 0 "" play --replay one.replay --ticks 300
expect 0 "" play --load one.sav --ticks 300

# An output must not overwrite the replay being played, another output, or a file of another kind.
ln one.replay hard.replay
ln -s one.replay soft.replay
for name in one.replay ./one.replay "$PWD/one.replay" hard.replay soft.replay; do
    for option in --record --save --trace; do
        expect 2 "cut that replay short" play --replay one.replay "$option" "$name" --ticks 1
    done
done
expect 2 "another file" play --demo --save both --screenshot ./both --ticks 1
printf 'format: 1\nmusic_volume: 5\n' >settings.yaml
before=$(cksum one.* settings.yaml)
for pair in save:settings.yaml save:one.png save:one.replay record:one.sav record:one.csv \
    screenshot:one.sav trace:one.png trace:settings.yaml; do
    expect 1 "is not written over" play --demo "--${pair%:*}" "${pair#*:}" --ticks 1
done
expect 1 "is not written over" "$game" --render-map cellar --output settings.yaml
expect 1 "no battle to write" play --save one.sav --ticks 5
[[ $(cksum one.* settings.yaml) == "$before" ]] || fail "an output replaced another kind of file"
expect 0 "" play --demo --ticks 1 --trace two.csv --screenshot two.png --save /dev/null --record /dev/null
[[ $(play --demo --ticks 1 --save /dev/stdout | sed -n 1p) == "format: 2" ]] || fail "no save in the pipe"

mkdir -p mod/data
echo "andy: {move: 0}" >mod/data/units.yaml
expect 1 "differs (round 1, andy " "$game" --verify one.replay --mod mod
expect 0 "" play --replay one.replay --mod mod --ticks 900

# A save must find its mod and its map from any working folder.
echo "imp: {extends: red_ghost, name: Imp}" >mod/data/units.yaml
printf 'grid: |\n  A....i\nlegend: {A: andy, i: imp}\n' >map.yaml
expect 0 "" play --mod mod --map map.yaml --ticks 5 --save modded.sav
(cd home && expect 0 "" play --load ../modded.sav --ticks 5)
mv mod renamed
expect 0 "" play --load modded.sav --ticks 5
mv renamed home/moved
expect 1 "which is missing" play --load modded.sav --ticks 5
expect 0 "" play --load modded.sav --mod home/moved --ticks 5
mv home/moved moved
echo "imp: [" >moved/data/units.yaml
expect 1 "units.yaml:" play --mod moved --ticks 1

# A broken map is an error, unless it is a spare copy of another.
mkdir -p stale/data/maps
printf 'grid: |\n  Az\nlegend: {A: andy, z: gone_ghost}\n' >"stale/data/maps/den - Copy.yaml"
expect 1 "gone_ghost" "$game" --check stale
printf 'grid: |\n  Az\nlegend: {A: andy, z: wisp}\n' >stale/data/maps/den.yaml
expect 0 "spare copy" "$game" --check stale
expect 0 "data with stale: no errors" "$game" --mod stale --check

# A translation is measured, and its letters that no font has are named.
mkdir -p glyphs/data/text/xx
printf 'menu: {back: a𓀀𓀀, quit: 𓀁}\nnames: {Frost: F}\n' >glyphs/data/text/xx/a.yaml
"$game" --check glyphs >glyphs.txt 2>&1
grep -q "a.yaml:1:14: warning: no font has '𓀀' (U+13000), '𓀁' (U+13001);" glyphs.txt
grep -qE '^xx: 0% translated \(2 of [0-9]+ lines, 1 of [0-9]+ names\)$' glyphs.txt

# Any side can be given to a person or to the AI, and any team can win.
cat >three.yaml <<'END'
grid: |
  A....w....r
legend: {A: andy, w: wisp, r: {type: wisp, side: rats}}
sides: {rats: {name: Rats, player: human}}
triggers: [{when: round, actions: [{do: win, side: rats}]}]
END
expect 2 "ID=WHO" "$game" --side rats
expect 2 "ID=WHO" "$game" --side rats=default
expect 2 "human, easy, normal or hard" "$game" --ghosts default
expect 2 "played by the AI" "$game" --simulate 1 --map three.yaml --side rats=human
expect 2 "it has wizards, ghosts, rats" "$game" --simulate 1 --map three.yaml --side mice=hard
expect 2 "no side 'rats'" play --side rats=hard --ticks 1
expect 0 "Rats win     2 " "$game" --simulate 2 --map three.yaml --side rats=hard --side ghosts=easy
expect 0 '"rats":' "$game" --simulate 1 --map three.yaml --json
expect 0 "" play --map three.yaml --side RATS=hard --ticks 1 --save three.sav
grep -q hard three.sav || fail "--side was not used"
expect 0 "" play --load three.sav --side rats=easy --ticks 1 --save three.sav
grep -q easy three.sav || fail "--side was not used for a save"

# The arena works wherever the maze does.
expect 2 "32x32" "$game" --map arena --size 33x20 --simulate 1
expect 1 "did you mean 'arena'" play --map arenna --ticks 1
expect 0 "no errors" "$game" --check --map arena --size 32x10
expect 0 "" "$game" --render-map arena --output arena.png
expect 0 "" play --demo --map arena --seed 3 --ticks 600 --save arena.sav --record arena.replay
expect 0 "" play --load arena.sav --ticks 1
expect 0 "" "$game" --verify arena.replay
"$game" --simulate 4 --map arena --json --jobs 1 >arena1.json
"$game" --simulate 4 --map arena --json --jobs 3 >arena3.json
cmp arena1.json arena3.json

# Shares with known answers. Nobody can move. Each round Andy deals 3, and Danny 1 with each of two
# spells, but all three spells then need a round to recover, so the wisp falls in round 3.
mkdir -p fixed/data
cat >fixed/data/abilities.yaml <<'END'
jab: {name: Jab, targets: [enemy], range: 5, cooldown: 2, effects: [{do: damage, amount: 1}]}
poke: {extends: jab, name: Poke}
thump: {extends: jab, name: Thump, effects: [{do: damage, amount: 3}]}
END
cat >fixed.yaml <<'END'
grid: |
  A.w.D
legend:
  A: {type: andy, move: 0, abilities: [thump, shut_door]}
  D: {type: danny, move: 0, abilities: [jab, poke]}
  w: {type: wisp, move: 0, hp: 10, abilities: []}
END
expect 0 "Idle rounds  2 (33.3%" "$game" --mod fixed --map fixed.yaml --simulate 2
for line in 'All units 12 100.0% 20 100.0%' 'andy 4 33.3% 12 60.0%' 'danny 8 66.7% 8 40.0%' \
    ' (basic casts) 8 66.7%' ' jab 4 33.3%' ' jab 4 50.0%' ' thump 4 100.0%' ' shut_door 0 0.0%' 'wisp 0 0.0% 0 0.0%'; do
    grep -qxF "$line" <(tr -s ' ' <said) || fail "no line '$line' in: $(cat said)"
done
json=$("$game" --mod fixed --map fixed.yaml --simulate 2 --json | tr -d ' \t\n')
for part in '"idle_rounds":2,"idle_share":0.333' '"jab":{"casts":4,"share":0.333' \
    '"poke":{"casts":4,"share":0.5}},"damage_share":0.4}'; do
    [[ $json == *"$part"* ]] || fail "no $part in: $json"
done

# Intents with known answers. The ghost announces in the opening and in each round. Andy cannot move,
# so he is hit in rounds 1 and 2, and the second blow finishes him.
cat >>fixed/data/abilities.yaml <<'END'
glare: {extends: thump, name: Glare, cooldown: 0, intent: locked}
END
cat >glare.yaml <<'END'
grid: |
  A.w
legend:
  A: {type: andy, move: 0, hp: 6, abilities: []}
  w: {type: wisp, move: 0, abilities: [glare]}
END
expect 0 "of 2.0 rounds" "$game" --mod fixed --map glare.yaml --simulate 2 --escapes
for line in 'Idle rounds 0 (0.0% of rounds had no hit or miss)' 'wisp 4 100.0% 12 100.0%' \
    ' 0 (0.0% of 4 turns with an intent pending)'; do
    grep -qxF "$line" <(tr -s ' ' <said) || fail "no line '$line' in: $(cat said)"
done
# With room to walk, he dodges every aimed shot, and each of those still counts as a miss.
cat >>fixed/data/abilities.yaml <<'END'
dart: {extends: glare, name: Dart, intent: aimed}
END
cat >dart.yaml <<'END'
grid: |
  .....
  A...w
  .....
legend:
  A: {type: andy, abilities: []}
  w: {type: wisp, move: 0, abilities: [dart]}
objectives: [{goal: survive, rounds: 1, text: x}]
END
json=$("$game" --mod fixed --map dart.yaml --simulate 1 --escapes --json | tr -d ' \t\n')
for part in '"rounds":1,"idle_rounds":0,' '"under_fire":{"turns":1,"escapes":1,"share":1}'; do
    [[ $json == *"$part"* ]] || fail "no $part in: $json"
done
expect 2 "goes with --simulate" "$game" --escapes

# A script's errors are printed once each, in the same order on any number of threads.
mkdir -p faulty/data/scripts
printf 'return {\n a = function() error("first") end,\n b = function() error("second") end}\n' \
    >faulty/data/scripts/oops.lua
cat >faulty.yaml <<'END'
grid: |
  A....w
legend: {A: andy, w: wisp}
triggers: [{when: round, actions: [{do: script, call: oops.b}, {do: script, call: oops.a}]}]
END
for jobs in 1 3; do
    "$game" --mod faulty --map faulty.yaml --simulate 6 --jobs $jobs 2>"faults$jobs" >/dev/null
done
cmp faults1 faults3
[[ $(grep -o 'oops.lua:[0-9]*' faults1 | xargs) == "oops.lua:2 oops.lua:3" ]] || fail "wrong faults"

for signal in INT TERM; do
    rm -f running.csv
    # A script's background job would otherwise ignore SIGINT.
    env --default-signal "$game" --user-dir "$signal" --window 480x270 --map cellar \
        --trace running.csv --save "$signal.sav" &
    until [[ -e running.csv ]] || ! kill -0 $!; do sleep 0.1; done
    kill -s "$signal" $!
    wait $!
    autosaves=("$signal"/saves/autosave*.sav)
    [[ -s $signal.sav && -s ${autosaves[0]} ]] || fail "SIG$signal lost the battle"
done

# A run from the command line never replaces an unfinished one without asking.
expect 2 "--daily is the same for everyone" play --daily --seed 3
expect 2 "there is no wizard 'andi'" play --run --squad andi --ticks 1
expect 2 "--vars names 'nosie', which neither" play --map mission-01 --vars nosie=3 --ticks 1
expect 0 "" play --run --wizards normal --ticks 1
[[ ! -e "user für 幽霊/runs" ]] || fail "a watched run was saved"
expect 0 "" play --daily --ticks 1
before=$(cat "user für 幽霊"/runs/*.run)
expect 0 "" play --run --seed 3 --ticks 1
[[ $before == *"daily: 2"* && $(cat "user für 幽霊"/runs/*.run) == "$before" ]] ||
    fail "--run replaced the daily run"
