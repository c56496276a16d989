/* Whether walking alone avoids all damage. */
#include "match/escape.h"
#include "support/situations.h"

#define HURTS ", effects: {do: damage, amount: 2}"

/* W moves once by two tiles, R twice, and C not at all. Foes announce `spell`. */
static void setFight(Fixture *f, const char *rows, const char *spell)
{
    SET_SCENE(f, .rows = rows, .spell = spell,
              .units = "walker: {extends: mage, move: 2, fight_moves: 1}\n"
                       "runner: {extends: mage, move: 2}\nstill: {extends: mage, move: 0}",
              .more = "  W: walker\n  R: runner\n  C: still\nfog: none");
}

/* The first foe announces at the tile, and the wizards' turn starts. */
static bool escapesFrom(Fixture *f, int x, int y)
{
    endTurn(f);
    cast(f, idOf(f, "foe"), "spell", x, y);
    endTurn(f);
    return canEscapeByWalking(&f->battle);
}

static const char *const SHOT = "intent: aimed, targets: [enemy, tile], range: 8" HURTS;
static const char *const BLAST = "intent: ground, targets: tile, range: 12, area: 2" HURTS;

static void aStepAsideEscapesAnAimedShot(void **state)
{
    setFight(*state, "W...F\n.....", SHOT);
    assert_true(escapesFrom(*state, 0, 0));
}

static void aCorridorGivesNoEscape(void **state)
{
    setFight(*state, "W...F", SHOT);
    assert_false(escapesFrom(*state, 0, 0));
}

static void aShotThatThenHitsAFriendIsNotEscaped(void **state)
{
    setFight(*state, "C.W..F\n......", SHOT);
    assert_false(escapesFrom(*state, 2, 0));
}

static void twoInOneLineBothStepAside(void **state)
{
    setFight(*state, "W.W..F\n......", SHOT);
    assert_true(escapesFrom(*state, 2, 0));
}

static void aWalkThatHurtsIsNoEscape(void **state)
{
    setFight(*state, "W...F\n*####", SHOT);
    assert_false(escapesFrom(*state, 0, 0));
}

static void aUnitWithOneMoveCannotLeaveAWideBlast(void **state)
{
    setFight(*state, "W........F", BLAST);
    assert_false(escapesFrom(*state, 0, 0));
}

static void aUnitWithTwoMovesCan(void **state)
{
    setFight(*state, "R........F", BLAST);
    assert_true(escapesFrom(*state, 0, 0));
}

static void aSafeUnitGivesUpItsTileForAFriend(void **state)
{
    setFight(*state, ".W.W.....F", BLAST);
    assert_true(escapesFrom(*state, 0, 0));
}

/* Every order of the units, and every tile for each. */
static bool escapesByBruteForce(Fixture *f, const Battle *battle)
{
    Battle next = {0};
    copyBattle(&next, battle);
    f->events.count = 0;
    applyCommand(&next, &f->paths, &(Command){.kind = COMMAND_END_TURN}, &f->events);
    bool escapes = true;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *unit = entityOf(battle, id);
        escapes &= !isUnitOf(unit, SIDE_WIZARDS) || entityOf(&next, id)->hp == unit->hp;
    }
    for (EntityId id = 0; id < battle->entities.count && !escapes; id++) {
        for (int i = 0; i < tileCount(battle->map) && !escapes; i++) {
            Command move = {COMMAND_MOVE, id, tileAtIndex(battle->map, i), NULL, 0};
            if (checkCommand(battle, &f->paths, &move) == ALLOWED) {
                copyBattle(&next, battle);
                applyCommand(&next, &f->paths, &move, &f->events);
                escapes = escapesByBruteForce(f, &next);
            }
        }
    }
    freeBattle(&next);
    return escapes;
}

static void theSearchAgreesWithBruteForce(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "B.W#.\n.#W..\nB.W.B\n..#.B", .spell = SHOT,
              .abilities =
                  "blast: {name: B, intent: ground, targets: tile, range: 8, area: 1" HURTS "}",
              .units = "walker: {extends: mage, move: 1, fight_moves: 1}\n"
                       "bomber: {extends: foe, hp: 50, abilities: [spell, blast]}",
              .more = "  W: walker\n  B: bomber\nfog: none");
    Random random = seedRandom(1, STREAM_AI);
    int escapes = 0;
    enum { FIGHTS = 60 };
    for (int fight = 0; fight < FIGHTS; fight++) {
        restartBattle(f, 1);
        endTurn(f);
        for (EntityId id = 0; id < f->battle.entities.count; id++) {
            while (isUnitOf(entity(f, id), SIDE_GHOSTS) && entity(f, id)->ap > 0) {
                castAt(f, id, randomBelow(&random, 3) ? "spell" : "blast", randomBelow(&random, 5),
                       randomBelow(&random, 4));
            }
        }
        endTurn(f);
        bool expected = escapesByBruteForce(f, &f->battle);
        assert_int_equal(canEscapeByWalking(&f->battle), expected);
        escapes += expected;
    }
    assert_in_range(escapes, FIGHTS / 10, FIGHTS - FIGHTS / 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(aStepAsideEscapesAnAimedShot),
        FIXTURE_TEST(aCorridorGivesNoEscape),
        FIXTURE_TEST(aShotThatThenHitsAFriendIsNotEscaped),
        FIXTURE_TEST(twoInOneLineBothStepAside),
        FIXTURE_TEST(aWalkThatHurtsIsNoEscape),
        FIXTURE_TEST(aUnitWithOneMoveCannotLeaveAWideBlast),
        FIXTURE_TEST(aUnitWithTwoMovesCan),
        FIXTURE_TEST(aSafeUnitGivesUpItsTileForAFriend),
        FIXTURE_TEST(theSearchAgreesWithBruteForce),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
