#include "screens/app.h"

#include "screens/screens.h"
#include "tactics/autoplay.h"

/* A wait shorter than this passes unnoticed, and a progress screen would only flicker. */
enum { UNNOTICED_MILLISECONDS = 150 };

#define FADE_SECONDS 0.35

/* A battle has nothing of its own to add: the stage has the HUD. */
static void (*const SCREENS[SCREEN_COUNT])(App *app) = {
    [SCREEN_TITLE] = doTitle, [SCREEN_SKIRMISH] = doSkirmish,       [SCREEN_LOADING] = doLoading,
    [SCREEN_PAUSE] = doPause, [SCREEN_RESULTS] = doResults,         [SCREEN_OPTIONS] = doOptions,
    [SCREEN_HELP] = doHelp,   [SCREEN_CONTROLS] = doControlsScreen,
};

void pushScreen(App *app, ScreenId id)
{
    if (app->depth > 0) {
        topScreen(app)->focus = app->ui.focus;
    }
    app->depth = minInt(app->depth + 1, DEEPEST_SCREEN);
    *topScreen(app) = (Screen){.id = id};
    app->screenChanged = true;
}

void popScreen(App *app)
{
    app->depth = maxInt(1, app->depth - 1);
    app->screenChanged = true;
}

void resetScreens(App *app, ScreenId id)
{
    app->depth = 0;
    pushScreen(app, id);
}

uint64_t freshSeed(App *app)
{
    return (uint64_t)randomBetween(&app->seeds, 1, LARGEST_FRESH_SEED);
}

bool openApp(App *app, const Content *content, const char *userFolder, const WindowRequest *window,
             const Setup *setup, Diagnostics *diagnostics)
{
    *app = (App){.speed = 1, .seeds = seedRandom(setup->seed, STREAM_LOOKS)};
    if (!openSystem(&app->system, content, userFolder, window, diagnostics)) {
        return false;
    }
    fillSkirmishForm(app, setup);
    resetScreens(app, SCREEN_TITLE);
    return true;
}

void closeApp(App *app)
{
    if (app->settingsChanged) {
        commitSettings(&app->system);
    }
    printDiagnostics(&app->system.problems, stderr);
    freeLoader(&app->loader);
    destroyStage(app->stage);
    freeUi(&app->ui);
    freeDiagnostics(&app->problems);
    closeSystem(&app->system);
}

static void setStage(App *app, const Setup *setup, Scenario *scenario, bool backdrop)
{
    Stage *stage = createStage(&app->system, setup, scenario, backdrop);
    stage->baseSpeed = app->speed;
    /* A spectator's choices carry on from one battle to the next. */
    if (app->stage && isWatching(app->stage) && isWatching(stage) && !backdrop) {
        stage->baseSpeed = app->stage->baseSpeed;
        stage->hud.showThinking = app->stage->hud.showThinking;
        setViewer(stage, app->stage->viewer);
    }
    destroyStage(app->stage);
    app->stage = stage;
    app->fade = app->unhurried ? 0 : 1;
    playMusic(&app->system.audio, scenario->theme->music);
}

void startBattleOn(App *app, const Setup *setup, Scenario *scenario)
{
    freeLoader(&app->loader);
    setStage(app, setup, scenario, false);
    resetScreens(app, SCREEN_BATTLE);
}

static void collectMap(App *app, Uint32 patience)
{
    Loader *loader = &app->loader;
    if (!finishLoading(loader, app->unhurried ? SDL_MUTEX_MAXWAIT : patience)) {
        return;
    }
    moveDiagnostics(&app->system.problems, &loader->diagnostics);
    if (loader->scenario) {
        setStage(app, &loader->setup, loader->scenario, app->loadsBackdrop);
    }
    if (loader->scenario && !app->loadsBackdrop) {
        resetScreens(app, SCREEN_BATTLE);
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

static void loadBackdrop(App *app, uint64_t seed)
{
    Setup setup = {.seed = seed,
                   .size = app->backdropSize,
                   .controllers = {CONTROLLER_NORMAL, CONTROLLER_NORMAL}};
    load(app, &setup, true);
}

void showTitle(App *app, uint64_t seed)
{
    resetScreens(app, SCREEN_TITLE);
    loadBackdrop(app, seed);
}

static void followStage(App *app)
{
    Stage *stage = app->stage;
    bool over = stage->finished || (isWatching(stage) && roundOf(&stage->shown) >= LAST_ROUND);
    HudWish wish = stage->hud.wish;
    stage->hud.wish = WISH_NOTHING;
    if (stage->backdrop && over && !app->loader.busy) {
        loadBackdrop(app, stage->setup.seed + 1);
    } else if (!stage->backdrop && over) {
        pushScreen(app, SCREEN_RESULTS);
    } else if (wish != WISH_NOTHING) {
        pushScreen(app, wish == WISH_MENU ? SCREEN_PAUSE : SCREEN_HELP);
    }
}

static void tickStage(App *app, const Input *input, bool inFront)
{
    Stage *stage = app->stage;
    app->heldByCamera = false;
    if (!stage) {
        return;
    }
    if (!inFront && !stage->backdrop) {
        holdStage(stage);
        return;
    }
    int64_t before = stage->logicTicks;
    doStage(stage, inFront ? input : &(Input){0});
    app->logicTicks += stage->logicTicks - before;
    app->heldByCamera = stage->camera.scrolling;
    followStage(app);
}

static void layOutScreen(App *app, const Input *input)
{
    if (app->screenChanged) {
        app->ui.focus = topScreen(app)->focus;
    }
    app->screenChanged = false;
    beginUi(&app->ui, &app->system, input, topScreen(app)->id != SCREEN_BATTLE);
    if (SCREENS[topScreen(app)->id]) {
        SCREENS[topScreen(app)->id](app);
    }
    addProblems(app);
    endUi(&app->ui);
}

static void tendWindow(App *app, const Input *input, bool playing)
{
    System *system = &app->system;
    if (input->pressed[ACTION_FULLSCREEN] && app->capture.ticksLeft == 0) {
        system->settings.fullscreen = system->fullscreen = !system->fullscreen;
        app->settingsChanged = true;
    }
    if (app->settingsChanged && !input->clickHeld) {
        app->settingsChanged = false;
        commitSettings(system);
    }
    SDL_bool confine = playing && system->settings.camera.confinePointer;
    if (app->pointerConfined != confine) {
        app->pointerConfined = confine;
        SDL_SetWindowMouseGrab(system->window, confine);
    }
    doAudio(&system->audio);
}

void tickApp(App *app)
{
    measureWindow(&app->system);
    Input input = takeInput(&app->system.input, app->system.density);
    Input idle = {
        .device = input.device, .pointer = input.pointer, .pointerInside = input.pointerInside};
    input = takeProblems(app, &input) ? idle : input;
    collectMap(app, 0);

    /* One press goes to one screen: the one that was in front when it came. */
    bool inBattle = topScreen(app)->id == SCREEN_BATTLE;
    tickStage(app, &input, inBattle);
    layOutScreen(app, inBattle ? &idle : &input);
    if (app->screenChanged) {
        layOutScreen(app, &idle);
    }
    topScreen(app)->ticks++;
    tendWindow(app, &input, inBattle);
    app->fade = approach(app->fade, 0, TICK_SECONDS / FADE_SECONDS);
    app->ticks++;
    if (app->onTick) {
        app->onTick(app, app->context);
    }
}

void drawApp(App *app)
{
    Canvas *canvas = &app->system.canvas;
    const Theme *theme =
        app->stage ? app->stage->scenario->theme : app->system.content->skirmish.themes.items[0];
    beginFrame(canvas, theme->background);
    if (app->stage) {
        drawStage(app->stage, app->unhurried ? 1 : app->clock.owed);
        fillRect(canvas, (Rect){0, 0, canvas->size.x, canvas->size.y},
                 fadeColour(theme->background, app->fade));
    }
    drawUi(&app->ui);
    flushCanvas(canvas);
}
