/* A run's file and its battle's never have to change together, so a kill between any two writes
 * loses nothing and allows no second try:
 *
 *   1. The run is saved in PHASE_FIGHT. With no file for that fight, resuming starts the battle,
 *      which depends only on the run.
 *   2. The battle's file follows each move. Its end is written in the tick that decides it, before
 *      the player is shown it. Resuming then goes to its results.
 *   3. The unlocks are written. Earning the same feats again changes nothing.
 *   4. The run is saved with the result, and so with one more fight. The battle's file is no longer
 *      the one that it resumes, and stays as the replay. */
#include "screens/session/run_saving.h"

#include <assert.h>
#include <time.h>

#include "run/storage/run_file.h"
#include "screens/session/autosave.h"
#include "screens/session/replay_files.h"
#include "screens/session/saving.h"

RunFolder runFolderOf(App *app)
{
    awaitAutosave(app);
    return (RunFolder){app->engine.userFolder, &app->saves.failed};
}

void saveUnlocks(App *app, Diagnostics *diagnostics)
{
    Diagnostics ignored = {0}; /* reported when the game started */
    if (app->run.unlocks.unsaved) {
        syncUnlocks(&app->run.unlocks, app->engine.userFolder, &ignored, diagnostics);
    }
    freeDiagnostics(&ignored);
}

void refreshRuns(App *app)
{
    Diagnostics ignored = {0}; /* each was reported when it first happened */
    syncUnlocks(&app->run.unlocks, app->engine.userFolder, &ignored, &ignored);
    freeDiagnostics(&ignored);
    listRuns(runFolderOf(app), CURRENT_RUNS, &app->run.current);
}

void loadRunState(App *app)
{
    RunState *state = &app->run;
    Diagnostics *problems = &app->engine.problems;
    syncUnlocks(&state->unlocks, app->engine.userFolder, problems, problems);
    RunFolder folder = runFolderOf(app);
    listRuns(folder, CURRENT_RUNS, &state->current);
    /* A newer run is not offered, so nothing else would say why. */
    for (int i = 0; i < state->current.labels.count; i++) {
        const RunLabel *label = &state->current.labels.items[i];
        if (label->stored == STORED_NEWER) {
            Arena arena = {0};
            readRunBytes(folder, runPath(folder, CURRENT_RUNS, label->key, &arena), &arena,
                         &(Bytes){0}, problems);
            freeArena(&arena);
        }
    }
}

void forgetPastRun(RunState *state)
{
    freeRun(&state->past);
    state->pastKey = state->bestMoveReplay = (Line){""};
}

void freeRunState(RunState *state)
{
    unlockFile(state->lock);
    freeRun(&state->open);
    forgetPastRun(state);
    freeRunLabels(&state->current);
    freeRunLabels(&state->history);
    freeUnlocks(&state->unlocks);
}

static Bytes encodeOpenRun(const App *app, Arena *arena)
{
    SaveLabel label = {0};
    addModsToLabel(app->modManager, &label, arena);
    return encodeRun(&app->run.open, &app->run.notes, label.mods, (int64_t)time(NULL), arena);
}

void saveRun(App *app)
{
    assert(currentRun(app));
    if (!isWatchedRun(app)) {
        Arena arena = {0};
        const char *path = runPath(runFolderOf(app), CURRENT_RUNS, app->run.open.key, &arena);
        writeOrQueueBytes(&app->saves.failed, encodeOpenRun(app, &arena), path,
                          &app->engine.problems);
        freeArena(&arena);
    }
}

static void saveFightInBackground(App *app)
{
    const Match *match = &app->stage->match;
    RunFolder folder = runFolderOf(app);
    splitLongRecording(app);
    app->saves.battle.savedTurn = match->battle.turn;
    app->saves.battle.savedEntries = match->recording.entries.count;
    SavedGame game = labelledGame(app);
    const char *path = fightPath(folder, nameOfFight(&app->run.open).text, &game.arena);
    startAutosave(&app->saves.autosaver, &game, path, &app->saves.failed);
}

void saveFight(App *app)
{
    assert(isRunFight(app));
    if (!isWatchedRun(app)) {
        saveFightInBackground(app);
        awaitAutosave(app);
    }
}

void updateFightSave(App *app)
{
    const Match *match = &app->stage->match;
    const BattleFiles *files = &app->saves.battle;
    if (match->recording.entries.count == files->savedEntries) {
        return;
    }
    /* The ghosts' moves within one turn follow from its start. */
    bool isWorthSaving =
        isHumanSide(match, sideToMove(&match->battle)) || match->battle.turn != files->savedTurn;
    if (match->battle.outcome != OUTCOME_OPEN || (isWorthSaving && app->deterministic)) {
        saveFight(app);
    } else if (isWorthSaving && !app->saves.autosaver.busy) {
        saveFightInBackground(app);
    }
}

static void releaseRun(RunState *state)
{
    unlockFile(state->lock);
    state->lock = -1;
}

bool claimRun(App *app, const char *key)
{
    RunFolder folder = runFolderOf(app);
    releaseRun(&app->run);
    return lockRun(folder, key, &app->run.lock);
}

void leaveRun(App *app)
{
    assert(!isRunFight(app));
    /* While a write is still to be retried, another window would read an old state. */
    if (runFolderOf(app).queue->count == 0) {
        releaseRun(&app->run);
    }
    freeRun(&app->run.open);
    app->run.notes = (RunNotes){0};
    app->run.bestMoveReplay = (Line){""};
}

bool prepareReloadedRun(App *app, const Content *content, ReloadedRun *next)
{
    if (!currentRun(app)) {
        return true;
    }
    Arena arena = {0};
    const char *key = app->run.open.key;
    bool carried = decodeRun(content, runPath(runFolderOf(app), CURRENT_RUNS, key, &arena),
                             encodeOpenRun(app, &arena), &next->run, &next->notes,
                             &app->engine.problems) == STORED_GOOD;
    next->run.key = arenaString(&next->run.arena, key);
    freeArena(&arena);
    return carried;
}

void replaceOpenRun(App *app, ReloadedRun *next)
{
    freeRun(&app->run.open);
    app->run.open = next->run;
    app->run.notes = next->notes;
    *next = (ReloadedRun){0};
}
