/* What abilities do to those whom they touch. */
#include "support/situations.h"

#define AT_UNIT "targets: [enemy, ally, self], range: 8, "
#define AT_TILE "targets: tile, range: 8, "
#define PUSH AT_UNIT "effects: {do: push, amount: 3}"
#define SWAP AT_UNIT "effects: {do: swap}"
#define HEX AT_UNIT "effects: {do: status, status: hex}"

static void aBlastHitsAllInItsAreaAlikeButNotThroughWalls(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M..M.F#F\n...~.F..\n..F.....",
              .spell = AT_TILE "area: 2, effects: {do: damage, amount: 1-9}");
    cast(f, 0, "spell", 5, 0);
    int damage = firstEvent(f, EVENT_DAMAGE)->damage.amount;
    assert_int_equal(countEvents(f, EVENT_ROLL), 1);
    assert_int_equal(countEvents(f, EVENT_DAMAGE), 4);
    assert_int_equal(entity(f, 1)->hp, MAGE_HP - damage);
    assert_int_equal(entity(f, 5)->hp, FOE_HP - damage);
    assert_int_equal(entity(f, 3)->hp, FOE_HP);
    assert_true(entity(f, 4)->gone);
}

static void effectsTouchOnlyWhomTheyAffect(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "MM#F",
              .spell =
                  "area: 3, through_walls: true, effects: {do: damage, amount: 1, affects: enemy}");
    cast(f, 0, "spell", 0, 0);
    assert_int_equal(countEvents(f, EVENT_DAMAGE), 1);
    assert_int_equal(entity(f, 2)->hp, FOE_HP - 1);
}

static void aBoltSparesThePoolUnderItsTarget(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M.~F");
    endTurn(f);
    walk(f, 2, 2, 0);
    endTurn(f);
    cast(f, 0, "zap", 2, 0);
    assert_int_equal(entity(f, 2)->hp, FOE_HP - ZAP);
    assert_false(entity(f, 1)->gone);
}

static void healingAndRefillsStopAtTheMaximum(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M.F",
              .spell = "effects: [{do: heal, amount: 6}, {do: refill, amount: 9}]");
    editEntity(f, 0)->hp = 10;
    cast(f, 0, "spell", 0, 0);
    assert_int_equal(entity(f, 0)->hp, 16);
    assert_int_equal(entity(f, 0)->ammo, 14);
    cast(f, 0, "spell", 0, 0);
    assert_int_equal(entity(f, 0)->hp, MAGE_HP);
    assert_int_equal(entity(f, 0)->ammo, 20);
}

static void pushesSlideOverHazards(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "MF*~..", .spell = PUSH);
    cast(f, 0, "spell", 1, 0);
    ASSERT_AT(entity(f, 1)->at, 4, 0);
    assert_int_equal(countEvents(f, EVENT_BUMP), 0);
    assert_int_equal(entity(f, 1)->hp, FOE_HP - EMBERS);
}

static void pushesEndInCollisions(void **state)
{
    Fixture *f = *state;
    const char *const maps[] = {"MF.", "MF.#", "MF.=", "MF.+", "MF.F"};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        SET_SCENE(f, .rows = maps[i], .spell = PUSH);
        cast(f, 0, "spell", 1, 0);
        ASSERT_AT(entity(f, 1)->at, 2, 0);
        ASSERT_AT(firstEvent(f, EVENT_BUMP)->step.to, 3, 0);
        assert_int_equal(entity(f, 1)->hp, FOE_HP - COLLISION);
    }
    assert_int_equal(entity(f, 2)->hp, FOE_HP - COLLISION);
}

static void pushesCutNoCorners(void **state)
{
    Fixture *f = *state;
    const char *const maps[] = {"M..\n.F#\n...", "M..\n.F+\n..."};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        SET_SCENE(f, .rows = maps[i], .spell = PUSH);
        cast(f, 0, "spell", 1, 1);
        ASSERT_AT(entity(f, 1)->at, 1, 1);
        assert_int_equal(countEvents(f, EVENT_BUMP), 1);
    }
}

static void aWavePushesTheOutermostFirst(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "MFF...", .spell = "area: 2, effects: {do: push, amount: 2}");
    cast(f, 0, "spell", 0, 0);
    assert_int_equal(countEvents(f, EVENT_BUMP), 0);
    ASSERT_AT(entity(f, 0)->at, 0, 0);
    ASSERT_AT(entity(f, 1)->at, 3, 0);
    ASSERT_AT(entity(f, 2)->at, 4, 0);
}

static void theAnchoredAreNeitherPushedNorSwapped(void **state)
{
    Fixture *f = *state;
    const char *const spells[] = {PUSH, SWAP};
    for (int i = 0; i < COUNT_OF(spells); i++) {
        SET_SCENE(f, .rows = "MK..", .spell = spells[i]);
        assert_int_equal(castAt(f, 0, "spell", 1, 0), REFUSED_IMMOVABLE);
    }
}

static void aSpellThatAlsoHurtsLeavesTheAnchoredInPlace(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "MK..",
              .spell = "targets: [enemy], range: 5, effects: [{do: damage, amount: 1}, "
                       "{do: push, amount: 2}, {do: swap}]");
    cast(f, 0, "spell", 1, 0);
    ASSERT_AT(entity(f, 1)->at, 1, 0);
    assert_int_equal(countEvents(f, EVENT_DAMAGE), 1);
}

static void swappedUnitsMeetTheirNewGround(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M.E", .spell = SWAP, .more = "  E: {type: foe, terrain: embers}");
    cast(f, 0, "spell", 2, 0);
    ASSERT_AT(entity(f, 0)->at, 2, 0);
    ASSERT_AT(entity(f, 1)->at, 0, 0);
    assert_int_equal(entity(f, 0)->hp, MAGE_HP - EMBERS);
    cast(f, 0, "spell", 0, 0);
    assert_int_equal(entity(f, 1)->hp, FOE_HP - EMBERS);
}

static void noSwapPutsAWizardInSlime(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M.~F", .spell = SWAP);
    endTurn(f);
    walk(f, 2, 2, 0);
    assert_int_equal(castAt(f, 2, "spell", 0, 0), REFUSED_IMMOVABLE);
    endTurn(f);
    assert_int_equal(castAt(f, 0, "spell", 2, 0), REFUSED_IMMOVABLE);
}

static void blinksGoWhereTheCasterCouldStand(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M~=cF", .spell = "targets: empty, range: 8, effects: {do: teleport}");
    assert_int_equal(castAt(f, 0, "spell", 1, 0), REFUSED_WRONG_TARGET);
    assert_int_equal(castAt(f, 0, "spell", 2, 0), REFUSED_WRONG_TARGET);
    assert_int_equal(castAt(f, 0, "spell", 4, 0), REFUSED_WRONG_TARGET);
    cast(f, 0, "spell", 3, 0);
    assert_int_equal(entity(f, 0)->ammo, AMMO + 10);
    endTurn(f);
    cast(f, 3, "spell", 1, 0);
    ASSERT_AT(entity(f, 3)->at, 1, 0);
}

static void poolsAppearOnlyOnFreeGround(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M.#p.\n...F.",
              .spell = AT_TILE "area: 1, effects: {do: spawn, type: slime_pool}");
    cast(f, 0, "spell", 2, 1);
    assert_int_equal(countEvents(f, EVENT_SPAWN), 3);
}

static void burningHurtsAtTheStartOfEachTurnUntilItEnds(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M.F", .spell = HEX, .statuses = "hex: {name: Hex, rounds: 2, damage: 3}");
    cast(f, 0, "spell", 2, 0);
    const int hitPoints[] = {7, 7, 4, 4, 4};
    for (int i = 0; i < COUNT_OF(hitPoints); i++) {
        endTurn(f);
        assert_int_equal(entity(f, 1)->hp, hitPoints[i]);
        assert_int_equal(countEvents(f, EVENT_STATUS_OFF), i == 3);
    }
    endTurn(f);
    cast(f, 0, "spell", 2, 0);
    endRound(f);
    endTurn(f);
    assert_int_equal(f->battle.outcome, OUTCOME_WIZARDS);
}

static void frostSlowsForOneTurnAndDoesNotStack(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M....F", .spell = HEX, .statuses = "hex: {name: Hex, ap: -1, move: -1}");
    cast(f, 0, "spell", 5, 0);
    cast(f, 0, "spell", 5, 0);
    endTurn(f);
    assert_int_equal(entity(f, 1)->ap, 1);
    assert_int_equal(moveTo(f, 1, 1, 0), REFUSED_NO_PATH);
    endRound(f);
    assert_int_equal(entity(f, 1)->ap, 2);
    walk(f, 1, 1, 0);
}

static void aShieldTakesHitsUntilItBreaks(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M.F", .spell = HEX, .statuses = "hex: {name: Hex, absorb: 5}");
    cast(f, 0, "spell", 0, 0);
    endTurn(f);
    cast(f, 1, "zap", 0, 0);
    assert_int_equal(firstEvent(f, EVENT_ABSORB)->status.absorbed, ZAP);
    assert_int_equal(countEvents(f, EVENT_DAMAGE), 0);
    cast(f, 1, "zap", 0, 0);
    assert_int_equal(countEvents(f, EVENT_STATUS_OFF), 1);
    assert_int_equal(entity(f, 0)->hp, MAGE_HP + 5 - 2 * ZAP);
}

static void aUnitHoldsEveryStatusThatItIsGiven(void **state)
{
    Fixture *f = *state;
    SET_SCENE(
        f, .rows = "M.F",
        .spell =
            "effects: [{do: status, status: frozen}, {do: status, status: burning}, {do: status, "
            "status: warded}, {do: status, status: roused}, {do: status, status: alert}]");
    cast(f, 0, "spell", 0, 0);
    assert_int_equal(attachmentsOf(&f->battle, 0).count, 5);
    assert_int_equal(countEvents(f, EVENT_STATUS_OFF), 0);
}

static void aDelayedCastLandsARoundLaterOnWhoeverIsThere(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M.FF.", .spell = AT_TILE "delay: 1, effects: {do: damage, amount: 6}");
    cast(f, 0, "spell", 2, 0);
    ASSERT_AT(firstEvent(f, EVENT_MARK)->cast.at, 2, 0);
    endTurn(f);
    walk(f, 1, 1, 0);
    walk(f, 2, 2, 0);
    endTurn(f);
    assert_int_equal(entity(f, 1)->hp, FOE_HP);
    assert_int_equal(entity(f, 2)->hp, FOE_HP - 6);
    assert_int_equal(f->battle.delayedCasts.count, 0);
}

static void aDelayedCastThatKillsACasterCancelsTheirs(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "MM.FF", .spell = AT_TILE "delay: 1, effects: {do: damage, amount: 20}");
    cast(f, 0, "spell", 1, 0);
    cast(f, 1, "spell", 3, 0);
    cast(f, 0, "spell", 4, 0);
    endRound(f);
    assert_int_equal(countEvents(f, EVENT_IMPACT), 2);
    assert_false(entity(f, 2)->gone);
    assert_true(entity(f, 3)->gone);
    assert_int_equal(f->battle.delayedCasts.count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(aBlastHitsAllInItsAreaAlikeButNotThroughWalls),
        FIXTURE_TEST(effectsTouchOnlyWhomTheyAffect),
        FIXTURE_TEST(aBoltSparesThePoolUnderItsTarget),
        FIXTURE_TEST(healingAndRefillsStopAtTheMaximum),
        FIXTURE_TEST(pushesSlideOverHazards),
        FIXTURE_TEST(pushesEndInCollisions),
        FIXTURE_TEST(pushesCutNoCorners),
        FIXTURE_TEST(aWavePushesTheOutermostFirst),
        FIXTURE_TEST(theAnchoredAreNeitherPushedNorSwapped),
        FIXTURE_TEST(aSpellThatAlsoHurtsLeavesTheAnchoredInPlace),
        FIXTURE_TEST(swappedUnitsMeetTheirNewGround),
        FIXTURE_TEST(noSwapPutsAWizardInSlime),
        FIXTURE_TEST(blinksGoWhereTheCasterCouldStand),
        FIXTURE_TEST(poolsAppearOnlyOnFreeGround),
        FIXTURE_TEST(burningHurtsAtTheStartOfEachTurnUntilItEnds),
        FIXTURE_TEST(frostSlowsForOneTurnAndDoesNotStack),
        FIXTURE_TEST(aShieldTakesHitsUntilItBreaks),
        FIXTURE_TEST(aUnitHoldsEveryStatusThatItIsGiven),
        FIXTURE_TEST(aDelayedCastLandsARoundLaterOnWhoeverIsThere),
        FIXTURE_TEST(aDelayedCastThatKillsACasterCancelsTheirs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
