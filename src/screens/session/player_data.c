#include "screens/session/player_data.h"

#include "run/storage/data_zip.h"
#include "screens/session/autosave.h"
#include "screens/session/launch.h"
#include "screens/session/reload.h"
#include "screens/session/run_saving.h"

void showDataNotice(App *app, Line text)
{
    app->saves.notice = text;
    if (topScreen(app)->id != SCREEN_DATA_NOTICE) {
        pushScreen(app, SCREEN_DATA_NOTICE);
    }
}

void downloadPlayerData(App *app)
{
    Arena arena = {0};
    const char *userFolder = app->engine.userFolder;
    const char *path = joinPath(&arena, outputFolder(userFolder), DATA_ZIP_NAME);
    autosaveOnPausing(app);
    if (exportData(userFolder, path, &app->engine.problems)) {
        offerFile(path);
    }
    freeArena(&arena);
}

void importPlayerData(App *app, const char *path)
{
    Engine *engine = &app->engine;
    freeMapLoader(&app->mapLoader);
    leaveStage(app);
    leaveRun(app);
    int added = importData(engine->userFolder, path, &engine->problems);
    reloadSettings(engine);
    syncProgress(&app->progress, engine->userFolder, &engine->problems);
    changeMods(app);
    showTitle(app, freshSeed(app));
    if (added > 0) {
        showDataNotice(app, SAY(&engine->strings, "data.imported", NUMBER_ARG("count", added)));
    } else if (added == 0) {
        showDataNotice(app, formatLine("%s", phrase(&engine->strings, "data.nothing_new")));
    }
}

/* A spectator has nothing to lose, and a stage that is about to start would close the notice. */
static bool canInterrupt(const App *app)
{
    return !(hasBattle(app) && isWatching(app->stage)) && !isWatchedRun(app) &&
           !app->mapLoader.busy && app->depth < MAX_SCREEN_DEPTH;
}

void watchStorage(App *app)
{
    Engine *engine = &app->engine;
    if (isInBrowser() && importUnmerged(engine->userFolder, &engine->problems)) {
        syncProgress(&app->progress, engine->userFolder, &engine->problems);
    }
    Storage storage = stateOfStorage();
    if (storage != app->saves.storage && canInterrupt(app)) {
        const char *key = storage == STORAGE_FULL      ? "data.full"
                          : storage == STORAGE_REFUSED ? "data.refused"
                                                       : "data.stored_again";
        app->saves.storage = storage;
        showDataNotice(app, formatLine("%s", phrase(&engine->strings, key)));
    }
}
