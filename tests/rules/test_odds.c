/* The chance to hit, the dice, and forecasts. */
#include "rules/forecast.h"
#include "rules/query/hit_chance.h"
#include "support/situations.h"

#define SHOT "targets: [enemy, ally, obstacle], range: 8, accuracy: 90, falloff: 5, "
#define BOLT SHOT "effects: {do: damage, amount: 3-6}"

enum { ROLLS = 100000 };

static Chance chanceFrom(const Fixture *f, Point from, Point at)
{
    return chanceToHit(&f->battle, &(Aim){idOf(f, "mage"), abilityNamed(f, "spell"), from, at});
}

static void theChanceFallsWithDistanceToAFloor(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "F......................M", .spell = BOLT, .more = "fog: none");
    assert_int_equal(chanceFrom(f, (Point){1, 0}, (Point){0, 0}).total, 90);
    assert_int_equal(chanceFrom(f, (Point){5, 0}, (Point){0, 0}).total, 70);
    assert_int_equal(chanceFrom(f, (Point){5, 0}, (Point){0, 0}).distance, -20);
    assert_int_equal(chanceFrom(f, (Point){22, 0}, (Point){0, 0}).total, 5);
}

static void friendsAndPoolsCannotBeMissed(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M...~M.F", .spell = BOLT);
    for (int x = 4; x <= 5; x++) {
        Chance chance = chanceFrom(f, (Point){0, 0}, (Point){x, 0});
        assert_int_equal(chance.total, 100);
        assert_false(chance.aimed);
    }
}

static void coverShieldsTheFrontAndNotTheFlank(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M.=F...\n.......\n.......\n.......", .spell = BOLT);
    const Point foe = {3, 0};
    const Point fronts[] = {{0, 0}, {0, 3}, {2, 2}};
    for (int i = 0; i < COUNT_OF(fronts); i++) {
        Chance chance = chanceFrom(f, fronts[i], foe);
        assert_int_equal(chance.cover, -COVER);
        assert_int_equal(chance.total, 90 + chance.distance - COVER);
        assert_false(chance.flanked);
    }
    const Point flanks[] = {{2, 3}, {3, 3}, {6, 0}, {2, 1}};
    for (int i = 0; i < COUNT_OF(flanks); i++) {
        assert_int_equal(chanceFrom(f, flanks[i], foe).cover, 0);
        assert_true(chanceFrom(f, flanks[i], foe).flanked);
    }
}

static void statusesOfBothUnitsCount(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "MF", .spell = BOLT,
              .statuses = "keen: {name: Keen, accuracy: 25, defence: 40}");
    const Status *keen = findData(f->content, CATALOGUE_STATUSES, "keen");
    putAttachment(&f->battle, &(Attachment){keen, 0, .turns = 9});
    assert_int_equal(chanceFrom(f, (Point){0, 0}, (Point){1, 0}).total, 100);
    putAttachment(&f->battle, &(Attachment){keen, 1, .turns = 9});
    assert_int_equal(chanceFrom(f, (Point){0, 0}, (Point){1, 0}).total, 75);
}

static void rollsDoNotDependOnWhoActsFirst(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M...F\nM...F", .spell = BOLT);
    int differing = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        uint64_t hashes[2];
        for (int first = 0; first < 2; first++) {
            restartBattle(f, seed);
            cast(f, 2 * first, "spell", 4, first);
            cast(f, 2 - 2 * first, "spell", 4, 1 - first);
            hashes[first] = hashBattle(&f->battle);
        }
        assert_int_equal(hashes[0], hashes[1]);
        differing += entity(f, 1)->hp != entity(f, 3)->hp;
    }
    assert_true(differing > 50);
}

static void forecastOf(const Fixture *f, const Command *command, Forecast *forecast)
{
    Battle view = {0};
    Forecaster forecaster = {0};
    takeView(&view, &f->battle, sideToMove(&f->battle));
    assert_int_equal(makeForecast(forecast, &forecaster, &view, command), ALLOWED);
    freeForecaster(&forecaster);
    freeBattle(&view);
}

/* Four standard deviations of the count are at most 633. */
static void expectNear(int count, int64_t odds)
{
    int expected = (int)(odds * ROLLS / CERTAIN);
    assert_in_range(count, maxInt(0, expected - 633), expected + 633);
}

static void expectRollsToMatch(Fixture *f, Command command, const UnitForecast *unitForecast)
{
    Battle start = {0};
    copyBattle(&start, &f->battle);
    int harmed = 0;
    int killed = 0;
    Range range = {INT_MAX, 0};
    for (uint64_t seed = 0; seed < ROLLS; seed++) {
        copyBattle(&f->battle, &start);
        f->battle.dice = seedRandom(seed, STREAM_COMBAT);
        submit(f, command);
        int damage = 0;
        for (int i = 0; i < f->events.count; i++) {
            const Event *event = &f->events.items[i];
            damage += event->kind == EVENT_DAMAGE && event->entity == unitForecast->entity
                          ? event->damage.amount
                          : 0;
        }
        if (damage > 0) {
            range = (Range){minInt(range.low, damage), maxInt(range.high, damage)};
            harmed++;
        }
        killed += entity(f, unitForecast->entity)->gone;
    }
    freeBattle(&start);
    expectNear(harmed, unitForecast->harmOdds);
    expectNear(killed, unitForecast->deathOdds);
    assert_int_equal(range.low, unitForecast->damage.low);
    assert_int_equal(range.high, unitForecast->damage.high);
}

static void theForecastOfAShotMatchesRealRolls(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M..=F", .spell = BOLT);
    editEntity(f, 1)->hp = 5;
    Command command = {COMMAND_CAST, 0, {4, 0}, .ability = abilityNamed(f, "spell")};
    Forecast forecast = {0};
    forecastOf(f, &command, &forecast);
    assert_null(forecastFor(&forecast, 0));
    assert_int_equal(forecastFor(&forecast, 1)->harmOdds, CERTAIN * 45 / 100);
    assert_int_equal(forecastFor(&forecast, 1)->deathOdds, CERTAIN * 45 / 200);
    expectRollsToMatch(f, command, forecastFor(&forecast, 1));
    freeForecast(&forecast);
}

static void theForecastOfAChainMatchesRealRollsForAFriend(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M.BBM", .spell = BOLT,
              .abilities = "burst: {name: Burst, area: 1, effects: {do: damage, amount: 2-7}}",
              .more = "  B: {type: foe, hp: 4, on_death: burst}");
    editEntity(f, 3)->hp = 6;
    Command command = {COMMAND_CAST, 0, {2, 0}, .ability = abilityNamed(f, "spell")};
    Forecast forecast = {0};
    forecastOf(f, &command, &forecast);
    assert_int_equal(forecast.blasts.count, 3);
    expectRollsToMatch(f, command, forecastFor(&forecast, 3));
    freeForecast(&forecast);
}

static void countOutcome(void *context, const Battle *after, const EventList *events, int64_t odds)
{
    (void)after, (void)events, (void)odds;
    ++*(int *)context;
}

static void wideRangesAreForecastWellFromFewOutcomes(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M.B", .more = "  B: {type: foe, hp: 1200}",
              .spell = "targets: enemy, range: 2, effects: [{do: damage, amount: 1-999},"
                       " {do: damage, amount: 1-999}]");
    Command command = {COMMAND_CAST, 0, {2, 0}, .ability = abilityNamed(f, "spell")};
    Forecast forecast = {0};
    forecastOf(f, &command, &forecast);
    const UnitForecast *unitForecast = forecastFor(&forecast, 1);
    assert_int_equal(unitForecast->damage.low, 2);
    assert_int_equal(unitForecast->damage.high, 1998);
    /* 799 * 800 / 2 of the 999 * 999 pairs add up to 1200 or more, which is 32%. */
    assert_in_range(oddsInPercent(unitForecast->deathOdds), 31, 33);
    freeForecast(&forecast);

    Battle view = {0};
    takeView(&view, &f->battle, SIDE_WIZARDS);
    for (int rough = 0; rough < 2; rough++) {
        Forecaster forecaster = {.rough = rough};
        int outcomes = 0;
        visitOutcomes(&forecaster, &view, &command, countOutcome, &outcomes);
        assert_in_range(outcomes, 2, rough ? 100 : 2000);
        freeForecaster(&forecaster);
    }
    freeBattle(&view);
}

static void forecastsShowPushesAndReactions(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = ".MF..F",
              .spell = "targets: enemy, range: 1, effects: {do: push, amount: 3}");
    Forecast forecast = {0};
    forecastOf(f, &(Command){COMMAND_CAST, 0, {2, 0}, .ability = abilityNamed(f, "spell")},
               &forecast);
    ASSERT_AT(forecastFor(&forecast, 1)->endsAt, 4, 0);
    assert_true(forecastFor(&forecast, 1)->bumps);
    assert_int_equal(forecastFor(&forecast, 2)->damage.high, COLLISION);

    endTurn(f);
    cast(f, 2, "watch", 5, 0);
    endTurn(f);
    forecastOf(f, &(Command){COMMAND_MOVE, 0, {0, 0}, .ability = NULL}, &forecast);
    assert_int_equal(forecastFor(&forecast, 0)->damage.low, ZAP);
    freeForecast(&forecast);
}

static void onlyCertaintiesShowAsNoneOrAll(void **state)
{
    (void)state;
    assert_int_equal(oddsInPercent(0), 0);
    assert_int_equal(oddsInPercent(CERTAIN / 1000), 1);
    assert_int_equal(oddsInPercent(CERTAIN * 2 / 3), 67);
    assert_int_equal(oddsInPercent(CERTAIN - CERTAIN / 1000), 99);
    assert_int_equal(oddsInPercent(CERTAIN), 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(theChanceFallsWithDistanceToAFloor),
        FIXTURE_TEST(friendsAndPoolsCannotBeMissed),
        FIXTURE_TEST(coverShieldsTheFrontAndNotTheFlank),
        FIXTURE_TEST(statusesOfBothUnitsCount),
        FIXTURE_TEST(rollsDoNotDependOnWhoActsFirst),
        FIXTURE_TEST(theForecastOfAShotMatchesRealRolls),
        FIXTURE_TEST(theForecastOfAChainMatchesRealRollsForAFriend),
        FIXTURE_TEST(wideRangesAreForecastWellFromFewOutcomes),
        FIXTURE_TEST(forecastsShowPushesAndReactions),
        FIXTURE_TEST(onlyCertaintiesShowAsNoneOrAll),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
