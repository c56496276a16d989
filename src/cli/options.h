/* The command line. Text in the options points into argv. */
#pragma once

#include <stdio.h>

#include "content/setup.h"
#include "save/output_file.h"

enum { EXIT_DONE, EXIT_FAILED, EXIT_USAGE };

typedef enum Task {
    TASK_PLAY,
    TASK_HELP,
    TASK_VERSION,
    TASK_CHECK,
    TASK_SIMULATE,
    TASK_VERIFY,
    TASK_RENDER_MAP,
    TASK_NEW_MOD
} Task;

typedef struct Options {
    Task task;
    Setup setup;
    bool demo;
    bool seedGiven;
    bool controllerGiven[SIDE_COUNT];
    Names mods;
    const char *userFolder;
    const char *load, *replay, *save, *record, *verify;

    Point window; /* 0 if not given */
    bool fullscreen, mute;
    double speed; /* 0 if not given */
    int ticks;    /* -1 if not given */
    const char *screenshot, *trace;

    const char *checkPath;
    int battles;
    int jobs; /* 0 for one to each core */
    bool json;
    const char *output; /* of --render-map, whose map is the setup's */
    const char *newMod;
} Options;

typedef struct Output {
    const char *option, *path;
    OutputKind kind;
} Output;

typedef struct Outputs {
    Output items[5];
    int count;
} Outputs;

/* The files that the options ask to have written. */
Outputs outputsOf(const Options *options);

/* On bad usage, says why on standard error and returns false. Call freeOptions() either way. */
bool parseOptions(Options *options, int argc, char **argv);
void freeOptions(Options *options);
void printHelp(FILE *stream);
