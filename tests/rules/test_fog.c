/* What a side knows, and what its view keeps from it. */
#include "rules/forecast.h"
#include "rules/state/sight.h"
#include "support/situations.h"

static uint64_t hashOfView(const Fixture *f)
{
    Battle view = {0};
    takeView(&view, &f->battle, SIDE_WIZARDS);
    uint64_t hash = hashBattle(&view);
    freeBattle(&view);
    return hash;
}

/* From here on the fixture's commands go to the wizards' view. */
static void enterView(Fixture *f)
{
    Battle view = {0};
    takeView(&view, &f->battle, SIDE_WIZARDS);
    freeBattle(&f->battle);
    f->battle = view;
}

static void discoveriesStopMovesWithOneRefundATurn(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M........FFF");
    walk(f, 0, 4, 0);
    ASSERT_AT(entity(f, 0)->at, 1, 0);
    assert_int_equal(entity(f, 0)->ap, 2);
    walk(f, 0, 4, 0);
    ASSERT_AT(entity(f, 0)->at, 2, 0);
    assert_int_equal(entity(f, 0)->ap, 1);
    endRound(f);
    walk(f, 0, 4, 0);
    assert_int_equal(firstEvent(f, EVENT_INTERRUPT)->actions, 1);
}

static void aDiscoveryOnTheLastStepRefundsNothing(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M........F");
    walk(f, 0, 1, 0);
    assert_true(seesEnemy(&f->battle, SIDE_WIZARDS));
    assert_int_equal(entity(f, 0)->ap, 1);
}

static void aDiscoveryDoesNotLeaveAUnitInsideAFriend(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "MN.......F", .more = "  N: {type: mage, sight: 1}");
    walk(f, 0, 4, 0);
    ASSERT_AT(entity(f, 0)->at, 2, 0);
}

static void groundAndObjectsAreRememberedAsTheyWereLastSeen(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "..M.......+.F");
    assert_true(isExplored(&f->battle, SIDE_WIZARDS, (Point){10, 0}));
    assert_false(isExplored(&f->battle, SIDE_WIZARDS, (Point){11, 0}));
    walk(f, 0, 0, 0);
    endTurn(f);
    walk(f, 2, 10, 0);
    assert_false(isOpaque(&f->battle, (Point){10, 0}));
    enterView(f);
    assert_true(isExplored(&f->battle, SIDE_WIZARDS, (Point){10, 0}));
    assert_true(isOpaque(&f->battle, (Point){10, 0}));
    assert_string_equal(entity(f, 1)->type->id, "door");
    assert_null(entity(f, 2)->type);
}

static void theEdgeOfADoorShowsWhetherItIsOpen(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M......\n..#+F..", .more = "fog: mapped");
    assert_false(canSee(&f->battle, entity(f, 0), (Point){3, 1}));
    endTurn(f);
    walk(f, 2, 3, 1);
    assert_string_equal(typeKnownBy(&f->battle, SIDE_WIZARDS, 1)->id, "open_door");
}

static void aRememberedPoolCanBeShotAtThoughItHasGone(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = ".N.~F", .more = "  N: {type: mage, sight: 2}");
    walk(f, 0, 0, 0);
    endTurn(f);
    cast(f, 2, "zap", 3, 0);
    endTurn(f);
    cast(f, 0, "zap", 3, 0);
    assert_int_equal(countEvents(f, EVENT_DAMAGE), 0);
}

static void aShotThroughADoorThatWasShutUnseenIsAllowedAndMisses(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "...N.O~F", .spell = "targets: door, range: 2, effects: {do: transform}",
              .more = "  N: {type: mage, sight: 3}\n  O: open_door");
    walk(f, 0, 0, 0);
    endTurn(f);
    cast(f, 3, "spell", 5, 0);
    endTurn(f);
    cast(f, 0, "zap", 6, 0);
    assert_int_equal(countEvents(f, EVENT_MISS), 1);
    assert_false(entity(f, 2)->gone);
}

static void aPhaseWithShorterSightLosesDistantEnemies(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "B...........F", .more = "  B: seer", .spell = "effects: {do: transform}",
              .units = "seer: {extends: mage, sight: 12, becomes: mage}");
    assert_true(seesEnemy(&f->battle, SIDE_WIZARDS));
    cast(f, 0, "spell", 0, 0);
    assert_false(seesEnemy(&f->battle, SIDE_WIZARDS));
}

static void aLastKnownPositionIsSetOnLosingSightAndExpires(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M......F....F");
    endTurn(f);
    walk(f, 1, 11, 0);
    ASSERT_AT(beliefOf(&f->battle, SIDE_WIZARDS, 1)->lastKnown.at, 8, 0);
    for (int round = 0; round < 2; round++) {
        endRound(f);
        assert_true(beliefOf(&f->battle, SIDE_WIZARDS, 1)->lastKnown.active &&
                    !beliefOf(&f->battle, SIDE_WIZARDS, 1)->lastKnown.heard);
    }
    endTurn(f);
    assert_false(beliefOf(&f->battle, SIDE_WIZARDS, 1)->lastKnown.active);
}

static void theLastGhostIsHeardButNotSeen(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M#.F");
    endRound(f);
    assert_int_equal(castAt(f, 0, "zap", 3, 0), REFUSED_WRONG_TARGET);
    enterView(f);
    assert_true(entity(f, 1)->gone && entity(f, 1)->lastKnown.heard);
    ASSERT_AT(entity(f, 1)->lastKnown.at, 3, 0);
}

static void afterQuietRoundsTheNearestEnemyIsHeard(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "F..#M#F");
    for (int round = 1; round <= 5; round++) {
        endRound(f);
        assert_int_equal(beliefOf(&f->battle, SIDE_WIZARDS, 2)->lastKnown.heard, round == 5);
        assert_false(beliefOf(&f->battle, SIDE_WIZARDS, 0)->lastKnown.active);
    }
}

static void inALongQuietPeriodTheSameEnemyIsHeardThoughAnotherComesNearer(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "F#..M..#F");
    for (int round = 1; round <= 24; round++) {
        bool left = round % 2 == 0;
        walk(f, 1, left ? 2 : 6, 0);
        endRound(f);
        if (round >= 5) {
            bool hearsLeft = left || round > 16;
            assert_int_equal(beliefOf(&f->battle, SIDE_WIZARDS, 0)->lastKnown.active, hearsLeft);
            assert_int_equal(beliefOf(&f->battle, SIDE_WIZARDS, 2)->lastKnown.active, !hearsLeft);
        }
    }
}

static void theViewIsTheSameWhereverAHiddenUnitStands(void **state)
{
    Fixture *f = *state;
    const char *const maps[] = {"M..........F.\n#############\n.............",
                                "M........F...\n#############\n.............",
                                "M............\n#############\nF............"};
    SET_SCENE(f, .rows = "MF");
    for (int fog = 0; fog < 2; fog++) {
        uint64_t hashes[COUNT_OF(maps)];
        for (int i = 0; i < COUNT_OF(maps); i++) {
            /* From only one of these places does the foe see the mage. */
            startBattle(f, maps[i],
                        formatLine("  M: mage\n  F: {type: foe, sight: 9}\nfog: %s",
                                   fog ? "mapped" : "full")
                            .text);
            f->battle.dice = seedRandom((uint64_t)i, STREAM_COMBAT);
            editEntity(f, 0)->rolls = editEntity(f, 1)->hp = i + 1;
            hashes[i] = hashOfView(f);
            assert_int_equal(hashes[i], hashes[0]);
        }
        editEntity(f, 0)->hp--;
        assert_int_not_equal(hashOfView(f), hashes[0]);
    }
}

static void whatHappensInAViewIsKnownThere(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M~...F",
              .spell = "targets: tile, range: 8, effects: {do: spawn, type: slime_pool}");
    enterView(f);
    cast(f, 0, "zap", 1, 0);
    assert_int_equal(moveCost(f, 0, 4, 0), 400);
    cast(f, 0, "spell", 3, 0);
    assert_int_equal(moveCost(f, 0, 4, 0), UNREACHED);

    SET_SCENE(f, .rows = "M+F\n...", .spell = "targets: door, range: 1, effects: {do: transform}",
              .more = "fog: none");
    enterView(f);
    cast(f, 0, "spell", 1, 0);
    assert_int_equal(moveCost(f, 0, 1, 1), DIAGONAL_COST);
}

static void aViewCanLandTheDelayedCastOfAHiddenCaster(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M.......~F",
              .spell = "targets: empty, range: 1, delay: 1, effects: {do: teleport}");
    endTurn(f);
    cast(f, 2, "spell", 8, 0);
    endTurn(f);
    enterView(f);
    endTurn(f);
    assert_int_equal(countEvents(f, EVENT_IMPACT), 1);
}

/* The foe stands at the very edge of sight, with `beyond` on the unexplored tile behind it. */
static UnitForecast forecastPushOnto(Fixture *fixture, char beyond)
{
    SET_SCENE(fixture, .rows = formatLine("M.......F%c..", beyond).text,
              .spell = "targets: [enemy], range: 8, effects: {do: push, amount: 2}");
    assert_false(isExplored(&fixture->battle, SIDE_WIZARDS, (Point){9, 0}));
    Battle view = {0};
    Forecaster forecaster = {0};
    Forecast forecast = {0};
    takeView(&view, &fixture->battle, SIDE_WIZARDS);
    Command push = {COMMAND_CAST, 0, {8, 0}, .ability = abilityNamed(fixture, "spell")};
    assert_int_equal(makeForecast(&forecast, &forecaster, &view, &push), ALLOWED);
    UnitForecast unitForecast =
        forecastFor(&forecast, 1) ? *forecastFor(&forecast, 1) : (UnitForecast){0};
    freeForecast(&forecast);
    freeForecaster(&forecaster);
    freeBattle(&view);
    return unitForecast;
}

static void aForecastOfAPushTellsNothingOfUnexploredGround(void **state)
{
    for (const char *beyond = ".#*"; *beyond; beyond++) {
        UnitForecast unitForecast = forecastPushOnto(*state, *beyond);
        assert_false(unitForecast.bumps || unitForecast.moved || unitForecast.harmOdds > 0);
    }
}

static void aJumpOutOfSightIsLostBeforeItLands(void **state)
{
    Fixture *fixture = *state;
    SET_SCENE(fixture, .rows = "F......M.....*.",
              .spell = "targets: [empty], range: 8, effects: {do: teleport}");
    assert_non_null(typeKnownBy(&fixture->battle, SIDE_GHOSTS, 1));
    cast(fixture, 1, "spell", 13, 0);
    assert_null(typeKnownBy(&fixture->battle, SIDE_GHOSTS, 1));
    const Event *burn = firstEvent(fixture, EVENT_DAMAGE);
    for (const Event *later = burn; later < fixture->events.items + fixture->events.count;
         later++) {
        assert_int_not_equal(later->kind, EVENT_NOTICE);
    }
}

static void aBlindUnitFindsByTouchThatAnObjectHasGone(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "MU.F", .more = "  U: {type: slime_pool, usable: true}",
              .statuses = "blind: {name: Blind, rounds: 9, sight: -32}",
              .spell = "effects: {do: status, status: blind}");
    cast(f, 0, "spell", 0, 0);
    endTurn(f);
    cast(f, 2, "zap", 1, 0);
    endTurn(f);
    Command use = {COMMAND_USE, 0, .target = {1, 0}};
    assert_int_equal(submit(f, use), ALLOWED);
    assert_int_equal(countEvents(f, EVENT_USE), 0);
    assert_int_equal(submit(f, use), REFUSED_WRONG_TARGET);
}

static void anUnseenArrivalDoesNotSilenceTheLastEnemy(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M#..F",
              .spell = "targets: empty, range: 2, effects: {do: spawn, type: foe}");
    endTurn(f);
    cast(f, 1, "spell", 2, 0);
    endTurn(f);
    assert_true(beliefOf(&f->battle, SIDE_WIZARDS, 1)->lastKnown.heard);
    assert_false(beliefOf(&f->battle, SIDE_WIZARDS, 2)->lastKnown.active);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(aForecastOfAPushTellsNothingOfUnexploredGround),
        FIXTURE_TEST(aJumpOutOfSightIsLostBeforeItLands),
        FIXTURE_TEST(discoveriesStopMovesWithOneRefundATurn),
        FIXTURE_TEST(aDiscoveryOnTheLastStepRefundsNothing),
        FIXTURE_TEST(aDiscoveryDoesNotLeaveAUnitInsideAFriend),
        FIXTURE_TEST(groundAndObjectsAreRememberedAsTheyWereLastSeen),
        FIXTURE_TEST(theEdgeOfADoorShowsWhetherItIsOpen),
        FIXTURE_TEST(aRememberedPoolCanBeShotAtThoughItHasGone),
        FIXTURE_TEST(aShotThroughADoorThatWasShutUnseenIsAllowedAndMisses),
        FIXTURE_TEST(aPhaseWithShorterSightLosesDistantEnemies),
        FIXTURE_TEST(aLastKnownPositionIsSetOnLosingSightAndExpires),
        FIXTURE_TEST(theLastGhostIsHeardButNotSeen),
        FIXTURE_TEST(afterQuietRoundsTheNearestEnemyIsHeard),
        FIXTURE_TEST(inALongQuietPeriodTheSameEnemyIsHeardThoughAnotherComesNearer),
        FIXTURE_TEST(theViewIsTheSameWhereverAHiddenUnitStands),
        FIXTURE_TEST(whatHappensInAViewIsKnownThere),
        FIXTURE_TEST(aViewCanLandTheDelayedCastOfAHiddenCaster),
        FIXTURE_TEST(aBlindUnitFindsByTouchThatAnObjectHasGone),
        FIXTURE_TEST(anUnseenArrivalDoesNotSilenceTheLastEnemy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
