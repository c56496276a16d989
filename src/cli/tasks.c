#include "cli/tasks.h"

static int runWithContent(const Options *options, Files *files, Diagnostics *diagnostics)
{
    Content *content = loadContent(files, diagnostics);
    int status = content ? runSimulation(options, content, diagnostics) : EXIT_FAILED;
    destroyContent(content);
    return status;
}

int runCommandLine(int argc, char **argv)
{
    Options options;
    int status = EXIT_USAGE;
    if (parseOptions(&options, argc, argv)) {
        Files files;
        Diagnostics diagnostics = {0};
        bool good = openFiles(&files, argv[0], NULL, &diagnostics);
        for (int i = 0; i < options.mods.count && good; i++) {
            good = addMod(&files, options.mods.items[i], &diagnostics);
        }
        status = good ? runWithContent(&options, &files, &diagnostics) : EXIT_FAILED;
        printDiagnostics(&diagnostics, stderr);
        freeDiagnostics(&diagnostics);
        closeFiles(&files);
    }
    freeOptions(&options);
    return status;
}
