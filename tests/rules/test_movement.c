/* Walking, and what it meets. */
#include "support/situations.h"

static void unitsStepEightWays(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "....F\n.M...\n.....");
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        restartBattle(f, 1);
        Point to = addPoints((Point){1, 1}, DIRECTIONS[i]);
        walk(f, 1, to.x, to.y);
        assert_int_equal(countEvents(f, EVENT_STEP), 1);
        ASSERT_AT(firstEvent(f, EVENT_STEP)->step.from, 1, 1);
        ASSERT_AT(entity(f, 1)->at, to.x, to.y);
    }
}

static void cornersCannotBeCut(void **state)
{
    Fixture *f = *state;
    const char *const maps[] = {"M#F\n...", "M=F\n...", "M+F\n..."};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        SET_SCENE(f, .rows = maps[i], .more = "fog: none");
        walk(f, 0, 1, 1);
        assert_int_equal(countEvents(f, EVENT_STEP), 2);
    }
}

static void friendsCanBePassedAndEnemiesCannot(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "MM.F.");
    assert_int_equal(moveTo(f, 0, 1, 0), REFUSED_NO_PATH);
    assert_int_equal(moveTo(f, 0, 4, 0), REFUSED_NO_PATH);
    walk(f, 0, 2, 0);
    ASSERT_AT(entity(f, 0)->at, 2, 0);
}

static void waterSlowsOnlyThoseWhoWade(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M,,.F");
    assert_int_equal(moveCost(f, 0, 2, 0), 400);
    assert_int_equal(moveCost(f, 0, 3, 0), UNREACHED);
    assert_int_equal(moveCost(f, 1, 1, 0), 300);
}

static void embersBurnAtEachStep(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M**.*F");
    walk(f, 0, 2, 0);
    assert_int_equal(entity(f, 0)->hp, MAGE_HP - 2 * EMBERS);
    endTurn(f);
    walk(f, 1, 3, 0);
    assert_int_equal(entity(f, 1)->hp, FOE_HP - EMBERS);
}

static void aWalkerWhoBurnsToDeathGoesNoFurther(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M*.pMF");
    editEntity(f, 0)->hp = 1;
    walk(f, 0, 3, 0);
    assert_int_equal(countEvents(f, EVENT_STEP), 1);
    assert_int_equal(firstEvent(f, EVENT_DEATH)->entity, 0);
    assert_int_equal(countEvents(f, EVENT_PICKUP), 0);
}

static void slimeStopsWizardsUntilABoltClearsIt(void **state)
{
    Fixture *f = *state;
    startBattle(f, "A~.w", "");
    assert_int_equal(moveTo(f, 0, 2, 0), REFUSED_NO_PATH);
    assert_true(moveCost(f, 2, 1, 0) != UNREACHED);
    cast(f, 0, "andy_bolt", 1, 0);
    assert_int_equal(countEvents(f, EVENT_ROLL), 0);
    assert_int_equal(firstEvent(f, EVENT_DEATH)->entity, 1);
    walk(f, 0, 2, 0);
}

static void phasersCrossWallsAndDoorsButDoNotStopInThem(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "P#+.F", .more = "  P: {type: mage, traits: phases}\nfog: none");
    assert_int_equal(moveTo(f, 0, 1, 0), REFUSED_NO_PATH);
    assert_int_equal(moveTo(f, 0, 2, 0), REFUSED_NO_PATH);
    walk(f, 0, 3, 0);
    ASSERT_AT(entity(f, 0)->at, 3, 0);
    assert_int_equal(countEvents(f, EVENT_TRANSFORM), 0);
}

static void aPhaserIsNotLeftInTheWallByAHiddenEnemy(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "P.#F.", .more = "  P: {type: mage, traits: phases}\nfog: mapped");
    walk(f, 0, 3, 0);
    ASSERT_AT(entity(f, 0)->at, 1, 0);
    assert_int_equal(firstEvent(f, EVENT_INTERRUPT)->actions, 1);
}

static void doorsOpenForWalkersAndShutWhenEmpty(void **state)
{
    Fixture *f = *state;
    startBattle(f, "A+.#w", "fog: mapped");
    assert_true(isOpaque(&f->battle, (Point){1, 0}));
    walk(f, 0, 2, 0);
    assert_string_equal(firstEvent(f, EVENT_TRANSFORM)->newType->id, "open_door");
    assert_false(isOpaque(&f->battle, (Point){1, 0}));
    cast(f, 0, "shut_door", 1, 0);
    assert_true(isOpaque(&f->battle, (Point){1, 0}));

    startBattle(f, "D+A#w", "fog: mapped");
    walk(f, 0, 1, 0);
    assert_int_equal(castAt(f, 2, "shut_door", 1, 0), REFUSED_WRONG_TARGET);
}

static void doorsStopThoseWhoCannotOpenThem(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "N+.F", .more = "  N: {type: mage, traits: floats}\nfog: none");
    assert_int_equal(moveTo(f, 0, 1, 0), REFUSED_NO_PATH);
}

static void nobodyWalksIntoADoorThatWouldStillBlock(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "ML.F", .objects = "locked: {extends: door, becomes: door}",
              .more = "  L: locked\nfog: none");
    assert_int_equal(moveTo(f, 0, 1, 0), REFUSED_NO_PATH);
}

static void pickupsGiveTenToAWizardWhoStopsOnThem(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "Mpc.F");
    editEntity(f, 0)->hp = 1;
    walk(f, 0, 2, 0);
    assert_int_equal(entity(f, 0)->ammo, AMMO + 10);
    assert_int_equal(entity(f, 0)->hp, 1);
    walk(f, 0, 1, 0);
    assert_int_equal(entity(f, 0)->hp, 11);
    assert_true(entity(f, 1)->gone && entity(f, 2)->gone);
    assert_int_equal(f->battle.stats[SIDE_WIZARDS].pickups, 2);
    assert_int_equal(f->battle.pickupTotal, 2);
}

static void ghostsLeavePickupsAlone(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M.pw");
    endTurn(f);
    walk(f, 2, 2, 0);
    assert_false(entity(f, 1)->gone);
}

static void overwatchFiresOnceAtTheFirstStepInReach(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M..........F", .more = "fog: none");
    cast(f, 0, "watch", 0, 0);
    endTurn(f);
    walk(f, 1, 7, 0);
    assert_int_equal(countEvents(f, EVENT_CAST), 1);
    assert_true(firstEvent(f, EVENT_CAST)->cast.isReaction);
    ASSERT_AT(firstEvent(f, EVENT_CAST)->cast.at, 8, 0);
    ASSERT_AT(entity(f, 1)->at, 7, 0);
    assert_int_equal(entity(f, 1)->hp, FOE_HP - ZAP);
    assert_int_equal(entity(f, 0)->ammo, AMMO - 1);
    walk(f, 1, 6, 0);
    assert_int_equal(countEvents(f, EVENT_CAST), 0);
}

static void aKillingReactionEndsTheMoveAndSparesOtherWatchers(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "MM....FF");
    editEntity(f, 2)->hp = 1;
    cast(f, 0, "watch", 0, 0);
    cast(f, 1, "watch", 1, 0);
    endTurn(f);
    walk(f, 2, 2, 0);
    assert_int_equal(countEvents(f, EVENT_STEP), 1);
    assert_int_equal(countEvents(f, EVENT_CAST), 1);
    assert_true(hasStatus(f, 1, "alert"));
    endTurn(f);
    assert_false(hasStatus(f, 1, "alert"));
}

static void overwatchIgnoresFriendsBlinksAndTheUnseen(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "NM.....F", .spell = "targets: empty, range: 8, effects: {do: teleport}",
              .more = "  N: {type: mage, sight: 3}");
    cast(f, 0, "watch", 0, 0);
    walk(f, 1, 2, 0);
    assert_int_equal(countEvents(f, EVENT_CAST), 0);
    editEntity(f, 1)->hp = 1;
    endTurn(f);
    editEntity(f, 2)->ap = 3;
    cast(f, 2, "zap", 2, 0);
    walk(f, 2, 5, 0);
    assert_int_equal(countEvents(f, EVENT_CAST), 0);
    cast(f, 2, "spell", 1, 0);
    assert_int_equal(countEvents(f, EVENT_CAST), 1);
}

static void summonedWatchersShootNearestFirst(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M....F",
              .spell = "targets: empty, range: 4, effects: {do: spawn, type: mage, status: alert}");
    cast(f, 0, "spell", 1, 0);
    cast(f, 0, "spell", 2, 0);
    endTurn(f);
    walk(f, 1, 4, 0);
    assert_int_equal(countEvents(f, EVENT_CAST), 2);
    assert_int_equal(firstEvent(f, EVENT_CAST)->entity, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(unitsStepEightWays),
        FIXTURE_TEST(cornersCannotBeCut),
        FIXTURE_TEST(friendsCanBePassedAndEnemiesCannot),
        FIXTURE_TEST(waterSlowsOnlyThoseWhoWade),
        FIXTURE_TEST(embersBurnAtEachStep),
        FIXTURE_TEST(aWalkerWhoBurnsToDeathGoesNoFurther),
        FIXTURE_TEST(slimeStopsWizardsUntilABoltClearsIt),
        FIXTURE_TEST(phasersCrossWallsAndDoorsButDoNotStopInThem),
        FIXTURE_TEST(aPhaserIsNotLeftInTheWallByAHiddenEnemy),
        FIXTURE_TEST(doorsOpenForWalkersAndShutWhenEmpty),
        FIXTURE_TEST(doorsStopThoseWhoCannotOpenThem),
        FIXTURE_TEST(nobodyWalksIntoADoorThatWouldStillBlock),
        FIXTURE_TEST(pickupsGiveTenToAWizardWhoStopsOnThem),
        FIXTURE_TEST(ghostsLeavePickupsAlone),
        FIXTURE_TEST(overwatchFiresOnceAtTheFirstStepInReach),
        FIXTURE_TEST(aKillingReactionEndsTheMoveAndSparesOtherWatchers),
        FIXTURE_TEST(overwatchIgnoresFriendsBlinksAndTheUnseen),
        FIXTURE_TEST(summonedWatchersShootNearestFirst),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
