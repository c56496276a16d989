/* Units and spells for tests of what the AI makes of a mod. Their numbers have no dice, and their
 * temperament has no caution, so that each test has one best play. */
#pragma once

#include "play_turns.h"

typedef struct TestMod {
    const char *hero; /* the fields of H, a wizard */
    const char *units, *abilities, *statuses, *relics, *terrain, *objects;
    const char *legend; /* further lines of the map's legend, and then other keys */
} TestMod;

static inline void writeRecords(Fixture *f, const char *name, const char *usual, const char *more)
{
    Arena arena = {0};
    if (*usual || more) {
        writeTestFile(f, arenaFormat(&arena, "data/%s.yaml", name),
                      arenaFormat(&arena, "%s%s\n", usual, more ? more : ""));
    }
    freeArena(&arena);
}

/* Starts a battle without fog. H is the hero, F a friend who does nothing, d an enemy who does
 * nothing, a an archer and m a melee fighter. `zap` deals 3 at up to 6 tiles. */
static inline void startModded(Fixture *f, const char *rows, TestMod mod)
{
    Arena arena = {0};
    writeRecords(f, "temperaments", "steady: {caution: 0, pursuit: 20, range: 6}\n", NULL);
    writeRecords(f, "units",
                 arenaFormat(&arena,
                             "plain: {name: Plain, sprite: andy, side: wizards, hp: 20, ap: 2,\n"
                             "        move: 4, traits: [takes_pickups], temperament: steady}\n"
                             "friend: {extends: plain, ap: 0, move: 0, abilities: [zap]}\n"
                             "dummy: {extends: plain, side: ghosts, hp: 40, ap: 0, move: 0}\n"
                             "archer: {extends: dummy, ap: 2, move: 3, abilities: [arrow]}\n"
                             "brute: {extends: dummy, ap: 2, move: 4, abilities: [club]}\n"
                             "hero: {extends: plain, %s}\n",
                             mod.hero),
                 mod.units);
    writeRecords(f, "abilities",
                 "zap: {name: Zap, targets: enemy, range: 6, effects: {do: damage, amount: 3}}\n"
                 "arrow: {extends: zap, range: 9, cooldown: 1, effects: {do: damage, amount: 9}}\n"
                 "club: {extends: arrow, range: 1}\n",
                 mod.abilities);
    writeRecords(f, "statuses", "", mod.statuses);
    writeRecords(f, "relics", "", mod.relics);
    writeRecords(f, "terrain", "", mod.terrain);
    writeRecords(f, "objects", "", mod.objects);
    startBattle(
        f, rows,
        arenaFormat(&arena,
                    "  H: hero\n  F: friend\n  d: dummy\n  a: archer\n  m: brute\n%s\nfog: none",
                    mod.legend ? mod.legend : ""));
    freeArena(&arena);
}

static inline int hpOf(const Fixture *f, const char *type)
{
    return entityNamed(f, type)->hp;
}

/* The wizards play that many turns, or until the battle ends, and the ghosts stand still. */
static inline void playRounds(Fixture *f, int rounds)
{
    for (int i = 0; i < rounds && !f->battle.outcome; i++) {
        playWizards(f, LEVEL_NORMAL);
    }
}

/* Plays the first turn on `normal` and on `hard`, which must both cast the spell. The battle is
 * left as `hard` played it. */
static inline void expectCast(Fixture *f, const char *ability)
{
    Battle start = {0};
    copyBattle(&start, &f->battle);
    for (Level level = LEVEL_NORMAL; level < LEVEL_COUNT; level++) {
        copyBattle(&f->battle, &start);
        PlayedTurn turn = playTurn(f, level);
        assert_non_null(findCast(&turn, ability));
    }
    freeBattle(&start);
}
