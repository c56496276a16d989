/* The AI summons and destroys objects by what their triggers and auras will do, and to whom. */
#include "modded_units.h"

/* The hero cannot move, and can shoot or summon `thing`, which has these fields. */
static void startWithThing(Fixture *f, const char *rows, const char *fields)
{
    Arena arena = {0};
    startModded(
        f, rows,
        (TestMod){.hero = "move: 0, abilities: [smash, summon]",
                  .abilities = "smash: {extends: zap, targets: [enemy, obstacle]}\n"
                               "summon: {name: Summon, targets: empty, range: 2,\n"
                               "  effects: {do: spawn, type: thing}}",
                  .statuses = "mighty: {name: Mighty, power: 10}",
                  .objects = arenaFormat(&arena, "thing: {name: Thing, sprite: bell, %s}", fields),
                  .legend = "  T: thing"});
    freeArena(&arena);
}

static int countSummons(Fixture *f)
{
    PlayedTurn turn = playTurn(f, LEVEL_NORMAL);
    int count = 0;
    for (int i = 0; i < turn.count; i++) {
        count += turn.commands[i].ability && strcmp(turn.commands[i].ability->id, "summon") == 0;
    }
    return count;
}

static void summonsATurretThatHitsEnemies(void **state)
{
    Fixture *f = *state;
    startWithThing(
        f, "H...d\n.....",
        "triggers: [{when: round, actions: [{do: damage, radius: 8, side: ghosts, amount: 20}]}]");
    expectCast(f, "summon");
}

static void summonsNoTurretThatWouldHitMoreFriends(void **state)
{
    Fixture *f = *state;
    startWithThing(
        f, "H...d\nFF...",
        "triggers: [{when: round, actions: [{do: damage, radius: 8, affects: enemy, amount: 9}]}]");
    assert_int_equal(countSummons(f), 0);
}

static void summonsOneTotemAndThenUsesItsPower(void **state)
{
    Fixture *f = *state;
    startWithThing(f, "H.....d\n.......", "auras: [{status: mighty, radius: 2}]");
    assert_int_equal(countSummons(f), 1);
    assert_int_equal(hpOf(f, "dummy"), 40 - 13);
}

static void summonsNoTotemThatOnlyEnemiesCanUse(void **state)
{
    Fixture *f = *state;
    startWithThing(f, "H..a\n....", "auras: [{status: mighty, radius: 4, tag: archer}]");
    assert_int_equal(countSummons(f), 0);
}

static void destroysATotemThatHelpsAnEnemy(void **state)
{
    Fixture *f = *state;
    startWithThing(f, "H....T\n.....a", "hp: 3, blocks_move: true, auras: [{status: mighty}]");
    EntityId totem = idOf(f, "thing");
    playTurn(f, LEVEL_NORMAL);
    assert_true(entityOf(&f->battle, totem)->gone);
}

static void destroysATurretThatHitsIt(void **state)
{
    Fixture *f = *state;
    startWithThing(f, "H....T\n.....d",
                   "hp: 6, blocks_move: true, triggers: [{when: round, actions:\n"
                   "  [{do: damage, radius: 8, side: wizards, amount: 5}]}]");
    EntityId turret = idOf(f, "thing");
    playTurn(f, LEVEL_NORMAL);
    assert_true(entityOf(&f->battle, turret)->gone);
}

static void keepsItsOwnTotemOutOfABlast(void **state)
{
    Fixture *f = *state;
    startModded(
        f, "H.Td",
        (TestMod){.hero = "move: 0, abilities: [blast, zap]",
                  .abilities = "blast: {extends: zap, area: 1, effects: {do: damage, amount: 4}}",
                  .statuses = "mighty: {name: Mighty, power: 10}",
                  .objects = "thing: {name: Thing, sprite: bell, hp: 3, blocks_move: true,\n"
                             "  auras: [{status: mighty, radius: 2, tag: hero}]}",
                  .legend = "  T: thing"});
    PlayedTurn turn = playTurn(f, LEVEL_NORMAL);
    assert_null(findCast(&turn, "blast"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(summonsATurretThatHitsEnemies),
        FIXTURE_TEST(summonsNoTurretThatWouldHitMoreFriends),
        FIXTURE_TEST(summonsOneTotemAndThenUsesItsPower),
        FIXTURE_TEST(summonsNoTotemThatOnlyEnemiesCanUse),
        FIXTURE_TEST(destroysATotemThatHelpsAnEnemy),
        FIXTURE_TEST(destroysATurretThatHitsIt),
        FIXTURE_TEST(keepsItsOwnTotemOutOfABlast),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
