/* The AI's squad while it explores, when walking costs no turns. */
#include "ai/goals/goal_query.h"
#include "play_turns.h"

static void start(Fixture *f, const char *rows, const char *more)
{
    pinNumbers(f, "", "");
    startBattle(f, rows, more);
}

/* Plays until a sighting or the end of the turn. Every command must be allowed. */
static void explore(Fixture *f, Level level)
{
    f->battle.explores = true;
    assert_int_equal(submit(f, (Command){.kind = COMMAND_BEGIN}), ALLOWED);
    assert_true(f->battle.exploring);
    Planner *planner = createPlanner();
    for (int commands = 0; f->battle.exploring && f->battle.turn == 0 && !f->battle.outcome;
         commands++) {
        assert_true(commands < 10 * MAX_WALKS);
        const Decision *decision = decideNow(planner, &f->battle, level, AI_WORK_PER_TICK);
        assert_int_equal(submit(f, toTrueCommand(&f->battle, decision->command)), ALLOWED);
    }
    destroyPlanner(planner);
}

static const char *const WINDING = "AD...........#.......\n"
                                   "I...########.#.#####.\n"
                                   "#####........+.#w....";

static void theSquadFindsAGhostTogetherInOneTurn(void **state)
{
    Fixture *f = *state;
    start(f, WINDING, "");
    for (Level level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        explore(f, level);
        assert_int_equal(f->battle.turn, 0);
        assert_true(seesEnemy(&f->battle, SIDE_WIZARDS));
        assert_true(distanceBetweenNamed(f, "andy", "danny") <= 3);
        assert_true(distanceBetweenNamed(f, "andy", "izzy") <= 3);
    }
}

static void slimeInTheWayIsCleared(void **state)
{
    Fixture *f = *state;
    start(f, "ADI....~.......\n##############.\nw..............", "");
    explore(f, LEVEL_NORMAL);
    assert_int_equal(f->battle.turn, 0);
    assert_true(seesEnemy(&f->battle, SIDE_WIZARDS));
}

static void aPickupGoesToWhoeverNeedsItAndIsOtherwiseLeft(void **state)
{
    Fixture *f = *state;
    start(f, "p.p..AD.......\n#############.\nw.............", "");
    editEntity(f, idOf(f, "danny"))->hp = WIZARD_HP - 10;
    explore(f, LEVEL_NORMAL);
    assert_int_equal(entityNamed(f, "danny")->hp, WIZARD_HP);
    assert_int_equal(f->battle.stats[SIDE_WIZARDS].pickups, 1);
}

static void aCrystalGoesToWhoeverHasLeast(void **state)
{
    Fixture *f = *state;
    start(f, "c....AD.......\n#############.\nw.............", "");
    editEntity(f, idOf(f, "andy"))->ammo = 20;
    editEntity(f, idOf(f, "danny"))->ammo = 15;
    explore(f, LEVEL_NORMAL);
    assert_int_equal(entityNamed(f, "danny")->ammo, 25);
}

static void afterAFightTheSquadWaitsForItsNextTurn(void **state)
{
    Fixture *f = *state;
    start(f, "DAw...........\n#############.\nw.............", "");
    f->battle.explores = true;
    endTurn(f);
    endTurn(f);
    editEntity(f, idOf(f, "white_ghost"))->hp = 1;
    assert_int_equal(castAt(f, idOf(f, "andy"), "frost", 2, 0), ALLOWED);
    PlayedTurn turn = playWizards(f, LEVEL_NORMAL);
    assert_false(givesReason(&turn, REASON_EXPLORES));
    assert_true(f->battle.exploring);
}

static void theHealerWorksThroughItsCooldownBeforeTheSquadMovesOn(void **state)
{
    Fixture *f = *state;
    start(f, WINDING, "");
    editEntity(f, idOf(f, "andy"))->hp = WIZARD_HP - 12;
    editEntity(f, idOf(f, "danny"))->hp = WIZARD_HP - 1;
    editEntity(f, idOf(f, "izzy"))->hp = WIZARD_HP - 6;
    explore(f, LEVEL_NORMAL);
    assert_int_equal(entityNamed(f, "andy")->hp, WIZARD_HP);
    assert_int_equal(entityNamed(f, "izzy")->hp, WIZARD_HP);
    assert_int_equal(entityNamed(f, "danny")->hp, WIZARD_HP - 1);
}

static void theHealerKeepsAmmunitionForTheNextFight(void **state)
{
    Fixture *f = *state;
    start(f, WINDING, "");
    editEntity(f, idOf(f, "andy"))->hp = WIZARD_HP - 8;
    editEntity(f, idOf(f, "izzy"))->ammo = 4;
    explore(f, LEVEL_NORMAL);
    assert_int_equal(entityNamed(f, "izzy")->ammo, 4);
}

static void objectivesAreMetWithoutEndingTheTurn(void **state)
{
    Fixture *f = *state;
    start(f, "c...#....ADI....#......\n.......................",
          "objectives: [{goal: collect, text: x},\n"
          "             {goal: reach, area: {from: [20, 0], to: [22, 0]}, text: x}]");
    explore(f, LEVEL_NORMAL);
    assert_int_equal(f->battle.outcome, OUTCOME_WIZARDS);
}

static void theTurnEndsIfTheGhostCanNeverBeFound(void **state)
{
    Fixture *f = *state;
    start(f, "AD......#w\nI.......##", "");
    explore(f, LEVEL_NORMAL);
    assert_int_equal(f->battle.turn, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(theSquadFindsAGhostTogetherInOneTurn),
        FIXTURE_TEST(slimeInTheWayIsCleared),
        FIXTURE_TEST(aPickupGoesToWhoeverNeedsItAndIsOtherwiseLeft),
        FIXTURE_TEST(aCrystalGoesToWhoeverHasLeast),
        FIXTURE_TEST(afterAFightTheSquadWaitsForItsNextTurn),
        FIXTURE_TEST(theHealerWorksThroughItsCooldownBeforeTheSquadMovesOn),
        FIXTURE_TEST(theHealerKeepsAmmunitionForTheNextFight),
        FIXTURE_TEST(objectivesAreMetWithoutEndingTheTurn),
        FIXTURE_TEST(theTurnEndsIfTheGhostCanNeverBeFound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
