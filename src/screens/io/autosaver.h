/* Writes a save on a thread of its own, so that no turn waits for a large battle or a slow disk. */
#pragma once

#include <SDL.h>

#include "save/write_queue.h"

/* All zeroes is idle. It must not be moved while busy, because the thread points to it. */
typedef struct Autosaver {
    bool busy;
    SDL_Thread *thread;
    SDL_atomic_t done;

    /* Only the thread may touch these until it is done. */
    SavedGame game;
    const char *path;
    WriteQueue *failed;
    Diagnostics diagnostics;
} Autosaver;

/* The autosaver must be idle. Copies the parts of the game that play changes, and takes ownership
 * of its arena. The scenario, the content and the recording's snapshots are borrowed, and must
 * outlive the write. A failed write is queued in `failed`, which nothing else may touch until
 * finishAutosave(). */
void startAutosave(Autosaver *saver, SavedGame *game, const char *path, WriteQueue *failed);
/* Waits for any write, and reports its failure. */
void finishAutosave(Autosaver *saver, Diagnostics *diagnostics);

static inline bool isAutosaveDone(Autosaver *saver)
{
    return saver->busy && SDL_AtomicGet(&saver->done);
}
