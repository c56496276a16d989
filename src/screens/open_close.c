/* Opening and closing the app. */
#include "screens/editing/editing.h"
#include "screens/loop.h"
#include "screens/menus/skirmish_screen.h"
#include "screens/run_session/unlocks.h"
#include "screens/session/run_saving.h"

bool openApp(App *app, ModManager *modManager, const WindowRequest *window, const Setup *setup,
             Diagnostics *diagnostics)
{
    *app = (App){.run.lock = -1,
                 .modManager = modManager,
                 .speed = 1,
                 .seeds = seedRandom(setup->seed, STREAM_COSMETIC)};
    if (!openEngine(&app->engine, modManager->current.content, modManager->userFolder, window,
                    diagnostics)) {
        return false;
    }
    loadProgress(&app->progress, modManager->userFolder, &app->engine.problems);
    loadRunState(app);
    noteMedalFeats(app);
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
    closeEditorScreen(app);
    leaveStage(app);
    bool allWritten = retryWrites(app, &app->engine.problems) && !app->saves.refused;
    printDiagnostics(&app->engine.problems, stderr);
    freeMapLoader(&app->mapLoader);
    freeFileList(&app->fileList);
    clearModPreview(&app->modPreview);
    freeRunState(&app->run);
    freeProgress(&app->progress);
    freeArena(&app->campaign.arena);
    freeFileList(&app->saves.autosaves);
    freeWriteQueue(&app->saves.failed);
    freeWatchedFiles(&app->watch);
    freeConsole(&app->consoleView.console);
    freeUi(&app->ui);
    freeDiagnostics(&app->problems);
    closeEngine(&app->engine);
    return allWritten;
}
