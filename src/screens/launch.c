/* Putting a battle on stage, and taking it off. */
#include "screens/screens.h"

/* A wait shorter than this passes unnoticed, and a progress screen would only flicker. */
enum { UNNOTICED_MILLISECONDS = 150 };

uint64_t freshSeed(App *app)
{
    return (uint64_t)randomBetween(&app->seeds, 1, LARGEST_FRESH_SEED);
}

void leaveStage(App *app)
{
    if (app->stage) {
        keepOnLeaving(app);
        destroyStage(app->stage);
        app->stage = NULL;
    }
}

void enterStage(App *app, Stage *stage)
{
    stage->baseSpeed = app->speed;
    /* A spectator's choices carry on from one battle to the next. */
    if (app->stage && isWatching(app->stage) && isWatching(stage) && !stage->backdrop) {
        stage->baseSpeed = app->stage->baseSpeed;
        stage->hud.showThinking = app->stage->hud.showThinking;
        setViewer(stage, app->stage->viewer);
    }
    leaveStage(app);
    /* Or the atlas would fill with the art of every setting that has been seen. */
    if (*app->theme.text && strcmp(app->theme.text, stage->scenario->theme->id) != 0) {
        reloadGraphics(&app->system);
    }
    app->theme = formatLine("%s", stage->scenario->theme->id);
    app->stage = stage;
    app->fade = app->unhurried ? 0 : 1;
    app->bestiaryRevision = 0;
    startKeeping(app);
    watchMap(app);
    if (!stage->backdrop) {
        resetScreens(app, SCREEN_BATTLE);
    }
}

void launchBattleOn(App *app, const Setup *setup, Scenario *scenario)
{
    freeLoader(&app->loader);
    enterStage(app, createStage(&app->system, setup, scenario, false));
}

void collectMap(App *app, Uint32 patience)
{
    Loader *loader = &app->loader;
    if (!finishLoading(loader, app->unhurried ? SDL_MUTEX_MAXWAIT : patience)) {
        return;
    }
    moveDiagnostics(&app->system.problems, &loader->diagnostics);
    if (loader->scenario) {
        enterStage(app,
                   createStage(&app->system, &loader->setup, loader->scenario, app->loadsBackdrop));
    } else if (topScreen(app)->id == SCREEN_LOADING) {
        popScreen(app);
    }
}

static void load(App *app, const Setup *setup, bool backdrop)
{
    startLoading(&app->loader, app->system.content, setup);
    app->loadsBackdrop = backdrop;
    collectMap(app, UNNOTICED_MILLISECONDS);
    if (app->loader.busy && !backdrop) {
        pushScreen(app, SCREEN_LOADING);
    }
}

void launchBattle(App *app, const Setup *setup)
{
    load(app, setup, false);
}

void startAgain(App *app)
{
    if (app->stage->replay.active) {
        seekReplay(app->stage, 1);
        resetScreens(app, SCREEN_BATTLE);
        return;
    }
    /* A mission is the same map with any seed, so a second try gets new dice. */
    Setup setup = app->stage->setup;
    setup.seed = setup.campaign ? freshSeed(app) : setup.seed;
    launchBattle(app, &setup);
}

void loadBackdrop(App *app, uint64_t seed)
{
    Setup setup = {.seed = seed,
                   .size = app->backdropSize,
                   .controllers = {CONTROLLER_NORMAL, CONTROLLER_NORMAL}};
    load(app, &setup, true);
}

void showTitle(App *app, uint64_t seed)
{
    leaveStage(app);
    if (app->library->current.pinned) {
        changeMods(app);
    }
    resetScreens(app, SCREEN_TITLE);
    findAutosave(app);
    loadBackdrop(app, seed);
}
