#include "cli/tasks.h"

#include <SDL.h>

static bool mountMods(const Options *options, Files *files, Diagnostics *diagnostics)
{
    for (int i = 0; i < options->mods.count; i++) {
        addMod(files, options->mods.items[i], diagnostics);
    }
    if (options->checkPath && isModPath(options->checkPath)) {
        addMod(files, options->checkPath, diagnostics);
    }
    return diagnostics->errors == 0;
}

static bool knowsHaunting(const Options *options, const Content *content)
{
    const char *id = options->setup.haunting;
    if (!id || findData(content, CATALOGUE_HAUNTINGS, id)) {
        return true;
    }
    Suggestion suggestion = {.word = id};
    suggestRecord(content->catalogues, CATALOGUE_HAUNTINGS, &suggestion);
    fprintf(stderr, "sdl2TBS: error: data/hauntings.yaml has no '%s'%s\n", id,
            didYouMean(&suggestion).text);
    return false;
}

static int play(const Options *options, const Content *content, Diagnostics *diagnostics)
{
    char *usual = options->userFolder ? NULL : SDL_GetPrefPath("", "sdl2TBS");
    const char *folder = usual ? usual : options->userFolder;
    int status = EXIT_FAILED;
    if (folder) {
        status = runGame(options, content, folder, diagnostics);
    } else {
        reportFileError(diagnostics, "sdl2TBS",
                        "there is no folder for saves (%s); name one with --user-dir",
                        SDL_GetError());
    }
    SDL_free(usual);
    return status;
}

static int (*const RUNNERS[])(const Options *, const Content *,
                              Diagnostics *) = {[TASK_PLAY] = play,
                                                [TASK_SIMULATE] = runSimulation,
                                                [TASK_RENDER_MAP] = runRenderMap,
                                                [TASK_NEW_MOD] = runNewMod};

static int runWithFiles(const Options *options, Files *files, Diagnostics *diagnostics)
{
    Content *content = !mountMods(options, files, diagnostics) ? NULL
                       : options->task == TASK_CHECK ? loadDraftContent(files, diagnostics)
                                                     : loadContent(files, diagnostics);
    int status = EXIT_FAILED;
    if (content && !knowsHaunting(options, content)) {
        status = EXIT_USAGE;
    } else if (options->task == TASK_CHECK) {
        status = runCheck(options, content, diagnostics);
    } else if (content) {
        status = RUNNERS[options->task](options, content, diagnostics);
    }
    destroyContent(content);
    return status;
}

/* Someone who started the game from an icon has no terminal to read. */
static void showFailure(const Options *options, const Diagnostics *diagnostics)
{
    for (int i = 0; i < diagnostics->list.count && options->task == TASK_PLAY && options->ticks < 0;
         i++) {
        const Diagnostic *diagnostic = &diagnostics->list.items[i];
        if (diagnostic->severity == SEVERITY_ERROR) {
            SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "sdl2TBS",
                                     describeDiagnostic(diagnostic).text, NULL);
            return;
        }
    }
}

static int runTask(const Options *options, const char *program)
{
    if (options->task == TASK_HELP) {
        printHelp(stdout);
        return EXIT_DONE;
    }
    if (options->task == TASK_VERSION) {
        puts("sdl2TBS " GAME_VERSION);
        return EXIT_DONE;
    }
    Files files;
    Diagnostics diagnostics = {0};
    int status = openFiles(&files, program, NULL, &diagnostics)
                     ? runWithFiles(options, &files, &diagnostics)
                     : EXIT_FAILED;
    printDiagnostics(&diagnostics, stderr);
    showFailure(options, &diagnostics);
    freeDiagnostics(&diagnostics);
    closeFiles(&files);
    return status;
}

int runCommandLine(int argc, char **argv)
{
    Options options;
    int status = parseOptions(&options, argc, argv) ? runTask(&options, argv[0]) : EXIT_USAGE;
    freeOptions(&options);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("sdl2TBS: error: cannot write the output");
        status = EXIT_FAILED;
    }
    return status;
}
