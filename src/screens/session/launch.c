/* Starting a battle takes two steps. launchBattle() or loadBackdrop() starts the map loader, and
 * enterLoadedMap() creates the stage when the map is ready: at once for most maps, or at a later
 * tick for a large one. The previous stage stays until then, and stays for good if the load fails.
 */
#include "screens/session/launch.h"

#include <assert.h>

#include "match/autoplay.h"
#include "screens/session/autosave.h"
#include "screens/session/console_session.h"
#include "screens/session/reload.h"
#include "screens/session/replay_files.h"
#include "screens/session/run_saving.h"
#include "screens/session/saving.h"
#include "stage/director/director.h"

/* A load shorter than this gets no progress screen, which would only flicker. */
enum { SHORT_LOAD_MILLISECONDS = 150 };

uint64_t freshSeed(App *app)
{
    return (uint64_t)randomBetween(&app->seeds, 1, MAX_FRESH_SEED);
}

void leaveStage(App *app)
{
    if (app->stage) {
        if (!app->editor) {
            autosaveOnLeaving(app);
        }
        destroyStage(app->stage);
        app->stage = NULL;
    }
    app->replayOrigin = (ReplayOrigin){0};
}

bool isRestartOfUnplayed(const Stage *old, const Stage *next)
{
    const Setup *a = &old->match.setup;
    const Setup *b = &next->match.setup;
    return !hasBeenPlayed(&old->match.recording) && old->match.battle.turn == 0 &&
           !hasBeenPlayed(&next->match.recording) && strcmp(a->map, b->map) == 0 &&
           (a->campaign ? b->campaign && strcmp(a->campaign, b->campaign) == 0
                        : !b->campaign && a->seed == b->seed) &&
           memcmp(a->controllers, b->controllers, sizeof a->controllers) == 0;
}

void startSaving(App *app, Line autosave)
{
    startAutosaving(app);
    startReplayFiles(app);
    if (*autosave.text) {
        Arena arena = {0};
        continueAutosave(app, userPath(app, "saves", autosave.text, SAVE_ENDING, &arena));
        freeArena(&arena);
    }
}

/* The demo is over once a battle is started from the title's menus, or one is loaded. */
static void directIfDemo(App *app, Stage *stage)
{
    bool leavesTitle = app->stage && app->stage->backdrop && !stage->backdrop;
    if (leavesTitle || !isWatching(stage) || stage->match.replaying) {
        app->demo.mode = DIRECTOR_OFF;
    }
    startDirector(stage, app->demo.mode);
}

void enterStage(App *app, Stage *stage)
{
    assert(stage != app->stage);
    directIfDemo(app, stage);
    stage->baseSpeed = app->speed;
    bool takesSlot = hasBattle(app) && isRestartOfUnplayed(app->stage, stage);
    /* Keep a spectator's speed and view from one battle to the next. */
    if (app->stage && isWatching(app->stage) && isWatching(stage) && !stage->backdrop) {
        stage->baseSpeed = app->stage->baseSpeed;
        stage->hud.showThinking = app->stage->hud.showThinking;
        if (!stage->viewerLocked && !app->stage->viewerLocked) {
            Side viewer = app->stage->match.viewer;
            showViewOf(stage, viewer < stage->scenario->map.sideCount ? viewer : SIDE_NONE);
        }
    }
    leaveStage(app);
    if (!stage->match.setup.run) {
        leaveRun(app);
    }
    Line autosave = takesSlot ? app->saves.battle.autosave : (Line){""};
    /* Empty the atlas when the theme changes, or it would fill with the art of every theme seen. */
    if (*app->theme.text && strcmp(app->theme.text, stage->scenario->theme->id) != 0) {
        reloadGraphics(&app->engine);
    }
    app->theme = formatLine("%s", stage->scenario->theme->id);
    app->stage = stage;
    app->fade = app->deterministic ? 0 : 1;
    app->bestiaryRevision = 0;
    resetConsole(app);
    watchMap(app);
    startSaving(app, autosave);
    if (!stage->backdrop) {
        resetScreens(app, SCREEN_BATTLE);
    }
}

void launchBattleOn(App *app, const Setup *setup, Scenario *scenario)
{
    freeMapLoader(&app->mapLoader);
    enterStage(app, createStage(&app->engine, setup, scenario, false));
}

void enterLoadedMap(App *app, Uint32 timeout)
{
    MapLoader *loader = &app->mapLoader;
    if (!finishMapLoad(loader, app->deterministic ? SDL_MUTEX_MAXWAIT : timeout)) {
        return;
    }
    moveDiagnostics(&app->engine.problems, &loader->diagnostics);
    if (loader->scenario) {
        enterStage(app,
                   createStage(&app->engine, &loader->setup, loader->scenario, app->loadsBackdrop));
    } else if (topScreen(app)->id == SCREEN_LOADING) {
        popScreen(app);
    }
}

static void loadAndEnter(App *app, const Setup *setup, bool backdrop)
{
    startMapLoad(&app->mapLoader, app->engine.content, setup);
    app->loadsBackdrop = backdrop;
    enterLoadedMap(app, SHORT_LOAD_MILLISECONDS);
    if (app->mapLoader.busy && !backdrop) {
        pushScreen(app, SCREEN_LOADING);
    }
}

static bool canLoadMap(const Content *content, const Setup *setup)
{
    Diagnostics ignored = {0};
    Scenario *scenario =
        isGeneratedMap(content, setup->map) ? NULL : makeScenario(content, setup, NULL, &ignored);
    bool loads = ignored.errors == 0;
    destroyScenario(scenario);
    freeDiagnostics(&ignored);
    return loads;
}

/* Mods that were added during a battle take effect with the next one, unless its map would then
 * fail to load. */
static void applyNewMods(App *app, const Setup *setup)
{
    freeMapLoader(&app->mapLoader);
    const Content *content = stageMods(app->modManager, MODS_USUAL, &app->engine.problems);
    if (content && canLoadMap(content, setup)) {
        leaveStage(app);
        applyStagedMods(app);
        resetScreens(app, SCREEN_TITLE); /* the screens that were open may need a stage */
    }
    abandonStagedMods(app->modManager);
}

void launchBattle(App *app, const Setup *setup)
{
    Arena arena = {0};
    Setup copy =
        copySetup(setup, &arena); /* the original may be freed with the stage or the content */
    if (hasBattle(app) && hasNewMods(app)) {
        applyNewMods(app, &copy);
    }
    loadAndEnter(app, &copy, false);
    freeArena(&arena);
}

void relaunchBattle(App *app)
{
    assert(app->stage);
    if (app->stage->match.replaying) {
        seekReplay(app->stage, 1);
        resetScreens(app, SCREEN_BATTLE);
        return;
    }
    /* A retry of a mission gets a new seed, and so different rolls. */
    Setup setup = app->stage->match.setup;
    setup.seed = setup.campaign ? freshSeed(app) : setup.seed;
    launchBattle(app, &setup);
}

static void loadDemoBattle(App *app, bool backdrop)
{
    const Demo *demo = &app->demo;
    Arena arena = {0};
    Setup setup = demo->choices;
    setup.seed = demo->place.seed;
    if (demo->mode == DIRECTOR_LIST) {
        setup = demoSetupAt(app->engine.content, demo->place, &demo->choices, &arena);
    }
    if (backdrop) {
        loadAndEnter(app, &setup, true);
    } else {
        launchBattle(app, &setup);
    }
    freeArena(&arena);
}

static void chooseDemo(App *app, const Setup *choices)
{
    bool namesMap = choices->map || choices->size.x > 0;
    app->demo = (Demo){namesMap ? DIRECTOR_ONE_MAP : DIRECTOR_LIST, *choices,
                       firstDemoPlace(choices->seed)};
}

void launchDemo(App *app, const Setup *choices, Scenario *scenario)
{
    chooseDemo(app, choices);
    if (scenario) {
        app->demo.mode = DIRECTOR_ONE_MAP;
        launchBattleOn(app, choices, scenario);
    } else {
        loadDemoBattle(app, false);
    }
}

void continueDemo(App *app)
{
    Demo *demo = &app->demo;
    demo->place = nextDemoPlace(app->engine.content, demo->place);
    loadDemoBattle(app, app->stage->backdrop);
}

bool hasRunTooLong(const App *app)
{
    bool isListed = app->stage->director.mode == DIRECTOR_LIST;
    int limit = isListed ? demoBattleAt(app->engine.content, app->demo.place).rounds : 0;
    int round = roundOf(&app->stage->shown);
    return isWatching(app->stage) && (round >= LAST_ROUND || (limit > 0 && round > limit));
}

void loadBackdrop(App *app, uint64_t seed)
{
    Setup choices = {.seed = seed, .size = app->backdropSize};
    setControllers(&choices, CONTROLLER_NORMAL, CONTROLLER_NORMAL);
    chooseDemo(app, &choices);
    loadDemoBattle(app, true);
}

void showTitle(App *app, uint64_t seed)
{
    leaveStage(app);
    leaveRun(app);
    if (app->modManager->current.pinned) {
        changeMods(app);
    }
    resetScreens(app, SCREEN_TITLE);
    refreshAutosaves(app);
    refreshRuns(app);
    loadBackdrop(app, seed);
}
