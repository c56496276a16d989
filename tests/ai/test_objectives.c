/* The AI and a map's objectives. Each battle is played to its end at every level. */
#include "ai/context/objective_summary.h"
#include "play_turns.h"
#include "rules/mission/objectives.h"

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

/* The level's battle on the fixture's map, which the wizards must win. */
static bool winsMedal(Fixture *f, Level level)
{
    restartBattle(f, 1);
    assert_int_equal(playOutBattle(&f->battle, level, LEVEL_NORMAL), ALLOWED);
    assert_int_equal(f->battle.outcome, OUTCOME_WIZARDS);
    return earnedMedal(&f->battle);
}

static void expectMedalOnlyOnHard(Fixture *f)
{
    assert_false(winsMedal(f, LEVEL_NORMAL));
    assert_true(winsMedal(f, LEVEL_HARD));
}

static void hardSparesTheLastGhostUntilItHasCollected(void **state)
{
    start(*state, "p................A..w\n.................D...",
          "fog: none\nobjectives: [{goal: banish, text: x},\n"
          "  {goal: collect, type: pancakes, optional: true, text: x}]");
    expectMedalOnlyOnHard(*state);
}

static void hardBanishesAnOptionalTargetBeforeItLeaves(void **state)
{
    start(*state, "w...#.........A...\n..............D...",
          "objectives: [{goal: reach, area: {from: [17, 0], to: [17, 1]}, text: x},\n"
          "  {goal: banish, type: white_ghost, optional: true, text: x}]");
    expectMedalOnlyOnHard(*state);
}

static void hardVisitsAnOptionalAreaFirst(void **state)
{
    start(*state, "............A...\n............D...",
          "objectives: [{goal: reach, area: {from: [15, 0], to: [15, 1]}, text: x},\n"
          "  {goal: reach, area: {from: [0, 0], to: [0, 1]}, optional: true, text: x}]");
    expectMedalOnlyOnHard(*state);
}

static void hardWaitsOutAnOptionalSurvival(void **state)
{
    start(*state, "A...w\nD....",
          "objectives: [{goal: banish, text: x}, {goal: survive, rounds: 4, optional: true, "
          "text: x}]");
    expectMedalOnlyOnHard(*state);
}

static void hardKeepsAnOptionalTimeLimit(void **state)
{
    start(*state,
          "..w..w....w...w....w....w.....\n"
          "A.............................\n"
          "..............................",
          "objectives: [{goal: reach, area: {from: [28, 0], to: [29, 2]}, text: x},\n"
          "             {goal: hurry, rounds: 4, optional: true, text: x}]");
    expectMedalOnlyOnHard(*state);
}

static void hardValuesItsUnitsMoreWhenNobodyMayFall(void **state)
{
    Fixture *f = *state;
    start(f, "A...w", "objectives: [{goal: protect, optional: true, text: x}]");
    ObjectiveSummary plain;
    ObjectiveSummary keen;
    summariseObjectives(&plain, &f->battle, false);
    summariseObjectives(&keen, &f->battle, true);
    const Entity *andy = entityNamed(f, "andy");
    assert_true(importanceOf(&keen, andy, (Point){0}) > importanceOf(&plain, andy, (Point){0}));
}

static void aWoundedSquadGivesUpTheMedal(void **state)
{
    Fixture *f = *state;
    start(f, "p................A..w\n.................D...",
          "fog: none\nobjectives: [{goal: collect, type: pancakes, optional: true, text: x}]");
    editEntity(f, idOf(f, "andy"))->hp = editEntity(f, idOf(f, "danny"))->hp = 8;
    assert_int_equal(playOutBattle(&f->battle, LEVEL_HARD, LEVEL_NORMAL), ALLOWED);
    assert_int_equal(f->battle.outcome, OUTCOME_WIZARDS);
    assert_in_range(roundOf(&f->battle), 1, 2);
}

static void aMedalThatCannotBeWonDoesNotStopTheBattle(void **state)
{
    start(*state, "p#A...w\n##D....",
          "objectives: [{goal: collect, type: pancakes, optional: true, text: x}]");
    assert_false(winsMedal(*state, LEVEL_HARD));
}

/* A 2x2 idol that cannot be hurt, two gongs with those further fields, and a plain lever. */
static void startWithGongs(Fixture *f, const char *gong, const char *triggers)
{
    pinNumbers(f,
               "idol: {extends: white_ghost, name: Idol, size: 2, hp: 25, move: 0, abilities: [],\n"
               "       traits: [anchored], relics: [charm]}",
               "toll: {name: Toll, area: 30, through_walls: true,\n"
               "       effects: {do: status, status: exposed, affects: enemy}}");
    writeTestFile(f, "data/relics.yaml", "charm: {name: Charm, traits: [invulnerable]}");
    writeTestFile(f, "data/statuses.yaml",
                  "exposed: {name: Exposed, rounds: 2, triggers: [\n"
                  "  {when: status, actions: {do: dispel, relic: charm}},\n"
                  "  {when: expire, actions: {do: give, relic: charm}}]}");
    writeTestFile(f, "data/objects.yaml",
                  formatLine("gong: {name: Gong, sprite: bell, blocks_move: true, %s}\n"
                             "knob: {name: Knob, sprite: bell, blocks_move: true, usable: true}",
                             gong)
                      .text);
    startBattle(f,
                "G................\n"
                ".........A...X...\n"
                "........ND.......\n"
                ".........I.......\n"
                "...G.............",
                formatLine("  X: idol\n  G: gong\n  N: knob\nfog: none\n%s", triggers).text);
}

static void anObjectThatExposesTheTargetIsUsedAgainAndAgain(void **state)
{
    Fixture *f = *state;
    startWithGongs(f, "usable: true",
                   "triggers: [{when: use, type: gong, times: 99,\n"
                   "            actions: {do: status, status: exposed, type: idol}}]");
    assert_in_range(expectWins(f), 2, 9);
}

static void eachOfSeveralObjectsIsUsedIfAllAreNeeded(void **state)
{
    Fixture *f = *state;
    startWithGongs(f,
                   "triggers: {when: use, times: 1,\n"
                   "           actions: {do: set, name: rung, amount: 'vars.rung + 1'}}",
                   "triggers: [{when: set, name: rung, if: 'vars.rung == 2',\n"
                   "            actions: {do: dispel, relic: charm, type: idol}}]");
    assert_in_range(expectWins(f), 2, 9);
}

static void anObjectWhoseConditionFailsIsPassedOver(void **state)
{
    Fixture *f = *state;
    startWithGongs(f,
                   "triggers: {when: use, if: 'self.y == 0',\n"
                   "           actions: {do: dispel, relic: charm, radius: 30}}",
                   "");
    assert_in_range(expectWins(f), 2, 9);
}

static void theNearestGhostGoesForWhatTheWizardsProtect(void **state)
{
    Fixture *f = *state;
    start(f, "C.........g....A..g",
          "fog: none\nobjectives: [{goal: protect, type: cat, optional: true, text: x}]\n"
          "triggers: {when: round, round: 1, actions: {do: status, status: hunting}}");
    EntityId nearer = idOf(f, "green_ghost");
    submit(f, (Command){.kind = COMMAND_BEGIN});
    playGhosts(f, LEVEL_NORMAL);
    assert_true(entityOf(&f->battle, nearer)->at.x < 10);
    assert_in_range(entityOf(&f->battle, nearer + 2)->at.x, 14, 16);
}

static void bossesAndArrivalsJoinAFightThatTheyCannotSee(void **state)
{
    Fixture *f = *state;
    pinNumbers(f, "chief: {extends: green_ghost, name: Chief, traits: [boss]}", "");
    startBattle(f,
                "A.w......#....#...........X\n"
                ".........#.g..#............\n"
                "...........................",
                "  X: chief\nfog: mapped\n"
                "triggers: {when: round, round: 1, actions: {do: spawn, type: wisp, at: [12, 0]}}");
    submit(f, (Command){.kind = COMMAND_BEGIN});
    playGhosts(f, LEVEL_NORMAL);
    assert_true(entityNamed(f, "chief")->at.x < 26);
    assert_true(entityNamed(f, "wisp")->at.x < 11);
    ASSERT_AT(entityNamed(f, "green_ghost")->at, 11, 1);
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
        FIXTURE_TEST(hardSparesTheLastGhostUntilItHasCollected),
        FIXTURE_TEST(hardBanishesAnOptionalTargetBeforeItLeaves),
        FIXTURE_TEST(hardVisitsAnOptionalAreaFirst),
        FIXTURE_TEST(hardWaitsOutAnOptionalSurvival),
        FIXTURE_TEST(hardKeepsAnOptionalTimeLimit),
        FIXTURE_TEST(hardValuesItsUnitsMoreWhenNobodyMayFall),
        FIXTURE_TEST(aWoundedSquadGivesUpTheMedal),
        FIXTURE_TEST(aMedalThatCannotBeWonDoesNotStopTheBattle),
        FIXTURE_TEST(anObjectThatExposesTheTargetIsUsedAgainAndAgain),
        FIXTURE_TEST(eachOfSeveralObjectsIsUsedIfAllAreNeeded),
        FIXTURE_TEST(anObjectWhoseConditionFailsIsPassedOver),
        FIXTURE_TEST(theNearestGhostGoesForWhatTheWizardsProtect),
        FIXTURE_TEST(bossesAndArrivalsJoinAFightThatTheyCannotSee),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
