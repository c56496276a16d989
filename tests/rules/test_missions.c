/* Objectives and triggers. */
#include "support/situations.h"

#include "rules/mission/objectives.h"

#define CAT "cat: {extends: mage, hp: 4, abilities: [], traits: [bystander]}\n"
#define WEAK "weak: {extends: foe, hp: 4}\n"
#define RIFT "rift: {name: Rift, hp: 4, blocks_move: true, sprite: crystal}\n"
#define LEGEND "  C: cat\n  W: weak\n  R: rift\n"
#define TILE(x) "area: {from: [" #x ", 0], to: [" #x ", 0]}"
#define HINT "actions: [{do: hint}]"

static void begin(Fixture *f, const char *rows, const char *more)
{
    SET_SCENE(f, .rows = rows, .units = CAT WEAK, .objects = RIFT,
              .spell = "targets: [ally], range: 8, effects: {do: swap}",
              .more = formatLine(LEGEND "%s", more).text);
    assert_int_equal(submit(f, (Command){.kind = COMMAND_BEGIN}), ALLOWED);
}

static void banishingANamedTypeIsEnough(void **state)
{
    Fixture *f = *state;
    begin(f, "MRR.F", "objectives: [{goal: banish, type: rift, text: x}]");
    cast(f, 0, "zap", 1, 0);
    assert_int_equal(objectiveCount(&f->battle, f->battle.map->mission.objectives.items), 1);
    assert_int_equal(f->battle.outcome, OUTCOME_OPEN);
    cast(f, 0, "zap", 2, 0);
    assert_int_equal(f->battle.outcome, OUTCOME_WIZARDS);
}

static void allMustStandInTheExitAtOnceExceptBystanders(void **state)
{
    Fixture *f = *state;
    begin(f, "CMM...", "objectives: [{goal: reach, area: {from: [4, 0], to: [5, 0]}, text: x}]");
    walk(f, 2, 5, 0);
    assert_int_equal(f->battle.outcome, OUTCOME_OPEN);
    walk(f, 1, 4, 0);
    assert_int_equal(f->battle.outcome, OUTCOME_WIZARDS);
}

static void losingAProtectedUnitLosesTheBattle(void **state)
{
    Fixture *f = *state;
    const char *const goals[] = {"reach, " TILE(2), "protect"};
    for (int i = 0; i < COUNT_OF(goals); i++) {
        begin(f, "MC.F", formatLine("objectives: [{type: cat, text: x, goal: %s}]", goals[i]).text);
        endTurn(f);
        cast(f, 2, "zap", 1, 0);
        assert_int_equal(f->battle.objectives[0], OBJECTIVE_FAILED);
        assert_int_equal(f->battle.outcome, OUTCOME_GHOSTS);
    }
}

static void theLastRoundIsPlayedInFull(void **state)
{
    Fixture *f = *state;
    const char *const goals[] = {"survive", "hurry"};
    for (int i = 0; i < COUNT_OF(goals); i++) {
        begin(f, "M.F", formatLine("objectives: [{goal: %s, rounds: 2, text: x}]", goals[i]).text);
        endRound(f);
        endTurn(f);
        assert_int_equal(f->battle.outcome, OUTCOME_OPEN);
        endTurn(f);
        assert_int_equal(f->battle.outcome, i == 0 ? OUTCOME_WIZARDS : OUTCOME_GHOSTS);
    }
}

static void fallingShortOfTheExitIsADefeatEvenWithNoGhosts(void **state)
{
    Fixture *f = *state;
    begin(f, "M*..", "objectives: [{goal: reach, " TILE(3) ", text: x}]");
    editEntity(f, 0)->hp = 1;
    walk(f, 0, 1, 0);
    assert_int_equal(f->battle.outcome, OUTCOME_GHOSTS);
}

static void theMedalNeedsEveryOptionalObjective(void **state)
{
    Fixture *f = *state;
    for (int collects = 0; collects < 2; collects++) {
        begin(f, "Mp.W",
              "objectives: [{goal: collect, optional: true, text: x},\n"
              "             {goal: hurry, rounds: 3, optional: true, text: x}]");
        if (collects) {
            walk(f, 0, 1, 0);
        }
        cast(f, 0, "zap", 3, 0);
        assert_int_equal(f->battle.outcome, OUTCOME_WIZARDS);
        assert_int_equal(earnedMedal(&f->battle), collects);
    }
}

static void aNamedTargetIsPointedToButNotSeen(void **state)
{
    Fixture *f = *state;
    begin(f, "M#RWF",
          "objectives: [{goal: banish, type: rift, text: x}, {goal: banish, type: weak, text: x}]\n"
          "triggers: [{when: sight, type: rift, " HINT "}]");
    endRound(f);
    Battle view = {0};
    takeView(&view, &f->battle, SIDE_WIZARDS);
    assert_true(isObject(entityOf(&view, 1)));
    assert_true(entityOf(&view, 2)->gone && entityOf(&view, 2)->lastKnown.sought);
    assert_false(entityOf(&view, 3)->lastKnown.active);
    assert_int_equal(countUnits(&view, SIDE_GHOSTS), 0);
    assert_int_equal(f->battle.fired[0], 0);
    freeBattle(&view);
}

static void aTargetThatAnOpeningTriggerBringsInMustStillBeBanished(void **state)
{
    Fixture *f = *state;
    begin(
        f, "M...",
        "objectives: [{goal: banish, type: weak, text: x}]\n"
        "triggers: [{when: round, actions: [{do: spawn, type: weak, at: [0, 0], status: alert}]}]");
    assert_int_equal(f->battle.outcome, OUTCOME_OPEN);
    ASSERT_AT(entity(f, 1)->at, 1, 0);
    assert_true(entity(f, 1)->attachmentCount == 1);
}

static void theNextWaveArrivesBeforeTheOutcome(void **state)
{
    Fixture *f = *state;
    begin(f, "MW..",
          "objectives: [{goal: banish, text: x}]\n"
          "triggers: [{when: death, actions: [{do: spawn, type: weak, at: [3, 0]}]}]");
    cast(f, 0, "zap", 1, 0);
    assert_int_equal(f->battle.outcome, OUTCOME_OPEN);
    cast(f, 0, "zap", 3, 0);
    assert_int_equal(f->battle.outcome, OUTCOME_WIZARDS);
}

static void aNewSpawnIsNotMistakenForWhatDied(void **state)
{
    Fixture *f = *state;
    begin(f, "MR..F",
          "triggers: [{when: death, type: rift, actions: [{do: spawn, type: weak, at: [2, 0]}]},\n"
          "  {when: death, type: rift, " HINT "}, {when: death, type: weak, " HINT "}]");
    cast(f, 0, "zap", 1, 0);
    assert_int_equal(f->battle.fired[1], 1);
    assert_int_equal(f->battle.fired[2], 0);
}

static void oneObjectiveCanRevealTheNext(void **state)
{
    Fixture *f = *state;
    begin(f, "MR.+.",
          "objectives: [{goal: banish, id: rift, type: rift, text: x},\n"
          "  {goal: reach, id: out, hidden: true, " TILE(
              4) ", text: x}]\n"
                 "triggers: [{when: objective, objective: rift,\n"
                 "  actions: [{do: objective, objective: out}, {do: door, at: [3, 0]}]}]");
    cast(f, 0, "zap", 1, 0);
    assert_int_equal(f->battle.outcome, OUTCOME_OPEN);
    assert_false(isOpaque(&f->battle, (Point){3, 0}));
    walk(f, 0, 4, 0);
    assert_int_equal(f->battle.outcome, OUTCOME_WIZARDS);
}

static void roundTriggersRepeatAsOftenAsTheyAreTold(void **state)
{
    Fixture *f = *state;
    begin(f, "M.F", "triggers: [{when: round, round: 2, every: 2, times: 2, " HINT "}]");
    const int fired[] = {0, 1, 1, 2, 2, 2};
    for (int i = 0; i < COUNT_OF(fired); i++) {
        assert_int_equal(f->battle.fired[0], fired[i]);
        endRound(f);
    }
}

static void anAreaIsEnteredInPassingOrByASwap(void **state)
{
    Fixture *f = *state;
    begin(f, "M.C..F",
          "triggers: [{when: enter, " TILE(1) ", " HINT "},\n"
                                              "  {when: enter, type: cat, " TILE(3) ", " HINT "}]");
    walk(f, 0, 3, 0);
    assert_int_equal(f->battle.fired[0], 1);
    assert_int_equal(f->battle.fired[1], 0);
    cast(f, 0, "spell", 2, 0);
    assert_int_equal(f->battle.fired[1], 1);
}

static void eachTriggerKindWaitsForItsOwnEvent(void **state)
{
    Fixture *f = *state;
    begin(f, "M.........F",
          "triggers: [{when: move, " HINT "}, {when: sight, " HINT "},\n"
          "  {when: cast, ability: zap, " HINT "}, {when: spent, " HINT "},\n"
          "  {when: hurt, actions: [{do: status, status: alert}]}]");
    assert_int_equal(countEvents(f, EVENT_TRIGGER), 0);
    walk(f, 0, 2, 0);
    assert_memory_equal(f->battle.fired, ((uint16_t[]){1, 1, 0, 0, 0}), 5 * sizeof(uint16_t));
    cast(f, 0, "zap", 10, 0);
    assert_memory_equal(f->battle.fired, ((uint16_t[]){1, 1, 1, 1, 0}), 5 * sizeof(uint16_t));
    assert_int_equal(countEvents(f, EVENT_CUE), 2);
    endTurn(f);
    cast(f, 1, "zap", 2, 0);
    assert_true(entity(f, 1)->attachmentCount == 1);
    assert_false(entity(f, 0)->attachmentCount == 1);
}

static void aViewSetsNothingOffAndWinsNothing(void **state)
{
    Fixture *f = *state;
    begin(f, "MW#F", "triggers: [{when: death, " HINT "}]");
    Battle view = {0};
    takeView(&view, &f->battle, SIDE_WIZARDS);
    Command zap = {COMMAND_CAST, 0, {1, 0}, abilityNamed(f, "zap"), 0};
    assert_int_equal(applyCommand(&view, &f->paths, &zap, &f->events), ALLOWED);
    assert_int_equal(view.fired[0], 0);
    assert_int_equal(view.outcome, OUTCOME_OPEN);
    freeBattle(&view);
}

static void aHitThatOnlyOneSideSeesDoesNotEndAQuietPeriod(void **state)
{
    Fixture *f = *state;
    begin(f, "M#F*", "");
    endTurn(f);
    walk(f, 1, 3, 0);
    assert_int_equal(entity(f, 1)->hp, FOE_HP - EMBERS);
    assert_int_equal(f->battle.teams[SIDE_WIZARDS].lastHitTurn, 0);
}

static void aMissionGoesOnQuietlyWithNoGhostsLeft(void **state)
{
    Fixture *f = *state;
    startBattle(f, "ADI....",
                "objectives: [{goal: reach, text: Go, area: {from: [4, 0], to: [6, 0]}}]\n");
    for (int turn = 0; turn < 40; turn++) {
        endTurn(f);
        assert_int_equal(countEvents(f, EVENT_LAST_KNOWN), 0);
    }
    assert_int_equal(f->battle.outcome, OUTCOME_OPEN);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(aMissionGoesOnQuietlyWithNoGhostsLeft),
        FIXTURE_TEST(banishingANamedTypeIsEnough),
        FIXTURE_TEST(allMustStandInTheExitAtOnceExceptBystanders),
        FIXTURE_TEST(losingAProtectedUnitLosesTheBattle),
        FIXTURE_TEST(theLastRoundIsPlayedInFull),
        FIXTURE_TEST(fallingShortOfTheExitIsADefeatEvenWithNoGhosts),
        FIXTURE_TEST(theMedalNeedsEveryOptionalObjective),
        FIXTURE_TEST(aNamedTargetIsPointedToButNotSeen),
        FIXTURE_TEST(aTargetThatAnOpeningTriggerBringsInMustStillBeBanished),
        FIXTURE_TEST(theNextWaveArrivesBeforeTheOutcome),
        FIXTURE_TEST(aNewSpawnIsNotMistakenForWhatDied),
        FIXTURE_TEST(oneObjectiveCanRevealTheNext),
        FIXTURE_TEST(roundTriggersRepeatAsOftenAsTheyAreTold),
        FIXTURE_TEST(anAreaIsEnteredInPassingOrByASwap),
        FIXTURE_TEST(eachTriggerKindWaitsForItsOwnEvent),
        FIXTURE_TEST(aViewSetsNothingOffAndWinsNothing),
        FIXTURE_TEST(aHitThatOnlyOneSideSeesDoesNotEndAQuietPeriod),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
