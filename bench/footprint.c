/* What the whole program takes: time to start, memory in a battle, and CPU while it is idle. */
#include "screens/loop.h"
#include "window.h"

#ifdef __linux__
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { LAUNCHES = 5, BATTLE_SECONDS = 20, IDLE_SECONDS = 20 };

/* Runs the game beside this program, for at most that long. Returns its peak memory in MB. */
static double runGameWith(const Bench *bench, const char *option, const char *value,
                          unsigned seconds)
{
    Line game =
        formatLine("%.*s", (int)(strlen(bench->program) - strlen("-bench")), bench->program);
    pid_t child = fork();
    if (child == 0) {
        execlp(game.text, game.text, "--user-dir", NO_USER_FOLDER, "--window", "1280x720", "--seed",
               "1", option, value, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    if (child > 0 && seconds > 0) {
        sleep(seconds);
        kill(child, SIGTERM);
    }
    int status = 0;
    struct rusage usage = {0};
    if (child < 0 || wait4(child, &status, 0, &usage) < 0 || status != 0) {
        reportFileError(bench->diagnostics, game.text, "the game did not run");
    }
    return (double)usage.ru_maxrss * 1024 / 1e6;
}

static Uint32 askToQuit(Uint32 interval, void *context)
{
    (void)interval;
    (void)context;
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    return 0;
}

static double shareOfCore(App *app, Uint32 seconds)
{
    double start = cpuSeconds();
    SDL_AddTimer(1000 * seconds, askToQuit, NULL);
    runApp(app);
    app->quit = false;
    return 100 * (cpuSeconds() - start) / seconds;
}

static void printIdleCost(const Bench *bench)
{
    App *app = allocate(1, sizeof *app);
    Setup setup = {.seed = 1, .controllers = {CONTROLLER_NORMAL, CONTROLLER_NORMAL}};
    if (openApp(app, bench->modManager, &(WindowRequest){.size = BENCH_WINDOW.size}, &setup,
                bench->diagnostics)) {
        launchBattle(app, &setup);
        shareOfCore(app, 1);
        pushScreen(app, SCREEN_PAUSE);
        SDL_PushEvent(
            &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
        shareOfCore(app, 3);
        printAtMost("paused and unfocused, share of a core", shareOfCore(app, IDLE_SECONDS), "%",
                    1);
        popScreen(app);
        SDL_HideWindow(app->engine.window);
        printAtMost("minimised", shareOfCore(app, IDLE_SECONDS), "%", 1);
    }
    closeApp(app);
    free(app);
}

void benchFootprint(const Bench *bench)
{
    chooseSoftwareRenderer();
    SDL_setenv("SDL_AUDIODRIVER", "dummy", true);
    double quickest = INFINITY;
    for (int i = 0; i < LAUNCHES; i++) {
        double start = wallSeconds();
        runGameWith(bench, "--ticks", "1", 0);
        quickest = fmin(quickest, wallSeconds() - start);
    }
    printAtMost("launch, the title's first frame, and exit", quickest, "s", 0.3);
    printAtMost("peak memory in a battle",
                runGameWith(bench, "--demo", "--speed=4", BATTLE_SECONDS), "MB", 80);
    printIdleCost(bench);
}
#else
void benchFootprint(const Bench *bench)
{
    (void)bench;
    puts("  This one runs only on Linux.");
}
#endif
