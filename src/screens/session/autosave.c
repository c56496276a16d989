/* Each unfinished battle has its own autosave, which is deleted when the battle ends.
 *
 * No unfinished battle may be lost, so a window overwrites an autosave only if its current battle
 * continues from what that file holds. A battle therefore gets a new slot, unless it was opened
 * from an autosave or has exactly the same history as one. The file's signature is remembered after
 * each write. If it later differs, another window has written there, and the battle moves to a new
 * slot. A battle with the console has no autosave, and leaves only its replay. */
#include "screens/session/autosave.h"

#include <assert.h>
#include <inttypes.h>
#include <time.h>

#include "base/hash.h"
#include "data/files/file_watch.h"
#include "engine/host/host.h"
#include "screens/io/thumbnail.h"
#include "screens/session/replay_files.h"
#include "screens/session/run_saving.h"
#include "screens/session/saving.h"

/* Past this many events, a save takes long enough to be felt after a move. */
enum { QUICKLY_SAVED_EVENTS = 20000 };

static const char *autosavePath(const App *app, Arena *arena)
{
    return userPath(app, "saves", app->saves.battle.autosave.text, SAVE_ENDING, arena);
}

static uint64_t signatureOfAutosave(const App *app)
{
    Arena arena = {0};
    uint64_t signature = fileSignature(0, autosavePath(app, &arena));
    freeArena(&arena);
    return signature;
}

static void useSlot(App *app, const char *slot)
{
    app->saves.battle.autosave = formatLine("%s", slot);
    app->saves.battle.autosaveSignature = signatureOfAutosave(app);
}

static bool ownsSlot(const App *app)
{
    const BattleFiles *files = &app->saves.battle;
    return *files->autosave.text && files->autosaveSignature == signatureOfAutosave(app);
}

static void ensureOwnSlot(App *app)
{
    if (!ownsSlot(app)) {
        uint64_t unique = hashNumber((uint64_t)time(NULL), (uint64_t)currentProcessId());
        unique = hashNumber(unique, SDL_GetPerformanceCounter());
        useSlot(app, formatLine(AUTOSAVE "-%012" PRIx64, unique >> 16).text);
    }
}

void refreshAutosaves(App *app)
{
    Arena arena = {0};
    awaitAutosave(app);
    listFiles(&app->saves.autosaves, userPath(app, "saves", "", "", &arena), AUTOSAVE, SAVE_ENDING);
    freeArena(&arena);
}

const ListedFile *findAutosave(const App *app, const char *campaign, const char *map)
{
    const FileList *list = &app->saves.autosaves;
    for (int i = 0; i < list->files.count; i++) {
        const ListedFile *file = &list->files.items[i];
        const Setup *setup = &file->label.setup;
        bool isWanted = !campaign || (setup->campaign && strcmp(setup->campaign, campaign) == 0 &&
                                      setup->map && sameIgnoringCase(setup->map, map));
        /* An unreadable autosave counts as unfinished, so that choosing it shows the error. */
        if (isWanted && file->label.outcome == OUTCOME_OPEN) {
            return file;
        }
    }
    return NULL;
}

void startAutosaving(App *app)
{
    assert(app->stage && !app->saves.autosaver.busy);
    app->saves.battle =
        (BattleFiles){.savedTurn = -1, .closed = app->stage->match.battle.outcome != OUTCOME_OPEN};
    if (isWatching(app->stage) || isRunFight(app) || hasConsole(app->stage)) {
        return;
    }
    refreshAutosaves(app);
    SavedGame game = labelledGame(app);
    for (int i = 0; i < app->saves.autosaves.files.count; i++) {
        const ListedFile *file = &app->saves.autosaves.files.items[i];
        if (file->stored == STORED_GOOD && file->label.history == game.label.history) {
            useSlot(app, file->slot);
        }
    }
    freeArena(&game.arena);
}

void continueAutosave(App *app, const char *path)
{
    Arena arena = {0};
    for (int i = 0; i < app->saves.autosaves.files.count && !hasConsole(app->stage); i++) {
        const ListedFile *file = &app->saves.autosaves.files.items[i];
        if (isSameFile(path, file->path) ||
            (file->hasBackup &&
             isSameFile(path, arenaFormat(&arena, "%s" BACKUP_ENDING, file->path)))) {
            useSlot(app, file->slot);
        }
    }
    freeArena(&arena);
}

void awaitAutosave(App *app)
{
    if (app->saves.autosaver.busy) {
        finishAutosave(&app->saves.autosaver, &app->engine.problems);
        app->saves.battle.autosaveSignature = signatureOfAutosave(app);
    }
}

void retrySaves(App *app, Diagnostics *diagnostics)
{
    assert(!app->saves.autosaver.busy);
    int queued = app->saves.failed.count;
    if (queued > 0) {
        bool owned = ownsSlot(app);
        retryQueuedWrites(&app->saves.failed, diagnostics);
        app->saves.battle.autosaveSignature = owned ? signatureOfAutosave(app) : 0;
    }
    if (app->saves.failed.count < queued) {
        refreshAutosaves(app);
    }
}

/* The thumbnail is not written until the player leaves, because drawing it would delay a tick. */
static void autosaveInBackground(App *app)
{
    assert(!isWatching(app->stage));
    splitLongRecording(app);
    ensureOwnSlot(app);
    SavedGame game = labelledGame(app);
    BattleFiles *files = &app->saves.battle;
    if (files->savedTurn < 0) {
        remove(userPath(app, "saves", files->autosave.text, PICTURE_ENDING, &game.arena));
    }
    files->savedTurn = app->stage->match.battle.turn;
    files->savedEntries = app->stage->match.recording.entries.count;
    startAutosave(&app->saves.autosaver, &game, autosavePath(app, &game.arena), &app->saves.failed);
}

static void autosaveNow(App *app)
{
    if (hasConsole(app->stage)) {
        return;
    }
    ensureOwnSlot(app);
    writeSlot(app, app->saves.battle.autosave.text, NULL);
    app->saves.battle.autosaveSignature = signatureOfAutosave(app);
}

/* Writes the replay of a finished battle and deletes its autosave. If the replay or the progress
 * could not be written, the battle is autosaved instead: opening that save records the win again.
 */
static void closeBattle(App *app)
{
    awaitAutosave(app);
    finishRecording(app);
    if (!writeReplay(app) || app->progress.unsaved) {
        autosaveNow(app);
    } else if (ownsSlot(app)) {
        Arena arena = {0};
        cancelQueuedWrite(&app->saves.failed, autosavePath(app, &arena));
        eraseSave(autosavePath(app, &arena), &app->engine.problems);
        freeArena(&arena);
    }
    app->saves.battle.closed = true;
}

/* A page is closed without warning, so in a browser a player's every move is saved too. */
static bool isAutosaveDue(const App *app)
{
    const Match *match = &app->stage->match;
    const BattleFiles *files = &app->saves.battle;
    bool isNewTurn =
        app->stage->shown.turn == match->battle.turn && match->battle.turn != files->savedTurn;
    bool isNewMove = isInBrowser() && match->recording.entries.count != files->savedEntries &&
                     match->recording.events.count < QUICKLY_SAVED_EVENTS &&
                     isHumanSide(match, sideToMove(&match->battle));
    return (isNewTurn || isNewMove) && hasBeenPlayed(&match->recording);
}

void updateAutosave(App *app)
{
    const Stage *stage = app->stage;
    SaveState *saves = &app->saves;
    if (isAutosaveDone(&saves->autosaver)) {
        awaitAutosave(app);
    }
    if (isWatching(stage) || saves->battle.closed) {
        return;
    }
    if (isRunFight(app)) {
        updateFightSave(app);
    } else if (stage->match.battle.outcome != OUTCOME_OPEN) {
        closeBattle(app);
    } else if (isAutosaveDue(app) && !saves->autosaver.busy && !hasConsole(stage)) {
        autosaveInBackground(app);
    }
    if (app->deterministic) {
        awaitAutosave(app);
    }
}

void autosaveOnLeaving(App *app)
{
    awaitAutosave(app);
    finishRecording(app);
    if (isRunFight(app)) {
        saveFight(app);
    } else if (!isWatching(app->stage) && !app->saves.battle.closed) {
        autosaveNow(app);
        writeReplay(app);
    }
}

void autosaveOnPausing(App *app)
{
    awaitAutosave(app);
    if (isRunFight(app)) {
        saveFight(app);
    } else if (hasBattle(app) && !isWatching(app->stage) && !app->saves.battle.closed) {
        autosaveNow(app);
    }
}
