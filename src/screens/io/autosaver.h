/* Writes a save on a thread of its own, so that no turn waits for a large battle or a slow disk. */
#pragma once

#include <SDL.h>

#include "save/write_queue.h"

/* All zeroes is idle. It must not be moved while busy. */
typedef struct Autosaver {
    bool busy;
    SDL_Thread *thread;
    SDL_atomic_t done;

    /* The thread's own until it is done. */
    SavedGame game;
    const char *path;
    WriteQueue *failed;
    Diagnostics diagnostics;
} Autosaver;

/* It must be idle. It copies what play changes, and borrows the rest: the game's scenario, its
 * content and its recording's snapshots must outlast the write. It takes the game's arena. A
 * failed write goes into `failed`, which nothing else may touch until finishAutosave(). */
void startAutosave(Autosaver *saver, SavedGame *game, const char *path, WriteQueue *failed);
/* Waits for any write, and reports its failure. */
void finishAutosave(Autosaver *saver, Diagnostics *diagnostics);

static inline bool isAutosaveDone(Autosaver *saver)
{
    return saver->busy && SDL_AtomicGet(&saver->done);
}
