/* What position and the ground decide: sure hits, grazes, slides, and what spreads or is carried.
 */
#include "rules/query/hit_chance.h"
#include "support/situations.h"

#define BOLT \
    "targets: enemy, range: 8, accuracy: 35, sure_hit: true, graze: 1, " \
    "effects: [{do: damage, amount: 4}, {do: status, status: alert}]"

static const char GROUND[] = "tar: {name: T, triggers: {when: hurt, element: fire, actions: [\n"
                             "  {do: damage, amount: 3, element: fire, spread: tar}, {do: terrain, "
                             "type: embers, spread: tar}]}}\n"
                             "glass: {name: T, slippery: true}";
#define LEGEND "  T: tar\n  '-': glass\n  X: {type: foe, defence: 10}\n"

static Chance chanceAt(Fixture *f, EntityId unit, int x, int y)
{
    return chanceToHit(&f->battle,
                       &(Aim){unit, abilityNamed(f, "spell"), entity(f, unit)->at, {x, y}});
}

static void onlyCoverOrAStatusStopsASureHit(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M..=F\n.....\nX...M", .spell = BOLT, .terrain = GROUND, .more = LEGEND);
    assert_int_equal(chanceAt(f, 0, 4, 0).total, 35 - COVER);
    assert_int_equal(chanceAt(f, 0, 0, 2).total, 35 - 10);
    assert_true(chanceAt(f, 3, 4, 0).sure);
    cast(f, 3, "spell", 4, 0);
    assert_int_equal(countEvents(f, EVENT_ROLL), 0);
    assert_int_equal(entity(f, 1)->hp, FOE_HP - 4);
}

static void aMissGrazesAndDoesNothingElse(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M..=F", .spell = BOLT);
    cast(f, 0, "spell", 4, 0);
    assert_int_equal(countEvents(f, EVENT_MISS), 1);
    assert_int_equal(entity(f, 1)->hp, FOE_HP - 1);
    assert_false(hasStatus(f, 1, "alert"));
}

static void aPushedUnitSlidesToTheEndOfTheIceOrIntoAWall(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "MF---..\nMF---#.", .terrain = GROUND, .more = LEGEND,
              .spell = "targets: enemy, range: 1, effects: {do: push, amount: 1}");
    cast(f, 0, "spell", 1, 0);
    ASSERT_AT(entity(f, 1)->at, 5, 0);
    cast(f, 2, "spell", 1, 1);
    ASSERT_AT(entity(f, 3)->at, 4, 1);
    assert_int_equal(entity(f, 3)->hp, FOE_HP - COLLISION);
    walk(f, 0, 2, 0);
    ASSERT_AT(entity(f, 0)->at, 2, 0);
}

static void fireRunsOnceThroughAllThatIsJoined(void **state)
{
    Fixture *f = *state;
    SET_SCENE(
        f, .rows = "M.TTTTTF.TF", .terrain = GROUND, .more = LEGEND,
        .spell =
            "targets: tile, range: 3, area: 1, effects: {do: damage, amount: 1, element: fire}");
    editEntity(f, 1)->at.x = 6;
    editEntity(f, 2)->at.x = 9;
    cast(f, 0, "spell", 3, 0);
    assert_int_equal(entity(f, 1)->hp, FOE_HP - 3);
    assert_int_equal(entity(f, 2)->hp, FOE_HP);
    assert_int_equal(countEvents(f, EVENT_TERRAIN), 5);
    assert_int_equal(countEvents(f, EVENT_SPREAD), 5);
}

static void aBlastRunsThroughEachPoolOnce(void **state)
{
    Fixture *f = *state;
    SET_SCENE(
        f, .rows = "MFBB.BBF", .more = "  B: brine",
        .terrain = "brine: {name: T, triggers: {when: hurt, element: shock,\n"
                   "        actions: {do: damage, amount: 2, spread: brine}}}",
        .spell =
            "targets: tile, range: 4, area: 2, effects: {do: damage, amount: 1, element: shock}");
    editEntity(f, 1)->at.x = 2;
    editEntity(f, 2)->at.x = 6;
    cast(f, 0, "spell", 4, 0);
    assert_int_equal(entity(f, 1)->hp, FOE_HP - 1 - 2);
    assert_int_equal(entity(f, 2)->hp, FOE_HP - 1 - 2);
}

static void damageThatSparesObstaclesSparesTheGround(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "MTF", .terrain = GROUND, .more = LEGEND,
              .spell = "area: 2, effects: {do: damage, amount: 1, element: fire, affects: enemy}");
    cast(f, 0, "spell", 0, 0);
    assert_int_equal(countEvents(f, EVENT_TERRAIN), 0);
}

static void windCarriesFlamesOnlyFromWhereItCrossesThem(void **state)
{
    Fixture *f = *state;
    SET_SCENE(
        f, .rows = "MF*F.F\nM..F.F",
        .spell = "targets: enemy, range: 5, effects: {do: carry, tag: embers, ability: flames}",
        .abilities = "flames: {name: A, shape: line, area: 3, effects: {do: damage, amount: 2}}");
    cast(f, 4, "spell", 3, 1);
    assert_int_equal(countEvents(f, EVENT_DAMAGE), 0);
    cast(f, 0, "spell", 3, 0);
    assert_int_equal(entity(f, 1)->hp, FOE_HP);
    assert_int_equal(entity(f, 2)->hp, FOE_HP - 2);
    assert_int_equal(entity(f, 3)->hp, FOE_HP - 2);
}

static void nothingDamagesTheInvulnerable(void **state)
{
    Fixture *f = *state;
    SET_SCENE(
        f, .rows = "MV*#", .more = "  V: {type: foe, traits: [invulnerable]}",
        .spell =
            "targets: enemy, range: 1, effects: [{do: damage, amount: 9}, {do: push, amount: 2}]");
    cast(f, 0, "spell", 1, 0);
    assert_int_equal(countEvents(f, EVENT_RESIST), 3);
    assert_int_equal(entity(f, 1)->hp, FOE_HP);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(onlyCoverOrAStatusStopsASureHit),
        FIXTURE_TEST(aMissGrazesAndDoesNothingElse),
        FIXTURE_TEST(aPushedUnitSlidesToTheEndOfTheIceOrIntoAWall),
        FIXTURE_TEST(fireRunsOnceThroughAllThatIsJoined),
        FIXTURE_TEST(aBlastRunsThroughEachPoolOnce),
        FIXTURE_TEST(damageThatSparesObstaclesSparesTheGround),
        FIXTURE_TEST(windCarriesFlamesOnlyFromWhereItCrossesThem),
        FIXTURE_TEST(nothingDamagesTheInvulnerable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
