/* Work in steps, on a thread of its own where there can be one, and otherwise a little at each
 * tick. The context belongs to the job from when it starts until it is seen to be idle. All zeroes
 * is idle. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

typedef enum JobMode {
    JOB_ON_THREAD,
    JOB_IN_TICKS,   /* for a few milliseconds each */
    JOB_FIXED_STEPS /* the same number in each tick */
} JobMode;

/* Returns true when there is no more to do. */
typedef bool (*JobStep)(void *context);

typedef struct BackgroundJob {
    JobStep step; /* NULL while it is idle */
    void *context;
    JobMode mode;
    SDL_Thread *thread;
    SDL_atomic_t hasReturned, mustStop;
    bool isFinished;
} BackgroundJob;

void startJob(BackgroundJob *job, JobMode mode, JobStep step, void *context);
/* Call at each tick. A job goes idle several times a second, so that its results can be read; start
 * it again unless `isFinished` is set. Returns true if it is idle. */
bool pollJob(BackgroundJob *job);
/* Waits for the step that is under way. */
void stopJob(BackgroundJob *job);
