/* Triggers that units, objects, statuses, relics and maps have: when they run, and in what order.
 */
#include "rules/forecast.h"
#include "support/situations.h"

/* `hero` is a mage with further fields, and `brute` a foe. */
static void setDuel(Fixture *f, const char *rows, const char *hero, const char *brute, Scene scene)
{
    Arena arena = {0};
    scene.rows = rows;
    scene.units = arenaFormat(&arena, "hero: {extends: mage, %s}\nbrute: {extends: foe, %s}\n%s",
                              hero, brute, scene.units ? scene.units : "");
    scene.more = arenaFormat(&arena, "  H: hero\n  B: brute\n%s", scene.more ? scene.more : "");
    setScene(f, &scene);
    freeArena(&arena);
}

#define DUEL(f, rows, hero, brute, ...) setDuel(f, rows, hero, brute, (Scene){__VA_ARGS__})
#define PLAIN .rows = NULL
#define COUNT(name) "actions: {do: set, name: " name ", amount: vars." name " + 1}"
/* Appends a digit to vars.log, so that the number shows the order. */
#define LOG(digit) "actions: {do: set, name: log, amount: vars.log * 10 + " digit "}"

static int variable(const Fixture *f, const char *name)
{
    return variableOf(&f->battle, NO_ENTITY, name);
}

static void begin(Fixture *f)
{
    assert_int_equal(submit(f, (Command){.kind = COMMAND_BEGIN}), ALLOWED);
}

static void aKillRunsHitHurtDeathAndKillInThatOrder(void **state)
{
    Fixture *f = *state;
    DUEL(f, "HB.F", "triggers: [{when: kill, " LOG("5") "}, {when: hit, " LOG("1") "}]",
         "hp: 4, triggers: [{when: death, " LOG("4") "}, {when: hurt, " LOG(
             "2") "}, {when: hurt, " LOG("3") "}]",
         .more = "triggers: [{when: death, " LOG("6") "}]");
    cast(f, 0, "zap", 1, 0);
    assert_int_equal(variable(f, "log"), 123456);
}

static void aBlastHitsEveryoneBeforeAnyoneReacts(void **state)
{
    Fixture *f = *state;
    DUEL(f, "H.BB", "hp: 20", "triggers: {when: hurt, actions: {do: damage, to: other, amount: 1}}",
         .spell = "targets: enemy, range: 8, area: 1, effects: {do: damage, amount: 2}");
    cast(f, 0, "spell", 2, 0);
    int order = 0;
    for (int i = 0; i < f->events.count; i++) {
        order = f->events.items[i].kind == EVENT_DAMAGE
                    ? 10 * order + f->events.items[i].damage.amount
                    : order;
    }
    assert_int_equal(order, 2211);
}

static void aTriggerCanCheatDeathOnce(void **state)
{
    Fixture *f = *state;
    DUEL(
        f, "HB.F", "hp: 20",
        "hp: 4, triggers: {when: hurt, if: self.hp == 0, times: 1, actions: {do: heal, amount: 3}}",
        PLAIN);
    cast(f, 0, "zap", 1, 0);
    assert_int_equal(entity(f, 1)->hp, 3);
    cast(f, 0, "zap", 1, 0);
    assert_true(entity(f, 1)->gone);
}

static void aLimitForEachTurnStartsAgainInTheNext(void **state)
{
    Fixture *f = *state;
    DUEL(f, "HB.F", "triggers: {when: hit, times: 1, per: turn, " COUNT("hits") "}", "hp: 99",
         PLAIN);
    for (int round = 1; round <= 2; round++) {
        cast(f, 0, "zap", 1, 0);
        cast(f, 0, "zap", 1, 0);
        assert_int_equal(variable(f, "hits"), round);
        endTurn(f);
        endTurn(f);
    }
}

static void whoeverCausesSomethingIsTold(void **state)
{
    Fixture *f = *state;
    DUEL(f, "HB#F\n....",
         "triggers: [{when: push, " LOG("1") "}, {when: slam, tag: brute, " LOG(
             "2") "}, "
                  "{when: inflict, status: frozen, " LOG("3") "}, {when: summon, " LOG("4") "}]",
         "hp: 99",
         .spell = "targets: enemy, range: 8, effects: [{do: push, amount: 1}, "
                  "{do: status, status: frozen}, {do: spawn, to: self, type: slime_pool}]");
    cast(f, 0, "spell", 1, 0);
    assert_int_equal(variable(f, "log"), 1234);
}

static void filtersTellCausesBearersAndGroundApart(void **state)
{
    Fixture *f = *state;
    DUEL(f, "HB#F",
         "triggers: [{when: hit, direct: true, " LOG("1") "}, {when: hit, element: collision, " LOG(
             "2") "}, "
                  "{when: cast, reaction: true, " LOG("9") "}, {when: cast, stands_on: floor, " LOG(
                      "3") "}, "
                           "{when: cast, stands_on: water, " LOG(
                               "9") "}, {when: cast, bearer_tag: hero, " LOG("4") "}, "
                                                                                  "{when: cast, "
                                                                                  "bearer_tag: "
                                                                                  "brute, " LOG(
                                                                                      "9") "}]",
         "hp: 99",
         .spell =
             "targets: enemy, range: 8, effects: [{do: damage, amount: 1}, {do: push, amount: 1}]");
    cast(f, 0, "spell", 1, 0);
    assert_int_equal(variable(f, "log"), 1234);
}

static void burningHasNoOtherParty(void **state)
{
    Fixture *f = *state;
    DUEL(f, "HB", "hp: 20", "triggers: {when: hurt, actions: {do: damage, to: other, amount: 1}}",
         .spell = "targets: enemy, range: 1, effects: {do: status, status: burning}");
    cast(f, 0, "spell", 1, 0);
    endTurn(f);
    assert_int_equal(countEvents(f, EVENT_DAMAGE), 1);
    assert_int_equal(entity(f, 0)->hp, MAGE_HP);
}

static void anEndlessChainIsCutAndReportedOnce(void **state)
{
    Fixture *f = *state;
    DUEL(f, "HB", "hp: 20",
         "triggers: {when: hurt, if: damage > 0, actions: [{do: heal, amount: 9}, {do: damage, "
         "amount: 1}]}",
         PLAIN);
    for (int i = 0; i < 2; i++) {
        cast(f, 0, "zap", 1, 0);
        assert_int_equal(countEvents(f, EVENT_REACT), 1 + 1000 + 4 * 2);
    }
    const char *fault = takeFault(f->content->rules.faults);
    assert_true(strstr(fault, "'brute'") && strstr(fault, "limit"));
    assert_null(takeFault(f->content->rules.faults));
}

static void wideTriggersInACrowdStopAtTheLimitOfEvents(void **state)
{
    Fixture *f = *state;
    Line rows = {"H"};
    for (int i = 1; i < 20 * 20; i++) {
        appendText(&rows, i % 20 == 0 ? "\nB" : "B");
    }
    DUEL(f, rows.text, "hp: 999",
         "hp: 999, triggers: {when: round, actions: {do: damage, radius: 32, amount: 1}}", PLAIN);
    begin(f);
    assert_in_range(f->events.count, 100000, 101000);
    assert_non_null(strstr(takeFault(f->content->rules.faults), "limit of 100000 events"));
}

static void refundedActionsCannotMakeAnEndlessTurn(void **state)
{
    Fixture *f = *state;
    DUEL(f, "H..B", "triggers: {when: move, actions: {do: actions, amount: 1}}", "hp: 10", PLAIN);
    int moves = 0;
    while (moves < 99 && moveTo(f, 0, 1 - moves % 2, 0) == ALLOWED) {
        moves++;
    }
    assert_int_equal(moves, 2 + MAX_EXTRA_ACTIONS);
    assert_non_null(strstr(takeFault(f->content->rules.faults), "limit of 20"));
}

static void aStatusThatIsGivenAgainRunsItsLimitedTriggerAgain(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M....F", .spell = "effects: {do: status, status: once}",
              .statuses = "once: {name: Once, rounds: 9, triggers: {when: turn, times: 1, " COUNT(
                  "runs") "}}");
    for (int given = 1; given <= 2; given++) {
        cast(f, 0, "spell", 0, 0);
        endRound(f);
        endRound(f);
        assert_int_equal(variable(f, "runs"), given);
    }
}

static void aLongChainThatEndsIsNotCut(void **state)
{
    Fixture *f = *state;
    Line rows = {"M."};
    for (int i = 0; i < 200; i++) {
        appendText(&rows, "B");
    }
    DUEL(f, rows.text, "hp: 20",
         "hp: 1, triggers: {when: death, actions: {do: damage, radius: 1, amount: 1, affects: "
         "ally}}",
         PLAIN);
    cast(f, 0, "zap", 2, 0);
    assert_int_equal(countEvents(f, EVENT_DEATH), 200);
    assert_null(takeFault(f->content->rules.faults));
}

static void aStatusTicksAsOftenWhoeverGaveIt(void **state)
{
    Fixture *f = *state;
    for (int x = 0; x < 2; x++) {
        SET_SCENE(f, .rows = "MF",
                  .spell = "targets: [self, enemy], range: 1, effects: {do: status, status: rash}",
                  .statuses =
                      "rash: {name: Rash, rounds: 3, damage: 1, triggers: [{when: turn, " COUNT(
                          "turns") "},\n"
                                   "       {when: expire, " COUNT("ends") "}]}");
        cast(f, 0, "spell", x, 0);
        for (int round = 0; round < 5; round++) {
            assert_int_equal(hasStatus(f, x, "rash"), round < 3);
            endRound(f);
        }
        assert_int_equal(statOf(entity(f, x), STAT_HP) - entity(f, x)->hp, 3);
        assert_int_equal(variable(f, "turns"), 3);
        assert_int_equal(variable(f, "ends"), 1);
    }
}

static void turnTriggersRunAtBothEndsOfTheBearersTurn(void **state)
{
    Fixture *f = *state;
    DUEL(f, "HB",
         "triggers: [{when: spawn, " LOG("1") "}, {when: turn, " LOG(
             "3") "}, {when: turn_end, " LOG("4") "}]",
         "triggers: [{when: round, " LOG("2") "}, {when: turn, actions: {do: actions, amount: 1}}]",
         PLAIN);
    begin(f);
    endTurn(f);
    assert_int_equal(entity(f, 1)->ap, 3);
    endTurn(f);
    assert_int_equal(variable(f, "log"), 123423);
}

static void aTrapStopsWhoeverStepsOnIt(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M.T..F", .more = "  T: trap\nfog: none",
              .statuses = "held: {name: Held, move: -32}",
              .objects = "trap: {name: Trap, sprite: door, triggers: {when: enter,\n"
                         "       actions: [{do: status, to: other, status: held}, {do: kill}]}}");
    walk(f, 0, 4, 0);
    ASSERT_AT(entity(f, 0)->at, 2, 0);
    assert_true(entity(f, 1)->gone);
}

static void pushingCollidingAndCastingAreNoticed(void **state)
{
    Fixture *f = *state;
    DUEL(f, "HB.B", "triggers: {when: cast, ability: spell, " LOG("4") "}",
         "triggers: [{when: pushed, " LOG("1") "}, {when: enter, " LOG(
             "2") "}, {when: collide, " LOG("3") "}]",
         .spell = "targets: enemy, range: 1, effects: {do: push, amount: 3}");
    cast(f, 0, "spell", 1, 0);
    assert_int_equal(variable(f, "log"), 12334);
}

static void aLeverWorksAFarDoorForOneAction(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M.L....+F", .more = "  L: pedal",
              .objects = "pedal: {name: P, sprite: door, triggers: {when: use, actions: {do: door, "
                         "at: [7, 0]}}}");
    Command use = {COMMAND_USE, 0, .target = {2, 0}};
    assert_int_equal(submit(f, use), REFUSED_TOO_FAR);
    walk(f, 0, 1, 0);
    assert_int_equal(submit(f, use), ALLOWED);
    assert_string_equal(entity(f, 2)->type->id, "open_door");
    assert_int_equal(entity(f, 0)->ap, 0);
}

static void aMapCountsEachDeathButSpeaksOnce(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M.FFF...F",
              .spell = "targets: enemy, range: 8, area: 1, effects: {do: damage, amount: 10}",
              .more = "triggers: [{when: death, times: 9, " COUNT(
                  "kills") "},\n"
                           "           {when: death, times: 9, actions: {do: hint, text: Good}},\n"
                           "           {when: set, name: kills, if: vars.kills == 3, actions: {do: "
                           "win}}]");
    cast(f, 0, "spell", 3, 0);
    assert_int_equal(variable(f, "kills"), 3);
    assert_int_equal(countEvents(f, EVENT_CUE), 1);
    assert_int_equal(f->battle.outcome, OUTCOME_WIZARDS);
}

static void anAreaIsEnteredOnceHoweverFarOneWalksInIt(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M.....F",
              .more = "triggers: {when: enter, times: 9, area: {from: [1, 0], to: [4, 0]}, " COUNT(
                  "visits") "}");
    walk(f, 0, 3, 0);
    assert_int_equal(variable(f, "visits"), 1);
}

static void aChoiceMustBeAnsweredWithAnOptionThatIsOffered(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M..F",
              .more = "triggers: {when: move, actions: {do: choice, text: Which, options: [\n"
                      "  {text: Never, if: round > 1, actions: {do: lose}},\n"
                      "  {text: Ouch, actions: {do: damage, to: self, amount: 2}}]}}");
    walk(f, 0, 1, 0);
    assert_int_equal(submit(f, (Command){.kind = COMMAND_END_TURN}), REFUSED_MUST_CHOOSE);
    assert_int_not_equal(submit(f, (Command){COMMAND_CHOOSE, .option = 0}), ALLOWED);
    assert_int_equal(submit(f, (Command){COMMAND_CHOOSE, .option = 1}), ALLOWED);
    assert_int_equal(entity(f, 0)->hp, MAGE_HP - 2);
    assert_null(openChoice(&f->battle));
}

static void aScriptsErrorDiscardsOnlyItsOwnEffects(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/scripts/half.lua",
                  "return {done = function()\n act.damage(target, 5)\n error('no')\n end}");
    SET_SCENE(f, .rows = "MF",
              .spell = "targets: enemy, range: 1, effects: [{do: script, call: half.done}, {do: "
                       "damage, amount: 1}]");
    cast(f, 0, "spell", 1, 0);
    assert_int_equal(entity(f, 1)->hp, FOE_HP - 1);
    assert_non_null(strstr(takeFault(f->content->rules.faults), "half.lua:3"));
}

static void aPreviewRunsCarriedTriggersButNotTheMaps(void **state)
{
    Fixture *f = *state;
    DUEL(f, "HB", "hp: 20",
         "triggers: {when: hurt, chance: 25, actions: {do: damage, to: other, amount: 'roll(1, "
         "3)'}}",
         .more = "triggers: {when: cast, actions: {do: damage, to: self, amount: 9}}");
    Battle view = {0};
    Forecaster forecaster = {0};
    Forecast forecast = {0};
    takeView(&view, &f->battle, SIDE_WIZARDS);
    makeForecast(&forecast, &forecaster, &view,
                 &(Command){COMMAND_CAST, 0, {1, 0}, .ability = abilityNamed(f, "zap")});
    const UnitForecast *caster = forecastFor(&forecast, 0);
    assert_int_equal(oddsInPercent(caster->harmOdds), 25);
    assert_true(caster->damage.low == 1 && caster->damage.high == 3);
    freeForecast(&forecast);
    freeForecaster(&forecaster);
    freeBattle(&view);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(aKillRunsHitHurtDeathAndKillInThatOrder),
        FIXTURE_TEST(aBlastHitsEveryoneBeforeAnyoneReacts),
        FIXTURE_TEST(aTriggerCanCheatDeathOnce),
        FIXTURE_TEST(aLimitForEachTurnStartsAgainInTheNext),
        FIXTURE_TEST(whoeverCausesSomethingIsTold),
        FIXTURE_TEST(filtersTellCausesBearersAndGroundApart),
        FIXTURE_TEST(burningHasNoOtherParty),
        FIXTURE_TEST(anEndlessChainIsCutAndReportedOnce),
        FIXTURE_TEST(wideTriggersInACrowdStopAtTheLimitOfEvents),
        FIXTURE_TEST(refundedActionsCannotMakeAnEndlessTurn),
        FIXTURE_TEST(aStatusThatIsGivenAgainRunsItsLimitedTriggerAgain),
        FIXTURE_TEST(aLongChainThatEndsIsNotCut),
        FIXTURE_TEST(aStatusTicksAsOftenWhoeverGaveIt),
        FIXTURE_TEST(turnTriggersRunAtBothEndsOfTheBearersTurn),
        FIXTURE_TEST(aTrapStopsWhoeverStepsOnIt),
        FIXTURE_TEST(pushingCollidingAndCastingAreNoticed),
        FIXTURE_TEST(aLeverWorksAFarDoorForOneAction),
        FIXTURE_TEST(aMapCountsEachDeathButSpeaksOnce),
        FIXTURE_TEST(anAreaIsEnteredOnceHoweverFarOneWalksInIt),
        FIXTURE_TEST(aChoiceMustBeAnsweredWithAnOptionThatIsOffered),
        FIXTURE_TEST(aScriptsErrorDiscardsOnlyItsOwnEffects),
        FIXTURE_TEST(aPreviewRunsCarriedTriggersButNotTheMaps),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
