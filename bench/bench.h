/* What the benchmarks share. Each is one file with one function, and one row of the table in
 * main.c. docs/performance.md has the figures and the method. */
#pragma once

#include "save/mod_manager.h"

typedef struct Bench {
    const char *program; /* argv[0] */
    ModManager *modManager;
    const Content *content; /* owned by the mod manager */
    Diagnostics *diagnostics;
} Bench;

/* Each prints its figures. It reports an error if it cannot run, or if the code that it times
 * gives a wrong answer. A missed target is a figure and not an error. */
void benchPaths(const Bench *bench);
void benchSight(const Bench *bench);
void benchAi(const Bench *bench);
void benchTenfold(const Bench *bench);
void benchLargest(const Bench *bench);
void benchTicks(const Bench *bench);
void benchFrames(const Bench *bench);
void benchCloseUps(const Bench *bench);
void benchMission(const Bench *bench);
void benchEditing(const Bench *bench);
void benchEditorFrames(const Bench *bench);
void benchFootprint(const Bench *bench);

/* Prints the length of the game's path for each case of a Moving AI scenario, one per line. */
void printPathLengths(const Bench *bench, const char *mapFile, const char *scenarioFile);

/* CPU time used by this process, which other load on the machine hardly affects. */
double cpuSeconds(void);

typedef struct Job {
    void (*run)(void *context);
    void *context;
    double seconds; /* the result: its quickest run */
} Job;

/* Runs the jobs in turn, `rounds` times over, so that a period of high load slows them all
 * alike. */
void timeJobs(Job *jobs, int count, int rounds);

void printFigure(const char *what, double value, const char *unit);
void printAtLeast(const char *what, double value, const char *unit, double target);
void printAtMost(const char *what, double value, const char *unit, double target);
