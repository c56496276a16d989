/* Objectives about what arrives later, spawns that wait for room, and how a defeat ends. */
#include "support/situations.h"

#include "rules/mission/objectives.h"

#define UNITS \
    "cat: {extends: mage, hp: 4, abilities: [], traits: [bystander]}\n" \
    "weak: {extends: foe, hp: 4}\n" \
    "imp: {extends: weak}\n" \
    "keeper: {extends: weak, leaves: crystal}\n" \
    "caller: {extends: weak, abilities: [call]}\n" \
    "pauper: {extends: caller, ammo: 0}\n" \
    "bomb: {extends: weak, on_death: pop}\n" \
    "shell: {extends: foe, hp: 8, becomes: imp, becomes_at: 4}\n" \
    "skeleton: {extends: weak, leaves: bones}\n"
#define ABILITIES \
    "call: {name: C, targets: empty, range: 3, ammo: 1, effects: {do: spawn, type: imp}}\n" \
    "pop: {name: P, area: 1, effects: {do: damage, amount: 50}}\n"
#define LEGEND \
    "  C: cat\n  W: weak\n  K: keeper\n  U: caller\n  P: pauper\n  B: bomb\n  S: shell\n" \
    "  Z: skeleton\n  G: gate\n  E: stairs\n"
#define TILE(x) "area: {from: [" #x ", 0], to: [" #x ", 0]}"
#define SPAWN(what, x) "actions: {do: spawn, type: " #what ", at: [" #x ", 0]}"
#define GOAL(fields) "objectives: [{text: x, id: goal, goal: " fields "}]\n"
#define SAY_A_LINE "actions: {do: say, who: andy, text: x}"

static void begin(Fixture *f, const char *rows, const char *more)
{
    Arena arena = {0};
    SET_SCENE(f, .rows = "MF", .units = UNITS, .abilities = ABILITIES,
              .objects = "bones: {name: B, sprite: door, hp: 1, leaves: skeleton}");
    startBattle(f, rows, arenaFormat(&arena, "  M: mage\n  F: foe\n" LEGEND "%s", more));
    freeArena(&arena);
    assert_int_equal(submit(f, (Command){.kind = COMMAND_BEGIN}), ALLOWED);
}

#define ASSERT_OUTCOME(f, which) assert_int_equal((f)->battle.outcome, OUTCOME_##which)

static void everyGoalWaitsForALateSpawn(void **state)
{
    Fixture *f = *state;
    const char *const missions[] = {
        GOAL("banish, type: imp") "triggers: {when: round, round: 3, " SPAWN(imp, 2) "}",
        GOAL("banish") "triggers: {when: round, round: 3, " SPAWN(imp, 2) "}",
        "triggers: {when: round, round: 3, " SPAWN(imp, 2) "}",
        GOAL("collect") "triggers: {when: round, round: 3, " SPAWN(crystal, 2) "}",
        GOAL("reach, type: cat, " TILE(3)) "triggers: {when: round, round: 3, " SPAWN(cat, 2) "}"};
    for (int i = 0; i < COUNT_OF(missions); i++) {
        begin(f, "M...", missions[i]);
        endRound(f);
        endRound(f);
        ASSERT_OUTCOME(f, OPEN);
        if (i < 3) {
            cast(f, 0, "zap", 2, 0);
        } else if (i == 3) {
            walk(f, 0, 2, 0);
        } else {
            endRound(f);
            walk(f, 1, 3, 0);
        }
        ASSERT_OUTCOME(f, WIZARDS);
    }
}

static void victoryWaitsForWhoeverMustBeProtected(void **state)
{
    Fixture *f = *state;
    begin(f, "MW.",
          GOAL("protect, type: cat") "triggers: {when: round, round: 2, " SPAWN(cat, 2) "}");
    cast(f, 0, "zap", 1, 0);
    ASSERT_OUTCOME(f, OPEN);
    endRound(f);
    ASSERT_OUTCOME(f, WIZARDS);
}

static void nothingIsAwaitedAfterTheFirstTarget(void **state)
{
    Fixture *f = *state;
    const char *const goals[] = {"", GOAL("banish"), GOAL("banish, type: weak")};
    const char *const waves[] = {"round, round: 8", "round, round: 2, every: 2, times: 3",
                                 "enter, " TILE(3), "hurt"};
    for (int i = 0; i < COUNT_OF(goals); i++) {
        for (int j = 0; j < COUNT_OF(waves); j++) {
            begin(
                f, "MW..",
                formatLine("%striggers: {when: %s, " SPAWN(weak, 2) "}", goals[i], waves[j]).text);
            cast(f, 0, "zap", 1, 0);
            ASSERT_OUTCOME(f, WIZARDS);
        }
    }
}

static void aGoalWaitsForWhatTheFirstCarrierLeaves(void **state)
{
    Fixture *f = *state;
    begin(f, "MKK", GOAL("collect, type: crystal"));
    cast(f, 0, "zap", 1, 0);
    ASSERT_OUTCOME(f, OPEN);
    walk(f, 0, 1, 0);
    ASSERT_OUTCOME(f, WIZARDS);
}

static void aGoalWaitsForAPhase(void **state)
{
    Fixture *f = *state;
    begin(f, "MS.F", GOAL("banish, type: imp"));
    cast(f, 0, "zap", 1, 0);
    ASSERT_OUTCOME(f, OPEN);
    cast(f, 0, "zap", 1, 0);
    ASSERT_OUTCOME(f, WIZARDS);
}

static void aGoalWaitsForTheFirstSummonsWhileThereIsASummoner(void **state)
{
    Fixture *f = *state;
    for (int summons = 0; summons < 2; summons++) {
        begin(f, "M.U.F", GOAL("banish, type: imp"));
        endTurn(f);
        if (summons) {
            cast(f, 1, "call", 1, 0);
        }
        endTurn(f);
        ASSERT_OUTCOME(f, OPEN);
        cast(f, 0, "zap", summons ? 1 : 2, 0);
        ASSERT_OUTCOME(f, WIZARDS);
    }
}

static void noGoalWaitsForWhatCannotCome(void **state)
{
    Fixture *f = *state;
    const char *const triggerKinds[] = {"enter, " TILE(3), "death, type: weak", "death, type: cat",
                                        "cast, ability: call", "objective, objective: goal"};
    for (int i = 0; i < COUNT_OF(triggerKinds); i++) {
        begin(f, "M.G.W",
              formatLine(GOAL("collect") "triggers: {when: %s, " SPAWN(crystal, 1) "}",
                         triggerKinds[i])
                  .text);
        ASSERT_OUTCOME(f, WIZARDS);
    }
    begin(f, "M.P", GOAL("banish, type: imp"));
    ASSERT_OUTCOME(f, WIZARDS);
    begin(f, "MZ", GOAL("banish, type: skeleton"));
    cast(f, 0, "zap", 1, 0);
    ASSERT_OUTCOME(f, WIZARDS);
}

static void aGoalWaitsBehindAGateThatWillOpen(void **state)
{
    Fixture *f = *state;
    begin(
        f, "M.G..",
        GOAL("banish, type: imp") "triggers:\n- {when: enter, " TILE(3) ", " SPAWN(
            imp, 4) "}\n"
                    "- {when: round, round: 2, actions: {do: door, at: [2, 0], type: open_door}}");
    endRound(f);
    walk(f, 0, 3, 0);
    ASSERT_OUTCOME(f, OPEN);
    cast(f, 0, "zap", 4, 0);
    ASSERT_OUTCOME(f, WIZARDS);
}

static void goalsThatWaitForEachOtherDoNotHang(void **state)
{
    Fixture *f = *state;
    begin(f, "McW..",
          "objectives: [{goal: banish, id: a, text: x}, {goal: collect, id: b, text: x}]\n"
          "triggers:\n- {when: objective, objective: a, " SPAWN(
              crystal, 3) "}\n"
                          "- {when: objective, objective: b, " SPAWN(imp, 4) "}");
    cast(f, 0, "zap", 2, 0);
    assert_int_equal(f->battle.objectives[0], OBJECTIVE_DONE);
}

static void bystandersHoldOutUntilTheWizardsCome(void **state)
{
    Fixture *f = *state;
    begin(f, "C..F", "triggers: {when: round, round: 2, " SPAWN(mage, 1) "}");
    endRound(f);
    ASSERT_OUTCOME(f, OPEN);
}

static void aBlockedSpawnWaitsForRoomAndIsStillToCome(void **state)
{
    Fixture *f = *state;
    begin(f, "MW",
          "triggers: {when: round, actions: {do: spawn, type: imp, at: [1, 0], status: alert}}");
    assert_int_equal(f->battle.waiting.count, 1);
    Battle copy = {0};
    takeView(&copy, &f->battle, SIDE_WIZARDS);
    assert_int_equal(copy.waiting.count, 0);
    copyBattle(&copy, &f->battle);
    assert_int_equal(hashBattle(&copy), hashBattle(&f->battle));
    copy.waiting.count = 0;
    assert_int_not_equal(hashBattle(&copy), hashBattle(&f->battle));
    freeBattle(&copy);

    cast(f, 0, "zap", 1, 0);
    ASSERT_OUTCOME(f, OPEN);
    assert_int_equal(f->battle.waiting.count, 0);
    assert_true(entityNamed(f, "imp")->attachmentCount == 1);
}

static void aSpawnIsAwaitedOnlyIfRoomCanBeMade(void **state)
{
    Fixture *f = *state;
    begin(f, "M", GOAL("banish") "triggers: {when: round, " SPAWN(imp, 0) "}");
    ASSERT_OUTCOME(f, OPEN);
    begin(f, "M#G", GOAL("banish") "triggers: {when: round, " SPAWN(imp, 2) "}");
    ASSERT_OUTCOME(f, WIZARDS);
}

static void whatIsLeftInACrowdGoesFurtherOff(void **state)
{
    Fixture *f = *state;
    begin(f, "EEEMK", "");
    editEntity(f, idOf(f, "keeper"))->at = (Point){1, 0};
    cast(f, idOf(f, "mage"), "zap", 1, 0);
    ASSERT_AT(entityNamed(f, "crystal")->at, 3, 0);
}

static void aDefeatGivesNoRewardButKeepsItsDefeatDialogue(void **state)
{
    Fixture *f = *state;
    begin(f, "M..BC",
          "objectives: [{goal: banish, id: goal, text: x}, {goal: protect, type: cat, text: x}]\n"
          "triggers:\n- {when: objective, objective: goal, " SPAWN(
              crystal, 1) "}\n"
                          "- {when: death, " SAY_A_LINE "}\n- {when: death, type: cat, " SAY_A_LINE
                          "}");
    cast(f, 0, "zap", 3, 0);
    ASSERT_OUTCOME(f, GHOSTS);
    assert_int_equal(f->battle.objectives[0], OBJECTIVE_OPEN);
    assert_int_equal(countEvents(f, EVENT_SPAWN), 0);
    assert_int_equal(countEvents(f, EVENT_CUE), 1);
    assert_int_equal(firstEvent(f, EVENT_CUE)->cue.trigger, 2);
}

static void aDrawSpeaksNoVictoryLine(void **state)
{
    Fixture *f = *state;
    begin(f, "MB", GOAL("banish") "triggers: {when: objective, objective: goal, " SAY_A_LINE "}");
    cast(f, 0, "zap", 1, 0);
    ASSERT_OUTCOME(f, DRAW);
    assert_int_equal(countEvents(f, EVENT_CUE), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(everyGoalWaitsForALateSpawn),
        FIXTURE_TEST(victoryWaitsForWhoeverMustBeProtected),
        FIXTURE_TEST(nothingIsAwaitedAfterTheFirstTarget),
        FIXTURE_TEST(aGoalWaitsForWhatTheFirstCarrierLeaves),
        FIXTURE_TEST(aGoalWaitsForAPhase),
        FIXTURE_TEST(aGoalWaitsForTheFirstSummonsWhileThereIsASummoner),
        FIXTURE_TEST(noGoalWaitsForWhatCannotCome),
        FIXTURE_TEST(aGoalWaitsBehindAGateThatWillOpen),
        FIXTURE_TEST(goalsThatWaitForEachOtherDoNotHang),
        FIXTURE_TEST(bystandersHoldOutUntilTheWizardsCome),
        FIXTURE_TEST(aBlockedSpawnWaitsForRoomAndIsStillToCome),
        FIXTURE_TEST(aSpawnIsAwaitedOnlyIfRoomCanBeMade),
        FIXTURE_TEST(whatIsLeftInACrowdGoesFurtherOff),
        FIXTURE_TEST(aDefeatGivesNoRewardButKeepsItsDefeatDialogue),
        FIXTURE_TEST(aDrawSpeaksNoVictoryLine),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
