/* The files of runs, under the user's folder:
 *
 *   runs/KEY.run               a run that is unfinished, or whose end has not been closed
 *   runs/KEY.lock              locked by the copy of the game that has that run open
 *   runs/fights/KEY-N.replay   its Nth battle: the save while that lasts, and then the replay
 *   runs/history/KEY.run       a past run
 *
 * Where a write is waiting in a WriteQueue, its bytes are read in place of the file. */
#pragma once

#include "run/storage/run_label.h"
#include "save/write_queue.h"

typedef enum RunShelf { CURRENT_RUNS, PAST_RUNS } RunShelf;

typedef struct RunFolder {
    const char *userFolder;
    const WriteQueue *queue;
} RunFolder;

const char *runPath(RunFolder folder, RunShelf shelf, const char *key, Arena *arena);
/* The name of the file of the run's current fight, without its extension. */
Line nameOfFight(const Run *run);
const char *fightPath(RunFolder folder, const char *name, Arena *arena);

/* Reads a run's file or a fight's, and checks its header. If the file is damaged or missing, that
 * is reported and its backup is used. One that is absent and has no backup is not reported. */
Stored readRunBytes(RunFolder folder, const char *path, Arena *arena, Bytes *bytes,
                    Diagnostics *diagnostics);
/* Replaces the labels. Files that cannot be read are listed too, last, and are not reported. */
void listRuns(RunFolder folder, RunShelf shelf, RunLabels *labels);
void freeRunLabels(RunLabels *labels);

/* Returns false if another copy of the game has the run open. Otherwise release `lock` with
 * unlockFile(). This process must not hold it already. */
bool lockRun(RunFolder folder, const char *key, int *lock);
/* Moves a current run into the history, in one step and unchanged. Reports a failure. The caller
 * must hold its lock. */
bool archiveRun(RunFolder folder, const char *key, Diagnostics *diagnostics);
