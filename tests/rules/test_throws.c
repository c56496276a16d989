/* Throws, sideways pushes, diverted intents, and effects that take only the nearest. */
#include "support/situations.h"

#define THROW "targets: tile, range: 6, effects: [{do: throw, amount: 2"

static Refusal refusalAt(Fixture *f, int x, int y)
{
    return checkAim(&f->battle, &(Aim){0, abilityNamed(f, "spell"), entity(f, 0)->at, {x, y}});
}

static void aThrowPassesOverOthersAndCollidesWithWhatIsThere(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "MFF..F.", .spell = THROW "}]");
    cast(f, 0, "spell", 5, 0);
    ASSERT_AT(entity(f, 1)->at, 4, 0);
    assert_int_equal(entity(f, 1)->hp, FOE_HP - 2 - COLLISION);
    assert_int_equal(entity(f, 2)->hp, FOE_HP);
    assert_int_equal(entity(f, 3)->hp, FOE_HP - COLLISION);
    assert_int_equal(refusalAt(f, 6, 0), REFUSED_NOTHING_TO_THROW);
}

static void aThrowTakesTheNeighbourNearestToItsTileAndSparesTheAnchored(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = ".MA.O\nF.F..", .spell = THROW "}]",
              .more = "  O: pit\n  A: {type: foe, traits: [anchored]}");
    cast(f, 0, "spell", 4, 0);
    assert_false(entity(f, 1)->gone);
    assert_false(entity(f, 2)->gone);
    assert_true(entity(f, 3)->gone);
}

static void laterEffectsWorkOnWhatWasThrown(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "MM....F",
              .spell = "targets: empty, range: 6, effects: [{do: throw, affects: ally},"
                       " {do: refill, to: other, amount: 1}]");
    cast(f, 0, "spell", 4, 0);
    ASSERT_AT(entity(f, 1)->at, 4, 0);
    assert_int_equal(entity(f, 1)->ammo, AMMO + 1);

    SET_SCENE(f, .rows = "MF...",
              .spell = "targets: empty, range: 6, effects: {do: throw, affects: self}");
    cast(f, 0, "spell", 3, 0);
    ASSERT_AT(entity(f, 0)->at, 3, 0);
}

static void aThrownObjectBreaksWhereItLands(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "MK...FF", .spell = THROW ", affects: obstacle}]", .more = "  K: keg",
              .abilities = "bang: {name: Bang, area: 1, effects: {do: damage, amount: 1}}",
              .objects =
                  "keg: {name: Keg, sprite: door, hp: 9, blocks_move: true, on_death: bang}");
    cast(f, 0, "spell", 5, 0);
    assert_true(entity(f, 1)->gone);
    assert_int_equal(entity(f, 0)->hp, MAGE_HP);
    assert_int_equal(entity(f, 2)->hp, FOE_HP - 2 - COLLISION - 1);
    assert_int_equal(entity(f, 3)->hp, FOE_HP - 1);
}

static void aSidewaysPushGoesToTheCastersRight(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M..F\n....",
              .spell = "targets: enemy, range: 6, effects: {do: push, amount: 1, sideways: true}");
    cast(f, 0, "spell", 3, 0);
    ASSERT_AT(entity(f, 1)->at, 3, 1);
}

static void nearestCountsOnlyThoseThatPassTheFilters(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "MMFFF",
              .spell = "effects: {do: damage, amount: 1, to: self, radius: 6, affects: enemy,"
                       " nearest: 2}");
    cast(f, 0, "spell", 0, 0);
    for (EntityId id = 2; id <= 4; id++) {
        assert_int_equal(entity(f, id)->hp, FOE_HP - (id < 4));
    }
}

static void aDivertedIntentLandsOnTheCaster(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "MM..H", .spell = "targets: ally, range: 2, effects: {do: divert}",
              .abilities = "hex: {extends: zap, intent: locked}",
              .more = "  H: {type: foe, abilities: [hex]}");
    endTurn(f);
    cast(f, 2, "hex", 1, 0);
    endTurn(f);
    cast(f, 0, "spell", 1, 0);
    endTurn(f);
    assert_int_equal(entity(f, 0)->hp, MAGE_HP - ZAP);
    assert_int_equal(entity(f, 1)->hp, MAGE_HP);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(aThrowPassesOverOthersAndCollidesWithWhatIsThere),
        FIXTURE_TEST(aThrowTakesTheNeighbourNearestToItsTileAndSparesTheAnchored),
        FIXTURE_TEST(laterEffectsWorkOnWhatWasThrown),
        FIXTURE_TEST(aThrownObjectBreaksWhereItLands),
        FIXTURE_TEST(aSidewaysPushGoesToTheCastersRight),
        FIXTURE_TEST(nearestCountsOnlyThoseThatPassTheFilters),
        FIXTURE_TEST(aDivertedIntentLandsOnTheCaster),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
