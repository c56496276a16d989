/* The AI and a map's objectives. Each battle is played to its end at every level. */
#include "play_turns.h"

static const char *const UNITS =
    "cat: {extends: andy, name: Cat, hp: 12, move: 3, abilities: [], ammo: 0,\n"
    "      traits: [bystander], temperament: wanderer}\n"
    "urn: {extends: gold_ghost, name: Urn, hp: 14, move: 0, traits: [anchored],\n"
    "      abilities: [summon_wisp]}\n";

static void start(Fixture *f, const char *rows, const char *more)
{
    pinNumbers(f, UNITS, "");
    writeTestFile(f, "data/objects.yaml",
                  "rift: {name: Rift, hp: 12, blocks_move: true, sprite: crystal}\n"
                  "gate: {extends: door, name: Gate, opened_by: []}\n");
    startBattle(f, rows, formatLine("  C: cat\n  U: urn\n  R: rift\n  G: gate\n%s", more).text);
}

/* Returns the most rounds that a level took. */
static int expectWins(Fixture *f)
{
    int rounds = 0;
    for (Level level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        assert_int_equal(playOutBattle(&f->battle, level, LEVEL_NORMAL), ALLOWED);
        assert_int_equal(f->battle.outcome, OUTCOME_WIZARDS);
        rounds = maxInt(rounds, roundOf(&f->battle));
    }
    return rounds;
}

static void targetObjectsAreFoundAndDestroyed(void **state)
{
    Fixture *f = *state;
    start(f,
          "A......#.........#....R\n"
          "D......#...###...#.....\n"
          "I..........#R#.........\n"
          ".......#.........#.....",
          "objectives: [{goal: banish, type: rift, text: x}]");
    assert_in_range(expectWins(f), 3, 9);
}

static void aSpawnerIsAttackedBeforeItsSummons(void **state)
{
    Fixture *f = *state;
    start(f,
          "A......#.........#....U\n"
          "D......#.........#.....\n"
          "I......................",
          "objectives: [{goal: banish, type: urn, text: x}]\n"
          "triggers: [{when: round, every: 1, times: 299,\n"
          "            actions: [{do: spawn, type: wisp, at: [12, 0]}]}]");
    assert_in_range(expectWins(f), 3, 14);
}

static void everybodyFitsIntoASmallExit(void **state)
{
    Fixture *f = *state;
    start(f,
          "A......#.......#######\n"
          "D......#...w...~......\n"
          "I..............#######",
          "objectives: [{goal: reach, area: {from: [19, 1], to: [21, 1]}, text: x}]");
    assert_in_range(expectWins(f), 3, 9);
}

static void aBystanderIsEscortedToAOneTileExit(void **state)
{
    Fixture *f = *state;
    start(f,
          "A......#.......#......\n"
          "DC.....#....b..~......\n"
          "I......+.......#......",
          "objectives: [{goal: reach, type: cat, area: {from: [21, 1], to: [21, 1]}, text: x}]");
    assert_in_range(expectWins(f), 4, 14);
}

static void aDistantBystanderIsFetched(void **state)
{
    Fixture *f = *state;
    start(f, "A.......#.......#.....C\nD......................",
          "objectives: [{goal: reach, type: cat, area: {from: [0, 0], to: [1, 1]}, text: x}]");
    assert_in_range(expectWins(f), 4, 12);
}

static void objectivePickupsAreCollectedEvenAtFullHealth(void **state)
{
    Fixture *f = *state;
    start(f,
          "p..#...A...#.....#....p\n"
          "...#...D...#.###.#.....\n"
          ".......I.....#p........",
          "fog: mapped\nobjectives: [{goal: collect, text: x}]");
    assert_in_range(expectWins(f), 2, 10);
}

static void wizardsWhoMustSurviveStayByTheProtectedUnit(void **state)
{
    Fixture *f = *state;
    start(f, "AC..............................\nD...............................",
          "objectives: [{goal: survive, rounds: 3, text: x}, {goal: protect, type: cat, text: x}]");
    assert_int_equal(expectWins(f), 4);
    assert_true(distanceBetweenNamed(f, "andy", "cat") <= 4);
}

static void ghostsAttackWizardsWhoOnlyHaveToSurvive(void **state)
{
    Fixture *f = *state;
    start(f, "A.........................r",
          "fog: none\nobjectives: [{goal: survive, rounds: 9, text: x}]");
    for (Level level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        playGhosts(f, level);
        assert_true(entityNamed(f, "red_ghost")->at.x < 22);
    }
}

static void aTimeLimitPutsTheExitBeforeFighting(void **state)
{
    Fixture *f = *state;
    start(f,
          "..w..w....w...w....w....w.....\n"
          "A.............................\n"
          "..............................",
          "objectives: [{goal: reach, area: {from: [28, 0], to: [29, 2]}, text: x},\n"
          "             {goal: hurry, rounds: 4, text: x}]");
    expectWins(f);
}

static void aGateIsOpenedFromTheRightTile(void **state)
{
    Fixture *f = *state;
    start(f,
          "......#.........#....\n"
          "..A.............G..w.\n"
          "......#.........#....\n"
          ".######.........#....",
          "objectives: [{goal: reach, id: out, hidden: true, area: {from: [20, 3], to: [20, 3]}, "
          "text: x}]\n"
          "triggers: [{when: enter, area: {from: [0, 3], to: [0, 3]}, actions: [\n"
          "  {do: door, at: [16, 1]}, {do: objective, objective: out}]}]");
    assert_in_range(expectWins(f), 3, 16);
    assert_int_equal(f->battle.objectives[0], OBJECTIVE_DONE);
}

static void ghostsAttackTheProtectedUnit(void **state)
{
    Fixture *f = *state;
    start(f, "A..r....C", "objectives: [{goal: protect, type: cat, text: x}]");
    for (Level level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        PlayedTurn turn = playGhosts(f, level);
        assert_non_null(findCast(&turn, "red_bolt"));
        ASSERT_AT(findCast(&turn, "red_bolt")->target, 8, 0);
    }
}

static void ghostsStandBetweenAWizardAndTheExit(void **state)
{
    Fixture *f = *state;
    start(f,
          "......g......\n"
          ".............\n"
          ".............\n"
          "......A......\n"
          ".............",
          "objectives: [{goal: reach, area: {from: [12, 3], to: [12, 3]}, text: x}]");
    for (Level level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        playGhosts(f, level);
        assert_int_equal(entityNamed(f, "green_ghost")->at.x, 7);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(targetObjectsAreFoundAndDestroyed),
        FIXTURE_TEST(aSpawnerIsAttackedBeforeItsSummons),
        FIXTURE_TEST(everybodyFitsIntoASmallExit),
        FIXTURE_TEST(aBystanderIsEscortedToAOneTileExit),
        FIXTURE_TEST(aDistantBystanderIsFetched),
        FIXTURE_TEST(objectivePickupsAreCollectedEvenAtFullHealth),
        FIXTURE_TEST(wizardsWhoMustSurviveStayByTheProtectedUnit),
        FIXTURE_TEST(ghostsAttackWizardsWhoOnlyHaveToSurvive),
        FIXTURE_TEST(aTimeLimitPutsTheExitBeforeFighting),
        FIXTURE_TEST(aGateIsOpenedFromTheRightTile),
        FIXTURE_TEST(ghostsAttackTheProtectedUnit),
        FIXTURE_TEST(ghostsStandBetweenAWizardAndTheExit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
