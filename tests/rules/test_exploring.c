/* Exploring: when it starts and ends, and how the squad walks. */
#include "support/situations.h"

static void begin(Fixture *f)
{
    f->battle.explores = true;
    assert_int_equal(submit(f, (Command){.kind = COMMAND_BEGIN}), ALLOWED);
}

static Refusal explore(Fixture *f, EntityId leader, int x, int y)
{
    return submit(f, (Command){COMMAND_EXPLORE, leader, .target = {x, y}});
}

static void theSquadWalksTogetherAndSpendsNothing(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "MMM...........#F", .more = "fog: mapped",
              .spell = "cooldown: 5, effects: {do: heal, amount: 1}");
    begin(f);
    cast(f, 0, "spell", 0, 0);
    cast(f, 0, "watch", 0, 0);
    assert_int_equal(explore(f, 0, 13, 0), ALLOWED);
    ASSERT_AT(entity(f, 0)->at, 13, 0);
    assert_int_equal(entity(f, 1)->at.x + entity(f, 2)->at.x, 12 + 11);
    assert_int_equal(f->battle.turn, 0);
    assert_int_equal(entity(f, 0)->ap, 2);
    cast(f, 0, "spell", 13, 0);
}

static void theSquadGathersBeforeADoorAndASightingEndsIt(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M.......M..+...F", .more = "fog: mapped");
    begin(f);
    assert_int_equal(explore(f, 1, 13, 0), ALLOWED);
    ASSERT_AT(entity(f, 1)->at, 11, 0);
    ASSERT_AT(entity(f, 0)->at, 9, 0);
    assert_false(f->battle.exploring);
    assert_int_equal(entity(f, 0)->ap + entity(f, 1)->ap, 4);
    assert_int_equal(explore(f, 1, 12, 0), REFUSED_NOT_EXPLORING);
}

static void afterASightingThoseNearbyMoveOnceAndAnnounce(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M..+...F.#F..........F",
              .spell = "targets: enemy, range: 3, intent: locked, effects: {do: damage, amount: 5}",
              .more =
                  "fog: mapped\ntriggers: {when: turn, times: 9, actions: {do: hint, text: Go}}");
    begin(f);
    assert_int_equal(explore(f, 0, 5, 0), ALLOWED);
    assert_int_equal(sideToMove(&f->battle), SIDE_GHOSTS);
    assert_int_equal(entity(f, 3)->ap, 2);
    assert_int_equal(entity(f, 4)->ap, 0);
    walk(f, 2, 6, 0);
    assert_int_equal(moveTo(f, 2, 5, 0), REFUSED_OPENING);
    assert_int_equal(castAt(f, 2, "zap", 3, 0), REFUSED_OPENING);
    cast(f, 2, "spell", 3, 0);
    endTurn(f);
    assert_int_equal(countEvents(f, EVENT_CUE), 0);
    assert_int_equal(f->battle.turn, 0);
    assert_int_equal(entity(f, 0)->ap, 2);
    endTurn(f);
    assert_int_equal(entity(f, 0)->hp, MAGE_HP - 5);
}

static void onlyTheNearestFiveAnswerASighting(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M+FFFFFFF", .more = "fog: mapped",
              .spell =
                  "targets: enemy, range: 9, intent: locked, effects: {do: damage, amount: 5}");
    begin(f);
    assert_int_equal(explore(f, 0, 1, 0), ALLOWED);
    for (EntityId id = 2; id < 9; id++) {
        assert_int_equal(entity(f, id)->ap, id < 7 ? 2 : 0);
    }
}

static void steppingOutOfSightDoesNotStartItUntilTheNextTurn(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M...F\n.####\n.....", .more = "fog: mapped");
    begin(f);
    walk(f, 0, 1, 2);
    assert_false(f->battle.exploring);
    assert_int_equal(entity(f, 0)->ap, 1);
    endRound(f);
    assert_true(f->battle.exploring);
}

static void anAlertedOrAnnouncingEnemyKeepsTheTurnsGoing(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M.#F", .statuses = "awake: {name: S, alerts: true}",
              .spell = "intent: ground, effects: {do: status, status: awake}");
    begin(f);
    endTurn(f);
    cast(f, 1, "spell", 3, 0);
    endTurn(f);
    assert_false(f->battle.exploring);
    endRound(f);
    assert_false(f->battle.exploring);
    endRound(f);
    assert_true(f->battle.exploring);
}

static void theWalkGoesRoundHarmAndOnlyTheLeaderTakesAPickup(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "MM.*.pp#F\n.......##", .more = "fog: mapped");
    begin(f);
    assert_int_equal(explore(f, 1, 6, 0), ALLOWED);
    assert_int_equal(countEvents(f, EVENT_DAMAGE), 0);
    assert_int_equal(countEvents(f, EVENT_PICKUP), 1);
}

static void aMapsTriggerStopsTheWalkWhereItIsSetOff(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M.......#F",
              .more = "fog: mapped\ntriggers: {when: enter, area: {from: [3, 0], to: [3, 0]},\n"
                      "  actions: {do: hint, text: Stop}}");
    begin(f);
    assert_int_equal(explore(f, 0, 7, 0), ALLOWED);
    ASSERT_AT(entity(f, 0)->at, 3, 0);
}

static void aMapThatDoesNotAskKeepsCountingTurns(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M..#F");
    submit(f, (Command){.kind = COMMAND_BEGIN});
    assert_int_equal(explore(f, 0, 2, 0), REFUSED_NOT_EXPLORING);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(theSquadWalksTogetherAndSpendsNothing),
        FIXTURE_TEST(theSquadGathersBeforeADoorAndASightingEndsIt),
        FIXTURE_TEST(afterASightingThoseNearbyMoveOnceAndAnnounce),
        FIXTURE_TEST(onlyTheNearestFiveAnswerASighting),
        FIXTURE_TEST(steppingOutOfSightDoesNotStartItUntilTheNextTurn),
        FIXTURE_TEST(anAlertedOrAnnouncingEnemyKeepsTheTurnsGoing),
        FIXTURE_TEST(theWalkGoesRoundHarmAndOnlyTheLeaderTakesAPickup),
        FIXTURE_TEST(aMapsTriggerStopsTheWalkWhereItIsSetOff),
        FIXTURE_TEST(aMapThatDoesNotAskKeepsCountingTurns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
