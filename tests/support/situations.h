/* Situations with pinned numbers, so that balancing the game's data breaks no test of the rules.
 *
 *   M  a mage, for the wizards: 20 hit points     F  a foe, for the ghosts: 10 hit points
 *
 * Both move 4, see 8, and have 5 ammunition, `zap` (4 damage, cannot miss), `watch` and `spell`. */
#pragma once

#include <string.h>

#include "base/fault_log.h"
#include "rules/query/aiming.h"
#include "rules/query/side_view.h"
#include "support/fixture.h"

enum { MAGE_HP = 20, FOE_HP = 10, AMMO = 5, ZAP = 4, COLLISION = 3, EMBERS = 2, COVER = 30 };

/* All but `rows` may be left out. */
typedef struct Scene {
    const char *rows;
    const char *spell;                                  /* the fields of `spell`, on one line */
    const char *abilities, *statuses, *units, *objects; /* further records */
    const char *terrain, *relics;
    const char *more; /* as for startBattle() */
} Scene;

#define SET_SCENE(fixture, ...) setScene(fixture, &(Scene){__VA_ARGS__})

static inline void writeData(Fixture *fixture, const char *name, const char *text, const char *more)
{
    Arena arena = {0};
    writeTestFile(fixture, formatLine("data/%s.yaml", name).text,
                  arenaFormat(&arena, "%s%s\n", text, more ? more : ""));
    freeArena(&arena);
}

static inline void setScene(Fixture *fixture, const Scene *scene)
{
    Line abilities =
        formatLine("zap: {name: Zap, targets: [enemy, obstacle], range: 8, ammo: 1,\n"
                   "      effects: {do: damage, amount: 4}}\n"
                   "watch: {name: Watch, ends_turn: true, effects: {do: status, status: alert}}\n"
                   "spell: {name: Spell, %s}\n",
                   scene->spell ? scene->spell : "effects: {do: heal, amount: 1}");
    writeData(fixture, "abilities", abilities.text, scene->abilities);
    writeData(fixture, "statuses", "alert: {name: Alert, reacts: true}\n", scene->statuses);
    writeData(fixture, "units",
              "mage: {name: Mage, sprite: andy, side: wizards, hp: 20, ap: 2, move: 4, sight: 8,\n"
              "       ammo: 5, max_ammo: 20, traits: [takes_pickups, opens_doors],\n"
              "       abilities: [zap, watch, spell]}\n"
              "foe: {extends: mage, side: ghosts, hp: 10,\n"
              "      traits: [crosses_slime, floats, opens_doors]}\n",
              scene->units);
    writeData(fixture, "objects", "slime_pool: {hp: 1}\n", scene->objects);
    writeData(fixture, "terrain",
              "cover: {cover: 30}\nwater: {cost: 200}\nembers: {cost: 200, damage: 2}\n",
              scene->terrain);
    writeData(fixture, "relics", "", scene->relics);
    writeData(fixture, "rules",
              "{min_chance: 5, collision_damage: 3, last_few: 1, quiet_rounds: 5,\n"
              " memory_rounds: 2}\n",
              NULL);
    tryContent(fixture);
    printDiagnostics(&fixture->diagnostics, stderr);
    assert_non_null(fixture->content);
    startBattle(fixture, scene->rows,
                formatLine("  M: mage\n  F: foe\n%s", scene->more ? scene->more : "").text);
}

/* Ids count the map's entities in reading order. */
static inline const Entity *entity(const Fixture *fixture, EntityId id)
{
    assert_in_range(id, 0, fixture->battle.entities.count - 1);
    return entityOf(&fixture->battle, id);
}

static inline bool hasStatus(const Fixture *fixture, EntityId id, const char *status)
{
    const Status *wanted = findData(fixture->content, CATALOGUE_STATUSES, status);
    assert_non_null(wanted);
    return findAttachment(&fixture->battle, id, wanted);
}

static inline void walk(Fixture *fixture, EntityId unit, int x, int y)
{
    assert_int_equal(moveTo(fixture, unit, x, y), ALLOWED);
}

static inline void cast(Fixture *fixture, EntityId unit, const char *ability, int x, int y)
{
    assert_int_equal(castAt(fixture, unit, ability, x, y), ALLOWED);
}

static inline void endRound(Fixture *fixture)
{
    endTurn(fixture);
    endTurn(fixture);
}

/* What one move to the tile costs, or UNREACHED. */
static inline int moveCost(Fixture *fixture, EntityId unit, int x, int y)
{
    findMoves(&fixture->paths, &fixture->battle, unit, NULL);
    return costTo(&fixture->paths, (Point){x, y});
}

/* Rows of a square map: a mage at the top left, and the rest drawn at random from `letters`. */
static inline Line randomRows(Random *random, int size, const char *letters, int letterCount)
{
    Line rows = {"M"};
    for (int i = 1; i < size * size; i++) {
        appendText(&rows, i % size == 0 ? "\n" : "");
        appendBytes(&rows, &letters[randomBelow(random, letterCount)], 1);
    }
    return rows;
}
