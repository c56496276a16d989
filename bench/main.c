/* sdl2TBS-bench: runs the benchmarks that are named, or all of them. */
#include <string.h>

#include "window.h"

enum { EXIT_DONE, EXIT_FAILED, EXIT_USAGE };

typedef struct Benchmark {
    const char *name, *title;
    void (*run)(const Bench *bench);
} Benchmark;

static const Benchmark BENCHMARKS[] = {
    {"paths", "Shortest paths, against libtcod's A*", benchPaths},
    {"sight", "Field of view, against libtcod's symmetric shadowcasting", benchSight},
    {"ai", "The AI's CPU time for each action", benchAi},
    {"tenfold", "The AI with ten times the map and units", benchTenfold},
    {"largest", "512x512 with 1,000 units", benchLargest},
    {"ticks", "The same map in the whole game, with autosaves", benchTicks},
    {"frames", "A battle's frame at 1280x720, in software", benchFrames},
    {"zoom", "The first zoom past 2.5x, which loads larger art", benchCloseUps},
    {"mission", "Every frame of the last mission, at speed 8", benchMission},
    {"editing", "Painting in the editor, on a small map and on the largest", benchEditing},
    {"editor-frames", "The same in the editor's window", benchEditorFrames},
    {"footprint", "Launch, memory, and idling", benchFootprint},
};

static const Benchmark *findBenchmark(const char *name)
{
    for (int i = 0; i < COUNT_OF(BENCHMARKS); i++) {
        if (strcmp(BENCHMARKS[i].name, name) == 0) {
            return &BENCHMARKS[i];
        }
    }
    return NULL;
}

static void printUsage(FILE *stream)
{
    fputs("Usage: sdl2TBS-bench [NAME...]                 run these benchmarks, or all\n"
          "       sdl2TBS-bench paths FILE.map FILE.scen  print the length of each path\n\n",
          stream);
    for (int i = 0; i < COUNT_OF(BENCHMARKS); i++) {
        fprintf(stream, "  %-10s %s\n", BENCHMARKS[i].name, BENCHMARKS[i].title);
    }
}

static bool asksForLengths(int argc, char **argv)
{
    return argc == 4 && strcmp(argv[1], "paths") == 0 && !findBenchmark(argv[2]);
}

static void runBenchmarks(const Bench *bench, int count, char **names)
{
    for (int i = 0; i < (count > 0 ? count : COUNT_OF(BENCHMARKS)); i++) {
        const Benchmark *benchmark = count > 0 ? findBenchmark(names[i]) : &BENCHMARKS[i];
        printf("%s%s\n", i > 0 ? "\n" : "", benchmark->title);
        benchmark->run(bench);
    }
}

static int run(int argc, char **argv)
{
    Diagnostics diagnostics = {0};
    ModManager modManager = {.program = argv[0]};
    const Content *content =
        openModManager(&modManager, &diagnostics) ? modManager.current.content : NULL;
    /* The whole game autosaves, so its files go into the build folder. */
    Line userFolder = formatLine("%s-user", argv[0]);
    modManager.userFolder = userFolder.text;
    Bench bench = {argv[0], &modManager, content, &diagnostics};
    if (content && asksForLengths(argc, argv)) {
        printPathLengths(&bench, argv[2], argv[3]);
    } else if (content) {
        runBenchmarks(&bench, argc - 1, argv + 1);
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        reportFileError(&diagnostics, "sdl2TBS-bench", "cannot write the output");
    }
    int status = diagnostics.errors > 0 ? EXIT_FAILED : EXIT_DONE;
    printDiagnostics(&diagnostics, stderr);
    freeDiagnostics(&diagnostics);
    closeModManager(&modManager);
    return status;
}

int main(int argc, char **argv)
{
    for (int i = 1; i < argc && !asksForLengths(argc, argv); i++) {
        if (strcmp(argv[i], "--help") == 0) {
            printUsage(stdout);
            return EXIT_DONE;
        }
        if (!findBenchmark(argv[i])) {
            fprintf(stderr, "sdl2TBS-bench: error: there is no benchmark '%s'\n", argv[i]);
            printUsage(stderr);
            return EXIT_USAGE;
        }
    }
    return run(argc, argv);
}
