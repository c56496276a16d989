/* Loads the content that the chosen task needs, runs the task, and reports its errors. */
#include "cli/tasks.h"

#include <stdlib.h>
#include <string.h>

#include "base/fault_log.h"
#include "cli/run_options.h"
#include "engine/engine.h"
#include "engine/host/host.h"

Line printable(const char *text)
{
    Line line = formatLine("%s", text);
    for (char *byte = line.text; *byte; byte++) {
        *byte = (char)((unsigned char)*byte < ' ' ? ' ' : *byte);
    }
    return line;
}

static int compareMessages(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* Sorted, since threads find them in any order. They do not change the exit status. */
static void printFaults(const Content *content)
{
    const char *messages[MAX_FAULTS];
    size_t count = 0;
    for (const char *message; content && (message = takeFault(content->rules.faults)) != NULL;) {
        messages[count++] = message;
    }
    qsort((void *)messages, count, sizeof *messages, compareMessages);
    for (size_t i = 0; i < count; i++) {
        fprintf(stderr, "%s\n", messages[i]);
    }
}

/* Continues after errors in the content, so that one run reports all of them. */
static int loadAndCheck(const Options *options, const char *program, Diagnostics *diagnostics)
{
    Files files = {0};
    ModLoader loader = {.program = program, .files = &files};
    ModSet set = {0};
    for (int i = 0; i < options->mods.count; i++) {
        addToModSet(&set, (Mod){.path = options->mods.items[i], .required = true});
    }
    if (options->checkPath && isModPath(options->checkPath)) {
        addToModSet(&set, (Mod){.path = options->checkPath, .required = true});
    }
    if (arrangeModSet(&loader, &set, diagnostics) && mountModSet(&loader, &set, diagnostics)) {
        set.content = loadDraftContent(&files, diagnostics);
    }
    int status = runCheck(options, set.content, diagnostics);
    if (status == EXIT_DONE && options->task == TASK_PACK_MOD) {
        status = runPackMod(options, set.content, diagnostics);
    }
    freeModSet(&set);
    closeFiles(&files);
    return status;
}

static bool checkHauntingOption(const Options *options, const Content *content)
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

static bool checkSizeOption(const Options *options, const Content *content)
{
    Point size = options->setup.size;
    if (maxInt(size.x, size.y) <= MAX_ARENA_SIZE || !isArena(content, options->setup.map)) {
        return true;
    }
    fprintf(stderr, "sdl2TBS: error: an arena needs a --size from %dx%d to the limit of %dx%d\n",
            MIN_ARENA_SIZE, MIN_ARENA_SIZE, MAX_ARENA_SIZE, MAX_ARENA_SIZE);
    return false;
}

/* Loads the same mods again, and that of --compare after them. */
static int runComparison(const Options *options, const ModManager *without,
                         Diagnostics *diagnostics)
{
    if (findActiveMod(&without->current, options->compare)) {
        fputs(
            "sdl2TBS: error: the mod of --compare is on already, so there is nothing to compare it "
            "with\n",
            stderr);
        return EXIT_USAGE;
    }
    ModManager with = {.program = without->program, .userFolder = without->userFolder};
    for (int i = 0; i < options->mods.count; i++) {
        addNamedMod(&with, options->mods.items[i]);
    }
    addNamedMod(&with, options->compare);
    int status = EXIT_FAILED;
    if (openModManager(&with, diagnostics)) {
        const Content *content = with.current.content;
        status = checkHauntingOption(options, content) && checkSizeOption(options, content) &&
                         checkSquadOption(options, content) &&
                         checkVariablesOption(options, content)
                     ? runSimulation(options, without->current.content, content, diagnostics)
                     : EXIT_USAGE;
        printFaults(content);
    }
    closeModManager(&with);
    return status;
}

static int runWithContent(const Options *options, ModManager *modManager, Diagnostics *diagnostics)
{
    const Content *content = modManager->current.content;
    if (!checkHauntingOption(options, content) || !checkSizeOption(options, content) ||
        !checkSquadOption(options, content) ||
        (!options->compare && !checkVariablesOption(options, content))) {
        return EXIT_USAGE;
    }
    switch (options->task) {
    case TASK_SIMULATE:
        return options->compare ? runComparison(options, modManager, diagnostics)
                                : runSimulation(options, content, NULL, diagnostics);
    case TASK_VERIFY:
        return runVerify(options, modManager, diagnostics);
    case TASK_RENDER_MAP:
        return runRenderMap(options, content, diagnostics);
    case TASK_EXPORT_DATA:
    case TASK_IMPORT_DATA:
        return runDataTransfer(options, modManager->userFolder, diagnostics);
    case TASK_NEW_MOD:
        return runNewMod(options, content, diagnostics);
    default:
        return runGame(options, modManager, diagnostics);
    }
}

/* A result that a script reads must not depend on what is in the player's mods/. Those mods are
 * therefore loaded only in a window, for a replay that names them, or with --user-dir. */
static int runWithMods(const Options *options, const char *program, Diagnostics *diagnostics)
{
    bool plays = options->task == TASK_PLAY;
    bool movesData = options->dataZip != NULL;
    bool needsFolder = !options->userFolder && (plays || movesData || options->task == TASK_VERIFY);
    unsetEmptyDataHome();
    char *defaultFolder = needsFolder ? SDL_GetPrefPath("", "sdl2TBS") : NULL;
    if (defaultFolder) {
        useForwardSlashes(defaultFolder);
        defaultFolder[strlen(defaultFolder) - 1] = '\0'; /* remove the trailing slash */
    }
    ModManager modManager = {.program = program,
                             .userFolder = defaultFolder ? defaultFolder : options->userFolder,
                             .gameIsFixed = isInBrowser(),
                             .validate = plays ? validateContent : NULL};
    for (int i = 0; i < options->mods.count; i++) {
        addNamedMod(&modManager, options->mods.items[i]);
    }
    int status = EXIT_FAILED;
    if ((plays || movesData) && !modManager.userFolder) {
        reportFileError(diagnostics, "sdl2TBS",
                        "there is no folder for saves (%s); name one with --user-dir",
                        SDL_GetError());
    } else if (openModManager(&modManager, diagnostics)) {
        status = runWithContent(options, &modManager, diagnostics);
        printFaults(modManager.current.content);
        printFaults(modManager.staged.content); /* --verify plays with the replay's mods */
    }
    closeModManager(&modManager);
    SDL_free(defaultFolder);
    return status;
}

/* SDL's message box grows as wide as its longest line, even past the edge of the screen. */
static Line wrapForMessageBox(Line line)
{
    enum { COLUMNS = 80 };
    for (char *start = line.text, *at = start; *at; at++) {
        if (*at == ' ' && at - start >= COLUMNS) {
            *at = '\n';
            start = at;
        }
    }
    return line;
}

/* Shows the first error in a message box, since a player who started the game from an icon has no
 * terminal. */
static void showFailure(const Options *options, const Diagnostics *diagnostics)
{
    for (int i = 0; i < diagnostics->list.count && options->task == TASK_PLAY && options->ticks < 0;
         i++) {
        const Diagnostic *diagnostic = &diagnostics->list.items[i];
        if (diagnostic->severity == SEVERITY_ERROR) {
            SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "sdl2TBS",
                                     wrapForMessageBox(describeDiagnostic(diagnostic)).text, NULL);
            return;
        }
    }
}

static bool checkOutputs(const Options *options, Diagnostics *diagnostics)
{
    OutputOptions outputs = outputsOf(options);
    bool safe = true;
    for (int i = 0; i < outputs.count; i++) {
        safe &= checkOutputFile(outputs.items[i].path, outputs.items[i].kind, diagnostics);
    }
    return safe;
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
    Diagnostics diagnostics = {0};
    bool checks = options->task == TASK_CHECK || options->task == TASK_PACK_MOD;
    int status = !checkOutputs(options, &diagnostics) ? EXIT_FAILED
                 : checks                             ? loadAndCheck(options, program, &diagnostics)
                                                      : runWithMods(options, program, &diagnostics);
    printDiagnostics(&diagnostics, stderr);
    if (status == EXIT_FAILED && !isInBrowser()) {
        showFailure(options, &diagnostics);
    }
    freeDiagnostics(&diagnostics);
    return status;
}

int runCommandLine(int argc, char **argv)
{
    attachConsole();
    for (int i = 1; i < argc; i++) {
        useForwardSlashes(argv[i]);
    }
    Options options;
    int status = parseOptions(&options, argc, argv) ? runTask(&options, argv[0]) : EXIT_USAGE;
    freeOptions(&options);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("sdl2TBS: error: cannot write the output");
        status = EXIT_FAILED;
    }
    return status;
}
