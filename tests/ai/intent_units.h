/* Units for the tests of intents. Each has one or two abilities, so that a test shows which is
 * used. */
#pragma once

#include "play_turns.h"

static const char INTENT_ABILITIES[] =
    "pebble: {name: Pebble, targets: enemy, range: 8, effects: {do: damage, amount: 1}}\n"
    "dart: {extends: pebble, effects: {do: damage, amount: 3}}\n"
    "sling: {extends: dart, range: 6}\n"
    "shove: {extends: pebble, effects: {do: push, amount: 1}}\n"
    "tug: {extends: pebble, effects: {do: pull, amount: 1}}\n"
    "hush: {extends: pebble, effects: [{do: cancel}]}\n"
    "spark: {extends: pebble, targets: [enemy, tile], range: 3,\n"
    "        effects: {do: damage, amount: 1, element: fire}}\n"
    "watch: {name: Watch, range: 8, watch: 1, ends_turn: true,\n"
    "        effects: {do: status, status: watching}}\n"
    "beam: {name: Beam, targets: [enemy, tile], range: 7, intent: aimed,\n"
    "       effects: {do: damage, amount: 6}}\n"
    "stare: {extends: beam, targets: enemy, intent: locked}\n"
    "smite: {extends: beam, targets: tile, intent: ground}\n"
    "flail: {name: Flail, area: 1, intent: aimed,\n"
    "        effects: {do: damage, amount: 4, affects: [enemy, ally]}}\n"
    "wave: {extends: smite, targets: empty, effects: [{do: spawn, type: red_ghost}]}";

static const char INTENT_UNITS[] =
    "walker: {extends: andy, move: 3, fight_moves: 1, abilities: [pebble]}\n"
    "post: {extends: walker, move: 0, ap: 1, abilities: []}\n"
    "pusher: {extends: post, abilities: [pebble, shove]}\n"
    "puller: {extends: post, abilities: [pebble, tug]}\n"
    "husher: {extends: post, abilities: [dart, hush]}\n"
    "warder: {extends: post, abilities: [dart, ward]}\n"
    "sparker: {extends: post, abilities: [pebble, spark]}\n"
    "dummy: {extends: blue_ghost, hp: 30, move: 0, abilities: []}\n"
    "beamer: {extends: dummy, abilities: [beam]}\n"
    "starer: {extends: dummy, abilities: [stare]}\n"
    "smiter: {extends: dummy, abilities: [smite]}\n"
    "caller: {extends: dummy, abilities: [wave]}\n"
    "roamer: {extends: beamer, move: 3, temperament: bold}\n"
    "flailer: {extends: roamer, temperament: wanderer, abilities: [flail]}\n";

/* `units` and `more` add records and lines of the map, as for pinNumbers() and startBattle(). */
static inline void startWithIntents(Fixture *f, const char *units, const char *rows,
                                    const char *more)
{
    Arena arena = {0};
    pinNumbers(f, arenaFormat(&arena, "%s%s", INTENT_UNITS, units), INTENT_ABILITIES);
    startBattle(
        f, rows,
        arenaFormat(&arena,
                    "  W: walker\n  O: post\n  X: dummy\n  B: beamer\n  S: starer\n  M: smiter\n%s",
                    more));
    freeArena(&arena);
}

/* On the wizards' turn: the ghost announces that, and it is their turn again. */
static inline void announce(Fixture *f, const char *ghost, const char *ability, int x, int y)
{
    endTurn(f);
    assert_int_equal(castAt(f, idOf(f, ghost), ability, x, y), ALLOWED);
    endTurn(f);
}

static inline int damageTo(const Fixture *f, const char *type)
{
    return statOf(entityNamed(f, type), STAT_HP) - entityNamed(f, type)->hp;
}
