/* The set pieces of missions 7 to 12, and the rules of the last fight, on the shipped maps. */
#include "set_pieces.h"

static int countGhosts(const Fixture *f)
{
    return countUnits(&f->battle, SIDE_GHOSTS);
}

static int damageTo(const Fixture *f, const char *unit)
{
    Point at = entityNamed(f, unit)->at;
    return damageAt(f, at.x, at.y);
}

static void blowQuillOffTheMark(Fixture *f)
{
    assert_int_equal(moveTo(f, idOf(f, "quill"), 6, 6), REFUSED_PINNED);
    cast(f, "andy", GUST, 5, 5);
    assert_int_equal(moveTo(f, idOf(f, "quill"), 8, 7), ALLOWED);
    endTurn(f);
    assert_int_equal(deaths(f), 3);
    assert_true(damageTo(f, "quill") <= 7);
}

static void mission7HasAGustThatSavesQuillAndLeavesThreeGhostsToTheirDoom(void **state)
{
    playEveryWay(*state, 7, blowQuillOffTheMark);
}

static void scatterTheGuests(Fixture *f)
{
    int ghosts = countGhosts(f);
    EntityId host = unitAt(&f->battle, (Point){9, 3});
    cast(f, "izzy", SWAP, 2, 6);
    cast(f, "danny", SHOCKWAVE, 6, 6);
    endTurn(f);
    assert_int_equal(ghosts - countGhosts(f), 6);
    assert_true(entityOf(&f->battle, host)->gone);
    assert_int_equal(damageTo(f, "danny"), 0);
}

static void mission8HasAShockwaveThatBanishesSixWithAHostAmongThem(void **state)
{
    playEveryWay(*state, 8, scatterTheGuests);
}

static void toppleTheBooks(Fixture *f)
{
    int ghosts = countGhosts(f);
    assert_int_equal(moveTo(f, idOf(f, "andy"), 3, 3), ALLOWED);
    cast(f, "andy", BOLT, 5, 2);
    assert_int_equal(ghosts - countGhosts(f), 5);
    assert_int_equal(damageTo(f, "andy") + damageTo(f, "danny") + damageTo(f, "izzy"), 0);
}

static void mission9HasABoltThatTopplesFourTowersOnFiveGhosts(void **state)
{
    playEveryWay(*state, 9, toppleTheBooks);
}

static void turnTheSpitterOnTheLantern(Fixture *f)
{
    int ghosts = countGhosts(f);
    cast(f, "izzy", SWAP, 15, 6);
    endTurn(f);
    assert_int_equal(countEvents(f, EVENT_SPAWN), 4);
    assert_int_equal(countGhosts(f), ghosts);
}

static void mission10HasASwapThatBlowsUpAWaveAsItRises(void **state)
{
    playEveryWay(*state, 10, turnTheSpitterOnTheLantern);
}

static void giveTheCopyItsOwnFireball(Fixture *f)
{
    EntityId copy = idOf(f, "danny_double");
    cast(f, "izzy", SWAP, 23, 3);
    endTurn(f);
    assert_true(entityOf(&f->battle, copy)->gone);
    assert_int_equal(damageTo(f, "izzy"), 3); /* from the wisp */
}

static void mission11HasASwapThatBanishesDannysCopyWithHisOwnFireball(void **state)
{
    playEveryWay(*state, 11, giveTheCopyItsOwnFireball);
}

static bool isWarded(const Fixture *f, EntityId king)
{
    AttachmentList held = attachmentsOf(&f->battle, king);
    bool isDrawn = false;
    for (int i = 0; i < held.count; i++) {
        isDrawn |= held.items[i].status->aura != NULL;
    }
    assert_int_equal(isDrawn, hasTrait(entityOf(&f->battle, king), TRAIT_INVULNERABLE));
    return isDrawn;
}

static void ringTheBellAndBurstTheHuggers(Fixture *f)
{
    EntityId king = idOf(f, "midnight_king");
    EntityId danny = idOf(f, "danny");
    assert_true(isWarded(f, king));
    assert_int_equal(moveTo(f, danny, 3, 6), ALLOWED);
    assert_int_equal(submit(f, (Command){COMMAND_USE, danny, {2, 5}, .ability = NULL}), ALLOWED);
    cast(f, "andy", GUST, 12, 5);
    assert_int_equal(deaths(f), 3);
    assert_true(4 * damageAt(f, 15, 5) > entityOf(&f->battle, king)->type->hp);
    for (int turn = 0; turn < 2; turn++) {
        assert_false(isWarded(f, king));
        endTurn(f);
        endTurn(f);
    }
    assert_true(isWarded(f, king));
}

static void mission12HasABellAndAGustThatTakeAQuarterOfTheKing(void **state)
{
    playEveryWay(*state, 12, ringTheBellAndBurstTheHuggers);
}

static void attackWithoutABell(Fixture *f)
{
    cast(f, "andy", GUST, 12, 5);
    assert_int_equal(deaths(f), 3);
    assert_int_equal(moveTo(f, idOf(f, "andy"), 9, 5), ALLOWED);
    editEntity(f, idOf(f, "midnight_king"))->at = (Point){13, 4};
    assert_int_equal(moveTo(f, idOf(f, "izzy"), 8, 4), ALLOWED);
    cast(f, "izzy", BOLT, 12, 3);
    assert_int_equal(deaths(f), 1);
    endTurn(f);
    assert_int_equal(damageTo(f, "midnight_king"), 0);
}

static void noBurstOrLanternHurtsTheKingUntilABellIsRung(void **state)
{
    playEveryWay(*state, 12, attackWithoutABell);
}

static bool hasAnnounced(const Fixture *f, EntityId unit)
{
    for (int i = 0; i < f->battle.delayedCasts.count; i++) {
        if (f->battle.delayedCasts.items[i].caster == unit) {
            return true;
        }
    }
    return false;
}

static void theKingAttacksEveryTurnAndBeatsASquadThatStandsStill(void **state)
{
    Fixture *f = *state;
    for (Level level = 0; level < LEVEL_COUNT; level++) {
        beginMission(f, 12, 0, level);
        while (f->battle.outcome == OUTCOME_OPEN && roundOf(&f->battle) <= 5) {
            assert_true(hasAnnounced(f, idOf(f, "midnight_king")));
            playGhosts(f, level);
        }
        assert_int_equal(f->battle.outcome, OUTCOME_GHOSTS);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHIPPED_TEST(mission7HasAGustThatSavesQuillAndLeavesThreeGhostsToTheirDoom),
        SHIPPED_TEST(mission8HasAShockwaveThatBanishesSixWithAHostAmongThem),
        SHIPPED_TEST(mission9HasABoltThatTopplesFourTowersOnFiveGhosts),
        SHIPPED_TEST(mission10HasASwapThatBlowsUpAWaveAsItRises),
        SHIPPED_TEST(mission11HasASwapThatBanishesDannysCopyWithHisOwnFireball),
        SHIPPED_TEST(mission12HasABellAndAGustThatTakeAQuarterOfTheKing),
        SHIPPED_TEST(noBurstOrLanternHurtsTheKingUntilABellIsRung),
        SHIPPED_TEST(theKingAttacksEveryTurnAndBeatsASquadThatStandsStill)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
