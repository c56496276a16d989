#include "screens/editing/editing.h"

#include "screens/common/screen.h"
#include "screens/session/autosave.h"
#include "screens/session/console_session.h"
#include "screens/session/launch.h"
#include "screens/session/reload.h"

void openEditorScreen(App *app, const char *map)
{
    assert(!app->editor);
    EditorStart start = {map, hasBattle(app) ? app->stage->scenario : NULL, freshSeed(app),
                         app->deterministic};
    freeMapLoader(&app->mapLoader);
    Editor *editor = createEditor(&app->engine, &app->ui, &start);
    if (!editor) {
        return;
    }
    if (hasBattle(app)) {
        autosaveOnPausing(app);
        dropStageGraphics(app->stage);
        app->waitingBattle = (WaitingBattle){app->stage, app->saves.battle};
        app->stage = NULL;
    }
    leaveStage(app);
    app->demo.mode = DIRECTOR_OFF;
    app->editor = editor;
    app->fade = 0;
    resetScreens(app, SCREEN_EDITOR);
}

static void useContent(App *app, const Content *content)
{
    dropEditorGraphics(app->editor);
    changeContent(&app->engine, content);
    app->ui.colours = paletteOf(&app->engine); /* a layout in progress points to the old colours */
}

void returnToEditor(App *app)
{
    if (app->stage) {
        leaveStage(app);
        useContent(app, app->modManager->current.content);
    }
    app->fade = 0;
    resetScreens(app, SCREEN_EDITOR);
}

void closeEditorScreen(App *app)
{
    if (!app->editor) {
        return;
    }
    returnToEditor(app);
    dropEditorGraphics(app->editor);
    destroyEditor(app->editor);
    app->editor = NULL;
    app->stage = app->waitingBattle.stage;
    resetScreens(app, app->stage ? SCREEN_BATTLE : SCREEN_TITLE);
    if (app->stage) {
        app->saves.battle = app->waitingBattle.files;
        resetConsole(app);
        watchMap(app);
        holdStage(app->stage);
        pushScreen(app, SCREEN_PAUSE);
    }
    app->waitingBattle.stage = NULL;
}

/* A map that was wholly in view opens as it would for a player. */
static void keepEditorView(Camera *camera, const Camera *editor)
{
    if (editor && !editor->fitted) {
        camera->fitted = false;
        camera->zoom = camera->battle.zoom =
            clamp(editor->shot.zoom, camera->settings.minZoom, camera->settings.maxZoom);
        lookAt(camera, focusOf(editor->shot, &editor->viewport), CAMERA_SNAP);
        camera->previous = camera->shot;
    }
}

void restartTrial(App *app)
{
    TrialBattle battle;
    Scenario *scenario = takeTrialBattle(app->editor, &battle);
    if (!scenario) {
        return;
    }
    keepEditorWork(app->editor);
    leaveStage(app);
    if (app->engine.content != battle.content) {
        useContent(app, battle.content);
    }
    launchBattleOn(app, &battle.setup, scenario);
    keepEditorView(&app->stage->camera, battle.view);
    const Engine *engine = &app->engine;
    app->consoleView.announced = true;
    showNotice(&app->stage->hud, SAY(&engine->strings, "editor.trial_hint",
                                     TEXT_ARG("key", promptFor(engine, ACTION_QUICK_SAVE).text),
                                     TEXT_ARG("console", promptFor(engine, ACTION_CONSOLE).text))
                                     .text);
}

void doEditorScreen(App *app)
{
    EditorRequest request = doEditor(app->editor);
    if (request == EDITOR_TRIES) {
        restartTrial(app);
    } else if (request == EDITOR_QUITS) {
        app->quit = true;
    } else if (request == EDITOR_LEAVES) {
        closeEditorScreen(app);
        if (!app->stage) {
            changeMods(app);
            showTitle(app, freshSeed(app));
        }
    }
}

bool mayQuitEditing(App *app)
{
    if (!app->editor || mayQuitEditor(app->editor)) {
        return true;
    }
    returnToEditor(app);
    return false;
}

void dropOnEditor(App *app, const char *path)
{
    static const char *const MAP_ENDINGS[] = {".yaml", ".yml", ".tmx", ".tmj", ".json", NULL};
    returnToEditor(app);
    if (hasEnding(path, MAP_ENDINGS)) {
        requestMap(app->editor, path);
    } else {
        showStatus(app->editor, editorPhrase(app->editor, "editor.only_maps"));
    }
}
