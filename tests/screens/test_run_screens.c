/* A run's screens, played through SDL's events. The run is `cottage`, from tests/fixtures/data/run,
 * with one kind of stop on each floor. */
#include "run/state/squad.h"
#include "screens/run_session/run_session.h"
#include "screens/session/launch.h"
#include "support/game.h"

enum { SETTLE_TICKS = 20 };

static void openCottage(Game *game)
{
    writeTestFile(game->fixture, "data/run/acts.yaml",
                  "downstairs:\n"
                  "  intro: [{who: andy, text: Mind the step.}, {who: mabel, text: Not here.}]\n"
                  "  floors:\n"
                  "    - {threat: 10, stops: [fight, fight]}\n"
                  "    - {threat: 10, stops: [event]}\n"
                  "    - {threat: 10, stops: [shop]}\n"
                  "upstairs:\n"
                  "  floors: [{threat: 10, stops: [rest]}, {threat: 10, stops: [fight]}]");
    writeTestFile(game->fixture, "data/run/runs.yaml",
                  "cottage: {spell_slots: 1, coins: 20, fight_rewards: [spell]}");
    writeTestFile(game->fixture, "data/speakers.yaml", "mabel: {name: Mabel, units: [builder]}");
    writeTestFile(game->fixture, "data/units.yaml", "builder: {extends: izzy, name: Mabel}");
    writeTestFile(game->fixture, "data/run/wizards.yaml",
                  "mabel: {unit: builder}\nrecluse: {unit: builder, unlock: winner}");
    writeTestFile(game->fixture, "data/run/feats.yaml",
                  "winner: {name: Winner, help: Win once., any_of: [{goal: win_run}]}");
    openGame(game);
}

static void choose(Game *game, const char *id)
{
    chooseWidget(game, id);
    runTicks(game, SETTLE_TICKS);
}

static void expectTooltip(Game *game, const char *id, const char *text)
{
    assert_false(showsText(game, text));
    reachWidget(game, id);
    runTicks(game, SETTLE_TICKS);
    assert_true(showsText(game, text));
}

/* The AI makes the moves of both sides, which are not animated. */
static void winFight(Game *game)
{
    assert_int_equal(screenOf(game), SCREEN_BATTLE);
    Match *match = &game->app->stage->match;
    Planner *planner = createPlanner();
    Battle view = {0};
    while (match->battle.outcome == OUTCOME_OPEN) {
        takeMoverView(match, &view);
        startPlanning(planner, &view, LEVEL_NORMAL);
        const Decision *decision = NULL;
        while (!decision) {
            decision = continuePlanning(planner, AI_WORK_PER_TICK);
        }
        assert_int_equal(playViewCommand(match, &decision->command), ALLOWED);
    }
    freeBattle(&view);
    destroyPlanner(planner);
    finishRunFight(game->app);
    runTicks(game, SETTLE_TICKS);
}

static void beginRun(Game *game)
{
    choose(game, "title.run");
    choose(game, "run_new.start");
    assert_true(showsText(game, "Mind the step."));
    choose(game, "dialogue.next"); /* Mabel is not in the squad, so that was the last line */
    assert_true(hasWidget(game, "run.stop.1.1"));
}

static void swapSpell(Game *game, const Run *run)
{
    assert_int_equal(run->phase, PHASE_REWARD);
    assert_true(showsText(game, formatLine("+%d coins", run->coins - 20).text));
    Offer offer = run->offers.items[1];
    choose(game, "run.offer.2");
    if (game->device == DEVICE_TOUCH) {
        choose(game, "menu.back");
    } else {
        pressAction(game, ACTION_CANCEL);
    }
    runTicks(game, 1);
    assert_int_equal(screenOf(game), SCREEN_RUN);
    assert_int_equal(findCarried(&run->squad.items[offer.member], offer.spell), -1);
    choose(game, "run.offer.2");
    choose(game, "run.give_up.1");
    assert_int_equal(findCarried(&run->squad.items[offer.member], offer.spell), 0);
}

static void climbDownTheWell(Game *game, const Run *run)
{
    choose(game, "run.stop.2.1");
    assert_true(showsText(game, "50%") && showsText(game, "Costs 10 coins"));
    assert_true(showsText(game, "A wizard of your choice loses 5 HP"));
    choose(game, "run.map");
    choose(game, "run.stop.3.1");
    choose(game, "menu.back");
    assert_int_equal(run->phase, PHASE_EVENT);
    int wounds = run->squad.items[2].wounds;
    choose(game, "run.option.2");
    choose(game, "run.member.3");
    assert_int_equal(run->squad.items[2].wounds, wounds + 5);
    assert_true(showsText(game, "A long way.") && showsText(game, "Izzy −5 HP"));
    choose(game, "run.leave");
}

static void goShopping(Game *game, const Run *run)
{
    choose(game, "run.stop.3.1");
    int tea = run->offers.count - 1;
    int coins = run->coins - run->offers.items[tea].price;
    choose(game, formatLine("run.offer.%d", tea + 1).text);
    assert_int_equal(run->coins, coins);
    assert_true(showsText(game, "Sold"));
    choose(game, "run.offer.1");
    assert_int_equal(run->coins, coins);
    assert_true(showsText(game, "Not enough coins"));
    if (game->device == DEVICE_PAD) {
        pressAction(game, ACTION_CANCEL);
        assert_true(game->app->ui.focus == findWidget(&game->app->ui, "run.leave")->id);
    }
    choose(game, "run.leave");
}

static void reviewRun(Game *game)
{
    assert_true(showsText(game, "Victory") && showsText(game, "Feat: Winner"));
    assert_non_null(game->app->stage->highlight);
    choose(game, "run_end.close");
    choose(game, "title.run");
    choose(game, "run_history.title");
    choose(game, "run_history.1");
    assert_true(showsText(game, "Best move"));
    choose(game, "run_end.floor.1");
    assert_true(isRunReplay(game->app));
    leaveRunReplay(game->app);
    runTicks(game, 1);
    choose(game, "menu.back");
    assert_int_equal(screenOf(game), SCREEN_RUN_HISTORY);
}

static void playWholeRun(Game *game)
{
    beginRun(game);
    const Run *run = currentRun(game->app);
    expectTooltip(game, "run.spell.2.1", "Fireball");
    choose(game, "run.act.next");
    expectTooltip(game, "run.stop.5.1", "Win here");
    choose(game, "run.act.previous");
    choose(game, "run.stop.2.1");
    assert_int_equal(run->route.count, 0);
    choose(game, "run.stop.1.2");
    winFight(game);
    swapSpell(game, run);
    climbDownTheWell(game, run);
    goShopping(game, run);
    choose(game, "run.stop.4.1");
    assert_int_equal(run->phase, PHASE_REST);
    choose(game, "run.leave");
    choose(game, "run.stop.5.1");
    winFight(game);
    reviewRun(game);
}

static void aWholeRunIsPlayedByMouse(void **state)
{
    openCottage(*state);
    playWholeRun(*state);
}

static void aWholeRunIsPlayedByController(void **state)
{
    openCottage(*state);
    plugPad(*state);
    playWholeRun(*state);
}

static void aWholeRunIsPlayedByTouch(void **state)
{
    Game *game = *state;
    openCottage(game);
    game->device = DEVICE_TOUCH;
    playWholeRun(game);
}

static void aFirstTapOnlyShowsAStopOrAnOffer(void **state)
{
    Game *game = *state;
    openCottage(game);
    game->device = DEVICE_TOUCH;
    beginRun(game);
    const Run *run = currentRun(game->app);
    tapAt(game, rectCentre(widgetBox(game, "run.stop.1.1")));
    tapAt(game, rectCentre(widgetBox(game, "run.stop.1.2")));
    assert_int_equal(run->route.count, 0);
    assert_true(showsText(game, "Tap again"));
    tapAt(game, rectCentre(widgetBox(game, "run.stop.1.2")));
    runTicks(game, SETTLE_TICKS);
    winFight(game);
    tapAt(game, rectCentre(widgetBox(game, "run.offer.2")));
    assert_false(hasWidget(game, "run.give_up.1"));
    tapAt(game, rectCentre(widgetBox(game, "run.offer.2")));
    assert_true(hasWidget(game, "run.give_up.1"));
}

static void theSquadIsPickedAndACodeRepeatsTheRun(void **state)
{
    Game *game = *state;
    openCottage(game);
    game->device = DEVICE_KEYBOARD;
    choose(game, "title.run");
    choose(game, "run_new.recluse");
    choose(game, "run_new.danny");
    choose(game, "run_new.start");
    assert_int_equal(screenOf(game), SCREEN_NEW_RUN);
    choose(game, "run_new.mabel");
    choose(game, "run_new.start");
    choose(game, "dialogue.skip");
    const Run *run = currentRun(game->app);
    uint64_t seed = run->setup.seed;
    assert_string_equal(run->squad.items[2].wizard->id, "mabel");
    choose(game, "run.copy");
    pressAction(game, ACTION_CANCEL);
    choose(game, "menu.title");
    choose(game, "title.continue");
    assert_int_equal(run->setup.seed, seed);
    pressAction(game, ACTION_CANCEL);
    choose(game, "menu.title");

    choose(game, "title.run");
    choose(game, "run_new.danny");
    reachWidget(game, "run_new.code");
    typeText(game, "R2D2");
    choose(game, "run_new.start");
    assert_true(showsText(game, "not a whole code"));
    choose(game, "run_new.paste");
    choose(game, "run_new.start");
    assert_int_equal(screenOf(game), SCREEN_REPLACE_RUN);
    replaceUnfinishedRun(game->app);
    assert_int_equal(run->setup.seed, seed);
    assert_string_equal(run->squad.items[2].wizard->id, "mabel");
}

static void aSkirmishTakesAnyUnlockedWizard(void **state)
{
    Game *game = *state;
    openCottage(game);
    choose(game, "title.skirmish");
    for (int i = 0; i < 3; i++) { /* to Mabel, past the locked one to Andy, and to Mabel again */
        choose(game, "skirmish.squad.1");
    }
    choose(game, "skirmish.start");
    assert_string_equal(game->app->stage->match.setup.squad, "mabel,danny,izzy");
    assert_int_equal(entityOnStage(game, "builder")->side, SIDE_WIZARDS);
}

static void aWatchedRunMakesItsOwnChoices(void **state)
{
    Game *game = *state;
    openCottage(game);
    App *app = game->app;
    app->speed = 4;
    Arena arena = {0};
    RunSetup setup = usualRunSetup(app, dataAt(app->engine.content, CATALOGUE_RUNS, 0), &arena);
    setup.wizards = CONTROLLER_NORMAL;
    requestRun(app, &setup);
    freeArena(&arena);
    RUN_UNTIL(game, hasWidget(game, "run.stop.1.1"));
    runTicks(game, SETTLE_TICKS);
    clickWidget(game, "run.stop.1.1");
    assert_int_equal(screenOf(game), SCREEN_RUN);
    while (currentRun(app)->setup.seed == setup.seed) {
        RUN_UNTIL(game,
                  screenOf(game) == SCREEN_BATTLE || currentRun(app)->setup.seed != setup.seed);
        if (screenOf(game) == SCREEN_BATTLE) {
            winFight(game);
        }
    }
    assert_int_equal(currentRun(app)->setup.seed, setup.seed + 1);
}

static void theDemoOfARunOpensInAFight(void **state)
{
    Game *game = *state;
    openCottage(game);
    App *app = game->app;
    Arena arena = {0};
    RunSetup setup = usualRunSetup(app, dataAt(app->engine.content, CATALOGUE_RUNS, 0), &arena);
    setup.wizards = CONTROLLER_NORMAL;
    leaveStage(app);
    app->demo = (Demo){.mode = DIRECTOR_ONE_MAP};
    requestRun(app, &setup);
    freeArena(&arena);
    assert_int_equal(screenOf(game), SCREEN_BATTLE);
    assert_true(isRunFight(app) && !app->stage->shown.placing);
    int entries = app->stage->match.recording.entries.count;
    RUN_UNTIL(game, app->stage->match.recording.entries.count > entries);
    assert_true(app->stage->ticks <= 2 * TICKS_PER_SECOND);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(aWholeRunIsPlayedByMouse),
        GAME_TEST(aWholeRunIsPlayedByController),
        GAME_TEST(aWholeRunIsPlayedByTouch),
        GAME_TEST(aFirstTapOnlyShowsAStopOrAnOffer),
        GAME_TEST(theSquadIsPickedAndACodeRepeatsTheRun),
        GAME_TEST(aSkirmishTakesAnyUnlockedWizard),
        GAME_TEST(aWatchedRunMakesItsOwnChoices),
        GAME_TEST(theDemoOfARunOpensInAFight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
