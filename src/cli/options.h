/* Parses the command line. The strings in Options point into argv, which must outlive it. Bad usage
 * is reported on standard error. */
#pragma once

#include <stdio.h>

#include "content/setup.h"
#include "save/output_file.h"

enum { EXIT_DONE, EXIT_FAILED, EXIT_USAGE };

/* What the program was asked to do. Of the tasks from TASK_CHECK on, only one may be given. */
typedef enum CliTask {
    TASK_PLAY,
    TASK_HELP,
    TASK_VERSION,
    TASK_CHECK,
    TASK_SIMULATE,
    TASK_VERIFY,
    TASK_EXPORT_DATA,
    TASK_IMPORT_DATA,
    TASK_RENDER_MAP,
    TASK_PACK_MOD,
    TASK_NEW_MOD
} CliTask;

/* A --side option for a side other than the first two, whose place depends on the map. */
typedef struct SideOption {
    Line id;
    Controller controller;
} SideOption;

typedef struct Options {
    CliTask task;
    Setup setup;
    bool demo;
    bool playsRun, daily;
    bool edits;        /* the map is `setup.map` */
    const char *runId; /* NULL for the first run that can be played */
    int tier;
    Names relics;
    bool seedGiven;
    bool controllerGiven[SIDE_GHOSTS + 1];
    ARRAY(SideOption) sides;
    Names mods;
    Names commands; /* for the console */
    const char *userFolder;
    const char *dataZip; /* of --export-data or --import-data */
    const char *load, *replay, *save, *record, *verify;

    Point window; /* 0 if not given */
    bool fullscreen, mute;
    double speed; /* 0 if not given */
    int ticks;    /* -1 if not given */
    const char *screenshot, *trace;

    const char *checkPath; /* of --check or --pack-mod */
    int battles;
    int jobs; /* 0 for one thread on each core */
    bool json, escapes;
    const char *compare, *html;
    const char *output; /* of --pack-mod, or of --render-map, whose map is `setup.map` */
    const char *newMod;
} Options;

/* An option that names a file to write. */
typedef struct OutputOption {
    const char *option, *path;
    OutputKind kind;
} OutputOption;

typedef struct OutputOptions {
    OutputOption items[6];
    int count;
} OutputOptions;

/* The output files that the options name. */
OutputOptions outputsOf(const Options *options);

/* Returns false, and reports it as bad usage, if --side names a side that the map lacks. */
bool checkSideOptions(const Options *options, const Map *map);
/* Gives the map's sides to the players that the options name. */
void applySideOptions(const Options *options, const Map *map, Setup *setup);

/* Returns false on bad usage. Call freeOptions() either way. */
bool parseOptions(Options *options, int argc, char **argv);
void freeOptions(Options *options);
void printHelp(FILE *stream);
