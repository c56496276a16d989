/* One tick of the app, and one frame.
 *
 * A tick polls for changed files, takes the input, runs the stage and then runs the top screen. The
 * input goes to only one of the problem panel, the stage and the screen, so one press never does
 * two things. If the screen changed, the new one is laid out at once with no input, so that no
 * frame shows a screen that has closed. Drawing only paints what the last tick laid out. */
#include "screens/campaign/campaign_flow.h"
#include "screens/common/problem_panel.h"
#include "screens/common/screen.h"
#include "screens/editing/editing.h"
#include "screens/loop.h"
#include "screens/menus/console_screen.h"
#include "screens/session/console_session.h"
#include "screens/session/player_data.h"

#define FADE_SECONDS 0.35

#define SCREEN_ROW(id, function) [id] = (function),
static void (*const SCREEN_FUNCTIONS[SCREEN_COUNT])(App *app) = {SCREEN_LIST(SCREEN_ROW)};
#undef SCREEN_ROW

/* A new stage does not fade in, or start, until the art that it has asked for has arrived. */
static bool awaitsArt(const App *app)
{
    return app->stage && app->fade > 0.5 && isArtDownloading();
}

/* The download may never end, so the pause menu can be opened. A short wait shows nothing. */
static void doArtWait(App *app)
{
    Ui *ui = &app->ui;
    const bool *pressed = ui->input->pressed;
    bool opensMenu = pressed[ACTION_MENU] || pressed[ACTION_CANCEL];
    if (topScreen(app)->ticks > TICKS_PER_SECOND) {
        Rect box = openDialog(app, phrase(stringsOf(ui), "art_wait.title"), 560, 220);
        Rect buttons = cutBottom(&box, BUTTON_HEIGHT);
        addFittedParagraph(ui, box, (TextStyle){FONT_TEXT, 17, ui->colours->text}, ALIGN_CENTRE,
                           phrase(stringsOf(ui), "art_wait.help"));
        opensMenu |= doPrimaryButton(ui, columnOf(buttons, 1, 3), "art_wait.menu");
    }
    if (opensMenu) {
        pushScreen(app, SCREEN_PAUSE);
    }
}

/* Once it has started, the stage lays out its own HUD, and takes the input in tickStage(). */
void doBattleScreen(App *app)
{
    if (awaitsArt(app)) {
        doArtWait(app);
    } else if (app->stage && hasConsole(app->stage)) {
        addConsoleOverlay(app);
    }
}

/* Saves, and acts on the end of the battle or on a request from the HUD. */
static void respondToStage(App *app)
{
    Stage *stage = app->stage;
    bool over = !stage->match.replaying && (stage->finished || hasRunTooLong(app));
    HudRequest request = stage->hud.request;
    stage->hud.request = HUD_REQUEST_NONE;
    if (!stage->match.setup.console) {
        updateProgress(app);
    }
    if (!app->editor) {
        updateAutosave(app);
    }
    bool skipsResults =
        stage->backdrop || (stage->director.mode == DIRECTOR_LIST && !stage->finished);
    if (over && skipsResults) {
        if (!app->mapLoader.busy) {
            continueDemo(app);
        }
    } else if (over) {
        if (topScreen(app)->id == SCREEN_CONSOLE) {
            popScreen(app);
        }
        pushScreen(app, SCREEN_RESULTS);
    } else if (app->editor && (request == HUD_REQUEST_SAVE || request == HUD_REQUEST_LOAD)) {
        returnToEditor(app);
    } else if (isRunFight(app) && (request == HUD_REQUEST_SAVE || request == HUD_REQUEST_LOAD)) {
        showNotice(&stage->hud, phrase(&app->engine.strings, "run_session.saves_itself"));
    } else if (request == HUD_REQUEST_SAVE) {
        saveAs(app, QUICK_SAVE, NULL);
    } else if (request == HUD_REQUEST_LOAD) {
        openSlot(app, QUICK_SAVE);
    } else if (request == HUD_REQUEST_CONSOLE) {
        pushScreen(app, SCREEN_CONSOLE);
    } else if (request != HUD_REQUEST_NONE) {
        pushScreen(app, request == HUD_REQUEST_MENU ? SCREEN_PAUSE : SCREEN_HELP);
    }
}

/* A battle is paused while a screen covers it. The backdrop keeps playing, without input. */
static void tickStage(App *app, const Input *input, bool inFront)
{
    Stage *stage = app->stage;
    app->waitedForCamera = false;
    if (!stage) {
        return;
    }
    if ((!inFront && !stage->backdrop) || awaitsArt(app)) {
        bool isLaidOut = app->isStill && stage->hud.ui.elements.count > 0;
        if (!isLaidOut) {
            holdStage(stage);
        }
        return;
    }
    int64_t before = stage->logicTicks;
    doStage(stage, inFront ? input : &(Input){0});
    app->logicTicks += stage->logicTicks - before;
    app->waitedForCamera = stage->camera.scrolling;
    if (app->editor && inFront && input->pressed[ACTION_QUICK_SAVE]) {
        stage->hud.request = HUD_REQUEST_SAVE; /* a battle that is only watched ignores the key */
    }
    respondToStage(app);
}

static void layOutScreen(App *app, const Input *input)
{
    if (app->screenChanged) {
        app->ui.focus = topScreen(app)->focus;
    }
    app->screenChanged = false;
    beginUi(&app->ui, &app->engine, input, topScreen(app)->id != SCREEN_BATTLE);
    SCREEN_FUNCTIONS[topScreen(app)->id](app);
    addProblemPanel(app);
    endUi(&app->ui);
}

void layOutFirstFrame(App *app)
{
    layOutScreen(app, &(Input){0});
}

/* Keeps the fullscreen state, the settings file, text input, the pointer grab and the music up to
 * date. */
static void updateWindow(App *app, const Input *input, bool playing)
{
    Engine *engine = &app->engine;
    if (!app->settingsChanged) {
        engine->fullscreen = isStillFullscreen(engine->fullscreen);
    }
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
    playMusic(&engine->audio, app->stage && !app->stage->backdrop
                                  ? chooseMusic(app->stage)
                                  : (MusicChoice){.name = engine->content->style.sounds.title});
}

void tickApp(App *app)
{
    pollFiles(app);
    measureWindow(&app->engine);
    takeArrivals(&app->engine);
    Input input = takeInput(&app->engine.input, app->engine.pixels, app->engine.density);
    Input idle = {
        .device = input.device, .pointer = input.pointer, .pointerInside = input.pointerInside};
    input = updateProblemPanel(app, &input) ? idle : input;
    enterLoadedMap(app, 0);

    /* Input goes to the screen that was on top when it arrived, even if the stage opens another. */
    bool inBattle = topScreen(app)->id == SCREEN_BATTLE && !awaitsArt(app);
    Input ofStage = topScreen(app)->id == SCREEN_CONSOLE ? inputBehindConsole(app, &input) : input;
    tickStage(app, &ofStage, isBattleInFront(app));
    updateConsole(app);
    layOutScreen(app, inBattle ? &idle : &input);
    /* A screen may give way to another at once, as a story with no lines does. */
    for (int i = 0; i < MAX_SCREEN_DEPTH && app->screenChanged; i++) {
        layOutScreen(app, &idle);
    }
    topScreen(app)->ticks++;
    updateWindow(app, &input, inBattle);
    if (app->ticks % TICKS_PER_SECOND == 0) {
        Diagnostics repeats = {0}; /* each failure was reported when it first happened */
        if (retryWrites(app, &repeats)) {
            removeWriteFailures(&app->problems);
        }
        freeDiagnostics(&repeats);
        watchStorage(app);
    }
    app->fade = awaitsArt(app) ? 1 : approach(app->fade, 0, TICK_SECONDS / FADE_SECONDS);
    app->ticks++;
    if (app->onTick) {
        app->onTick(app, app->context);
    }
}

void drawApp(App *app)
{
    if (topScreen(app)->id == SCREEN_EDITOR) {
        drawEditor(app->editor, app->deterministic ? 1 : app->clock.tickFraction);
        return;
    }
    Canvas *canvas = &app->engine.canvas;
    const Theme *theme =
        app->stage ? app->stage->scenario->theme : app->engine.content->skirmish.themes.items[0];
    beginFrame(canvas, theme->background);
    if (app->stage) {
        drawStage(app->stage, app->deterministic ? 1 : app->clock.tickFraction);
    }
    /* Fade in the stage, under the screen, or the screen itself if there is no stage. */
    Rect window = {0, 0, canvas->size.x, canvas->size.y};
    fillRect(canvas, window, fadeColour(theme->background, app->stage ? app->fade : 0));
    drawUi(&app->ui);
    fillRect(canvas, window, fadeColour(theme->background, app->stage ? 0 : app->fade));
    flushCanvas(canvas);
}
