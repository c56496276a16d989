#include "editor/background_job.h"

enum { THREAD_MILLISECONDS = 200, TICK_MILLISECONDS = 3, STEPS_PER_TICK = 40 };

static void stepJobFor(BackgroundJob *job, Uint64 milliseconds)
{
    Uint64 end = SDL_GetTicks64() + milliseconds;
    do {
        job->isFinished = job->step(job->context);
    } while (!job->isFinished && SDL_GetTicks64() < end && !SDL_AtomicGet(&job->mustStop));
}

static int runJobThread(void *context)
{
    BackgroundJob *job = context;
    stepJobFor(job, THREAD_MILLISECONDS);
    SDL_AtomicSet(&job->hasReturned, 1);
    return 0;
}

void startJob(BackgroundJob *job, JobMode mode, JobStep step, void *context)
{
    *job = (BackgroundJob){.step = step, .context = context, .mode = mode};
    if (mode == JOB_ON_THREAD) {
        job->thread = SDL_CreateThread(runJobThread, "editor", job);
    }
}

bool pollJob(BackgroundJob *job)
{
    if (job->thread && !SDL_AtomicGet(&job->hasReturned)) {
        return false;
    }
    if (job->step && job->mode == JOB_FIXED_STEPS) {
        for (int i = 0; i < STEPS_PER_TICK && !job->isFinished; i++) {
            job->isFinished = job->step(job->context);
        }
    } else if (job->step && !job->thread) {
        stepJobFor(job, TICK_MILLISECONDS);
    }
    stopJob(job);
    return true;
}

void stopJob(BackgroundJob *job)
{
    SDL_AtomicSet(&job->mustStop, 1);
    SDL_WaitThread(job->thread, NULL);
    job->thread = NULL;
    job->step = NULL;
}
