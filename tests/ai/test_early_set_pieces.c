/* The set pieces of missions 1 to 6, played on the shipped maps. Each must work after the opening
 * of any level of the AI, and with either upgrade of each earlier mission. */
#include "set_pieces.h"

/* Each ghost to the west of that column dies as its next turn starts. */
static void burnGhostsBefore(Fixture *f, int column)
{
    StatusEvent burning = {findData(f->content, CATALOGUE_STATUSES, "burning"), .turns = 1};
    for (EntityId id = 0; id < f->battle.entities.count; id++) {
        Entity *unit = editEntity(f, id);
        if (isUnitOf(unit, SIDE_GHOSTS) && unit->at.x < column) {
            unit->hp = 1;
            applyEvent(&f->battle, &(Event){EVENT_STATUS_ON, id, .status = burning});
        }
    }
}

/* Skips the first fight, and walks the squad through the door behind that wizard. */
static void enterSecondRoom(Fixture *f, const char *leader, Point door)
{
    while (!f->battle.exploring && roundOf(&f->battle) < 5) {
        burnGhostsBefore(f, door.x);
        playGhosts(f, LEVEL_HARD);
    }
    assert_true(f->battle.exploring);
    assert_int_equal(submit(f, (Command){COMMAND_EXPLORE, idOf(f, leader), door, .ability = NULL}),
                     ALLOWED);
    assert_int_equal(sideToMove(&f->battle), SIDE_GHOSTS);
    playTurn(f, LEVEL_HARD);
}

static void answerTheFirstIntents(Fixture *f)
{
    assert_int_equal(f->battle.delayedCasts.count, 2);
    assert_int_equal(moveTo(f, idOf(f, "andy"), 5, 3), ALLOWED);
    assert_int_equal(moveTo(f, idOf(f, "danny"), 3, 4), ALLOWED);
    endTurn(f);
    assert_int_equal(damageAt(f, 5, 3), abilityNamed(f, "ghost_bolt")->graze);
    assert_int_equal(damageAt(f, 3, 4), 0);
}

static void mission1OpensWithAShotToHideFromAndAFlailToStepOutOf(void **state)
{
    playEveryWay(*state, 1, answerTheFirstIntents);
}

static void throwTheChoirIntoItsGraves(Fixture *f)
{
    enterSecondRoom(f, "danny", (Point){14, 5});
    cast(f, "danny", BOLT, 20, 4);
    assert_int_equal(deaths(f), 4);
}

static void mission1HasABoltThatThrowsFourGhostsIntoPits(void **state)
{
    playEveryWay(*state, 1, throwTheChoirIntoItsGraves);
}

static void gustTheHuggerOverTheEmbers(Fixture *f)
{
    assert_int_equal(statOf(entityNamed(f, "izzy"), STAT_MOVE), 0);
    cast(f, "andy", GUST, 7, 5);
    assert_int_equal(deaths(f), 5);
    cast(f, "andy", BOLT, 4, 7);
    assert_int_not_equal(statOf(entityNamed(f, "izzy"), STAT_MOVE), 0);
    assert_int_equal(damageAt(f, 3, 7), 0);
}

static void mission2HasAGustThatBanishesFiveAndAPushThatFreesIzzy(void **state)
{
    playEveryWay(*state, 2, gustTheHuggerOverTheEmbers);
}

static void gustTheFlamesAlongTheQueue(Fixture *f)
{
    enterSecondRoom(f, "andy", (Point){13, 5});
    cast(f, "andy", GUST, 17, 5);
    assert_in_range(deaths(f), 4, 8);
}

static void mission2HasAGustThatCarriesFlamesThroughFour(void **state)
{
    playEveryWay(*state, 2, gustTheFlamesAlongTheQueue);
}

static void swapTheHuggerIntoTheCrossfire(Fixture *f)
{
    cast(f, "izzy", SWAP, 9, 5);
    assert_int_equal(moveTo(f, idOf(f, "danny"), 7, 6), ALLOWED);
    endTurn(f);
    assert_int_equal(deaths(f), 3);
    assert_int_equal(damageAt(f, 9, 5) + damageAt(f, 4, 6) + damageAt(f, 7, 6), 0);
}

static void mission3HasASwapThatBanishesThreeWithTheirOwnAttacks(void **state)
{
    playEveryWay(*state, 3, swapTheHuggerIntoTheCrossfire);
}

static void lightTheOil(Fixture *f)
{
    cast(f, "izzy", SWAP, 14, 2);
    cast(f, "danny", BOLT, 11, 3);
    assert_int_equal(deaths(f), 7);
    assert_int_equal(unitAt(&f->battle, (Point){11, 3}), NO_ENTITY);
    assert_int_equal(damageAt(f, 14, 2) + damageAt(f, 10, 8) + damageAt(f, 12, 8), 0);
}

static void mission4HasABoltThatLightsTheOilAndSmashesAnUrn(void **state)
{
    playEveryWay(*state, 4, lightTheOil);
}

static void shockTheLake(Fixture *f)
{
    cast(f, "andy", BOLT, 9, 3);
    assert_int_equal(deaths(f), 4);
    assert_int_equal(f->battle.delayedCasts.count, 1);
}

static void mission5HasABoltThatBanishesFourInTheLake(void **state)
{
    playEveryWay(*state, 5, shockTheLake);
}

static void dragASurveyorOverTheIce(Fixture *f)
{
    cast(f, "andy", FROST, 9, 3);
    EntityId surveyor = unitAt(&f->battle, (Point){10, 6});
    cast(f, "izzy", BOLT, 10, 6);
    assert_int_equal(distanceTo(entityOf(&f->battle, surveyor), entityNamed(f, "izzy")), 1);
}

static void mission5HasALakeToFreezeAndPullAGhostAcross(void **state)
{
    playEveryWay(*state, 5, dragASurveyorOverTheIce);
}

static void throwTheSpittersIntoLine(Fixture *f)
{
    cast(f, "danny", BOLT, 9, 2);
    endTurn(f);
    assert_int_equal(deaths(f), 2);
    assert_int_equal(damageAt(f, 4, 6) + damageAt(f, 14, 6), 0);
}

static void mission6HasABoltThatSavesBothSeedlings(void **state)
{
    playEveryWay(*state, 6, throwTheSpittersIntoLine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHIPPED_TEST(mission1OpensWithAShotToHideFromAndAFlailToStepOutOf),
        SHIPPED_TEST(mission1HasABoltThatThrowsFourGhostsIntoPits),
        SHIPPED_TEST(mission2HasAGustThatBanishesFiveAndAPushThatFreesIzzy),
        SHIPPED_TEST(mission2HasAGustThatCarriesFlamesThroughFour),
        SHIPPED_TEST(mission3HasASwapThatBanishesThreeWithTheirOwnAttacks),
        SHIPPED_TEST(mission4HasABoltThatLightsTheOilAndSmashesAnUrn),
        SHIPPED_TEST(mission5HasABoltThatBanishesFourInTheLake),
        SHIPPED_TEST(mission5HasALakeToFreezeAndPullAGhostAcross),
        SHIPPED_TEST(mission6HasABoltThatSavesBothSeedlings)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
