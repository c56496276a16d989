/* Writes the current battle to a file, and opens one. */
#include "screens/session/saving.h"

#include <assert.h>
#include <time.h>

#include "base/hash.h"
#include "data/files/file_watch.h"
#include "screens/io/thumbnail.h"
#include "screens/session/autosave.h"
#include "screens/session/launch.h"
#include "screens/session/reload.h"
#include "screens/session/replay_files.h"
#include "screens/session/run_saving.h"

const char *userPath(const App *app, const char *folder, const char *name, const char *ending,
                     Arena *arena)
{
    return arenaFormat(arena, "%s/%s/%s%s", app->engine.userFolder, folder, name, ending);
}

/* Identifies a battle and how far it has got. It includes the setup, because the same moves on
 * another map or by other players are a different battle. */
static uint64_t hashHistory(const SavedGame *game)
{
    const Setup *setup = &game->setup;
    uint64_t hash = hashText(hashRecording(&game->recording), setup->map);
    hash = hashText(hashNumber(hash, setup->seed), setup->campaign ? setup->campaign : "");
    for (int side = 0; side < game->battle.map->sideCount; side++) {
        hash = hashNumber(hash, setup->controllers[side]);
    }
    return hash;
}

SavedGame labelledGame(App *app)
{
    assert(app->stage);
    SavedGame game = gameOf(app->stage);
    game.setup.map = *app->watch.mapPath.text ? app->watch.mapPath.text : game.setup.map;
    game.label = (SaveLabel){.savedAt = (int64_t)time(NULL),
                             .earlierParts = app->saves.battle.earlierParts,
                             .history = hashHistory(&game)};
    addModsToLabel(app->modManager, &game.label, &game.arena);
    return game;
}

bool writeGameTo(App *app, const SavedGame *game, const char *path, bool inUserFolder)
{
    awaitAutosave(app);
    const char *watched = app->saves.battle.watchedPath.text;
    if (*watched && wouldReplace(path, watched)) {
        reportFileError(
            &app->engine.problems, path,
            "this would cut short the replay that is being watched, so it is not written");
        app->saves.refused = true;
        return false;
    }
    return writeOrQueueGame(&app->saves.failed, game, path, inUserFolder, &app->engine.problems);
}

bool writeSlot(App *app, const char *slot, const char *name)
{
    splitLongRecording(app);
    SavedGame game = labelledGame(app);
    game.label.name = name;
    const char *path = userPath(app, "saves", slot, SAVE_ENDING, &game.arena);
    bool written = writeGameTo(app, &game, path, true);
    const char *picture = userPath(app, "saves", slot, PICTURE_ENDING, &game.arena);
    if (written) {
        writeThumbnail(app->stage, picture);
    } else if (isWriteQueued(&app->saves.failed, path)) {
        remove(picture); /* it would not match the save that is written later */
    }
    freeArena(&game.arena);
    return written;
}

bool saveAs(App *app, const char *slot, const char *name)
{
    bool saved = writeSlot(app, slot, name);
    if (saved) {
        showNotice(&app->stage->hud, phrase(&app->engine.strings, "saves.saved"));
        playSound(&app->engine.audio, app->engine.content->style.sounds.save, 0);
    }
    return saved;
}

bool retryWrites(App *app, Diagnostics *diagnostics)
{
    Engine *engine = &app->engine;
    if (engine->settings.unsaved) {
        saveSettings(&engine->settings, engine->userFolder, engine->content, diagnostics);
    }
    if (app->progress.unsaved) {
        syncProgress(&app->progress, engine->userFolder, diagnostics);
    }
    saveUnlocks(app, diagnostics);
    if (app->saves.autosaver.busy) {
        return false;
    }
    retrySaves(app, diagnostics);
    return !engine->settings.unsaved && !app->progress.unsaved && !app->run.unlocks.unsaved &&
           app->saves.failed.count == 0;
}

void enterSavedGame(App *app, SavedGame *game, const char *path, bool asReplay)
{
    /* Leaving the current battle may autosave to this same file. The file would then be ahead of
     * `game`, and must not be reused as its autosave. */
    Line opened = formatLine("%s", path);
    uint64_t signature = fileSignature(0, opened.text);
    leaveStage(app);
    applyStagedMods(app);
    game->setup.run = NULL; /* a copy of a run's fight is only a battle */
    enterStage(app, asReplay ? replayStage(&app->engine, game) : resumeStage(&app->engine, game));
    app->saves.battle.earlierParts = game->label.earlierParts;
    if (asReplay) {
        app->saves.battle.watchedPath = opened;
    } else if (signature == fileSignature(0, opened.text)) {
        continueAutosave(app, opened.text);
    }
    freeSavedGame(game);
}

static bool tryToOpen(App *app, const char *path, bool asReplay, Diagnostics *diagnostics)
{
    freeMapLoader(&app->mapLoader);
    awaitAutosave(app);
    Diagnostics ignored = {0};
    retrySaves(app, &ignored); /* the file to open may still be in the retry queue */
    freeDiagnostics(&ignored);
    SavedGame game;
    bool opened = stageSavedGame(app->modManager, path, &game, diagnostics) == STORED_GOOD;
    if (opened) {
        enterSavedGame(app, &game, path, asReplay);
    }
    return opened;
}

bool openSavedGame(App *app, const char *path, bool asReplay)
{
    return tryToOpen(app, path, asReplay, &app->engine.problems);
}

/* The load screen itself says that a file is damaged, missing or too new, and the problem panel
 * would only cover it. The details still go to the terminal. */
static void showUnopenedSlot(App *app, Line slot, const char *path, Diagnostics *errors)
{
    Diagnostics ignored = {0};
    SaveLabel label;
    if (readSaveLabel(path, &ignored.arena, &label, &ignored) != STORED_GOOD) {
        printDiagnostics(errors, stderr);
        freeDiagnostics(errors);
    }
    freeDiagnostics(&ignored);
    app->saves.unopenedSlot = slot;
    pushScreen(app, SCREEN_LOAD);
}

void openSlot(App *app, const char *slot)
{
    Arena arena = {0};
    Line name = formatLine("%s", slot); /* opening may free the list that holds `slot` */
    const char *path = userPath(app, "saves", slot, SAVE_ENDING, &arena);
    bool exists = !isAbsent(path) || !isAbsent(arenaFormat(&arena, "%s" BACKUP_ENDING, path));
    Diagnostics errors = {0};
    if (app->stage && !app->stage->backdrop && !exists) {
        showNotice(&app->stage->hud, phrase(&app->engine.strings, "saves.no_quick"));
    } else if (!tryToOpen(app, path, false, &errors)) {
        showUnopenedSlot(app, name, path, &errors);
    }
    moveDiagnostics(&app->engine.problems, &errors);
    freeArena(&arena);
}
