/* A run between its fights: the house, rewards, rests, shops, events, wounds and scars. */
#include <string.h>

#include "run/ai/run_autoplay.h"
#include "run/ai/run_planner.h"
#include "run/content_checks.h"
#include "run/fights.h"
#include "run_test.h"

enum { ANDY, DANNY, IZZY };

/* Gives the first act one stop on each floor, of those kinds. */
static void planFloors(Fixture *f, const char *first, const char *second)
{
    writeTestFile(
        f, "data/run/acts.yaml",
        formatLine(
            "downstairs: {coins: 20, floors: [{threat: 10, stops: %s}, {threat: 10, stops: %s}]}",
            first, second)
            .text);
}

static void beginFight(Fixture *f, const Run *run)
{
    freeBattle(&f->battle);
    destroyScenario(f->scenario);
    f->scenario = makeRunScenario(run, &f->diagnostics);
    assert_non_null(f->scenario);
    restartBattle(f, 1);
}

static void endFight(Fixture *f, Run *run, Outcome outcome)
{
    f->battle.outcome = outcome;
    finishFight(run, &f->battle, NULL, 0);
}

static int findOffer(const Run *run, OfferKind kind)
{
    for (int i = 0; i < run->offers.count; i++) {
        if (run->offers.items[i].kind == kind) {
            return i;
        }
    }
    fail_msg("nothing of kind %d is on offer", kind);
    return -1;
}

static bool carries(const Fixture *f, const char *unit, const char *relic)
{
    for (int i = 0; i < f->battle.attachments.count; i++) {
        const Attachment *attachment = &f->battle.attachments.items[i];
        if (attachment->owner == idOf(f, unit) && strcmp(attachment->status->id, relic) == 0) {
            return true;
        }
    }
    return false;
}

static void expectWaysDoNotCross(const Floor *floor, int upperCount)
{
    int reached = 0;
    for (int i = 0; i < floor->stops.count; i++) {
        int exits = floor->stops.items[i].exits;
        assert_int_not_equal(exits, 0);
        assert_true(2 * (exits & -exits) > reached); /* none is left of an earlier stop's */
        reached |= exits;
    }
    assert_int_equal(reached, (1 << upperCount) - 1);
}

static void everyStopIsReachedAndNoWaysCross(void **state)
{
    writeTestFile(
        *state, "data/run/acts.yaml",
        "upstairs:\n  floors:\n"
        "    - {threat: 9, stops: [rest]}\n    - {threat: 9, stops: [rest, rest, rest, rest]}\n"
        "    - {threat: 9, stops: [rest, rest]}\n    - {threat: 9, stops: [rest, rest, rest]}\n"
        "    - {threat: 9, stops: [rest, rest, rest]}\n    - {threat: 9, stops: [rest]}\n");
    int branches = 0;
    for (uint64_t seed = 1; seed <= 200; seed++) {
        Run run;
        startCottage(*state, &run, seed, 0);
        for (int i = 0; i + 1 < run.floors.count; i++) {
            expectWaysDoNotCross(&run.floors.items[i], run.floors.items[i + 1].stops.count);
        }
        branches += run.floors.items[0].stops.items[1].exits != 2 &&
                    run.floors.items[0].stops.items[1].exits != 4;
        const Stop *fights = run.floors.items[0].stops.items;
        assert_int_equal(1 << fights[0].rewards.items[0] | 1 << fights[1].rewards.items[0] |
                             1 << fights[2].rewards.items[0],
                         7);
        freeRun(&run);
    }
    assert_true(branches > 100);
}

static void woundsLastAndTheFallenComeBackScarred(void **state)
{
    Fixture *f = *state;
    planFloors(f, "fight", "fight");
    Run run;
    startCottage(f, &run, 1, 0);
    assert_int_equal(choose(&run, CHOOSE_STOP, 1, 0), RUN_NO_WAY);
    assert_int_equal(choose(&run, CHOOSE_STOP, 0, 0), RUN_ALLOWED);
    assert_int_equal(choose(&run, CHOOSE_LEAVE, 0, 0), RUN_NOT_NOW);
    beginFight(f, &run);
    int full = entityNamed(f, "andy")->hp;
    editEntity(f, idOf(f, "andy"))->hp -= 7;
    editEntity(f, idOf(f, "izzy"))->gone = true;
    endFight(f, &run, OUTCOME_WIZARDS);
    assert_int_equal(run.coins, 70);
    assert_int_equal(run.fights.items[0].fallen, 1);
    assert_int_equal(run.phase, PHASE_REWARD);
    assert_int_equal(run.offers.count, 3);
    assert_int_equal(choose(&run, CHOOSE_LEAVE, 0, 0), RUN_ALLOWED);

    choose(&run, CHOOSE_STOP, 0, 0);
    beginFight(f, &run);
    const Entity *izzy = entityNamed(f, "izzy");
    assert_int_equal(entityNamed(f, "andy")->hp, full - 7);
    assert_int_equal(izzy->hp, statOf(izzy, STAT_HP) / 2);
    assert_int_equal(run.squad.items[IZZY].scars.count, 1);
    assert_true(carries(f, "izzy", run.squad.items[IZZY].scars.items[0]->status.id));
    assert_false(carries(f, "andy", run.squad.items[IZZY].scars.items[0]->status.id));

    endFight(f, &run, OUTCOME_WIZARDS);
    choose(&run, CHOOSE_LEAVE, 0, 0);
    assert_string_equal(currentAct(&run)->id, "upstairs");
    assert_int_equal(run.squad.items[ANDY].wounds + run.squad.items[IZZY].wounds, 0);
    freeRun(&run);
}

static void anythingButAWinEndsTheRun(void **state)
{
    for (Outcome outcome = OUTCOME_GHOSTS; outcome <= OUTCOME_OTHERS; outcome++) {
        Run run;
        startCottage(*state, &run, 1, 0);
        choose(&run, CHOOSE_STOP, 0, 0);
        beginFight(*state, &run);
        endFight(*state, &run, outcome);
        assert_int_equal(run.phase, PHASE_LOST);
        RunChoices choices = {0};
        listRunChoices(&run, &choices);
        assert_int_equal(choices.count, 0);
        freeRun(&run);
    }
}

static void relicsGoToTheirHolders(void **state)
{
    Fixture *f = *state;
    planFloors(f, "fight", "fight");
    writeTestFile(f, "data/run/ghosts.yaml", "blue_ghost: null");
    Run run;
    startCottage(f, &run, 1, 0);
    int before = healthOf(&run, &run.squad.items[ANDY]);
    addRelic(&run, findData(f->content, CATALOGUE_RELICS, "thick_socks"));
    addRelic(&run, findData(f->content, CATALOGUE_RELICS, "itching_powder"));
    addRelic(&run, findData(f->content, CATALOGUE_RELICS, "piggy_bank"));
    assert_int_equal(healthOf(&run, &run.squad.items[ANDY]), before + 4);
    choose(&run, CHOOSE_STOP, 0, 0);
    beginFight(f, &run);
    assert_int_equal(entityNamed(f, "andy")->hp, before + 4);
    assert_true(carries(f, "white_ghost", "itching_powder"));
    assert_false(carries(f, "andy", "itching_powder"));
    assert_false(carries(f, "white_ghost", "thick_socks"));
    endFight(f, &run, OUTCOME_WIZARDS);
    assert_int_equal(run.coins, 50 + 20 + 5);
    assert_int_equal(run.squad.items[ANDY].wounds, 0);
    freeRun(&run);
}

static void aFullWizardGivesUpASpell(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/run/runs.yaml", "cottage: {spell_slots: 2, start_rewards: [spell]}");
    Run run;
    startCottage(f, &run, 1, 0);
    int index = 0;
    while (run.offers.items[index].member != ANDY) {
        assert_false(needsSlot(&run, &run.offers.items[index++]));
    }
    const RunSpell *spell = run.offers.items[index].spell;
    assert_true(needsSlot(&run, &run.offers.items[index]));
    assert_int_equal(choose(&run, CHOOSE_OFFER, index, 2), RUN_NOT_NOW);
    assert_int_equal(choose(&run, CHOOSE_OFFER, index, 0), RUN_ALLOWED);
    assert_int_equal(run.phase, PHASE_ROUTE);

    choose(&run, CHOOSE_STOP, 0, 0);
    beginFight(f, &run);
    const Entity *andy = entityNamed(f, "andy");
    assert_int_equal(abilitySlot(andy, abilityNamed(f, "andy_bolt")), 0);
    assert_int_equal(abilitySlot(andy, spell->ability), 1);
    assert_int_equal(abilitySlot(andy, abilityNamed(f, "gust")), 2);
    assert_int_equal(abilitySlot(andy, abilityNamed(f, "frost")), -1);
    freeRun(&run);
}

static void aSpellCanReplaceOneOfTheUnits(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/run/spells.yaml", "haste: {replaces: staff}");
    Run run;
    startCottage(f, &run, 1, 0);
    choose(&run, CHOOSE_STOP, 0, 0);
    beginFight(f, &run);
    assert_int_equal(abilitySlot(entityNamed(f, "izzy"), abilityNamed(f, "staff")), -1);
    assert_true(abilitySlot(entityNamed(f, "andy"), abilityNamed(f, "staff")) >= 0);
    freeRun(&run);
}

static void aRestGivesOneThing(void **state)
{
    Fixture *f = *state;
    planFloors(f, "rest", "rest");
    writeTestFile(f, "data/run/runs.yaml", "cottage: {act_percent: 0}");
    Run run;
    startCottage(f, &run, 1, 0);
    choose(&run, CHOOSE_STOP, 0, 0);
    assert_int_equal(choose(&run, CHOOSE_OFFER, findOffer(&run, OFFER_HEALING), 0), RUN_POINTLESS);
    assert_int_equal(choose(&run, CHOOSE_OFFER, findOffer(&run, OFFER_IMPROVEMENT), 0),
                     RUN_ALLOWED);
    assert_string_equal(abilityOf(run.squad.items[ANDY].spells.items[1])->id, "gale");
    assert_int_equal(run.phase, PHASE_ROUTE);

    changeHealth(&run, DANNY, -999);
    int full = fullHealthOf(&run, &run.squad.items[DANNY]);
    choose(&run, CHOOSE_STOP, 0, 0);
    assert_int_equal(choose(&run, CHOOSE_OFFER, findOffer(&run, OFFER_HEALING), 0), RUN_ALLOWED);
    assert_int_equal(healthOf(&run, &run.squad.items[DANNY]), 1 + (full + 1) / 2);
    freeRun(&run);
}

static void aShopSellsEachThingOnceAndTiersAddUp(void **state)
{
    Fixture *f = *state;
    planFloors(f, "shop", "rest");
    Run run;
    startCottage(f, &run, 1, 2);
    assert_int_equal(rulesOfRun(&run).offers, 2);
    choose(&run, CHOOSE_STOP, 0, 0);
    int index = findOffer(&run, OFFER_RELIC);
    Offer offer = run.offers.items[index];
    assert_in_range(offer.price, 140 * 4 / 5, 140 * 6 / 5);
    assert_int_equal(choose(&run, CHOOSE_OFFER, index, 0), RUN_TOO_DEAR);
    run.coins = 500;
    assert_int_equal(choose(&run, CHOOSE_OFFER, index, 0), RUN_ALLOWED);
    assert_int_equal(choose(&run, CHOOSE_OFFER, index, 0), RUN_TAKEN);
    assert_int_equal(run.coins, 500 - offer.price);
    assert_int_equal(findRelic(run.relics, offer.relic), 0);
    assert_int_equal(run.phase, PHASE_SHOP);
    freeRun(&run);
}

static void anEventCostsWhatItSays(void **state)
{
    Fixture *f = *state;
    planFloors(f, "event", "event");
    Run run;
    startCottage(f, &run, 1, 0);
    choose(&run, CHOOSE_STOP, 0, 0);
    assert_int_equal(choose(&run, CHOOSE_LEAVE, 0, 0), RUN_NOT_NOW);
    assert_int_equal(choose(&run, CHOOSE_OPTION, 1, IZZY), RUN_ALLOWED);
    assert_int_equal(run.squad.items[IZZY].wounds, 5);
    assert_int_equal(run.squad.items[ANDY].wounds, 0);
    assert_int_equal(run.coins, 80);
    assert_int_equal(run.changes.count, 2);
    assert_string_equal(currentOutcome(&run)->text, "A long way.");
    choose(&run, CHOOSE_LEAVE, 0, 0);

    choose(&run, CHOOSE_STOP, 0, 0);
    run.coins = 9;
    assert_int_equal(choose(&run, CHOOSE_OPTION, 0, 0), RUN_TOO_DEAR);
    choose(&run, CHOOSE_OPTION, 2, 0);
    choose(&run, CHOOSE_LEAVE, 0, 0);
    assert_int_equal(run.phase, PHASE_FIGHT);
    freeRun(&run);
}

static void aGambleFollowsItsOdds(void **state)
{
    planFloors(*state, "event", "event");
    int wins = 0;
    for (uint64_t seed = 1; seed <= 200; seed++) {
        Run run;
        startCottage(*state, &run, seed, 0);
        choose(&run, CHOOSE_STOP, 0, 0);
        choose(&run, CHOOSE_OPTION, 0, 0);
        wins += run.relics.count;
        freeRun(&run);
    }
    assert_in_range(wins, 80, 120);
}

static void aLockedRelicIsNeverOfferedAndChangesNoOtherOffer(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/run/runs.yaml", "cottage: {start_rewards: [relic], offers: 1}");
    writeTestFile(f, "data/relics.yaml", "long_wand: {unlock: tall}");
    writeTestFile(f, "data/run/feats.yaml",
                  "tall: {name: Tall, help: Be tall., any_of: {goal: win_run}}");
    int offered = 0;
    for (uint64_t seed = 1; seed <= 40; seed++) {
        Run open;
        Run locked;
        startCottage(f, &open, seed, 0);
        RunSetup setup = open.setup;
        setup.locked.items = (const char *[]){"tall"};
        setup.locked.count = 1;
        startRun(&locked, f->content, &setup);
        bool isWand = strcmp(open.offers.items[0].relic->status.id, "long_wand") == 0;
        assert_int_equal(open.offers.items[0].relic != locked.offers.items[0].relic, isWand);
        offered += isWand;
        freeRun(&open);
        freeRun(&locked);
    }
    assert_true(offered > 0);
}

static void relicsThatFeedEachOtherStop(void **state)
{
    Fixture *f = *state;
    planFloors(f, "fight", "fight");
    writeTestFile(f, "data/relics.yaml",
                  "boomerang: {name: B, on_gain: [{do: lose_relic, relic: boomerang}, {do: relic, "
                  "relic: boomerang}]}\n"
                  "horn: {name: H, after_fight: [{do: fight}]}\n");
    writeTestFile(
        f, "data/run/tiers.yaml",
        "dearer: {on_start: [{do: relic, relic: boomerang}, {do: relic, relic: horn}]}\n");
    Run run;
    startCottage(f, &run, 1, 1);
    assert_int_equal(run.phase, PHASE_ROUTE);
    addRelic(&run, findData(f->content, CATALOGUE_RELICS, "horn"));
    choose(&run, CHOOSE_STOP, 0, 0);
    beginFight(f, &run);
    endFight(f, &run, OUTCOME_WIZARDS);
    assert_int_equal(run.phase, PHASE_REWARD);
    freeRun(&run);
}

static void consecutiveSeedsGiveEverySquad(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/run/wizards.yaml",
                  "a: {unit: andy}\nb: {unit: andy}\nc: {unit: andy}\n");
    RunSetup setup = {.definition = defaultRun(needContent(f))};
    Arena arena = {0};
    Table seen = {0};
    for (setup.seed = 7; setup.seed < 27; setup.seed++) {
        pickSquad(f->content, &setup, &arena);
        assert_int_equal(setup.squad.count, 3);
        tableSet(&seen,
                 arenaFormat(&arena, "%s %s %s", setup.squad.items[0]->id, setup.squad.items[1]->id,
                             setup.squad.items[2]->id),
                 &seen);
    }
    assert_int_equal(seen.count, 20);
    freeTable(&seen);
    freeArena(&arena);
}

static void theAiRestsWhenHurtAndFinishesRuns(void **state)
{
    Fixture *f = *state;
    Run run;
    for (uint64_t seed = 1; seed <= 3; seed++) {
        startCottage(f, &run, seed, 0);
        assert_true(playOutRun(&run, &(RunObserver){0}, &f->diagnostics));
        assert_int_equal(run.phase, PHASE_WON);
        assert_int_equal(run.route.count, 4);
        freeRun(&run);
    }
    planFloors(f, "[rest, elite]", "fight");
    assert_true(tryContent(f));
    startCottage(f, &run, 1, 0);
    changeHealth(&run, ANDY, -999);
    changeHealth(&run, IZZY, -999);
    makeRunChoice(&run, planRunChoice(&run, LEVEL_NORMAL));
    assert_int_equal(run.phase, PHASE_REST);
    assert_int_equal(planRunChoice(&run, LEVEL_NORMAL).index, findOffer(&run, OFFER_HEALING));
    freeRun(&run);
}

static void theCheckFindsRecordsThatWouldNotWork(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/units.yaml", "andy: {tags: [wizard]}");
    checkRunContent(needContent(f), &f->diagnostics);
    printDiagnostics(&f->diagnostics, stderr);
    assert_int_equal(f->diagnostics.warnings, 0);

    writeTestFile(f, "data/run/runs.yaml",
                  "crowd: {extends: cottage, squad_size: 6}\n"
                  "bare: {extends: cottage, shares: false, squad_size: 1}\n"
                  "shed: {extends: bare, acts: [shed]}");
    writeTestFile(f, "data/run/acts.yaml", "shed: {extends: upstairs}\nloft: {extends: upstairs}");
    writeTestFile(f, "data/run/tiers.yaml", "spare: {name: S, help: H}");
    writeTestFile(f, "data/run/ghosts.yaml", "wisp: {unit: wisp, acts: [shed]}");
    writeTestFile(f, "data/run/feats.yaml", "won: {name: W, help: H, any_of: {goal: win_run}}");
    writeTestFile(f, "data/units/hermit.yaml",
                  "hermit: {extends: andy, tags: [],\n"
                  "         abilities: [staff, nip, claw, mend, ward, swap, gust, frost,\n"
                  "                     ignite, doom, blessing, red_bolt]}");
    writeTestFile(f, "data/run/wizards.yaml",
                  "hermit: {unit: hermit, runs: [bare, shed], unlock: won}");
    writeTestFile(f, "data/run/spells.yaml",
                  "hop: {wizard: hermit, ability: blink}\nchill: {wizard: andy, ability: frost}");
    writeTestFile(f, "data/relics.yaml", "mitten: {name: M, needs: [icy]}");
    writeTestFile(
        f, "data/run/events.yaml",
        "toll: {name: T, text: T, options: {text: T, family: fyre, outcomes: {text: T}}}");
    assert_true(tryContent(f));
    checkRunContent(f->content, &f->diagnostics);
    static const char *const WARNINGS[] = {
        "'crowd' cannot be played: its 'squad_size' is 6, but the number of its wizards is 3",
        "'bare' cannot be played: data/run/ghosts.yaml has no ghost for its act 'downstairs'",
        "a new player cannot start the run 'shed'",
        "the act 'shed' has no events",
        "no run has the act 'loft'",
        "no run has the tier 'spare'",
        "'hermit' lacks the tag 'wizard'",
        "'hermit' keeps 12 abilities",
        "no run has both the spell 'hop' and its wizard",
        "'andy' already learns this ability as the spell 'frost'",
        "has the family 'icy'",
        "has the family 'fyre'; did you mean 'fire'?",
        "every option of 'toll' needs"};
    for (int i = 0; i < COUNT_OF(WARNINGS); i++) {
        expectDiagnostic(f, WARNINGS[i]);
    }
    assert_int_equal(f->diagnostics.warnings, COUNT_OF(WARNINGS));
}

static void aBossWhoseMapIsBrokenIsNeverMet(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/run/bosses.yaml",
                  "broken: {unit: red_ghost, map: ruin}\n"
                  "sound: {unit: red_ghost, map: lair, acts: [upstairs]}");
    writeTestFile(f, "data/maps/ruin.yaml",
                  "grid: |\n  A.xr\nlegend: {A: andy, r: red_ghost, x: gone}");
    writeTestFile(f, "data/maps/lair.yaml", "grid: |\n  A..r\nlegend: {A: andy, r: red_ghost}");
    for (uint64_t seed = 0; seed < 6; seed++) {
        Run run;
        startCottage(f, &run, seed, 0);
        assert_int_equal(run.floors.count, 5);
        assert_string_equal(run.floors.items[4].stops.items[0].boss->id, "sound");
        freeRun(&run);
    }
}

static void aModCanDefineARunOfItsOwn(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/run/runs.yaml",
                  "solo: {extends: cottage, shares: false, squad_size: 1, acts: [shed]}");
    writeTestFile(f, "data/run/acts.yaml",
                  "shed: {name: Shed, theme: crypt, floors: [{threat: 10, stops: fight}]}");
    writeTestFile(f, "data/run/wizards/hermit.yaml", "hermit: {unit: danny, runs: [solo]}");
    const RunDefinition *solo = findData(needContent(f), CATALOGUE_RUNS, "solo");
    assert_false(isPlayableRun(f->content, solo));

    writeTestFile(f, "data/run/ghosts.yaml", "wisp: {unit: wisp, acts: [shed]}");
    assert_true(tryContent(f));
    RunSetup setup = {.definition = findData(f->content, CATALOGUE_RUNS, "solo"),
                      .wizards = CONTROLLER_NORMAL};
    Arena arena = {0};
    pickSquad(f->content, &setup, &arena);
    assert_string_equal(setup.squad.items[0]->id, "hermit");
    Run run;
    startRun(&run, f->content, &setup);
    choose(&run, CHOOSE_STOP, 0, 0);
    beginFight(f, &run);
    assert_int_equal(countUnits(&f->battle, SIDE_WIZARDS), 1);
    assert_int_equal(entityNamed(f, "wisp")->side, SIDE_GHOSTS);
    endFight(f, &run, OUTCOME_WIZARDS);
    assert_int_equal(run.phase, PHASE_WON);
    freeRun(&run);
    freeArena(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(everyStopIsReachedAndNoWaysCross),
        FIXTURE_TEST(woundsLastAndTheFallenComeBackScarred),
        FIXTURE_TEST(anythingButAWinEndsTheRun),
        FIXTURE_TEST(relicsGoToTheirHolders),
        FIXTURE_TEST(aFullWizardGivesUpASpell),
        FIXTURE_TEST(aSpellCanReplaceOneOfTheUnits),
        FIXTURE_TEST(aRestGivesOneThing),
        FIXTURE_TEST(aShopSellsEachThingOnceAndTiersAddUp),
        FIXTURE_TEST(anEventCostsWhatItSays),
        FIXTURE_TEST(aGambleFollowsItsOdds),
        FIXTURE_TEST(aLockedRelicIsNeverOfferedAndChangesNoOtherOffer),
        FIXTURE_TEST(relicsThatFeedEachOtherStop),
        FIXTURE_TEST(consecutiveSeedsGiveEverySquad),
        FIXTURE_TEST(theAiRestsWhenHurtAndFinishesRuns),
        FIXTURE_TEST(theCheckFindsRecordsThatWouldNotWork),
        FIXTURE_TEST(aBossWhoseMapIsBrokenIsNeverMet),
        FIXTURE_TEST(aModCanDefineARunOfItsOwn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
