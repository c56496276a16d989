/* What the benchmarks that open a window share. They need a display, such as xvfb-run's. */
#pragma once

#include <time.h>

#include "bench.h"
#include "engine/engine.h"

/* A folder that does not exist, so that every setting has its default. For an engine that
 * saves nothing. */
#define NO_USER_FOLDER "no-such-folder"

static const WindowRequest BENCH_WINDOW = {.size = {1280, 720}, .mute = true};

/* For this process and its children. Without the second setting, SDL presents through OpenGL. */
static inline void chooseSoftwareRenderer(void)
{
    SDL_setenv("SDL_RENDER_DRIVER", "software", true);
    SDL_setenv("SDL_FRAMEBUFFER_ACCELERATION", "0", true);
}

static inline double wallSeconds(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

/* CPU time used by the calling thread, where the system can tell; otherwise by the process. */
static inline double threadSeconds(void)
{
#ifdef CLOCK_THREAD_CPUTIME_ID
    struct timespec now = {0};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
#else
    return cpuSeconds();
#endif
}

/* The number of allocations that the game has made so far; always 0 where the linker cannot
 * count them. */
long countAllocations(void);
