/* The statistics of --run --simulate. Every figure is an integer sum, so the result does not depend
 * on the order in which runs are added. The content is borrowed. Nothing here can fail. */
#pragma once

#include "run/ai/run_autoplay.h"
#include "simulation/simulation_stats.h"

/* The groups before GROUP_FLOORS count runs, and the rest count fights. */
typedef enum RunGroup {
    GROUP_WIZARDS,
    GROUP_SQUADS,
    GROUP_RELICS,
    GROUP_SPELLS,
    GROUP_FLOORS,
    GROUP_BOSSES,
    GROUP_OBJECTIVES,
    GROUP_HAZARDS,
    GROUP_MODIFIERS,
    GROUP_GHOSTS,
    GROUP_ROOMS,
    GROUP_COUNT
} RunGroup;

/* The totals of the runs or fights that had one thing. */
typedef struct RunRow {
    const char *id;
    int64_t count, wins;
    int64_t picks, casts;   /* of a relic or a spell */
    int64_t rounds, damage; /* of fights; the damage is what the wizards took */
} RunRow;

typedef struct RunStats {
    SimulationStats fights;
    int64_t runs, wins, unfinished;
    int64_t wonRounds, wonFights; /* of the runs that were won */
    int shortestWin, longestWin;  /* in rounds */
    uint64_t hash;
    ARRAY(RunRow) groups[GROUP_COUNT]; /* each in order of id */

    /* Of the run that is being played. */
    int damage;
    bool isUnfinished;
    uint64_t runHash;
    ARRAY(const RunSpell *) carried; /* into any fight */
    Arena arena;
} RunStats;

void initRunStats(RunStats *stats, const Content *content, bool countsEscapes);
void freeRunStats(RunStats *stats);
/* It borrows the statistics. */
RunObserver observerFor(RunStats *stats);
/* Once it is over. */
void countRun(RunStats *stats, const Run *run);
void mergeRunStats(RunStats *into, const RunStats *from);
