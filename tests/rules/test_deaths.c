/* What follows from damage: chains, tombstones and phases, and the limits on them. */
#include "rules/query/spawn_limits.h"
#include "support/situations.h"

#define SMITE "targets: [enemy, ally, obstacle], range: 8, effects: {do: damage, amount: 99}"

static void greenGhostsSetEachOtherOff(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M..gggM..g",
              .abilities = "explosion: {area: 1, effects: {do: damage, amount: 6}}",
              .units = "green_ghost: {hp: 4}");
    cast(f, 0, "zap", 3, 0);
    assert_int_equal(countEvents(f, EVENT_DEATH), 3);
    assert_int_equal(entity(f, 4)->hp, MAGE_HP - 6);
    assert_int_equal(countUnits(&f->battle, SIDE_GHOSTS), 1);
}

static void aGreenGhostBurstsWhereItIsPushedTo(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "Mg..F",
              .spell = "targets: enemy, range: 1, effects: {do: push, amount: 3}",
              .abilities = "explosion: {area: 1, effects: {do: damage, amount: 6}}");
    editEntity(f, 1)->hp = 1;
    cast(f, 0, "spell", 1, 0);
    assert_int_equal(entity(f, 0)->hp, MAGE_HP);
    assert_int_equal(entity(f, 2)->hp, FOE_HP - COLLISION - 6);
}

static void aFallenWizardLeavesATombstoneEvenInADoorway(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M.A#F", .spell = SMITE);
    cast(f, 0, "spell", 2, 0);
    ASSERT_AT(entityNamed(f, "tombstone")->at, 2, 0);

    SET_SCENE(f, .rows = "M.+A#F", .spell = SMITE);
    walk(f, 2, 2, 0);
    cast(f, 0, "spell", 2, 0);
    assert_int_equal(distanceBetween(entityNamed(f, "tombstone")->at, (Point){2, 0}), 1);
}

static void theKingChangesAtHisThresholdAndKeepsHisWounds(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M.K");
    const EntityType *king = entity(f, 1)->type;
    editEntity(f, 1)->hp = king->becomesAt + 2 * ZAP;
    cast(f, 0, "zap", 2, 0);
    assert_ptr_equal(entity(f, 1)->type, king);
    cast(f, 0, "zap", 2, 0);
    assert_ptr_equal(entity(f, 1)->type, king->becomes);
    assert_ptr_equal(typeKnownBy(&f->battle, SIDE_WIZARDS, 1), king->becomes);
    assert_int_equal(entity(f, 1)->hp, king->becomesAt);
}

static void oneHitCanPassSeveralPhases(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M.B", .more = "  B: first",
              .units = "first: {extends: foe, becomes: second, becomes_at: 9}\n"
                       "second: {extends: foe, becomes: third, becomes_at: 7}\n"
                       "third: {extends: foe, becomes: first, becomes_at: 7}");
    cast(f, 0, "zap", 2, 0);
    assert_string_equal(entity(f, 1)->type->id, "third");
}

static void chainsThatRepeatAreCut(void **state)
{
    Fixture *f = *state;
    const char *const maps[] = {"M..BB.\n......\n.....F", "M..OO.\n......\n.....F"};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        SET_SCENE(f, .rows = maps[i], .more = "  B: blob\n  O: ooze",
                  .abilities = "split: {name: Split, area: 1, effects: [{do: spawn, type: blob}, "
                               "{do: damage, amount: 1}]}\n"
                               "seep: {name: Seep, area: 1, effects: [{do: spawn, type: ooze}, "
                               "{do: damage, amount: 1}]}",
                  .units = "blob: {extends: foe, hp: 1, on_death: split, leaves: blob}",
                  .objects = "ooze: {extends: slime_pool, on_death: seep, leaves: ooze}");
        cast(f, 0, "zap", 3, 0);
        assert_in_range(countEvents(f, EVENT_IMPACT), 5, 1100);
        assert_non_null(takeFault(f->content->rules.faults));
        for (EntityId id = 0; id < f->battle.entities.count; id++) {
            assert_true(entity(f, id)->gone || entity(f, id)->hp > 0);
        }
    }
}

static void aLongChainOfRealGhostsIsNotCutShort(void **state)
{
    Fixture *f = *state;
    Line row = {"M."};
    for (int i = 0; i < 300; i++) {
        appendText(&row, "g");
    }
    SET_SCENE(f, .rows = row.text, .units = "green_ghost: {hp: 1}");
    cast(f, 0, "zap", 2, 0);
    assert_int_equal(countEvents(f, EVENT_IMPACT), 301);
}

static void aPickupThatRespawnsItselfEnds(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "MOM.F", .more = "  O: charm",
              .objects = "charm: {extends: crystal, on_pickup: whirl}",
              .abilities =
                  "whirl: {name: Whirl, area: 1, effects: [{do: spawn, type: charm}, {do: swap}]}");
    walk(f, 0, 1, 0);
    assert_in_range(countEvents(f, EVENT_PICKUP), 2, 1100);
    assert_non_null(strstr(takeFault(f->content->rules.faults), "'charm' is part of a chain"));
}

static void anObjectsSummonsKeepToTheirLimit(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M..O..F", .more = "  O: {type: slime_pool, on_death: hatch}",
              .abilities =
                  "hatch: {name: Hatch, area: 2, effects: {do: spawn, type: foe, limit: 3}}");
    cast(f, 0, "zap", 3, 0);
    assert_int_equal(countUnits(&f->battle, SIDE_GHOSTS), 3);
}

static void spawningStopsAtTheEntityLimitUntilAnIdIsFree(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M...F\n.....\n....p",
              .spell = "targets: tile, range: 8, area: 1, effects: {do: spawn, type: slime_pool}");
    Entity filler = *entity(f, 2);
    while (f->battle.entities.count < MAX_ENTITIES - 2) {
        resetBeliefs(&f->battle, f->battle.entities.count);
        ARRAY_PUSH(&f->battle.entities, filler);
    }
    cast(f, 0, "spell", 2, 1);
    assert_int_equal(countEvents(f, EVENT_SPAWN), 2);
    assert_int_equal(freeEntityId(&f->battle, true), NO_ENTITY);
    cast(f, 0, "zap", 1, 0);
    endRound(f);
    cast(f, 0, "spell", 2, 1);
    assert_int_equal(countEvents(f, EVENT_SPAWN), 1);
    assert_int_equal(f->battle.entities.count, MAX_ENTITIES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(greenGhostsSetEachOtherOff),
        FIXTURE_TEST(aGreenGhostBurstsWhereItIsPushedTo),
        FIXTURE_TEST(aFallenWizardLeavesATombstoneEvenInADoorway),
        FIXTURE_TEST(theKingChangesAtHisThresholdAndKeepsHisWounds),
        FIXTURE_TEST(oneHitCanPassSeveralPhases),
        FIXTURE_TEST(chainsThatRepeatAreCut),
        FIXTURE_TEST(aLongChainOfRealGhostsIsNotCutShort),
        FIXTURE_TEST(aPickupThatRespawnsItselfEnds),
        FIXTURE_TEST(anObjectsSummonsKeepToTheirLimit),
        FIXTURE_TEST(spawningStopsAtTheEntityLimitUntilAnIdIsFree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
