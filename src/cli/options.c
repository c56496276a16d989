/* Each option is one row of OPTION_SPECS, which makes the table for getopt_long(), the help text
 * and the suggestions for misspelt options. finishOptions() then fills in defaults and checks that
 * the options go together. */
#include "cli/options.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "content/campaign/state.h"

enum { MIN_WINDOW_WIDTH = 320, MIN_WINDOW_HEIGHT = 200, MAX_WINDOW_SIZE = 8192 };

/* Stores a value in the options. Returns NULL, or a description of a valid value for the error
 * message. */
typedef const char *(*OptionReader)(Options *options, const char *value);

/* Reads a number from `low` to `high`, and advances `text` past it. */
static bool scanUnsigned(const char **text, uint64_t low, uint64_t high, uint64_t *number)
{
    char *end = NULL;
    errno = 0;
    *number = strtoumax(*text, &end, 10);
    bool good = isdigit((unsigned char)**text) && errno == 0 && *number >= low && *number <= high;
    *text = end;
    return good;
}

static bool parseCount(const char *text, int low, int high, int *count)
{
    uint64_t number = 0;
    bool good = scanUnsigned(&text, (uint64_t)low, (uint64_t)high, &number) && !*text;
    *count = good ? (int)number : 0;
    return good;
}

static bool parseSize(const char *text, Point least, int most, Point *size)
{
    uint64_t width = 0;
    bool good = scanUnsigned(&text, (uint64_t)least.x, (uint64_t)most, &width) &&
                (*text == 'x' || *text == 'X') && parseCount(text + 1, least.y, most, &size->y);
    size->x = good ? (int)width : 0;
    return good;
}

static const char *readTask(Options *options, CliTask task)
{
    bool conflicts = options->task >= TASK_CHECK && task >= TASK_CHECK && options->task != task;
    options->task = options->task == TASK_HELP ? TASK_HELP : task;
    return conflicts ? "to be the only task on the command line" : NULL;
}

static const char *readHelp(Options *options, const char *value)
{
    (void)value;
    return readTask(options, TASK_HELP);
}

static const char *readVersion(Options *options, const char *value)
{
    (void)value;
    return readTask(options, TASK_VERSION);
}

static const char *readCheck(Options *options, const char *value)
{
    options->checkPath = value;
    return readTask(options, TASK_CHECK);
}

static const char *readSimulate(Options *options, const char *value)
{
    return parseCount(value, 1, 10000000, &options->battles) ? readTask(options, TASK_SIMULATE)
                                                             : "a number from 1 to 10000000";
}

static const char *readRenderMap(Options *options, const char *value)
{
    options->setup.map = value;
    return readTask(options, TASK_RENDER_MAP);
}

static const char *readNewMod(Options *options, const char *value)
{
    options->newMod = value;
    return readTask(options, TASK_NEW_MOD);
}

static const char *readPackMod(Options *options, const char *value)
{
    options->checkPath = value;
    return isModPath(value) ? readTask(options, TASK_PACK_MOD) : "a mod's folder";
}

static const char *readVerify(Options *options, const char *value)
{
    options->verify = value;
    return readTask(options, TASK_VERIFY);
}

static const char *readExportData(Options *options, const char *value)
{
    options->dataZip = value;
    return readTask(options, TASK_EXPORT_DATA);
}

static const char *readImportData(Options *options, const char *value)
{
    options->dataZip = value;
    return readTask(options, TASK_IMPORT_DATA);
}

static const char *readJobs(Options *options, const char *value)
{
    return parseCount(value, 1, 1024, &options->jobs) ? NULL : "a number from 1 to 1024";
}

static const char *readSeed(Options *options, const char *value)
{
    options->seedGiven = true;
    bool good = scanUnsigned(&value, 0, UINT64_MAX, &options->setup.seed) && !*value;
    return good ? NULL : "a number from 0 to 18446744073709551615";
}

static const char *readVariables(Options *options, const char *value)
{
    Arena arena = {0};
    bool good = parseValues(value, &arena, &(NamedValues){0});
    freeArena(&arena);
    options->setup.story = value;
    return good ? NULL : "variables with whole numbers, such as trust=2,alarm=1";
}

static const char *readSize(Options *options, const char *value)
{
    bool good =
        parseSize(value, (Point){MIN_MAZE_SIZE, MIN_MAZE_SIZE}, MAX_MAP_SIZE, &options->setup.size);
    return good ? NULL : "a size from 10x10 to the limit of 512x512";
}

static const char *readWindow(Options *options, const char *value)
{
    bool good = parseSize(value, (Point){MIN_WINDOW_WIDTH, MIN_WINDOW_HEIGHT}, MAX_WINDOW_SIZE,
                          &options->window);
    return good ? NULL : "a size from 320x200 to 8192x8192";
}

static bool parseController(const char *text, Controller *controller)
{
    int index = indexOfName(CONTROLLER_NAMES, text);
    *controller = (Controller)maxInt(index, 0);
    return index >= 0 && index <= CONTROLLER_HUMAN;
}

static const char *readController(Options *options, Side side, const char *value)
{
    options->controllerGiven[side] = true;
    return parseController(value, &options->setup.controllers[side])
               ? NULL
               : "human, easy, normal or hard";
}

static const char *readSide(Options *options, const char *value)
{
    const char *equals = strrchr(value, '=');
    SideOption side = {0};
    if (!equals || equals == value || !parseController(equals + 1, &side.controller)) {
        return "ID=WHO, where WHO is human, easy, normal or hard";
    }
    appendBytes(&side.id, value, (size_t)(equals - value));
    bool isWizards = sameIgnoringCase(side.id.text, WIZARDS_ID);
    if (isWizards || sameIgnoringCase(side.id.text, GHOSTS_ID)) {
        return readController(options, isWizards ? SIDE_WIZARDS : SIDE_GHOSTS, equals + 1);
    }
    ARRAY_PUSH(&options->sides, side);
    return NULL;
}

static const char *readWizards(Options *options, const char *value)
{
    return readController(options, SIDE_WIZARDS, value);
}

static const char *readGhosts(Options *options, const char *value)
{
    return readController(options, SIDE_GHOSTS, value);
}

static const char *readMod(Options *options, const char *value)
{
    ARRAY_PUSH(&options->mods, value);
    return NULL;
}

static const char *readCommand(Options *options, const char *value)
{
    options->setup.console = true;
    ARRAY_PUSH(&options->commands, value);
    return NULL;
}

static const char *readEdit(Options *options, const char *value)
{
    options->edits = true;
    options->setup.map = value ? value : options->setup.map;
    return NULL;
}

static const char *readRun(Options *options, const char *value)
{
    options->playsRun = true;
    options->runId = value;
    return NULL;
}

static const char *readDaily(Options *options, const char *value)
{
    (void)value;
    options->playsRun = options->daily = true;
    return NULL;
}

static const char *readTier(Options *options, const char *value)
{
    return parseCount(value, 0, 1000, &options->tier) ? NULL : "the number of a tier, from 0";
}

static const char *readRelic(Options *options, const char *value)
{
    ARRAY_PUSH(&options->relics, value);
    return NULL;
}

static const char *readSpeed(Options *options, const char *value)
{
    const char *end = NULL;
    options->speed = parseNumber(value, &end);
    return !*end && options->speed >= 0.25 && options->speed <= 64 ? NULL
                                                                   : "a number from 0.25 to 64";
}

static const char *readTicks(Options *options, const char *value)
{
    return parseCount(value, 0, 2000000000, &options->ticks) ? NULL
                                                             : "a number from 0 to 2000000000";
}

typedef struct OptionSpec {
    const char *name;
    const char *argument; /* NULL for none; in brackets if optional */
    const char *help;
    OptionReader read; /* if NULL, the member at `offset` is set to the value, or to true */
    size_t offset;
    const char *heading; /* starts a section of the help */
} OptionSpec;

#define INTO(member) .offset = offsetof(Options, member)

static const OptionSpec OPTION_SPECS[] = {
    {"demo", NULL, "Watch AI-against-AI battles, one after another", INTO(demo),
     .heading = "Battle"},
    {"map", "NAME|FILE", "Start on this map; 'skirmish' and 'arena' are generated",
     INTO(setup.map)},
    {"seed", "N", "Seed of the generated map and of the dice", .read = readSeed},
    {"size", "WxH", "Size of the generated map, in tiles", .read = readSize},
    {"vars", "NAME=N,...", "With --map: variables to start with, as a campaign sets them",
     .read = readVariables},
    {"haunting", "ID", "Its ghosts: few, usual, horde or court", INTO(setup.haunting)},
    {"wizards", "WHO", "Who plays the wizards: human, easy, normal or hard", .read = readWizards},
    {"ghosts", "WHO", "Who plays the ghosts", .read = readGhosts},
    {"side", "ID=WHO", "Who plays any side of the map; may repeat", .read = readSide},
    {"mod", "PATH", "Load a mod folder or zip; may repeat, later wins", .read = readMod},
    {"console", NULL, "Give the battle a modder's console; it earns no progress",
     INTO(setup.console)},
    {"command", "TEXT", "Give that console a command at the start; may repeat",
     .read = readCommand},
    {"edit", "[MAP]", "Open the editor, on this map or a copy of it", .read = readEdit},

    {"run", "[=ID]", "Start a run; goes with --seed, --demo and --simulate", .read = readRun,
     .heading = "Runs"},
    {"daily", NULL, "Start today's run, which is the same for everyone", .read = readDaily},
    {"squad", "ID,ID,ID", "The wizards of a run, a generated map or a roster, locked or not",
     INTO(setup.squad)},
    {"tier", "N", "The run's difficulty, from 0", .read = readTier},
    {"relic", "ID", "With --run --simulate: start with this relic; may repeat", .read = readRelic},

    {"load", "FILE", "Carry on from a save", INTO(load), .heading = "Saves and replays"},
    {"save", "FILE", "On exit, write a save", INTO(save)},
    {"replay", "FILE", "Watch a replay", INTO(replay)},
    {"record", "FILE", "Write the first battle as a replay", INTO(record)},
    {"export-data", "ZIP", "Pack all your saves, runs, settings and mods", .read = readExportData},
    {"import-data", "ZIP", "Add those of such a zip to yours", .read = readImportData},

    {"window", "WxH", "Size of the window", .read = readWindow, .heading = "Window"},
    {"fullscreen", NULL, "Fill the screen", INTO(fullscreen)},
    {"mute", NULL, "Play no sound", INTO(mute)},
    {"speed", "N", "Run battles N times as fast", .read = readSpeed},
    {"user-dir", "DIR", "Where saves, settings and mods live", INTO(userFolder)},
    {"ticks", "N", "Run N ticks without waiting, draw the last, and exit", .read = readTicks},
    {"screenshot", "FILE", "On exit, write the last frame as PNG", INTO(screenshot)},
    {"trace", "FILE", "Write the camera's state at each tick as CSV", INTO(trace)},

    {"check", "[PATH]", "Validate a mod or map, or the game's own data", .read = readCheck,
     .heading = "Without a window"},
    {"simulate", "N", "Play N battles, or runs, and report the wins", .read = readSimulate},
    {"jobs", "N", "Threads for --simulate; the default is one a core", .read = readJobs},
    {"escapes", NULL, "With --simulate: how often walking avoids all damage", INTO(escapes)},
    {"compare", "PATH", "With --simulate: the same seeds with and without this mod", INTO(compare)},
    {"html", "FILE", "With --simulate: also write the report as a web page", INTO(html)},
    {"json", NULL, "With --check or --simulate: print the result as JSON", INTO(json)},
    {"verify", "FILE", "Re-run a replay and name the first difference", .read = readVerify},
    {"render-map", "MAP", "Draw a whole map, into the file of --output", .read = readRenderMap},
    {"output", "FILE", "The file that --render-map or --pack-mod writes", INTO(output)},
    {"new-mod", "DIR", "Write a small working mod to start from", .read = readNewMod},
    {"pack-mod", "DIR", "Check a mod, and pack it into a zip for sharing", .read = readPackMod},
    {"help", NULL, "Show this", .read = readHelp},
    {"version", NULL, "Show the version", .read = readVersion},
};

enum { OPTION_COUNT = COUNT_OF(OPTION_SPECS), FIRST_OPTION_CODE = 256 };

void printHelp(FILE *stream)
{
    fputs(
        "Usage: sdl2TBS [options]\n"
        "Wizards vs Ghosts, a turn-based tactics game. With no options, it opens the title menu.\n",
        stream);
    for (int i = 0; i < OPTION_COUNT; i++) {
        if (OPTION_SPECS[i].heading) {
            fprintf(stream, "\n%s:\n", OPTION_SPECS[i].heading);
        }
        const char *argument = OPTION_SPECS[i].argument ? OPTION_SPECS[i].argument : "";
        Line usage = formatLine("--%s%s%s", OPTION_SPECS[i].name,
                                startsWith(argument, "[=") ? "" : " ", argument);
        fprintf(stream, "  %-22s %s\n", usage.text, OPTION_SPECS[i].help);
    }
    fputs("\nExit status: 0 done, 1 bad data or a failed write, 2 bad usage.\n", stream);
}

static bool usageError(Line why)
{
    fprintf(stderr, "sdl2TBS: error: %s\nTry 'sdl2TBS --help'.\n", why.text);
    return false;
}

static bool unknownOptionError(const char *word)
{
    Line name = {""};
    word += strspn(word, "-");
    appendBytes(&name, word, strcspn(word, "="));
    Suggestion suggestion = {.word = name.text};
    for (int i = 0; i < OPTION_COUNT; i++) {
        considerSuggestion(&suggestion, OPTION_SPECS[i].name);
    }
    return usageError(suggestion.best
                          ? formatLine("cannot use '%s' like that; did you mean '--%s'?", name.text,
                                       suggestion.best)
                          : formatLine("unknown option '%s'", name.text));
}

static bool applyOption(Options *options, const OptionSpec *spec, const char *value)
{
    char *member = (char *)options + spec->offset;
    const char *expected = NULL;
    if (value && !*value) {
        expected = spec->argument;
    } else if (spec->read) {
        expected = spec->read(options, value);
    } else if (spec->argument) {
        memcpy(member, &value, sizeof value);
    } else {
        *(bool *)member = true;
    }
    return !expected || usageError(formatLine("--%s needs %s, not '%s'", spec->name, expected,
                                              value ? value : ""));
}

OutputOptions outputsOf(const Options *options)
{
    /* packMod() guards its own output. */
    const char *picture = options->task == TASK_PACK_MOD ? NULL : options->output;
    const OutputOption all[] = {{"save", options->save, OUTPUT_SAVE},
                                {"record", options->record, OUTPUT_REPLAY},
                                {"screenshot", options->screenshot, OUTPUT_PICTURE},
                                {"trace", options->trace, OUTPUT_TRACE},
                                {"html", options->html, OUTPUT_REPORT},
                                {"output", picture, OUTPUT_PICTURE}};
    OutputOptions outputs = {0};
    for (int i = 0; i < COUNT_OF(all); i++) {
        outputs.items[outputs.count] = all[i];
        outputs.count += all[i].path != NULL;
    }
    return outputs;
}

static bool checkOutputPaths(const Options *options)
{
    OutputOptions outputs = outputsOf(options);
    for (const OutputOption *output = outputs.items; output < outputs.items + outputs.count;
         output++) {
        if (options->replay && wouldReplace(output->path, options->replay)) {
            return usageError(formatLine("--%s would cut that replay short; give it another file",
                                         output->option));
        }
        for (const OutputOption *earlier = outputs.items; earlier < output; earlier++) {
            /* A save and a replay have the same format, so one file can be both. */
            if (output->kind != OUTPUT_REPLAY && wouldReplace(earlier->path, output->path)) {
                return usageError(
                    formatLine("--%s would write over what --%s writes; give it another file",
                               output->option, earlier->option));
            }
        }
    }
    return true;
}

static bool finishControllers(Options *options)
{
    bool aiOnly = options->demo || options->task == TASK_SIMULATE;
    bool namesPerson = false;
    for (Side side = 0; side < MAX_SIDES; side++) {
        Controller *controller = &options->setup.controllers[side];
        if (side > SIDE_GHOSTS || !options->controllerGiven[side]) {
            *controller = side == SIDE_WIZARDS && aiOnly ? CONTROLLER_NORMAL : CONTROLLER_DEFAULT;
        }
        namesPerson |= *controller == CONTROLLER_HUMAN;
    }
    for (int i = 0; i < options->sides.count; i++) {
        namesPerson |= options->sides.items[i].controller == CONTROLLER_HUMAN;
    }
    return !aiOnly || !namesPerson ||
           usageError(
               formatLine("--demo and --simulate are played by the AI: easy, normal or hard"));
}

static bool checkRunOptions(const Options *options)
{
    const Setup *setup = &options->setup;
    if (!options->playsRun) {
        return (options->tier == 0 && options->relics.count == 0) ||
               usageError(formatLine("--tier and --relic go with --run"));
    }
    if (options->task != TASK_PLAY && options->task != TASK_SIMULATE) {
        return usageError(formatLine("--run is played in a window, or with --simulate"));
    }
    if (options->daily && (options->task != TASK_PLAY || options->seedGiven || setup->squad ||
                           options->tier > 0 || options->controllerGiven[SIDE_GHOSTS])) {
        return usageError(formatLine("--daily is the same for everyone, so it does not go with "
                                     "--seed, --squad, --tier, --ghosts or --simulate"));
    }
    if (options->relics.count > 0 && options->task != TASK_SIMULATE) {
        return usageError(formatLine("--relic goes with --run --simulate"));
    }
    bool namesBattle = setup->map || setup->size.x > 0 || setup->haunting ||
                       options->sides.count > 0 || options->load || options->replay;
    return !namesBattle ||
           usageError(formatLine("a run makes its own battles, so --run does not go with --map, "
                                 "--size, --haunting, --side, --load or --replay"));
}

static bool finishTestOptions(Options *options)
{
    if ((options->compare || options->html) && options->task != TASK_SIMULATE) {
        return usageError(formatLine("--compare and --html go with --simulate"));
    }
    if (options->edits && (options->task != TASK_PLAY || options->playsRun || options->demo ||
                           options->setup.console || options->load || options->replay ||
                           options->save || options->record)) {
        return usageError(formatLine("--edit opens the editor, so it does not go with an option "
                                     "that starts, saves or checks a battle"));
    }
    if (!options->setup.console) {
        return true;
    }
    if (options->task != TASK_PLAY || options->playsRun || options->demo || options->replay) {
        return usageError(formatLine("--console and --command are for one battle in a window: "
                                     "they go with --map or --load"));
    }
    if (!options->setup.map && !options->load) {
        options->setup.map = options->setup.size.x > 0 ? SKIRMISH_MAP : ARENA_MAP;
    }
    return true;
}

static bool finishOptions(Options *options)
{
    if (!finishControllers(options)) {
        return false;
    }
    if (options->task == TASK_HELP || options->task == TASK_VERSION) {
        return true;
    }
    if (options->task == TASK_PACK_MOD) {
        if (options->setup.map ||
            (options->output && !endsWithIgnoringCase(options->output, ".zip"))) {
            return usageError(
                formatLine("--pack-mod takes no --map, and its --output ends in .zip"));
        }
    } else if ((options->task == TASK_RENDER_MAP) != (options->output != NULL)) {
        return usageError(formatLine("--render-map MAP and --output FILE go together"));
    }
    int starts =
        (options->load != NULL) + (options->replay != NULL) + (options->demo || options->setup.map);
    if (starts > 1) {
        return usageError(
            formatLine("--load and --replay bring their own battle, so neither goes with "
                       "the other, --map or --demo"));
    }
    if (options->task != TASK_PLAY &&
        (options->load || options->replay || options->save || options->record)) {
        return usageError(
            formatLine("--load, --save, --replay and --record are for the game in a window"));
    }
    if (options->json && options->task != TASK_CHECK && options->task != TASK_SIMULATE) {
        return usageError(formatLine("--json goes with --check or --simulate"));
    }
    if (options->escapes && options->task != TASK_SIMULATE) {
        return usageError(formatLine("--escapes goes with --simulate"));
    }
    return finishTestOptions(options) && checkRunOptions(options) && checkOutputPaths(options);
}

bool parseOptions(Options *options, int argc, char **argv)
{
    *options = (Options){.ticks = -1, .setup.seed = 1};
    struct option table[OPTION_COUNT + 1] = {{0}};
    for (int i = 0; i < OPTION_COUNT; i++) {
        const char *argument = OPTION_SPECS[i].argument;
        int takes = !argument          ? no_argument
                    : *argument == '[' ? optional_argument
                                       : required_argument;
        table[i] = (struct option){OPTION_SPECS[i].name, takes, NULL, FIRST_OPTION_CODE + i};
    }
    optind = 0;
    opterr = 0;
    for (int code; (code = getopt_long(argc, argv, ":h", table, NULL)) != -1;) {
        if (code == 'h') {
            options->task = TASK_HELP;
        } else if (code == ':') {
            const OptionSpec *spec = &OPTION_SPECS[optopt - FIRST_OPTION_CODE];
            return usageError(formatLine("--%s needs %s after it", spec->name, spec->argument));
        } else if (code == '?') {
            bool isLetter = optopt > 0 && optopt < FIRST_OPTION_CODE;
            return unknownOptionError(isLetter ? formatLine("%c", optopt).text : argv[optind - 1]);
        } else if (!applyOption(options, &OPTION_SPECS[code - FIRST_OPTION_CODE], optarg)) {
            return false;
        }
    }
    /* getopt takes an optional argument only after '='. */
    if (options->task == TASK_CHECK && !options->checkPath && optind < argc) {
        options->checkPath = argv[optind++];
    }
    if (options->edits && !options->setup.map && optind < argc) {
        options->setup.map = argv[optind++];
    }
    if (optind < argc) {
        return usageError(formatLine(
            "unexpected '%s'; a map goes after --map, and a mod after --mod", argv[optind]));
    }
    return finishOptions(options);
}

bool checkSideOptions(const Options *options, const Map *map)
{
    for (int i = 0; i < options->sides.count; i++) {
        const char *id = options->sides.items[i].id.text;
        if (findSide(map, id) == SIDE_NONE) {
            Line known = formatLine("%s", map->sides[0].id);
            for (Side side = 1; side < map->sideCount; side++) {
                known = formatLine("%s, %s", known.text, map->sides[side].id);
            }
            return usageError(formatLine("the map has no side '%s'; it has %s", id, known.text));
        }
    }
    return true;
}

void applySideOptions(const Options *options, const Map *map, Setup *setup)
{
    for (Side side = SIDE_WIZARDS; side <= SIDE_GHOSTS; side++) {
        if (options->controllerGiven[side]) {
            setup->controllers[side] = options->setup.controllers[side];
        }
    }
    for (int i = 0; i < options->sides.count; i++) {
        Side side = findSide(map, options->sides.items[i].id.text);
        if (side != SIDE_NONE) {
            setup->controllers[side] = options->sides.items[i].controller;
        }
    }
}

void freeOptions(Options *options)
{
    ARRAY_FREE(&options->sides);
    ARRAY_FREE(&options->mods);
    ARRAY_FREE(&options->commands);
    ARRAY_FREE(&options->relics);
}
