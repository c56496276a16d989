/* Objectives and outcomes with counts, several teams, `win` and `lose`, charms and polymorphs. */
#include "support/situations.h"

#include "rules/mission/objectives.h"
#include "rules/mission/outlook.h"

#define UNITS \
    "weak: {extends: foe, hp: 4}\n" \
    "boss: {extends: weak}\n" \
    "frail: {extends: mage, hp: 4}\n" \
    "frog: {extends: weak, abilities: [], traits: [bystander]}\n" \
    "thief: {extends: foe, traits: [takes_pickups]}\n" \
    "giant: {extends: mage, size: 2}\n" \
    "witch: {extends: foe, hp: 4, abilities: [zap, charm, hex]}\n" \
    "sage: {extends: mage, ap: 9, abilities: [zap, charm, hex]}\n"
#define ABILITIES \
    "charm: {name: C, targets: enemy, range: 8, effects: {do: side}}\n" \
    "hex: {name: H, targets: enemy, range: 8, effects: {do: transform, type: frog}}\n"
#define LEGEND \
    "  M: mage\n  F: foe\n  W: weak\n  B: boss\n  m: frail\n  T: thief\n  G: giant\n  H: witch\n" \
    "  S: sage\n"
/* R stands for the third side. */
#define RIVALS(fields) \
    "  R: {type: weak, side: rivals}\nsides: {rivals: {name: Rivals" fields "}}\n"
#define TILES(a, b) "area: {from: [" #a ", 0], to: [" #b ", 0]}"
#define GOAL(fields) "objectives:\n- {text: x, id: goal, goal: " fields "}\n"
#define ALSO(fields) "- {text: y, goal: " fields "}\n"
#define ON_ROUND(round, action) \
    "triggers: {when: round, round: " #round ", actions: {" action "}}\n"
#define ASSERT_OUTCOME(f, which) assert_int_equal((f)->battle.outcome, OUTCOME_##which)

enum { SIDE_RIVALS = 2 };

static void begin(Fixture *f, const char *rows, const char *more)
{
    Arena arena = {0};
    SET_SCENE(f, .rows = "MF", .units = UNITS, .abilities = ABILITIES);
    startBattle(f, rows, arenaFormat(&arena, LEGEND "%s", more));
    freeArena(&arena);
    assert_int_equal(submit(f, (Command){.kind = COMMAND_BEGIN}), ALLOWED);
}

static void passUntilRound(Fixture *f, int round)
{
    while (f->battle.outcome == OUTCOME_OPEN && roundOf(&f->battle) < round) {
        endTurn(f);
    }
}

static int countLeft(const Battle *battle)
{
    return objectiveCount(battle, battle->map->mission.objectives.items);
}

static void oneGhostAtTheGateWinsForTheGhosts(void **state)
{
    Fixture *f = *state;
    begin(f, "M..FF", GOAL("reach, side: ghosts, count: 1, " TILES(1, 1)));
    endTurn(f);
    walk(f, 1, 1, 0);
    ASSERT_OUTCOME(f, GHOSTS);
    assert_int_equal(f->battle.winner, SIDE_GHOSTS);
    assert_int_equal(f->battle.objectives[0], OBJECTIVE_DONE);
}

static void theGhostsGoalOutlivesAWave(void **state)
{
    Fixture *f = *state;
    begin(f, "M..W.",
          GOAL("reach, side: ghosts, count: 1, " TILES(1, 1)) ALSO("survive, rounds: 9")
              ON_ROUND(3, "do: spawn, type: weak, at: [4, 0]"));
    cast(f, 0, "zap", 3, 0);
    assert_int_equal(f->battle.objectives[0], OBJECTIVE_OPEN);
    passUntilRound(f, 3);
    cast(f, 0, "zap", 4, 0);
    assert_int_equal(f->battle.objectives[0], OBJECTIVE_FAILED);
    ASSERT_OUTCOME(f, OPEN);
}

static void aCountOfTargetsIsEnough(void **state)
{
    Fixture *f = *state;
    begin(f, "MWWW", GOAL("banish, count: 2"));
    cast(f, 0, "zap", 1, 0);
    assert_int_equal(countLeft(&f->battle), 1);
    cast(f, 0, "zap", 2, 0);
    ASSERT_OUTCOME(f, WIZARDS);

    begin(f, "MW", GOAL("banish, count: 2"));
    cast(f, 0, "zap", 1, 0);
    ASSERT_OUTCOME(f, WIZARDS);
}

static void aCountWaitsForLaterWaves(void **state)
{
    Fixture *f = *state;
    begin(f, "MW.", GOAL("banish, count: 2") ON_ROUND(2, "do: spawn, type: weak, at: [2, 0]"));
    cast(f, 0, "zap", 1, 0);
    passUntilRound(f, 2);
    ASSERT_OUTCOME(f, OPEN);
    cast(f, 0, "zap", 2, 0);
    ASSERT_OUTCOME(f, WIZARDS);
}

static void protectingACountAllowsSomeLosses(void **state)
{
    Fixture *f = *state;
    begin(f, "MmmF", GOAL("protect, type: frail, count: 1"));
    endTurn(f);
    cast(f, 3, "zap", 2, 0);
    ASSERT_OUTCOME(f, OPEN);
    cast(f, 3, "zap", 1, 0);
    ASSERT_OUTCOME(f, GHOSTS);
}

static void aPickupCountsForTheTeamThatTookIt(void **state)
{
    Fixture *f = *state;
    begin(f, "Mc.c.cT",
          GOAL("collect, type: crystal, count: 2")
              ALSO("collect, side: ghosts, type: crystal, count: 2"));
    EntityId thief = idOf(f, "thief");
    walk(f, 0, 1, 0);
    endTurn(f);
    walk(f, thief, 5, 0);
    ASSERT_OUTCOME(f, OPEN);
    assert_int_equal(countLeft(&f->battle), 1);
    walk(f, thief, 3, 0);
    ASSERT_OUTCOME(f, GHOSTS);
    assert_int_equal(f->battle.objectives[0], OBJECTIVE_FAILED);
}

static void aTakenPickupStillCountsAfterOtherSpawns(void **state)
{
    Fixture *f = *state;
    begin(f, "Mc..F",
          GOAL("collect, count: 2") ON_ROUND(2, "do: spawn, type: crystal, at: [2, 0]"));
    walk(f, 0, 1, 0);
    passUntilRound(f, 2);
    walk(f, 0, 2, 0);
    ASSERT_OUTCOME(f, WIZARDS);
}

static void aLargeUnitReachesAnAreaWithAnyOfItsTiles(void **state)
{
    Fixture *f = *state;
    begin(f, "G...\n....", GOAL("reach, " TILES(3, 3)));
    walk(f, 0, 2, 0);
    ASSERT_OUTCOME(f, WIZARDS);
}

static void everyHostileTeamMustBeBeatenButNoNeutralOne(void **state)
{
    Fixture *f = *state;
    begin(f, "MWR", RIVALS(""));
    cast(f, 0, "zap", 1, 0);
    ASSERT_OUTCOME(f, OPEN);
    cast(f, 0, "zap", 2, 0);
    ASSERT_OUTCOME(f, WIZARDS);

    begin(f, "MWR", RIVALS(", neutral: true"));
    cast(f, 0, "zap", 1, 0);
    ASSERT_OUTCOME(f, WIZARDS);
}

static void theLastTeamStandingWins(void **state)
{
    Fixture *f = *state;
    begin(f, "mWR", RIVALS(""));
    endTurn(f);
    cast(f, 1, "zap", 0, 0);
    ASSERT_OUTCOME(f, OPEN);
    endTurn(f);
    cast(f, 2, "zap", 1, 0);
    ASSERT_OUTCOME(f, OTHERS);
    assert_int_equal(f->battle.winner, SIDE_RIVALS);
}

static void anAllyFightsOnForTheWizards(void **state)
{
    Fixture *f = *state;
    begin(f, "mWR", RIVALS(", team: wizards"));
    endTurn(f);
    cast(f, 1, "zap", 0, 0);
    endTurn(f);
    cast(f, 2, "zap", 1, 0);
    ASSERT_OUTCOME(f, WIZARDS);
}

static void aTeamIsAwaitedOnlyIfItIsSureToCome(void **state)
{
    Fixture *f = *state;
    const char *const triggers[] = {"round, round: 2", "round, round: 2, if: vars.x == 1",
                                    "enter, " TILES(2, 2)};
    for (int i = 0; i < COUNT_OF(triggers); i++) {
        begin(f, "MW.",
              formatLine(RIVALS("") "triggers: {when: %s, actions: {do: spawn, type: weak, "
                                    "side: rivals, at: [2, 0]}}",
                         triggers[i])
                  .text);
        cast(f, 0, "zap", 1, 0);
        assert_int_equal(f->battle.outcome, i == 0 ? OUTCOME_OPEN : OUTCOME_WIZARDS);
    }
}

static void winAndLoseEndTheBattle(void **state)
{
    Fixture *f = *state;
    const struct {
        const char *rows, *action;
        Team winner;
    } cases[] = {{"MFR", "win", SIDE_WIZARDS},
                 {"MFR", "win, side: rivals", SIDE_RIVALS},
                 {"MFR", "lose", SIDE_GHOSTS},
                 {"M.R", "lose", SIDE_RIVALS},
                 {"M.R", "lose, side: rivals", SIDE_WIZARDS}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        begin(f, cases[i].rows, formatLine(RIVALS("") ON_ROUND(2, "do: %s"), cases[i].action).text);
        passUntilRound(f, 2);
        assert_int_not_equal(f->battle.outcome, OUTCOME_OPEN);
        assert_int_equal(f->battle.winner, cases[i].winner);
    }
}

static void aTeamThatLosesLeavesWhileOthersFightOn(void **state)
{
    Fixture *f = *state;
    const char *const ways[] = {RIVALS("") ON_ROUND(2, "do: lose, side: rivals"),
                                RIVALS("") GOAL("hurry, side: rivals, rounds: 1")};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        begin(f, "MWR", ways[i]);
        passUntilRound(f, 2);
        ASSERT_OUTCOME(f, OPEN);
        assert_int_equal(countUnits(&f->battle, SIDE_RIVALS), 0);
        cast(f, 0, "zap", 1, 0);
        ASSERT_OUTCOME(f, WIZARDS);
    }
}

static void onlyTheWizardsObjectivesEarnTheMedal(void **state)
{
    Fixture *f = *state;
    begin(f, "MW",
          GOAL("hurry, rounds: 3, optional: true")
              ALSO("survive, side: ghosts, rounds: 3, optional: true"));
    cast(f, 0, "zap", 1, 0);
    assert_true(earnedMedal(&f->battle));
}

static void aCharmedOrPolymorphedBossIsNotBanished(void **state)
{
    Fixture *f = *state;
    begin(f, "SBW", GOAL("banish, type: boss"));
    cast(f, 0, "hex", 1, 0);
    ASSERT_OUTCOME(f, OPEN);
    cast(f, 0, "zap", 1, 0);
    ASSERT_OUTCOME(f, WIZARDS);

    begin(f, "SBW", GOAL("banish, type: boss"));
    cast(f, 0, "charm", 1, 0);
    ASSERT_OUTCOME(f, OPEN);
    cast(f, 0, "charm", 2, 0);
    ASSERT_OUTCOME(f, WIZARDS);
}

static void aSideWhoseEveryUnitIsCharmedHasLost(void **state)
{
    Fixture *f = *state;
    begin(f, "MH", "");
    endTurn(f);
    cast(f, 1, "hex", 0, 0);
    ASSERT_OUTCOME(f, OPEN);
    cast(f, 1, "charm", 0, 0);
    ASSERT_OUTCOME(f, GHOSTS);
}

static void aCharmedUnitReachesNothingForEitherSide(void **state)
{
    Fixture *f = *state;
    begin(f, "MM.H",
          GOAL("reach, count: 1, " TILES(2, 2))
              ALSO("reach, side: ghosts, count: 1, " TILES(2, 2)));
    endTurn(f);
    cast(f, 2, "charm", 1, 0);
    passUntilRound(f, 2);
    endTurn(f);
    walk(f, 1, 2, 0);
    ASSERT_OUTCOME(f, OPEN);
}

static void theDeathOfACharmedEnemyBreaksNoProtection(void **state)
{
    Fixture *f = *state;
    begin(f, "SWF", GOAL("protect"));
    cast(f, 0, "charm", 1, 0);
    endTurn(f);
    cast(f, 2, "zap", 1, 0);
    ASSERT_OUTCOME(f, OPEN);
}

static void aViewCountsWhatItsTeamBelieves(void **state)
{
    Fixture *f = *state;
    begin(f, "M#WW*.", GOAL("banish") ON_ROUND(1, "do: spawn, type: weak, at: [5, 0]"));
    Battle view = {0};
    takeView(&view, &f->battle, SIDE_WIZARDS);
    assert_int_equal(countLeft(&f->battle), 3);
    assert_int_equal(countLeft(&view), 2);
    editEntity(f, 2)->hp = 1;
    endTurn(f);
    walk(f, 2, 4, 0);
    editEntity(f, 1)->hp = 1;
    walk(f, 1, 4, 0);
    takeView(&view, &f->battle, SIDE_WIZARDS);
    assert_int_equal(countLeft(&f->battle), 1);
    assert_int_equal(countLeft(&view), 2);
    freeBattle(&view);
}

static void aTargetThatOnlyMightComeIsAwaitedButNotForEver(void **state)
{
    Fixture *f = *state;
    begin(f, "M..",
          GOAL("banish, type: boss") "triggers: {when: turn, if: vars.never == 1,\n"
                                     "  actions: {do: spawn, type: boss, at: [2, 0]}}");
    passUntilRound(f, 2 * MAX_IDLE_ROUNDS);
    ASSERT_OUTCOME(f, WIZARDS);
    assert_int_equal(roundOf(&f->battle), MAX_IDLE_ROUNDS + 1);
}

static void aTargetBehindAChoiceIsAwaitedUntilTheAnswer(void **state)
{
    Fixture *f = *state;
    for (int option = 0; option < 2; option++) {
        begin(f, "M..",
              GOAL("banish, type: boss") ON_ROUND(
                  1, "do: choice, text: x, options: [{text: a, actions: {do: spawn, type: boss, "
                     "at: [2, 0]}}, {text: b}]"));
        ASSERT_OUTCOME(f, OPEN);
        assert_int_equal(submit(f, (Command){.kind = COMMAND_CHOOSE, .option = option}), ALLOWED);
        assert_int_equal(f->battle.outcome, option == 0 ? OUTCOME_OPEN : OUTCOME_WIZARDS);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(oneGhostAtTheGateWinsForTheGhosts),
        FIXTURE_TEST(theGhostsGoalOutlivesAWave),
        FIXTURE_TEST(aCountOfTargetsIsEnough),
        FIXTURE_TEST(aCountWaitsForLaterWaves),
        FIXTURE_TEST(protectingACountAllowsSomeLosses),
        FIXTURE_TEST(aPickupCountsForTheTeamThatTookIt),
        FIXTURE_TEST(aTakenPickupStillCountsAfterOtherSpawns),
        FIXTURE_TEST(aLargeUnitReachesAnAreaWithAnyOfItsTiles),
        FIXTURE_TEST(everyHostileTeamMustBeBeatenButNoNeutralOne),
        FIXTURE_TEST(theLastTeamStandingWins),
        FIXTURE_TEST(anAllyFightsOnForTheWizards),
        FIXTURE_TEST(aTeamIsAwaitedOnlyIfItIsSureToCome),
        FIXTURE_TEST(winAndLoseEndTheBattle),
        FIXTURE_TEST(aTeamThatLosesLeavesWhileOthersFightOn),
        FIXTURE_TEST(onlyTheWizardsObjectivesEarnTheMedal),
        FIXTURE_TEST(aCharmedOrPolymorphedBossIsNotBanished),
        FIXTURE_TEST(aSideWhoseEveryUnitIsCharmedHasLost),
        FIXTURE_TEST(aCharmedUnitReachesNothingForEitherSide),
        FIXTURE_TEST(theDeathOfACharmedEnemyBreaksNoProtection),
        FIXTURE_TEST(aViewCountsWhatItsTeamBelieves),
        FIXTURE_TEST(aTargetThatOnlyMightComeIsAwaitedButNotForEver),
        FIXTURE_TEST(aTargetBehindAChoiceIsAwaitedUntilTheAnswer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
