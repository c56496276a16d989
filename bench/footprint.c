/* What the whole program takes: time to start, memory in a battle, and CPU while it is idle. */
#include "screens/loop.h"
#include "window.h"

#ifdef __linux__
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    LAUNCHES = 5,
    BATTLE_SECONDS = 60,
    WAIT_SECONDS = 10,
    IDLE_SECONDS = 20,
    OPENING_TICKS = 10 * TICKS_PER_SECOND
};

/* Runs the game beside this program with up to three options, for at most that long. */
static struct rusage runGameWith(const Bench *bench, const char *const options[3], unsigned seconds)
{
    Line game =
        formatLine("%.*s", (int)(strlen(bench->program) - strlen("-bench")), bench->program);
    const char *userFolder = bench->modManager->userFolder;
    pid_t child = fork();
    if (child == 0) {
        execlp(game.text, game.text, "--user-dir", userFolder, "--window", "1280x720", "--seed",
               "1", options[0], options[1], options[2], (char *)NULL);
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
    return usage;
}

static double secondsOf(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

static void printLaunchTime(const Bench *bench)
{
    double cpu = INFINITY;
    double wall = INFINITY;
    for (int i = 0; i < LAUNCHES; i++) {
        double start = wallSeconds();
        struct rusage usage = runGameWith(bench, (const char *[3]){"--ticks=1"}, 0);
        wall = fmin(wall, wallSeconds() - start);
        cpu = fmin(cpu, secondsOf(usage.ru_utime) + secondsOf(usage.ru_stime));
    }
    printAtMost("launch, the title's first frame, and exit", cpu, "s", 0.3);
    printFigure("  by the wall clock", wall, "s");
}

static void printPeakMemory(const Bench *bench, const char *what, const char *const options[3])
{
    long kilobytes = runGameWith(bench, options, BATTLE_SECONDS).ru_maxrss;
    printAtMost(what, (double)kilobytes * 1024 / 1e6, "MB", 100);
}

static Uint32 askToQuit(Uint32 interval, void *context)
{
    (void)interval;
    (void)context;
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    return 0;
}

/* When the measured part of a run began. */
typedef struct Stopwatch {
    double from;      /* by the wall clock */
    double cpu, wall; /* at the first tick after that; 0 before it */
} Stopwatch;

static void startWhenDue(const App *app, void *context)
{
    (void)app;
    Stopwatch *watch = context;
    if (watch->wall == 0 && wallSeconds() >= watch->from) {
        watch->cpu = cpuSeconds();
        watch->wall = wallSeconds();
    }
}

/* Leaves the game alone, and measures from the first tick after `settling` seconds. */
static double shareOfCore(App *app, Uint32 settling, Uint32 seconds)
{
    Stopwatch watch = {.from = wallSeconds() + settling};
    app->onTick = startWhenDue;
    app->context = &watch;
    SDL_AddTimer(1000 * (settling + seconds), askToQuit, NULL);
    runApp(app);
    app->quit = false;
    app->onTick = NULL;
    app->context = NULL;
    return 100 * (cpuSeconds() - watch.cpu) / (wallSeconds() - watch.wall);
}

static void sendFocus(SDL_WindowEventID event)
{
    SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = (Uint8)event}});
}

static void printIdleCost(const Bench *bench)
{
    App *app = allocate(1, sizeof *app);
    Setup setup = {.map = "arena", .seed = 3, .controllers = {CONTROLLER_HUMAN, CONTROLLER_NORMAL}};
    if (openApp(app, bench->modManager, &(WindowRequest){.size = BENCH_WINDOW.size}, &setup,
                bench->diagnostics)) {
        launchBattle(app, &setup);
        shareOfCore(app, 0, 1);
        sendFocus(SDL_WINDOWEVENT_FOCUS_GAINED);
        runAppFor(app, OPENING_TICKS);
        printAtMost("a battle that has waited 10 s, share of a core",
                    shareOfCore(app, WAIT_SECONDS, IDLE_SECONDS), "%", 10);
        pushScreen(app, SCREEN_PAUSE);
        printAtMost("a menu over a paused battle", shareOfCore(app, 2, IDLE_SECONDS), "%", 2);
        sendFocus(SDL_WINDOWEVENT_FOCUS_LOST);
        shareOfCore(app, 0, 3);
        printAtMost("the same, unfocused", shareOfCore(app, 0, IDLE_SECONDS), "%", 1);
        popScreen(app);
        SDL_HideWindow(app->engine.window);
        printAtMost("minimised", shareOfCore(app, 0, IDLE_SECONDS), "%", 1);
    }
    closeApp(app);
    free(app);
}

void benchFootprint(const Bench *bench)
{
    chooseSoftwareRenderer();
    SDL_setenv("SDL_AUDIODRIVER", "dummy", true);
    printLaunchTime(bench);
    printPeakMemory(bench, "peak memory in the demo", (const char *[3]){"--demo", "--speed=16"});
    printPeakMemory(bench, "peak memory in an arena",
                    (const char *[3]){"--map=arena", "--wizards=hard", "--speed=16"});
    printPeakMemory(bench, "peak memory in the last mission",
                    (const char *[3]){"--map=mission-12", "--wizards=hard", "--speed=16"});
    printIdleCost(bench);
}
#else
void benchFootprint(const Bench *bench)
{
    (void)bench;
    puts("  This one runs only on Linux.");
}
#endif
