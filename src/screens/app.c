#include "screens/app.h"

#include "match/autoplay.h"
#include "screens/screens.h"

#define FADE_SECONDS 0.35

/* A battle has nothing of its own to add: the stage has the HUD. */
static void (*const SCREENS[SCREEN_COUNT])(App *app) = {
    [SCREEN_TITLE] = doTitle,
    [SCREEN_SKIRMISH] = doSkirmish,
    [SCREEN_LOADING] = doLoading,
    [SCREEN_PAUSE] = doPause,
    [SCREEN_RESULTS] = doResults,
    [SCREEN_OPTIONS] = doOptions,
    [SCREEN_CONTROLS] = doControlsScreen,
    [SCREEN_HELP] = doHelp,
    [SCREEN_SAVE] = doFileScreen,
    [SCREEN_LOAD] = doFileScreen,
    [SCREEN_REPLAYS] = doFileScreen,
    [SCREEN_MODS] = doMods,
    [SCREEN_CAMPAIGN] = doCampaign,
    [SCREEN_STORY] = doStory,
    [SCREEN_UPGRADE] = doUpgrade,
    [SCREEN_BESTIARY] = doBestiary,
    [SCREEN_CREDITS] = doCredits,
    [SCREEN_RESET] = doReset,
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

bool openApp(App *app, ModManager *modManager, const WindowRequest *window, const Setup *setup,
             Diagnostics *diagnostics)
{
    *app =
        (App){.modManager = modManager, .speed = 1, .seeds = seedRandom(setup->seed, STREAM_LOOKS)};
    if (!openEngine(&app->engine, modManager->current.content, modManager->userFolder, window,
                    diagnostics)) {
        return false;
    }
    loadProgress(&app->progress, modManager->userFolder, &app->engine.problems);
    fillSkirmishForm(app, setup);
    watchMods(app);
    resetScreens(app, SCREEN_TITLE);
    return true;
}

bool closeApp(App *app)
{
    if (app->settingsChanged) {
        commitSettings(&app->engine);
    }
    leaveStage(app);
    bool kept = retryWrites(app, &app->engine.problems) && !app->saves.refused;
    printDiagnostics(&app->engine.problems, stderr);
    freeLoader(&app->loader);
    freeFileList(&app->fileList);
    freeProgress(&app->progress);
    freeFileList(&app->saves.autosaves);
    freeWriteQueue(&app->saves.failed);
    freeWatch(&app->watch);
    freeUi(&app->ui);
    freeDiagnostics(&app->problems);
    closeEngine(&app->engine);
    return kept;
}

static void followStage(App *app)
{
    Stage *stage = app->stage;
    bool over = !stage->match.replaying &&
                (stage->finished || (isWatching(stage) && roundOf(&stage->shown) >= LAST_ROUND));
    HudWish wish = stage->hud.wish;
    stage->hud.wish = WISH_NOTHING;
    noteProgress(app);
    doAutosave(app);
    if (stage->backdrop && over && !app->loader.busy) {
        loadBackdrop(app, stage->match.setup.seed + 1);
    } else if (!stage->backdrop && over) {
        pushScreen(app, SCREEN_RESULTS);
    } else if (wish == WISH_SAVE) {
        saveAs(app, QUICK_SAVE, NULL);
    } else if (wish == WISH_LOAD) {
        openSlot(app, QUICK_SAVE);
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
    beginUi(&app->ui, &app->engine, input, topScreen(app)->id != SCREEN_BATTLE);
    if (SCREENS[topScreen(app)->id]) {
        SCREENS[topScreen(app)->id](app);
    }
    addProblems(app);
    endUi(&app->ui);
}

void layOutFirstFrame(App *app)
{
    layOutScreen(app, &(Input){0});
}

static void tendWindow(App *app, const Input *input, bool playing)
{
    Engine *engine = &app->engine;
    if (input->pressed[ACTION_FULLSCREEN] && app->capture.ticksLeft == 0) {
        engine->settings.fullscreen = engine->fullscreen = !engine->fullscreen;
        app->settingsChanged = true;
    }
    if (app->settingsChanged && !input->clickHeld) {
        app->settingsChanged = false;
        commitSettings(engine);
    }
    acceptTyping(app->ui.typing);
    SDL_bool confine = playing && engine->settings.camera.confinePointer;
    if (app->pointerConfined != confine) {
        app->pointerConfined = confine;
        SDL_SetWindowMouseGrab(engine->window, confine);
    }
    const Stage *stage = app->stage;
    playMusic(&engine->audio, !stage || stage->backdrop ? engine->content->style.sounds.title
                              : stage->shown.outcome == OUTCOME_OPEN ? stage->scenario->theme->music
                                                                     : NULL);
}

void tickApp(App *app)
{
    pollFiles(app);
    measureWindow(&app->engine);
    Input input = takeInput(&app->engine.input, app->engine.density);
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
    if (app->ticks % TICKS_PER_SECOND == 0) {
        Diagnostics repeats = {0}; /* each failure was reported when it first happened */
        retryWrites(app, &repeats);
        freeDiagnostics(&repeats);
    }
    app->fade = approach(app->fade, 0, TICK_SECONDS / FADE_SECONDS);
    app->ticks++;
    if (app->onTick) {
        app->onTick(app, app->context);
    }
}

void drawApp(App *app)
{
    Canvas *canvas = &app->engine.canvas;
    const Theme *theme =
        app->stage ? app->stage->scenario->theme : app->engine.content->skirmish.themes.items[0];
    beginFrame(canvas, theme->background);
    if (app->stage) {
        drawStage(app->stage, app->unhurried ? 1 : app->clock.owed);
    }
    /* With no stage, it is the screen itself that fades in. */
    Rect window = {0, 0, canvas->size.x, canvas->size.y};
    fillRect(canvas, window, fadeColour(theme->background, app->stage ? app->fade : 0));
    drawUi(&app->ui);
    fillRect(canvas, window, fadeColour(theme->background, app->stage ? 0 : app->fade));
    flushCanvas(canvas);
}
